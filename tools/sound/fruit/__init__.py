"""Fruit Fair's effects and music."""

from tools.sound.catalogue import Loop
from tools.sound.fruit import minigames, slot, tunes

EFFECTS = slot.EFFECTS | minigames.EFFECTS
MUSIC = {"waltz": Loop(tunes.waltz, -27), "galop": Loop(tunes.galop, -26)}
