"""Finishes that the charms add to the icons' palette."""

from tools.art.icons.palette import candy
from tools.art.kit.materials import Finish

YELLOW = candy("#ffd21f")
PINK = candy("#ff7aa8")
SKY = candy("#4cc4ff")
TEAL = candy("#0cb4a8")
NAVY = candy("#1a2c8a")
WINE = candy("#8a0a22")
WOOD = candy("#b86a26")
DARK_WOOD = candy("#66300f")
TAN = candy("#eab060")
BONE = candy("#f4e6c4")
PAPER = Finish("#f8e2b0", 0.6, specular=0.2, glow=0.1, grime=0.1)
STONE = Finish("#98a0b0", 0.55, stain=0.3, grime=0.14)
IRON = candy("#66728a", 0.45)
COAL = candy("#30303e")
BRASS = candy("#e8a02c", 0.65)
COPPER = candy("#f07c44", 0.55)
GLASS = Finish("#a4e0f8", 0.08, specular=0.9, glow=0.12)
SNOW = Finish("#eef6ff", 0.5, glow=0.08, grime=0.14)
EMBER = Finish("#ff5a08", 0.4, glow=0.7)
BLAZE = Finish("#ffe040", 0.4, glow=0.8)
ELECTRIC = Finish("#50e0ff", 0.4, glow=0.8)
