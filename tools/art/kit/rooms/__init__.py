"""Bakes a lit room into a model that is crisp from close up and cheap to draw.

- Broad flat faces, and all whose finish has a `Picture`, get their light from a coarse atlas.
- A `Picture` becomes a detail tile, laid out in the coordinates that the object was built in. The
  finish's `colour` is then the surface's mean colour. See `tiles.as_painted` for a poster.
- All other faces get vertex colours.
- Whatever has a `glow` of 1 or more paints a halo on the atlas round it.

Every mesh in the scene casts shadows, baked or not. Lights that were restricted light nothing.
The bake spoils the scene's finishes, so build the scene again before another.
"""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Literal

import numpy as np

from tools.art.files import TEXTURES
from tools.art.kit import darkroom, export, stage
from tools.art.kit.camera import Pixels
from tools.art.kit.rooms import charts, light, pieces, tiles
from tools.art.kit.rooms.pieces import Piece
from tools.art.kit.space import Vec
from tools.art.kit.untyped import Object

_SMALLEST_MESH = 250  # With fewer triangles, a draw call costs more than culling saves.
_ESSENTIAL_WEIGHT = 200


@dataclass(frozen=True)
class Quality:
    texels_per_metre: float = 28
    samples: int = 16
    reduced_triangles: int = 6000
    narrow: int = 13  # Charts with fewer texels across are blurred before they are denoised.
    sheen: float = 0  # How strongly metal is streaked with light and dark, from 0 to 1.


@contextmanager
def ranked(rank: Literal["essential", "fine", "coarse"]) -> Iterator[None]:
    """Decide for the reduced model: it keeps what is essential, and has coarse in place of fine."""
    with stage.collecting() as made:
        yield
    for thing in made:
        thing["rank"] = thing.get("rank", rank)


def bake(
    name: str,
    things: Sequence[Object],
    eyes: Sequence[Vec],
    quality: Quality,
    unlit: Sequence[export.Mesh] = (),
) -> None:
    """Write models/NAME.bam.pz, any reduced twin, textures/baked/NAME.jpg and the detail tiles.

    Faces that turn away from all `eyes` are left out, so give the corners of the space to stand in.
    The `unlit` meshes, such as a sky, are written as they are.
    """
    made = pieces.gather(things, eyes)
    full = [piece for piece in made if piece.rank != "coarse"]
    mapped = [piece for piece in made if piece.mapped]
    size = charts.lay_out(mapped, quality.texels_per_metre)
    picture = f"baked/{name}.jpg"
    atlas = light.atlas(mapped, size, quality.samples, quality.narrow, glowing=full)
    darkroom.save(darkroom.tone(atlas), TEXTURES / picture)
    plain = [piece for piece in made if not piece.mapped]
    light.colour_vertices(plain, quality.samples * 3, quality.sheen)
    for painting in {piece.finish.picture for piece in mapped}:
        if painting:
            tiles.write(painting)
    centre = np.mean(eyes, axis=0)
    export.write_model(name, [*_meshes(full, picture, centre), *unlit])
    reduced = _most_telling(made, quality.reduced_triangles)
    if len(reduced) < len(made):
        export.write_model(f"{name}-reduced", [*_meshes(reduced, picture, centre), *unlit])


def bake_loose(
    models: Mapping[str, Sequence[Object]], eyes: Sequence[Vec], quality: Quality
) -> None:
    """Write models/NAME.bam.pz for each thing that comes and goes, with vertex colours alone."""
    made = {name: pieces.gather(things, eyes, charts=False) for name, things in models.items()}
    plain = [piece for parts in made.values() for piece in parts]
    light.colour_vertices(plain, quality.samples * 3, quality.sheen)
    for name, parts in made.items():
        export.write_model(name, list(_meshes(parts, "", np.mean(eyes, axis=0))))


def _most_telling(made: Sequence[Piece], triangles: int) -> list[Piece]:
    """The objects that show the most for each triangle, as many as fit."""
    objects: dict[str, list[Piece]] = {}
    for piece in made:
        if piece.rank != "fine":
            objects.setdefault(piece.owner, []).append(piece)

    def worth(parts: list[Piece]) -> float:
        weight = _ESSENTIAL_WEIGHT if parts[0].rank or parts[0].finish.glow >= 1 else 1
        return weight * float(np.concatenate([part.areas for part in parts]).mean())

    kept = []
    for parts in sorted(objects.values(), key=worth, reverse=True):
        triangles -= sum(len(part.points) for part in parts)
        if triangles < 0:
            break
        kept += parts
    return kept


def _meshes(made: Sequence[Piece], picture: str, centre: Pixels) -> Iterator[export.Mesh]:
    """One mesh for each look and each eighth of the room, so that what is behind is culled."""
    looks: dict[tuple[bool, str, export.Surface], dict[int, list[Piece]]] = {}
    for piece in made:
        finish = piece.finish
        detail = tiles.path(finish.picture) if finish.picture else ""
        surface: export.Surface = "metal" if finish.metallic > 0.7 else "matte"
        x, y, _ = piece.points.mean((0, 1)) - centre
        side = int(np.arctan2(y, x) // (np.pi / 4))
        looks.setdefault((piece.mapped, detail, surface), {}).setdefault(side, []).append(piece)
    for (mapped, detail, surface), sides in looks.items():
        for parts in _merged([sides[side] for side in sorted(sides)]):
            yield export.Mesh(
                "room",
                np.concatenate([part.points for part in parts]),
                np.concatenate([part.normals for part in parts]),
                surface,
                colours=None if mapped else np.concatenate([part.colours for part in parts]),
                picture=picture if mapped else None,
                uv=np.concatenate([part.uv for part in parts]) if mapped else None,
                detail=detail or None,
                detail_uv=np.concatenate([tiles.uv(part) for part in parts]) if detail else None,
            )


def _merged(sides: Sequence[list[Piece]]) -> Iterator[list[Piece]]:
    run: list[Piece] = []
    for side in sides:
        run += side
        if sum(len(piece.points) for piece in run) >= _SMALLEST_MESH:
            yield run
            run = []
    if run:
        yield run
