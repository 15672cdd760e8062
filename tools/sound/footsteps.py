"""Shoes on thin carpet over concrete."""

from tools.sound.dsp import Rng, Signal, lowpass, mix
from tools.sound.materials import burst, slide, thump, wood
from tools.sound.reverb import in_room


def footstep(rng: Rng, hertz: float) -> Signal:
    """The heel lands, and the sole rolls down after it and scuffs the pile."""
    step = mix(
        (0, 0.5, thump(hertz, 0.09)),
        (0, 0.8, lowpass(wood(rng, 2 * hertz, 0.07), 900)),
        (0, 0.3, burst(rng, 0.06, 250, 1600)),
        (0.07, 0.35, lowpass(wood(rng, 2.6 * hertz, 0.06), 1100)),
        (0.05, 0.09, slide(rng, 0.12, 700, 3600)),
    )
    return in_room(step, 0.1, 0.3)
