"""Enamel plates that cover the English words modelled on a cabinet, in any other language."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple, TypeAlias, cast

import numpy as np
from numpy.typing import NDArray
from panda3d.core import (
    Geom,
    GeomNode,
    GeomTriangles,
    GeomVertexData,
    GeomVertexFormat,
    GeomVertexReader,
    GeomVertexWriter,
    LMatrix4f,
    NodePath,
    TextNode,
    Texture,
    TextureAttrib,
)

from cloverpit.graphics import textures
from cloverpit.graphics.fonts import Face
from cloverpit.graphics.palette import WHITE, Colour
from cloverpit.graphics.rect import Rect
from cloverpit.graphics.text import NARROWEST, Align, Label, Style, Typesetter
from cloverpit.scene.layout import Panel
from cloverpit.scene.masks import LIVE, STILL
from cloverpit.scene.models import paint
from cloverpit.scene.stage import Stage
from cloverpit.text.language import ENGLISH, language

Pixels: TypeAlias = NDArray[np.float64]

_DENSITY = 1100  # texels a metre: a little over the cabinets' own
_MAX_WIDTH = 420  # texels: a wide sign is seen from further off
_BEVEL = 0.001  # metres
_DEPTH = 0.025  # metres, which reach the cabinet from over its deepest letters
_RIVETED = 5  # a plate this many times as wide as it is tall has room for two rivets
_CAPITALS = 0.62  # the most of a plate's height that they take, which leaves room for accents
_LEADING = 1.2  # ems
_STYLE = Style(Face.DISPLAY, 1, WHITE)
_EM = 90  # pixels, for the glyphs that are copied


class Enamel(NamedTuple):
    fill: Colour
    rim: Colour
    ink: Colour
    corner: float = 0.24  # its radius, as a share of the plate's height


def fit_name_plates(
    stage: Stage, body: str, places: Mapping[str, Panel], words: Mapping[str, str], enamel: Enamel
) -> None:
    """Each is lit and drawn as a part of `body` is, so on `low` it is in the still layer."""
    if language().code == ENGLISH:
        return
    parent = stage.piece(body).solids
    for name, text in words.items():
        title = f"name plate {body} {name}"
        if parent.find(title):  # by another game on the same cabinet
            continue
        rect = places[name].rect
        # Odd, as Mesa would compile another shader for a power of two.
        density = min(_DENSITY, _MAX_WIDTH / rect.width)
        size = int(rect.width * density) | 1, int(rect.height * density) | 1
        picture = textures.from_array(_face(rect, size, text, enamel))
        plate = parent.attach_new_node(title)
        slab = plate.attach_new_node(_slab(places[name], enamel.corner * rect.height))
        slab.set_tag("surface", "enamel")
        slab.set_tag("picture", title)
        paint(plate, {title: picture}.__getitem__)
        plate.hide(LIVE)
        plate.show_through(STILL)
        stage.scenery.revision += 1


def with_name_plate(
    picture: Texture, whole: Rect, place: Rect, text: str, enamel: Enamel
) -> Texture:
    """A lit button's picture, which covers `whole`, with a plate painted in to move with it."""
    if language().code == ENGLISH:
        return picture
    pixels = textures.to_array(picture)
    rows, columns = pixels.shape[:2]
    x0, z0, x1, z1 = map(round, place.within(whole).scaled_into(Rect(0, 0, columns, rows)))
    pixels[z0:z1, x0:x1] = _face(place, (x1 - x0, z1 - z0), text, enamel)
    return textures.from_array(pixels)


def _face(rect: Rect, size: tuple[int, int], text: str, enamel: Enamel) -> Pixels:
    """Its light is painted in, from above, as the cabinets' is."""
    (width, height), rim = size, (0.002 + 0.026 * rect.height) * size[1] / rect.height
    z, x = np.mgrid[:height, :width] + 0.5 - np.reshape((height, width), (2, 1, 1)) / 2
    up, radius = 2 * z / height, enamel.corner * height
    beyond = np.abs([x, z]) - np.reshape(size, (2, 1, 1)) / 2 + radius
    inset = radius - np.hypot(*np.maximum(beyond, 0)) - np.minimum(beyond.max(axis=0), 0)
    pixels = np.ones((height, width, 4))

    def coat(colour: Colour, light: Pixels | float, cover: Pixels | float) -> None:
        lit = np.multiply.outer(light, colour[:3])
        pixels[..., :3] += (lit - pixels[..., :3]) * np.clip(cover, 0, 1)[..., None]

    roll = np.sin(np.pi * np.clip(inset / rim, 0, 1))
    coat(enamel.rim, 0.62 + 0.14 * up + 0.34 * roll, 1.0)
    recess = np.clip(0.55 + 0.45 * (inset - rim) / rim, 0, 1)
    coat(enamel.fill, (0.94 + 0.06 * up) * recess, inset - rim + 0.5)
    margin = rim + 0.1 * height
    if width > _RIVETED * height:
        head = np.hypot(np.abs(x) - (width - height) / 2, z) / (0.11 * height)
        coat(enamel.fill, 0.4, (1.3 - head) * 0.11 * height)
        coat(enamel.rim, 1.1 - 0.4 * head**2 + 0.9 * up, (1 - head) * 0.11 * height + 0.5)
        margin = 0.75 * height
    coat(enamel.ink, 0.96 + 0.04 * up, _letter(text, size, (margin, rim + 0.02 * height)))
    return pixels


def _slab(panel: Panel, radius: float) -> GeomNode:
    """A face, a bevel and sides, from rings of points. The sides wear the rim's colour, shaded."""
    rect, turns = panel.rect, np.linspace(0, np.pi / 2, 5) + np.arange(4)[:, None] * np.pi / 2
    outward = np.stack([np.cos(turns), np.sin(turns)], axis=-1).reshape(-1, 2)
    x0, z0, x1, z1 = rect.grown(-radius)
    centres = np.repeat([(x1, z1), (x0, z1), (x0, z0), (x1, z0)], turns.shape[1], axis=0)
    data = GeomVertexData("name plate", GeomVertexFormat.get_v3n3c4t2(), Geom.UH_static)
    vertex, normal, colour, uv = (
        GeomVertexWriter(data, column) for column in ("vertex", "normal", "color", "texcoord")
    )
    rings = ((_BEVEL, 0, 0, 1), (0, _BEVEL, 0.8, 0.9), (0, _DEPTH, 1, 0.2))
    for inset, back, lean, light in rings:
        for (x, z), (across, up) in zip(centres + outward * (radius - inset), outward, strict=True):
            vertex.add_data3(x, panel.y + back, z)
            normal.add_data3(across * lean, -np.sqrt(1 - lean**2), up * lean)
            colour.add_data4(light, light, light, 1)
            uv.add_data2((x - rect.x0) / rect.width, (z - rect.y0) / rect.height)
    triangles, count = GeomTriangles(Geom.UH_static), len(outward)
    for point in range(1, count - 1):
        triangles.add_vertices(0, point, point + 1)
    for point in range(count * (len(rings) - 1)):
        after = point + 1 - count * ((point + 1) % count == 0)
        triangles.add_vertices(point, point + count, after + count)
        triangles.add_vertices(point, after + count, after)
    geom, node = Geom(data), GeomNode("slab")
    geom.add_primitive(triangles)
    node.add_geom(geom)
    return node


class _Glyph(NamedTuple):
    rect: Rect  # in ems
    ink: Pixels


def _letter(text: str, size: tuple[int, int], margins: tuple[float, float]) -> Pixels:
    """The ink of these words, centred and as large as fits, on one line or two."""
    width, height = (side - 2 * margin for side, margin in zip(size, margins, strict=True))

    def scale_of(lines: Sequence[str]) -> float:
        extent = _extent(_glyphs(lines))
        most = _CAPITALS * size[1] / (_STYLE.face.capital_height * len(lines))
        return min(most, height / extent.height, width / (NARROWEST * extent.width))

    breaks = [(text[:at], text[at + 1 :]) for at, char in enumerate(text) if char == " "]
    tall, lines = max((scale_of(lines), lines) for lines in [(text,), *breaks])
    glyphs = _glyphs(lines)
    extent = _extent(glyphs)
    wide, (x, z) = min(tall, width / extent.width), extent.centre
    ink = np.zeros(size[::-1])
    for rect, picture in glyphs:
        x0, z0, x1, z1 = rect.moved(-x, -z)
        rows = _resampling(picture.shape[0], z0 * tall, z1 * tall, size[1])
        columns = _resampling(picture.shape[1], x0 * wide, x1 * wide, size[0])
        ink += rows @ picture @ columns.T
    return ink


def _extent(glyphs: Sequence[_Glyph]) -> Rect:
    """It holds a line of capitals at least, so that a dash or a blank is not blown up."""
    capital = _STYLE.face.capital_height
    edges = np.array([Rect(0, -capital / 2, 0.01, capital / 2), *(it.rect for it in glyphs)])
    return Rect(*edges[:, :2].min(axis=0), *edges[:, 2:].max(axis=0))


def _glyphs(lines: Sequence[str]) -> list[_Glyph]:
    """Taken from labels, so that a plate has the same fonts as all other text."""
    root = NodePath("lines")
    glyphs: list[_Glyph] = []
    for row, line in enumerate(lines):
        label = Label(root, Typesetter(_EM), line, _STYLE, Align.CENTRE)
        label.node.set_z(_LEADING * ((len(lines) - 1) / 2 - row))
    for text in root.find_all_matches("**/+TextNode"):
        text.attach_new_node(cast(TextNode, text.node()).generate())
        for mesh in text.find_all_matches("**/+GeomNode"):
            node = cast(GeomNode, mesh.node())
            for geom, state in zip(node.get_geoms(), node.get_geom_states(), strict=True):
                page = cast(TextureAttrib, state.get_attrib(TextureAttrib)).get_texture()
                glyphs += _cut_out(geom, page, mesh.get_mat(root))
    return glyphs


def _cut_out(geom: Geom, page: Texture, matrix: LMatrix4f) -> Iterator[_Glyph]:
    shape = page.get_y_size(), page.get_x_size()
    ink = np.frombuffer(bytes(page.get_ram_image_as("A")), np.uint8).reshape(shape)
    data = geom.get_vertex_data()
    vertex, uv = GeomVertexReader(data, "vertex"), GeomVertexReader(data, "texcoord")
    while not vertex.is_at_end():
        corners = np.array(
            [(*matrix.xform_point(vertex.get_data3()).xz, *uv.get_data2()) for _ in range(4)]
        )
        edges = np.array([corners.min(axis=0), corners.max(axis=0)])
        (u0, v0), (u1, v1) = np.rint(edges[:, 2:] * shape[::-1]).astype(int)
        yield _Glyph(Rect(*edges[:, :2].flat), ink[v0:v1, u0:u1] / 255)


def _resampling(count: int, start: float, end: float, side: int) -> Pixels:
    """How much each of `count` texels covers of each pixel. The pixels are centred on 0."""
    texels, pixels = np.linspace(start, end, count + 1), np.arange(side)[:, None] - side / 2
    return np.diff(np.clip(texels - pixels, 0, 1))
