"""The colours that toy bricks come in."""

from tools.art.kit.materials import Finish


def plastic(colour: str, glow: float = 0.0) -> Finish:
    # Moulded plastic is never quite flat, and the ripple is what makes it look glossy.
    return Finish(colour, 0.14, specular=0.42, grime=0.011, ripple=0.007, glow=glow)


RED = plastic("#d40a10")
YELLOW = plastic("#ffc20a")
BLUE = plastic("#0a4fd0")
NAVY = Finish("#041450", 0.14, specular=0.1, grime=0.02)
AZURE = plastic("#1eb4ff")
GREEN = plastic("#0a9a30")
LIME = plastic("#7ddc14")
ORANGE = plastic("#ff6a08")
WHITE = plastic("#f2f0e8")
GREY = plastic("#8d949c")
BLACK = plastic("#101216")
SCREEN = Finish("#050709", 0.5, specular=0.03)
PRINT = Finish("#14100c", 0.7, specular=0)
SHADOW = Finish("#030303", 1.0, specular=0)
