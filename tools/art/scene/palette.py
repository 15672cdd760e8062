"""The finishes that the arcade's furniture shares."""

from tools.art.kit.materials import Finish

ENAMEL = Finish(
    "#00653e",
    0.13,
    specular=0.19,
    stain=0.5,
    grain=(9, 9, 7),
    grime=0.045,
    ripple=0.006,
    chips="#4a4a32",
)
DARK_ENAMEL = Finish("#02301d", 0.25, specular=0.08, stain=0.3)
RED_ENAMEL = Finish("#7a0610", 0.25, specular=0.1, stain=0.3)
BRASS = Finish("#f5c160", 0.24, metallic=1, stain=0.42, grain=(22, 22, 22), grime=0.012)
OLD_BRASS = Finish("#a87a34", 0.38, metallic=1, stain=0.45, grain=(16, 16, 16))
GOLD = Finish("#ffc44d", 0.28, metallic=1)
CHROME = Finish("#f0ece6", 0.26, metallic=1)
IRON = Finish("#26272b", 0.45, metallic=0.6, stain=0.4)
COPPER = Finish("#9a5634", 0.36, metallic=1, stain=0.6)
IVORY = Finish("#ffeec2", 0.45, glow=0.5)
PANEL = Finish("#050807", 0.5, specular=0.02)
SOOT = Finish("#030303", 1.0, specular=0)
WALNUT = Finish("#562a14", 0.3, specular=0.2, stain=0.68, grain=(70, 70, 3.5))
WALNUT_ACROSS = Finish("#562a14", 0.3, specular=0.2, stain=0.68, grain=(3.5, 70, 70))
VELVET = Finish("#520a1e", 0.8, specular=0.1, stain=0.35, grain=(30, 30, 30))
RED_BALL = Finish("#e20510", 0.26, specular=0.6)
AMBER = Finish("#ff9c10", 0.26, specular=0.6)
LAMPLIGHT = "#ffc98a"
