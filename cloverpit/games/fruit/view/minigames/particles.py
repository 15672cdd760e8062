"""Short-lived cosmetic sprites: splashes, stains, rings and floating scores."""

import math
import random
from collections import deque
from typing import NamedTuple

from cloverpit.core.fruit.minigames import Fruit
from cloverpit.games.fruit.view.minigames.fields.fixtures import HALF_WIDTH
from cloverpit.games.fruit.view.minigames.sprites import FIGURE_PITCH, SpriteBatch
from cloverpit.graphics.palette import Colour, faded
from cloverpit.scene.motion import Accessibility

GOOD: Colour = (0.62, 1, 0.45, 1)
BAD: Colour = (1, 0.32, 0.28, 1)
JUICES: dict[Fruit, Colour] = {
    Fruit.CHERRY: (0.86, 0.06, 0.16, 1),
    Fruit.LEMON: (0.95, 0.95, 0.25, 1),
    Fruit.ORANGE: (1, 0.52, 0.08, 1),
    Fruit.BANANA: (1, 0.85, 0.25, 1),
}
WOBBLE_SECONDS = 0.6
_GRAVITY = 13.0
_DROP_SECONDS, _RING_SECONDS, _STAIN_SECONDS, _SCORE_SECONDS = 0.6, 0.32, 1.2, 0.95
_SCORE_RISE, _MOST_SCORES = 0.8, 8
# Where a floating score may go, in its own widths and heights, nearest first.
_ASIDE = ((0, 0), (0, -1), (0, 1), (1.1, 0), (-1.1, 0), (0, -2), (0, 2), (1.1, -1), (-1.1, -1))


class _Particle(NamedTuple):
    born: float
    picture: str
    x: float
    z: float
    size: float
    colour: Colour
    vx: float = 0.0
    vz: float = 0.0


def _width(score: _Particle) -> float:
    """With room for one more figure, as a gap."""
    return (len(score.picture) + 1) * score.size * FIGURE_PITCH


def wobble(age: float) -> float:
    """A spring that was struck `age` seconds ago: from 1, dying away through 0."""
    return math.exp(-9 * age) * math.cos(26 * age) if age < WOBBLE_SECONDS else 0.0


def pop(age: float) -> float:
    """A size that grows from nothing with a small overshoot."""
    return 1 - math.exp(-16 * age) * math.cos(20 * age) if age < 0.5 else 1.0


class Particles:
    def __init__(self, accessibility: Accessibility) -> None:
        self.now = 0.0
        self._accessibility = accessibility
        # The limits keep the blended area small, however much fruit a mod drops.
        self._drops: deque[_Particle] = deque(maxlen=60)
        self._rings: deque[_Particle] = deque(maxlen=4)
        self._stains: deque[_Particle] = deque(maxlen=6)
        self._scores: deque[_Particle] = deque(maxlen=_MOST_SCORES)

    def spray(self, picture: str, x: float, z: float, colour: Colour, count: int) -> None:
        for _ in range(0 if self._accessibility.reduced_motion else count):
            angle, speed = random.uniform(0.1, math.pi - 0.1), random.uniform(2, 5.2)
            size = random.uniform(0.1, 0.2) * (2.2 if picture == "star" else 1)
            vx, vz = speed * math.cos(angle), speed * math.sin(angle)
            self._drops.append(_Particle(self.now, picture, x, z, size, colour, vx, vz))

    def splat(self, fruit: Fruit, x: float, z: float, drops: int) -> None:
        self._stains.append(
            _Particle(self.now, "splat", x, z, random.uniform(1.1, 1.4), JUICES[fruit])
        )
        self.spray("disc", x, z, JUICES[fruit], drops)

    def ring(self, x: float, z: float, size: float, colour: Colour) -> None:
        self._rings.append(_Particle(self.now, "ring", x, z, size, colour))

    def score(self, points: int, x: float, z: float, size: float) -> None:
        x, z = max(0.8 - HALF_WIDTH, min(HALF_WIDTH - 0.8, x)), min(z, 5.7)
        score = _Particle(self.now, f"{points:+}", x, z, size, GOOD if points > 0 else BAD)
        # Two at one place would read as one number, so the nearest free place is taken.
        showing = [other for _, other in self._living(self._scores, _SCORE_SECONDS)]
        places = (
            score._replace(x=x + across * _width(score), z=z + up * size) for across, up in _ASIDE
        )
        for place in places:
            inside = abs(place.x) < HALF_WIDTH - 0.5 and 0.2 < place.z < 5.8
            if inside and not any(self._meet(place, other) for other in showing):
                score = place
                break
        self._scores = deque(
            [*(other for other in showing if not self._meet(score, other)), score], _MOST_SCORES
        )

    def _meet(self, new: _Particle, old: _Particle) -> bool:
        """Whether they would touch, or look like one number, at any time while both rise."""
        still = self._accessibility.reduced_motion
        ahead = 0 if still else _SCORE_RISE * math.sqrt((self.now - old.born) / _SCORE_SECONDS)
        height, above = 0.45 * (new.size + old.size), new.z - old.z
        return (
            abs(new.x - old.x) < (_width(new) + _width(old)) / 2
            and -height < above < height + ahead
        )

    def draw_stains(self, batch: SpriteBatch) -> None:
        for age, particle in self._living(self._stains, _STAIN_SECONDS):
            colour = faded(particle.colour, min(0.95, 2 * (1 - age / _STAIN_SECONDS)))
            size, flat = particle.size * min(1.0, 0.4 + 9 * age), 0.72 if particle.z < 1 else 1
            batch.draw(
                "splat",
                particle.x,
                particle.z - 0.1 * age,
                size,
                colour,
                angle=particle.x * 99,
                squash=flat,
            )

    def draw_over(self, batch: SpriteBatch) -> None:
        for age, particle in self._living(self._drops, _DROP_SECONDS):
            x, z = (
                particle.x + particle.vx * age,
                particle.z + (particle.vz - _GRAVITY * age / 2) * age,
            )
            size = particle.size * min(1.0, 3 * (1 - age / _DROP_SECONDS))
            batch.draw(particle.picture, x, z, size, particle.colour, angle=particle.vx * age * 150)
        for age, particle in self._living(self._rings, _RING_SECONDS):
            share = age / _RING_SECONDS
            size = particle.size * (0.35 + 0.65 * math.sqrt(share))
            batch.draw(
                "ring",
                particle.x,
                particle.z,
                size,
                faded(particle.colour, particle.colour[3] * (1 - share)),
            )
        still = self._accessibility.reduced_motion
        for age, particle in self._living(self._scores, _SCORE_SECONDS):
            share = age / _SCORE_SECONDS
            z, size = (
                (particle.z, 1.0)
                if still
                else (particle.z + _SCORE_RISE * math.sqrt(share), pop(age))
            )
            colour = faded(particle.colour, min(1.0, 4 * (1 - share)))
            batch.figures(particle.picture, particle.x, z, particle.size * size, colour)

    def _living(self, particles: deque[_Particle], seconds: float) -> list[tuple[float, _Particle]]:
        while particles and self.now - particles[0].born >= seconds:
            particles.popleft()
        return [(self.now - particle.born, particle) for particle in particles]
