"""The fallback fonts, cut down to the letters that players and modders are likely to type."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from importlib.resources import files
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont
from fontTools.varLib.instancer import instantiateVariableFont

_OUT = Path("textures/fonts")
# From Debian's fonts-noto-cjk-extra.
_NOTO = Path("/usr/share/fonts/opentype/noto/NotoSansCJK-Medium.ttc")
_JAPANESE, _SIMPLIFIED_CHINESE = 0, 2  # their places in that collection
_NOTICES = 0, 7  # a font's copyright and its trademark
_LATIN_AND_CYRILLIC = (range(0x20, 0x180), range(0x400, 0x460), range(0x490, 0x492))
_PUNCTUATION = (range(0x2010, 0x2027), range(0x3000, 0x3040), range(0xFF01, 0xFF5F))


def write() -> None:
    _OUT.mkdir(parents=True, exist_ok=True)
    oswald = TTFont(str(files("fontpkg_oswald") / "files" / "Oswald[wght].ttf"))
    fonts = [
        _cut(instantiateVariableFont(oswald, {"wght": 450}), "oswald.ttf", *_LATIN_AND_CYRILLIC),
        _cut(_noto(_SIMPLIFIED_CHINESE), "noto-sans-sc.otf", _letters_of("gb2312"), *_PUNCTUATION),
        _cut(_noto(_JAPANESE), "noto-sans-jp.otf", _letters_of("euc_jp"), *_PUNCTUATION),
        TTFont(str(files("font_source_sans_pro") / "files" / "SourceSansPro-Semibold.ttf")),
    ]
    licence = (files("fontpkg_oswald") / "LICENSE").read_text(encoding="utf-8")
    noto = " ".join(fonts[1]["name"].getDebugName(number) for number in _NOTICES)
    (_OUT / "oswald-licence.txt").write_text(licence, encoding="utf-8")
    same_terms = licence[licence.index("\n") :]
    (_OUT / "noto-sans-licence.txt").write_text(noto + same_terms, encoding="utf-8")
    # For `cloverpit check`, which opens no font.
    letters = {chr(code) for font in fonts for code in font.getBestCmap()}
    shown = "".join(sorted(letter for letter in letters if letter.isprintable()))
    (_OUT / "letters.txt").write_text(shown + "\n", encoding="utf-8")


def _noto(number: int) -> TTFont:
    return TTFont(_NOTO, fontNumber=number)


def _letters_of(encoding: str) -> Iterator[int]:
    """Its two-byte characters: GB 2312 and JIS X 0208 each hold over 6,000 of daily use."""
    for row in range(0xA1, 0xFF):
        for cell in range(0xA1, 0xFF):
            with suppress(UnicodeDecodeError):
                yield ord(bytes((row, cell)).decode(encoding))


def _cut(font: TTFont, name: str, *codes: Iterable[int]) -> TTFont:
    """Panda3D applies no layout features, and draws without hints at these sizes."""
    options = subset.Options(layout_features=[], hinting=False, name_IDs=["*"], notdef_outline=True)
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=[code for group in codes for code in group])
    subsetter.subset(font)
    font.recalcTimestamp = False
    font.save(_OUT / name)
    return font
