"""Finds what has changed in a scene graph, with no help from the code that changed it."""

from collections.abc import Iterable
from functools import reduce
from itertools import compress

import numpy as np
from panda3d.core import (
    BillboardEffect,
    BitMask32,
    BoundingSphere,
    GeomNode,
    LMatrix4f,
    NodePath,
    PandaNode,
    RenderState,
    TextNode,
    Texture,
    TextureAttrib,
    TransformState,
    UpdateSeq,
)

from cloverpit.graphics.mesh import POSITION, Floats, Node, quads_in
from cloverpit.graphics.tiles import NONE, Tiles, under_bounds, under_quads

_BILLBOARD = BillboardEffect.get_class_type()


class _Seen:
    """A node as it last was. One that is instanced has one of these for each of its places."""

    __slots__ = (
        "children",
        "count",
        "draws",
        "node",
        "own",
        "projection",
        "quads",
        "state",
        "tiles",
        "transform",
        "under_quads",
    )

    def __init__(self, node: PandaNode) -> None:
        self.node = node
        self.draws = isinstance(node, GeomNode | TextNode)
        self.count = -1
        self.forget()

    def forget(self) -> None:
        self.transform: TransformState | None = None
        self.state: RenderState | None = None  # while it is hidden
        self.projection = LMatrix4f.ident_mat()  # from its own coordinates to clip space
        self.own = NONE  # under what it draws itself
        self.tiles = NONE  # with its children
        self.children: dict[PandaNode, _Seen] = {}
        self.quads: Floats | None = None
        self.under_quads: list[Tiles] = []


class Changes:
    """Watches what a camera with this mask draws of `root`.

    Panda3D counts each change to a node's place, state, visibility, vertices, text or children,
    in it and in all its ancestors. So only the branches whose count has moved are visited.
    """

    def __init__(self, root: Node, mask: BitMask32) -> None:
        self._root = _Seen(root.node())
        self._mask = (mask | PandaNode.get_overall_bit()).get_word()
        self._count = UpdateSeq()
        self._projection = LMatrix4f.zeros_mat()
        self._pictures: dict[Texture, UpdateSeq] = {}

    @property
    def occupied(self) -> Tiles:
        """Where it drew anything, as of the last `find`."""
        return self._root.tiles

    def find(self, projection: LMatrix4f) -> Tiles:
        """Where each thing that has changed since the last call was, and where it is.

        `projection` takes the root's coordinates to clip space.
        """
        moved, self._projection = projection != self._projection, LMatrix4f(projection)
        changed = self._visit_each([self._root], projection, moved)[0]
        # Panda3D does not count new pixels in a texture as a change to the nodes that show it.
        for picture, count in self._pictures.items():
            if picture.image_modified != count:
                self._pictures[picture] = picture.image_modified
                changed |= self.occupied
        return changed

    def _visit_each(
        self, siblings: Iterable[_Seen], above: LMatrix4f, moved: bool
    ) -> tuple[Tiles, Tiles]:
        """Where they have changed, and where they are.

        `above` takes their parent's coordinates to clip space, and `moved` says that it is new.
        """
        changed, occupied, count = NONE, NONE, self._count
        for seen in siblings:
            seen.node.get_bounds(count)
            if count.seq != seen.count or (moved and seen.state is not None):
                seen.count = count.seq
                changed |= self._visit(seen, above, moved)
            if seen.tiles:
                occupied |= seen.tiles
        return changed, occupied

    def _visit(self, seen: _Seen, above: LMatrix4f, moved: bool) -> Tiles:
        node, before = seen.node, seen.tiles
        if (node.draw_control_mask.get_word() & self._mask) & ~node.draw_show_mask.get_word():
            seen.forget()
            return before

        # A TextNode gives `get_transform` another meaning.
        transform, state = PandaNode.get_transform(node), node.get_state()
        if restyled := state != seen.state:
            seen.state = state
            self._note_picture(state)
        if node.has_effect(_BILLBOARD):
            seen.tiles = under_bounds(_widened(node).get_bounds(), above)
            return before | seen.tiles
        if moved := moved or transform != seen.transform:
            seen.transform, seen.projection = transform, transform.get_mat() * above
        changed = _visit_drawing(seen, moved) if seen.draws else NONE
        seen.tiles = seen.own
        if seen.children or node.get_num_children():
            changed |= self._visit_children(seen, moved)
        return before | seen.tiles if restyled else changed

    def _visit_children(self, seen: _Seen, moved: bool) -> Tiles:
        nodes, before, changed = list(seen.node.get_children()), seen.children, NONE
        if nodes != list(before):
            now = seen.children = {node: before.get(node) or _Seen(node) for node in nodes}
            # Their order is the order in which they are painted.
            reordered = [it for it in now if it in before] != [it for it in before if it in now]
            for node, child in before.items():
                if reordered or node not in now:
                    changed |= child.tiles
        within, occupied = self._visit_each(seen.children.values(), seen.projection, moved)
        seen.tiles |= occupied
        return changed | within

    def _note_picture(self, state: RenderState) -> None:
        attrib = state.get_attrib(TextureAttrib)
        picture = attrib.get_texture() if isinstance(attrib, TextureAttrib) else None
        if picture and picture not in self._pictures:
            kept = {it: count for it, count in self._pictures.items() if it.get_ref_count() > 1}
            self._pictures = kept | {picture: picture.image_modified}


def _visit_drawing(seen: _Seen, moved: bool) -> Tiles:
    """Of a batch of quads that has stayed in its place, only those that differ count."""
    old, before, were_under = seen.quads, seen.own, seen.under_quads
    new = seen.quads = quads_in(seen.node)
    if new is None:
        seen.own = under_bounds(seen.node.get_internal_bounds(), seen.projection)
        return before | seen.own
    differing = None if moved or old is None or len(old) != len(new) else np.not_equal(old, new)
    if differing is None or differing[..., POSITION].any():
        seen.under_quads = under_quads(new, seen.projection)
        seen.own = reduce(int.__or__, seen.under_quads, NONE)
    if differing is None:
        return before | seen.own
    which = np.any(differing.reshape(len(new), -1), axis=1).tolist()
    return reduce(int.__or__, compress(were_under + seen.under_quads, which + which), NONE)


def _widened(billboard: PandaNode) -> PandaNode:
    """Its bounds ignore how it turns, so it is given some that hold it facing any way."""
    path, own = NodePath.any_path(billboard), billboard.get_internal_bounds()
    low, high = path.get_tight_bounds(path) or ((0, 0, 0),) * 2
    reach = sum(max(a * a, b * b) for a, b in zip(low, high, strict=True)) ** 0.5
    if not isinstance(own, BoundingSphere) or own.is_empty() or own.radius < reach:
        billboard.set_bounds(BoundingSphere((0, 0, 0), 1.01 * reach))
    return billboard
