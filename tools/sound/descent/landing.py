"""The lift's gate, and the doors of a landing."""

from tools.sound.dsp import Layer, Rng, Signal, mix
from tools.sound.materials import bell, slide, steel, thump, wood
from tools.sound.reverb import in_room


def gate(rng: Rng) -> Signal:
    """The lift's bell, and the lattice folding."""
    links: list[Layer] = [
        (0.1 + 0.05 * at - 0.002 * at**2, 0.35, steel(rng, "lattice", 500, 5200, 0.05))
        for at in range(9)
    ]
    stop = steel(rng, "gate post", 200, 3000, 0.16)
    return in_room(mix((0, 0.7, bell(rng, 1319, 0.5)), *links, (0.44, 0.7, stop)), 0.15)


def door(rng: Rng) -> Signal:
    """The latch lifts, and the hinge creaks upward."""
    creak: list[Layer] = [
        (0.1 + 0.03 * at - 0.0006 * at**2, 0.3, wood(rng, 380 + 22 * at, 0.025)) for at in range(18)
    ]
    latch = steel(rng, "door latch", 500, 4200, 0.07)
    return in_room(mix((0, 0.8, latch), (0.06, 0.15, slide(rng, 0.35, 150, 900)), *creak), 0.15)


def door_shut(rng: Rng) -> Signal:
    slam = mix((0, 1, thump(62, 0.16)), (0, 0.8, wood(rng, 130, 0.1)))
    latch = steel(rng, "door latch", 500, 4200, 0.06)
    return mix(
        (0, 0.1, latch), (0, 0.15, slide(rng, 0.3, 150, 900)), (0.32, 1, slam), (0.35, 0.4, latch)
    )
