"""Descent's sounds: the Pit's band and brass, further underground."""

from functools import partial

from tools.sound.catalogue import Effect, Loop
from tools.sound.descent import blues, effects, landing, voice, workbench

_VOWELS = ((700, 1100), (480, 1750), (430, 820), (320, 2100))  # their first two formants
EFFECTS = {
    "nudge": Effect(effects.nudge, -24, 0.3),
    "roll": Effect(effects.roll, -25, 0.6),
    "hold": Effect(effects.hold, -26, 0.2),
    "charm": Effect(effects.charm, -23, 0.5),
    "multiply": Effect(effects.multiply, -20, 0.7),
    "curse": Effect(effects.curse, -23, 0.5),
    "sell": Effect(effects.sell, -23, 0.6),
    "heartbeat": Effect(effects.heartbeat, -27, 0.55),
    "paid": Effect(effects.paid, -19, 1.2),
    "lift": Effect(effects.lift, -22, 1.8),
    "toll": Effect(effects.toll, -20, 1.5),
    "collected": Effect(effects.collected, -17, 3.0),
    "daylight": Effect(effects.daylight, -16, 3.3),
    "unlock": Effect(effects.unlock, -21, 0.8),
    **{
        f"mutter_{at}": Effect(partial(voice.syllable, formants=vowel), -29, 0.22)
        for at, vowel in enumerate(_VOWELS)
    },
    "open_cabinet": Effect(workbench.open_cabinet, -24, 0.65),
    "close_cabinet": Effect(workbench.close_cabinet, -25, 0.45),
    "take_tool": Effect(workbench.take_tool, -27, 0.2),
    "strike": Effect(workbench.strike, -23, 0.22),
    "fasten": Effect(workbench.fasten, -22, 0.5),
    "gate": Effect(landing.gate, -24, 0.7),
    "door": Effect(landing.door, -25, 0.55),
    "door_shut": Effect(landing.door_shut, -24, 0.55),
}
MUSIC = {
    name: Loop(tune, lufs, compression=0.92)  # low brass and bass lose little by it
    for name, tune, lufs in (
        ("cellar", blues.cellar, -26.5),
        ("cistern", blues.cistern, -27),
        ("crypt", blues.crypt, -26.5),
        ("furnace", blues.furnace, -25.5),
        ("reckoning", blues.reckoning, -25),
    )
}
