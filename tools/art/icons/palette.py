"""The glossy finishes that give every icon one style. Icons are modelled about 2 units wide."""

from tools.art.kit.materials import Finish


def candy(colour: str, metallic: float = 0.0) -> Finish:
    return Finish(colour, 0.2 + 0.12 * metallic, metallic=metallic, specular=0.45, grime=0.14)


RED = candy("#e00612")
GREEN = candy("#12b634")
DEEP_GREEN = candy("#0a6e2a")
LIME = candy("#8cf02a")
BLUE = candy("#1878f5", 0.45)
VIOLET = candy("#8a2be8")
ORANGE = candy("#ff7a10")
CLAY = candy("#d2602a")
GOLD = candy("#ffc62e", 0.7)
SILVER = candy("#dfe8f5", 0.6)
WHITE = Finish("#fff6e4", 0.35, glow=0.2)
INK = Finish("#1a0c08", 0.8, specular=0)
