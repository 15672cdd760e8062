"""Textures the faces that a plate shows well from that plate, in place of the atlas.

An atlas spends a texel or less on each face of a stud or a tooth, and so they come out speckled.
The plate has the same light, twice as fine and with no seams.
"""

from typing import cast

import numpy as np
from mathutils.bvhtree import BVHTree
from numpy.typing import NDArray
from panda3d.core import Geom, GeomNode, GeomTriangles, NodePath, TextureAttrib
from scipy import sparse

from tools.art.kit.camera import Pixels
from tools.art.kit.space import View

FRONT = "front"  # The game looks for a node of this name.
_SPACING = 0.008  # Metres between the points at which a face is tried.
# Whatever hides a patch in the plate is printed on it, and shows from the side. So only a share of
# a patch's area may lie more than a depth behind something. The atlas suits large patches.
_LARGE = 0.2**2
_DEPTHS, _SHARES = np.array((0.03, 0.006)), np.array((0.3, 0.02))  # For a small one, and a large.
_EDGE_ON = 0.25  # A patch that shows less of its area than this would be smeared,
_TINY = 0.02**2  # unless it is smaller than this.
_POSITION, _UV = slice(0, 3), slice(6, 8)  # The columns of a vertex.

Indices = NDArray[np.uint32]


def on_plate(points: Pixels, view: View) -> Pixels:
    """Texture coordinates."""
    eye, rect = np.array(view.eye), view.rect
    crossing = eye + (points - eye) * (-eye[1] / (points[..., 1:2] - eye[1]))
    uv: Pixels = (crossing[..., ::2] - rect[:2]) / (rect.width, rect.height)
    return uv


def split_off_front(model: NodePath, view: View, cover: Pixels) -> None:
    """`cover` is the plate's alpha, from the top row down."""
    body = model.find("**/+GeomNode")
    node, front = cast(GeomNode, body.node()), GeomNode(FRONT)
    meshes = [_read(geom) for geom in node.get_geoms()]
    corners = np.concatenate([vertices[faces, _POSITION] for vertices, faces in meshes])
    tree = BVHTree.FromPolygons(
        corners.reshape(-1, 3).tolist(), np.arange(corners.size // 3).reshape(-1, 3).tolist()
    )
    for index, (vertices, faces) in enumerate(meshes):
        shown = _well_shown(vertices[:, _POSITION], faces, tree, view, cover)
        moved = np.unique(faces[shown])
        vertices[moved, _UV] = on_plate(vertices[moved, _POSITION], view)
        geom = node.modify_geom(index)
        geom.modify_vertex_data().modify_array_handle(0).set_data(vertices.tobytes())
        state = node.get_geom_state(index).remove_attrib(TextureAttrib)
        front.add_geom(_keep_only(faces[shown], Geom(geom.get_vertex_data())), state)
        _keep_only(faces[~shown], geom)
    body.get_parent().attach_new_node(front)


def _read(geom: Geom) -> tuple[Pixels, Indices]:
    data = geom.get_vertex_data()
    vertices = np.frombuffer(data.get_array_handle(0).get_data(), np.float32)
    faces = np.array(geom.get_primitive(0).get_vertex_list(), np.uint32)
    return vertices.reshape(data.get_num_rows(), -1).copy(), faces.reshape(-1, 3)


def _keep_only(faces: Indices, geom: Geom) -> Geom:
    triangles = GeomTriangles(Geom.UH_static)
    for face in faces.tolist():
        triangles.add_vertices(*face)
    geom.clear_primitives()
    geom.add_primitive(triangles)
    return geom


def _well_shown(
    points: Pixels, faces: Indices, tree: BVHTree, view: View, cover: Pixels
) -> NDArray[np.bool_]:
    """Faces that share a vertex form a patch, which is kept whole so that it has no seam."""
    links = (np.ones(faces.size), (faces.ravel(), np.roll(faces, 1, axis=1).ravel()))
    graph = sparse.coo_array(links, shape=(len(points), len(points)))
    patch = sparse.csgraph.connected_components(graph, directed=False)[1][faces[:, 0]]
    corners = points[faces]
    normals = np.cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0]) / 2
    toward = view.eye - corners.mean(axis=1)
    areas = np.linalg.norm(normals, axis=1)
    facing = (np.sum(normals * toward, axis=1) / np.linalg.norm(toward, axis=1)).clip(0)
    area, seen = (np.bincount(patch, weights)[patch] for weights in (areas, facing))
    large = (area > _LARGE).astype(int)
    lost = areas * _hidden_shares(corners, areas, _DEPTHS[large], tree, view, cover)
    in_view = np.bincount(patch, lost)[patch] <= _SHARES[large] * area
    shown: NDArray[np.bool_] = in_view & ((seen > _EDGE_ON * area) | (area < _TINY))
    return shown


def _hidden_shares(
    corners: Pixels, areas: Pixels, depths: Pixels, tree: BVHTree, view: View, cover: Pixels
) -> Pixels:
    counts = np.ceil(areas / _SPACING**2).clip(1, 400).astype(int)
    face = np.repeat(np.arange(len(corners)), counts)
    weights = np.random.default_rng(0).dirichlet((1, 1, 1), len(face))
    points = np.einsum("nc,ncx->nx", weights, corners[face])
    rays = points - view.eye
    reaches = np.linalg.norm(rays, axis=1) - depths[face]
    pairs = zip(rays.tolist(), reaches.tolist(), strict=True)
    blocked = np.array([tree.ray_cast(view.eye, ray, reach)[0] is not None for ray, reach in pairs])
    u, v = on_plate(points, view).clip(0, 1).T
    rows, columns = (1 - v) * (cover.shape[0] - 1), u * (cover.shape[1] - 1)
    clear = cover[rows.astype(int), columns.astype(int)] < 0.3
    shares: Pixels = np.bincount(face, blocked | clear) / counts
    return shares
