"""A reel: a cylinder with a symbol on each face, which turns and stops where it is told."""

import math
import random
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from panda3d.core import Texture

from cloverpit.graphics import textures
from cloverpit.graphics.mesh import COLOUR, CORNERS, VERTEX_SIZE, Floats, Node, Quads
from cloverpit.scene.models import SHADING
from cloverpit.scene.motion import Accessibility
from cloverpit.tween import Tween

FACES = 12
FACE_DEGREES = 360 / FACES
SETTLE_SECONDS = 0.24
_SEGMENTS = 4  # quads in a face
_FACES_A_SECOND = 20
_FEWEST_IN_A_LAP = 8
_KICK_SECONDS = 0.12
_SHARP_SECONDS = 0.04  # at each end of the run
_KICK, _OVERSHOOT = 0.22, 0.4  # in faces
_PAPER = np.array([1.0, 0.965, 0.86], np.float32)


class Strip:
    """The symbols printed on ivory, side by side, each with a smeared copy above it."""

    MARGIN = 0.07

    def __init__(self, pictures: Mapping[str, Texture]) -> None:
        self.symbols = list(pictures)
        size = max(max(image.get_x_size(), image.get_y_size()) for image in pictures.values())
        # One symbol at a time, as the whole strip in floats would take 150 MB to work on.
        columns = [_with_smear(self._print(picture, size)) for picture in pictures.values()]
        self.texture = textures.mipmapped(textures.from_bytes(np.hstack(columns)))

    def _print(self, picture: Texture, size: int) -> Floats:
        rgba = _squared(textures.to_array(picture))
        if len(rgba) != size:  # a mod may borrow a charm's smaller picture
            nearest = np.linspace(0, len(rgba) - 1, size).round().astype(int)
            rgba = rgba[nearest][:, nearest]
        margin = round(len(rgba) * self.MARGIN)
        rgba = np.pad(rgba, ((margin, margin), (margin, margin), (0, 0)))
        ink = rgba[..., 3:]
        # The paper fades into the dark at the reel's rims, which hides their jagged edges.
        outward = np.abs(np.linspace(-1, 1, len(rgba), dtype=np.float32))
        rims = (1 - 0.14 * outward**5) * np.clip((0.985 - outward) * 16, 0.04, 1)
        printed: Floats = (rgba[..., :3] * ink + _PAPER * (1 - ink)) * rims[None, :, None]
        return printed


def strip_of(pictures: Mapping[str, Texture], small: bool = False) -> Strip:
    """The last few are kept, as one takes a tenth of a second to print."""
    return _strip_of(tuple(pictures.items()), small)


@lru_cache(maxsize=4)
def _strip_of(pictures: tuple[tuple[str, Texture], ...], small: bool) -> Strip:
    strip = Strip(
        {
            name: textures.halved_if_large(picture) if small else picture
            for name, picture in pictures
        }
    )
    strip.texture.set_keep_ram_image(False)
    return strip


def _squared(rgba: Floats) -> Floats:
    """A mod may borrow a decoration's picture, which is tall or wide."""
    spare = max(rgba.shape[:2]) - np.array(rgba.shape[:2])
    return np.pad(rgba, (*((gap // 2, gap - gap // 2) for gap in spare), (0, 0)))


def _with_smear(sharp: Floats) -> NDArray[np.uint8]:
    column = np.full((2 * len(sharp), len(sharp), 4), 255, np.uint8)
    column[..., :3] = np.clip(np.vstack([sharp, _smear(sharp)]), 0, 1) * 255 + 0.5
    return column


def _smear(image: Floats) -> Floats:
    reach = len(image) // 4
    sums = np.cumsum(np.pad(image, ((reach, reach), (0, 0), (0, 0)), "edge"), axis=0)
    smeared: Floats = (sums[2 * reach :] - sums[: -2 * reach]) / (2 * reach)
    return smeared


class Lap(NamedTuple):
    """A spin of a reel whose faces come in a fixed order."""

    faces: Sequence[str]  # all of them, downward from the top row in which it will stop
    moved: int  # how many faces down that is from where it stands, give or take whole turns


class Reel:
    """Its position counts faces. At position p face p looks at the player, with p + 1 above it."""

    def __init__(
        self, parent: Node, strip: Strip, radius: float, width: float, accessibility: Accessibility
    ) -> None:
        self._strip = strip
        self._accessibility = accessibility
        self._mesh = Quads(parent, _cylinder(radius, width), strip.texture)
        self._faces = self._mesh.vertices.reshape(FACES, _SEGMENTS, 4, VERTEX_SIZE)
        self.node = self._mesh.node
        self.node.set_tag(SHADING, "reel")
        self.position = 0.0
        self._start = self._end = 0
        self._motion = Tween()  # the kick, the run and the bounce
        self._stops_at = 0.0  # seconds into the motion
        self._landing: Sequence[str] | None = None
        self._passing: Sequence[str] = ()  # a lap's faces
        self._painted_to = 0
        for face in range(FACES):
            self._paint(face, random.choice(strip.symbols))
        self._mesh.upload()
        self._turn(0, smeared=False)

    def show(self, column: Sequence[str]) -> None:
        """Stand still on `column`, from the top down: the window's three, or one more each way."""
        self._motion.finish()
        self._end, self._passing = self._end % FACES, ()
        self._land(column)
        self._turn(self._end, smeared=False)

    def spin_to(self, column: Sequence[str], seconds: float) -> None:
        self._start = self._end % FACES
        self._end = self._start + max(FACES, round(seconds * _FACES_A_SECOND))
        self._stops_at, self._landing, self._passing = seconds, column, ()
        self._motion.start(seconds + SETTLE_SECONDS)

    def run_lap(self, lap: Lap, seconds: float) -> None:
        """As `spin_to`, but every face that passes is the next one of the lap."""
        size = len(lap.faces)
        fewest = max(_FEWEST_IN_A_LAP, round(seconds * _FACES_A_SECOND) - size // 2)
        self._start = self._end % FACES
        self._end = self._start + fewest + (lap.moved - fewest) % size
        self._stops_at, self._landing, self._passing = seconds, None, lap.faces
        self._painted_to = self._start + 2  # the last that is in sight
        self._motion.start(seconds + SETTLE_SECONDS)

    def step_to(self, column: Sequence[str], step: int, seconds: float) -> None:
        """Turn by one face. With a `step` of 1 the symbols move down."""
        self._start, self._end, self._passing = self._end, self._end + step, ()
        self._stops_at = _KICK_SECONDS + seconds
        self._motion.start(self._stops_at + SETTLE_SECONDS)
        self._motion.update(_KICK_SECONDS)  # a step has no kick
        self._land(column)

    def lean(self, faces: float) -> None:
        """Tip a reel that is standing still."""
        if not self._motion.running and self.position != self._end + faces:
            self._turn(self._end + faces, smeared=False)

    @property
    def to_go(self) -> float:
        """The number of faces between where it is and where it will stop."""
        return self._end - self.position

    def facing(self) -> list[str]:
        """The three symbols in the window, read back from the mesh and how far it has turned."""
        front = round(self.node.get_p() / FACE_DEGREES)
        lefts = (self._faces[(front + above) % FACES, 0, 0, 3] for above in (1, 0, -1))
        return [self._strip.symbols[round(u * len(self._strip.symbols))] for u in lefts]

    def light(self, levels: Sequence[float], rest: float) -> None:
        """Brightness for the rows in the window, from the top down, and for the other faces."""
        self._faces[..., COLOUR] = rest
        for above, level in zip((1, 0, -1), levels, strict=True):
            self._faces[(self._end + above) % FACES, ..., COLOUR] = level
        self._mesh.upload()

    def update(self, dt: float) -> None:
        if not self._motion.running:
            return
        self._motion.update(dt)
        elapsed = self._motion.elapsed
        springy = not self._accessibility.reduced_motion
        late = elapsed - self._stops_at
        if elapsed < _KICK_SECONDS:
            kick = math.sin(math.pi * elapsed / _KICK_SECONDS)
            self._turn(self._start - _KICK * kick * springy, smeared=False)
        elif late < 0:
            run = elapsed - _KICK_SECONDS
            share = run / (self._stops_at - _KICK_SECONDS)
            smeared = min(run, -late) > _SHARP_SECONDS and self._end - self._start > 1
            self._turn(self._start + (self._end - self._start) * share, smeared)
        elif self._motion.running:
            share = late / SETTLE_SECONDS
            bounce = math.sin(2 * math.pi * share) * (1 - share) ** 2
            onward = max(-0.5, min(1, (self._end - self._start) / 2))
            self._turn(self._end + _OVERSHOOT * onward * bounce * springy, smeared=False)
        else:
            self._turn(self._end, smeared=False)

    def _turn(self, position: float, smeared: bool) -> None:
        # The result is painted while its faces are round the back, so it is never seen early.
        if self._landing and self._end - position <= FACES / 2:
            for beside in (-2, 2):
                self._paint(self._end + beside, random.choice(self._strip.symbols))
            self._land(self._landing)
        if self._passing:
            self._feed(int(position) + FACES // 2)
        self.position = position
        self.node.set_p(position * FACE_DEGREES)
        self.node.set_shader_input("smeared", float(smeared))

    def _feed(self, last: int) -> None:
        """Paint the lap's next faces, each while it is round the back."""
        for face in range(self._painted_to + 1, last + 1):
            self._paint(face, self._passing[(self._end + 1 - face) % len(self._passing)])
        self._painted_to = max(self._painted_to, last)
        self._mesh.upload()

    def _land(self, column: Sequence[str]) -> None:
        self._landing = None
        for down, symbol in enumerate(column):
            self._paint(self._end + len(column) // 2 - down, symbol)
        self._mesh.upload()

    def _paint(self, face: int, symbol: str) -> None:
        symbols = self._strip.symbols
        self._faces[face % FACES, :, :, 3] = (symbols.index(symbol) + CORNERS[:, 0]) / len(symbols)


def _cylinder(radius: float, width: float) -> Floats:
    vertices = np.ones((FACES, _SEGMENTS, 4, VERTEX_SIZE), np.float32)
    up_face = (np.arange(_SEGMENTS)[:, None] + CORNERS[:, 1]) / _SEGMENTS
    angle = np.radians((np.arange(FACES)[:, None, None] + up_face - 0.5) * FACE_DEGREES)
    vertices[..., 0] = (CORNERS[:, 0] - 0.5) * width
    vertices[..., 1] = -radius * np.cos(angle)
    vertices[..., 2] = radius * np.sin(angle)
    vertices[..., 4] = 0.004 + up_face * 0.492
    return vertices
