"""The opened cabinet, and the tools at work in it."""

from tools.sound.dsp import Layer, Rng, Signal, mix
from tools.sound.materials import bell, slide, spring, steel, thump, wood
from tools.sound.reverb import in_room


def _latch(rng: Rng) -> Signal:
    return steel(rng, "latch", 600, 5000, 0.08)


def open_cabinet(rng: Rng) -> Signal:
    """The glass is unlatched, and the carriage runs out to its stop."""
    teeth: list[Layer] = [
        (0.16 + 0.04 * at, 0.3, steel(rng, "rack", 700, 5500, 0.04)) for at in range(7)
    ]
    stop = mix((0, 1, thump(78, 0.14)), (0, 0.6, steel(rng, "carriage", 240, 3200, 0.14)))
    return in_room(
        mix(
            (0, 0.8, _latch(rng)), (0.04, 0.3, slide(rng, 0.42, 300, 2600)), *teeth, (0.46, 1, stop)
        ),
        0.15,
    )


def close_cabinet(rng: Rng) -> Signal:
    shut = mix(
        (0, 1, wood(rng, 150, 0.1)), (0, 0.3, bell(rng, 2349, 0.12)), (0.03, 0.7, _latch(rng))
    )
    return mix((0, 0.5, _latch(rng)), (0, 0.35, slide(rng, 0.3, 300, 2200)), (0.32, 1, shut))


def take_tool(rng: Rng) -> Signal:
    """Steel drawn out of leather."""
    return mix(
        (0, 0.5, slide(rng, 0.1, 900, 5000)), (0.06, 0.7, steel(rng, "tool", 1500, 7000, 0.14))
    )


def strike(rng: Rng) -> Signal:
    blow = mix((0, 0.8, steel(rng, "punch", 800, 7500, 0.2)), (0, 0.8, thump(110, 0.1)))
    return in_room(mix((0, 1, blow), (0, 0.5, wood(rng, 310, 0.05))), 0.12)


def fasten(rng: Rng) -> Signal:
    """A ratchet tightens the strip, which rings."""
    turns: list[Layer] = [(0.045 * at, 0.5, steel(rng, "pawl", 900, 6500, 0.05)) for at in range(4)]
    ring = mix(
        (0, 0.7, bell(rng, 880, 0.4)), (0, 0.3, spring(rng, 147, 0.25)), (0, 0.7, thump(73, 0.15))
    )
    return mix(*turns, (0.18, 1, ring))
