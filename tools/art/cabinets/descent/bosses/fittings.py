"""Ironwork and cloth that a boss brings with it. The grid here is 400 to the metre."""

from tools.art.cabinets.descent.bosses.anatomy import cloth, lit
from tools.art.icons.charms.paints import BRASS, COAL, IRON
from tools.art.icons.charms.sketch import SIDES, arc, ball, box, flat, rod, rods, taper
from tools.art.icons.palette import GOLD, INK
from tools.art.kit import outlines

_RAYS = 15


def cradle() -> None:
    """It hides the marquee. Its origin is the middle of the ledge that a figure stands on."""
    rim = outlines.arc((0, 40), (216, 108), 0, 180, _RAYS - 2)
    edge = [(216.0, 0.0), *rim, (-216.0, 0.0)]
    for at in range(len(edge) - 1):
        ray = lit("#7c1410" if at % 2 else "#48080c")
        flat([(-100, 0), edge[at], edge[at + 1]], ray, -26, 2)
    rod(edge, 5, BRASS, -24)
    box("-224,-24 224,2", COAL, 34, 64, 3)
    rods("-224,2 224,2 / -224,-24 224,-24", 2.6, BRASS, 34)
    for side in SIDES:
        rod([(side * 216, 0), (side * 216, 700)], 3, IRON, -24)
        ball((side * 216, 42), 10, GOLD, -24)


def curtain() -> None:
    """For the Collector's booth, once he has left it. Its origin is at the foot."""
    for x in range(-64, 65, 16):
        top = 142 + (74**2 - x * x) ** 0.5
        taper([(x, 6), (x, top / 2), (x, top - 8)], (11, 10), cloth("#8c1020"), x % 32 / 4)
    rod([(72, 0), *arc((0, 142), 72, 0, 180)[::2], (-72, 0)], 5, BRASS, 8)


def weld() -> None:
    """Round one reel, clear of its symbols."""
    for side in SIDES:
        box(f"{side * 33 - 4},-92 {side * 33 + 4},92", IRON, 2, 6, 1)
        box(f"-38,{side * 88 - 7} 38,{side * 88 + 7}", IRON, 6, 8, 2)
        box(f"-36,{side * 33 - 2.5} 36,{side * 33 + 2.5}", IRON, 4, 4, 1)
        for z in (-86, -33, 33, 86):
            ball((side * 33, z), 6.5, lit("#ff6810"), 5)


def cage() -> None:
    """Over one niche of the case."""
    for x in (-30, -15, 0, 15, 30):
        rod([(x, -34), (x, 34)], 2.2, IRON)
    rods("-36,34 36,34 / -36,-34 36,-34", 3.6, IRON)
    rod(arc((0, -16), 8, 0, 180)[::4], 2.6, GOLD, 6)
    box("-12,-34 12,-15", GOLD, 10, 8, 2)
    ball((0, -24), 3, INK, 9)


FITTINGS = ((cradle, 900), (curtain, 600), (weld, 420), (cage, 360))
