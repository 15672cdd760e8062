"""Gem Roll's surfaces."""

from tools.art.kit.materials import Finish, glowing

LACQUER = Finish(
    "#3a1478", 0.14, specular=0.2, stain=0.55, grain=(7, 7, 16), grime=0.04, ripple=0.005
)
DARK_LACQUER = Finish("#190836", 0.16, specular=0.12, stain=0.35)
CUT_LACQUER = Finish("#5428a0", 0.36, metallic=0.85, stain=0.3)  # Each facet takes its own light.
# A faint glow stands for the jewel light that these metals would catch.
PLATINUM = Finish("#e8e0fa", 0.32, metallic=1, glow=0.04, stain=0.2, grain=(22, 22, 22))
ROSE_GOLD = Finish("#ffc070", 0.32, metallic=1, glow=0.1, stain=0.3, grain=(22, 22, 22))
DARK_GLASS = Finish("#06030e", 0.5, specular=0.02)
PEARL = Finish("#f0e2ff", 0.4, glow=0.6)
ICE_LIGHT = glowing("#48d8ff", 1.5)
VIOLET_LIGHT = glowing("#b040ff", 2.0)
