"""Where a line may break in Chinese and Japanese, which have no spaces to break at."""

import re
from collections.abc import Callable

_WIDE = "\u3001-\u30ff\u4e00-\u9fff\uff01-\uff5e"
# Closing marks, small kana and the like stay with what is before them.
_NEVER_FIRST = (
    r"\s,.:;!?%)\]’”…·\u3001\u3002\u3005\u3009\u300b\u300d\u300f\u3011\u3015\u301c\u30fb\u30fc"
    r"\uff01\uff05\uff09\uff0c\uff0e\uff1a\uff1b\uff1f\uff5e"
    "ぁぃぅぇぉっゃゅょァィゥェォッャュョ"
)
_NEVER_LAST = r"\s(\[‘“+×−\u3008\u300a\u300c\u300e\u3010\u3014\uff08"
_KATAKANA = "\u30a1-\u30fa\u30fc"
_BREAK = re.compile(
    rf"(?<=[^{_NEVER_LAST}])(?=[^{_NEVER_FIRST}])"
    rf"(?:(?<=[{_WIDE}])|(?=[{_WIDE}]))"
    rf"(?!(?<=[{_KATAKANA}])[{_KATAKANA}])"  # a loan word stays whole
    r"(?<!\d)"  # and a number stays with its counter
)


def unbreakable_pieces(line: str) -> list[str]:
    """A space stays with the piece before it."""
    return [piece for word in re.split("(?<= )", line) for piece in _BREAK.split(word)]


def wrapped(text: str, width: float, measure: Callable[[str], float]) -> str:
    """With line breaks put in. Text with no Chinese or Japanese is left for Panda3D to wrap."""
    if text.isascii() or not _BREAK.search(text):
        return text
    lines = []
    for paragraph in text.split("\n"):
        line, used = "", 0.0
        for piece in unbreakable_pieces(paragraph):
            if line and used + measure(piece.rstrip(" ")) > width:
                lines.append(line.rstrip(" "))
                line, used = "", 0.0
            line, used = line + piece, used + measure(piece)
        lines.append(line)
    return "\n".join(lines)
