"""The two faces, and the fonts that stand in for the letters that they lack."""

from enum import Enum
from functools import cache
from importlib.util import find_spec
from itertools import groupby
from pathlib import Path

from panda3d.core import (
    DynamicTextFont,
    Filename,
    SamplerState,
    TextProperties,
    TextPropertiesManager,
)

from cloverpit.errors import RunError
from cloverpit.paths import asset_root
from cloverpit.text.language import language

LINE_HEIGHT = 1.25
MIN_PIXELS = 8
_NOT_A_CHARACTER = 0xFFFF


class Face(Enum):
    DISPLAY = ("font_fjallaone", "FjallaOne-Regular.ttf", 0.83)
    TEXT = ("font_source_sans_pro", "SourceSansPro-Semibold.ttf", 0.66)

    def __init__(self, package: str, file: str, capital_height: float) -> None:
        self.package = package
        self.file = file
        self.capital_height = capital_height

    @cache
    def path(self) -> Path:
        bundled = asset_root() / "fonts" / self.file
        if bundled.is_file():
            return bundled
        spec = find_spec(self.package)
        if spec is None or spec.origin is None:
            raise RunError(f"The font package {self.package} is missing. Install the game again.")
        return Path(spec.origin).parent / "files" / self.file


@cache
def font_at(path: Path, pixels: int) -> DynamicTextFont:
    """Panda3D keeps the pages of a dropped font, so every window size shares a few sizes."""
    font = DynamicTextFont(_loaded(path))  # a copy shares the file, which can be megabytes
    font.set_pixels_per_unit(pixels)
    font.set_page_size(*[256 if pixels < 40 else 512 if pixels < 128 else 1024] * 2)
    font.set_minfilter(SamplerState.FT_linear)
    font.set_magfilter(SamplerState.FT_linear)
    font.set_line_height(LINE_HEIGHT)
    return font


@cache
def _loaded(path: Path) -> DynamicTextFont:
    font = DynamicTextFont(Filename.from_os_specific(str(path)))
    if not font.is_valid():
        raise RunError(f"{path} is missing or damaged. Install the game again.")
    return font


def can_draw(text: str) -> bool:
    return text.isascii() or all(_font_for(char, Face.TEXT, False) for char in text)


def with_fallbacks(text: str, face: Face, pixels: int) -> str:
    """`text`, with Panda3D's markup for a change of font round each run that `face` lacks."""
    if text.isascii():
        return text
    own, is_japanese = face.path(), language().code == "ja"
    runs = groupby(text, lambda char: _font_for(char, face, is_japanese) or own)
    return "".join(
        "".join(run) if path is own else f"\1{_style(path, pixels)}\1{''.join(run)}\2"
        for path, run in runs
    )


def advance(face: Face, pixels: int, text: str) -> float:
    """The width of `text`, in ems."""
    is_japanese = language().code == "ja"
    return sum(
        _advance(_font_for(char, face, is_japanese) or face.path(), pixels, char) for char in text
    )


@cache
def _advance(path: Path, pixels: int, character: str) -> float:
    font = font_at(path, pixels)
    return font.get_space_advance() if character == " " else font.get_glyph(ord(character)).advance


@cache
def _font_for(character: str, face: Face, is_japanese: bool) -> Path | None:
    """Chinese and Japanese share characters, and each draws some of them in its own way."""
    if character.isascii():
        return face.path()
    cjk = _shipped("noto-sans-sc.otf"), _shipped("noto-sans-jp.otf")
    display = (face.path(), _shipped("oswald.ttf")) if face is Face.DISPLAY else ()
    fonts = (*display, Face.TEXT.path(), *(reversed(cjk) if is_japanese else cjk))
    return next((path for path in fonts if _has_glyph(path, character)), None)


@cache
def _shipped(name: str) -> Path:
    return asset_root() / "textures" / "fonts" / name


def _has_glyph(path: Path, character: str) -> bool:
    """A font gives the same box for all that it lacks."""
    font = font_at(path, MIN_PIXELS)
    return font.get_glyph(ord(character)) != font.get_glyph(_NOT_A_CHARACTER)


@cache
def _style(path: Path, pixels: int) -> str:
    name, properties = f"{path.stem}-{pixels}", TextProperties()
    properties.set_font(font_at(path, pixels))
    TextPropertiesManager.get_global_ptr().set_properties(name, properties)
    return name
