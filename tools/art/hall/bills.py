"""What is printed or sign-written in the hall: posters, dials, plates and the rug."""

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from tools.art.hall.surfaces import noise
from tools.art.kit import ornaments, outlines
from tools.art.kit.lettering import DISPLAY_FONT
from tools.art.kit.space import Outline, Point

_CREAM, _INK, _GOLD = "#ead9ac", "#1c1618", "#d8a848"
_OVERSAMPLE = 3


class _Canvas:
    """Pillow draws hard edges, so this draws large and shrinks the result."""

    def __init__(self, width: int, height: int, ground: str) -> None:
        self._image = Image.new("RGB", (width * _OVERSAMPLE, height * _OVERSAMPLE), ground)
        self._draw = ImageDraw.Draw(self._image)
        self.size = width, height

    def fill(self, outline: Outline, colour: str) -> None:
        self._draw.polygon([(x * _OVERSAMPLE, y * _OVERSAMPLE) for x, y in outline], colour)

    def disc(self, centre: Point, radius: float, colour: str) -> None:
        self.fill(outlines.circle(centre, radius, 96), colour)

    def line(self, path: Outline, width: float, colour: str) -> None:
        points = [(x * _OVERSAMPLE, y * _OVERSAMPLE) for x, y in path]
        self._draw.line(points, colour, round(width * _OVERSAMPLE))

    def spoke(self, centre: Point, reach: Point, angle: float, width: float, colour: str) -> None:
        self.line([outlines.polar(centre, end, angle) for end in reach], width, colour)

    def emblem(self, shapes: list[Outline], centre: Point, size: float, colour: str) -> None:
        for shape in shapes:
            self.fill([(centre[0] + x * size, centre[1] - z * size) for x, z in shape], colour)

    def border(self, inset: int, width: int, colour: str) -> None:
        box = np.array((inset, inset, self.size[0] - inset, self.size[1] - inset)) * _OVERSAMPLE
        self._draw.rectangle(box.tolist(), outline=colour, width=width * _OVERSAMPLE)

    def write(self, words: str, at: Point, size: int, colour: str, edge: int = 0) -> None:
        font = ImageFont.truetype(DISPLAY_FONT, size * _OVERSAMPLE)
        where, stroke = (at[0] * _OVERSAMPLE, at[1] * _OVERSAMPLE), edge * _OVERSAMPLE
        self._draw.text(where, words, colour, font, "mm", stroke_width=stroke, stroke_fill=_INK)

    def aged(self, speckle: float = 0.02) -> Image.Image:
        shape = self.size[::-1]
        age = 0.88 + 0.04 * noise(shape, 20, 7) + speckle * noise(shape, 0.8, 8)
        pixels = np.asarray(self._image.reduce(_OVERSAMPLE)) * age[..., None]
        return Image.fromarray(pixels.clip(0, 255).astype(np.uint8))


def _poster(top: str, bottom: str, ground: str, rays: str, emblem: list[Outline]) -> Image.Image:
    """`emblem` is drawn in cream, in a square from -1 to 1."""
    canvas, centre = _Canvas(300, 436, ground), (150, 218)
    for angle in range(0, 360, 20):
        canvas.fill([centre, *(outlines.polar(centre, 450, angle + e) for e in (-5, 5))], rays)
    canvas.disc(centre, 96, _CREAM)
    canvas.disc(centre, 92, _INK)
    canvas.emblem(emblem, centre, 78, _CREAM)
    for words, y in ((top, 69), (bottom, 370)):
        canvas.write(words, (150, y), 64, _CREAM, 4)
    canvas.border(0, 10, _CREAM)
    return canvas.aged()


def luck_poster() -> Image.Image:
    return _poster("TRY YOUR", "LUCK", "#1d5c4a", "#2c7a5c", ornaments.clover_leaves((0, 0), 1, 48))


def star_poster() -> Image.Image:
    return _poster("WIN BIG", "TONIGHT", "#1c2c4c", "#31507a", [outlines.star((0, 0), 1, 0.42)])


def heart_poster() -> Image.Image:
    heart = outlines.moved(outlines.heart(1.5, 64), (0, -0.85))
    return _poster("ONE MORE", "GO", "#6a1620", "#96303a", [heart])


def seven_poster() -> Image.Image:
    seven = [(-0.55, 0.7), (0.6, 0.7), (0.6, 0.42), (0.05, -0.8), (-0.36, -0.8), (0.2, 0.38)]
    return _poster("LUCKY", "SEVENS", "#8a4a14", "#b8741e", [[*seven, (-0.55, 0.38)]])


def key_poster() -> Image.Image:
    ward = [(-0.2, 0.1), (-0.42, -0.75), (0.42, -0.75), (0.2, 0.1)]
    return _poster(
        "8 FLOORS", "DOWN", "#35204c", "#543474", [outlines.circle((0, 0.36), 0.42), ward]
    )


def house_rules() -> Image.Image:
    canvas = _Canvas(330, 400, "#14302a")
    canvas.border(10, 3, _GOLD)
    canvas.write("HOUSE RULES", (165, 58), 50, _GOLD)
    canvas.line([(50, 98), (280, 98)], 2, _GOLD)
    rules = (
        "PLAY MONEY ONLY",
        "NO KICKING THE MACHINES",
        "ALL DEBTS FALL DUE",
        "DO NOT FEED THE CAT",
    )
    for row, rule in enumerate(rules):
        canvas.write(rule, (165, 138 + 50 * row), 26, _CREAM)
    canvas.emblem(ornaments.clover_leaves((0, 0), 1), (165, 346), 24, _GOLD)
    return canvas.aged()


def clock_face() -> Image.Image:
    canvas, centre = _Canvas(240, 240, _CREAM), (120, 120)
    for minute in range(60):
        canvas.spoke(centre, (106, 115), minute * 6, 1 if minute % 5 else 4, _INK)
    for hour in range(1, 13):
        canvas.write(str(hour), outlines.polar(centre, 86, hour * 30 - 90), 26, _INK)
    canvas.spoke(centre, (-14, 56), -56, 8, _INK)
    canvas.spoke(centre, (-18, 92), -42, 5, _INK)
    canvas.disc(centre, 8, "#8a2018")
    return canvas.aged()


def dartboard() -> Image.Image:
    canvas, centre = _Canvas(260, 260, _INK), (130, 130)
    scores = (20, 1, 18, 4, 13, 6, 10, 15, 2, 17, 3, 19, 7, 16, 8, 11, 14, 9, 12, 5)
    for index, score in enumerate(scores):
        angle = index * 18 - 90
        band, bed = ("#1f7a48", _CREAM) if index % 2 else ("#b02018", "#2c2628")
        for reach, colour in ((100, band), (93, bed), (63, band), (56, bed)):
            canvas.fill(
                [centre, *outlines.arc(centre, (reach, reach), angle - 9, angle + 9)], colour
            )
        canvas.write(str(score), outlines.polar(centre, 114, angle), 16, _CREAM)
    canvas.disc(centre, 11, "#1f7a48")
    canvas.disc(centre, 5, "#b02018")
    return canvas.aged()


def lift_dial() -> Image.Image:
    canvas, centre = _Canvas(400, 200, _CREAM), (200, 196)
    canvas.disc(centre, 118, "#14382a")
    for floor, label in enumerate("G12345678"):
        angle = 196 + floor * 18.5
        canvas.write(
            label, outlines.polar(centre, 160, angle), 44, _INK if floor < 8 else "#a01810"
        )
        canvas.spoke(centre, (40, 126), angle, 2, _GOLD)
    return canvas.aged()


def pressure_gauge() -> Image.Image:
    canvas, centre = _Canvas(120, 120, _CREAM), (60, 60)
    canvas.line(outlines.arc(centre, (46, 46), -20, 45), 12, "#b02018")
    for angle in range(135, 406, 27):
        canvas.spoke(centre, (40, 54), angle, 2, _INK)
    canvas.spoke(centre, (-10, 46), -28, 4, _INK)
    return canvas.aged()


def _frosted(width: int, height: int, glass: str, lines: dict[str, int]) -> Image.Image:
    canvas = _Canvas(width, height, glass)
    canvas.border(12, 3, _INK)
    for row, (words, size) in enumerate(lines.items()):
        canvas.write(words, (width / 2, height * (row + 1.3) / (len(lines) + 1.6)), size, _INK)
    return canvas.aged(0.05)


def staff_pane() -> Image.Image:
    return _frosted(270, 300, "#e8a050", {"STAFF": 84, "ONLY": 54})


def street_pane() -> Image.Image:
    return _frosted(240, 330, "#8cb4f0", {"WAY": 84, "OUT": 84})


def booth_card() -> Image.Image:
    return _frosted(180, 120, _CREAM, {"BACK IN": 30, "5 MINUTES": 30})


def crate_stencil() -> Image.Image:
    return _frosted(240, 130, "#b89a68", {"SPARE REELS": 38, "THIS WAY UP": 22})


def song_list() -> Image.Image:
    canvas = _Canvas(240, 110, _INK)
    random = np.random.default_rng(4)
    for x in range(6, 230, 58):
        for y in range(12, 104, 17):
            canvas.line([(x, y), (x + 54, y)], 14, _CREAM)
            for row, colour in ((-3, "#a01810"), (3, _INK)):
                half = random.uniform(10, 22)
                canvas.line([(x + 27 - half, y + row), (x + 27 + half, y + row)], 2, colour)
    return canvas.aged()


def night_street() -> Image.Image:
    """The houses across the road, seen from the level of the pavement."""
    canvas = _Canvas(300, 150, "#4668b8")
    random = np.random.default_rng(9)
    canvas.disc((226, 30), 13, "#e0ecff")
    for left in range(-10, 300, 46):
        top = random.uniform(40, 85)
        canvas.line([(left + 23, top), (left + 23, 150)], 46, "#1a2650")
        canvas.line([(left + 12, top - 10), (left + 12, top)], 7, "#1a2650")
        for x in (left + 12, left + 32):
            for y in np.arange(top + 10, 135, 22):
                lit = random.random() < 0.25
                canvas.line([(x, y), (x, y + 11)], 8, "#e8b860" if lit else "#283a70")
    return canvas.aged()


def clover_rug() -> Image.Image:
    canvas, centre = _Canvas(900, 900, "#94692e"), (450, 450)
    for radius, colour in ((440, "#17383a"), (374, "#94692e"), (366, "#561a26")):
        canvas.disc(centre, radius, colour)
    for angle in range(0, 360, 10):
        canvas.fill(outlines.star(outlines.polar(centre, 407, angle), 20, 8, 4), "#94692e")
        ray = [outlines.polar(centre, 350 - angle % 20 * 5, angle + edge) for edge in (-2, 2)]
        canvas.fill([centre, *ray], "#8a542c")
    for radius, colour in ((222, "#94692e"), (212, "#142a2c")):
        canvas.disc(centre, radius, colour)
    leaves = ornaments.clover_leaves((0, 0), 1, 64)
    canvas.emblem(leaves, centre, 180, "#1f6a44")
    for leaf in leaves:
        canvas.line([(450 + x * 180, 450 - z * 180) for x, z in (*leaf, leaf[0])], 7, "#a87c38")
    return canvas.aged(0.13).resize((750, 750), Image.Resampling.LANCZOS)
