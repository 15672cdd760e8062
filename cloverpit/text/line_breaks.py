"""Where a line may break in Chinese and Japanese, which have no spaces to break at."""

import re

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


def with_breaks(text: str, mark: str) -> str:
    return text if text.isascii() else _BREAK.sub(mark, text)
