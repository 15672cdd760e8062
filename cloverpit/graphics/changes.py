"""Finds what has changed in a scene graph, with no help from the code that changed it."""

from panda3d.core import (
    BillboardEffect,
    BitMask32,
    BoundingSphere,
    BoundingVolume,
    GeomNode,
    LMatrix4f,
    NodePath,
    PandaNode,
    RenderState,
    TextNode,
    Texture,
    TextureAttrib,
    UpdateSeq,
)

from cloverpit.graphics.mesh import Floats, Node, quads_in
from cloverpit.graphics.tiles import Tiles

_NOWHERE = BoundingSphere()
_BILLBOARD = BillboardEffect.get_class_type()


class _Seen:
    """A node as it last was. One that is instanced has one of these for each of its places."""

    __slots__ = ("bounds", "children", "count", "draws", "look", "node", "quads")

    def __init__(self, node: PandaNode) -> None:
        self.node = node
        self.draws = isinstance(node, GeomNode | TextNode)
        self.count = -1
        self.bounds: BoundingVolume = _NOWHERE  # with its children, in its parent's coordinates
        self.look: object = None  # what its children inherit; None while it is hidden
        self.children: dict[PandaNode, _Seen] = {}
        self.quads: Floats | None = None


class Changes:
    """Watches what a camera with this mask draws of `root`.

    Panda3D counts each change to a node's place, state, visibility, vertices, text or children,
    in it and in all its ancestors. So only the branches whose count has moved are visited.
    """

    def __init__(self, root: Node, mask: BitMask32) -> None:
        self._root = _Seen(root.node())
        self._mask = (mask | PandaNode.get_overall_bit()).get_word()
        self._count = UpdateSeq()
        self._pictures: dict[Texture, UpdateSeq] = {}
        self._widened = False

    def mark(self, tiles: Tiles, projection: LMatrix4f) -> None:
        """Mark where each thing that has changed since the last call was, and where it is."""
        self._widened = True
        while self._widened:
            self._widened = False
            self._visit(self._root, tiles, projection)
        # Panda3D does not count new pixels in a texture as a change to the nodes that show it.
        for picture, count in self._pictures.items():
            if picture.image_modified != count:
                self._pictures[picture] = picture.image_modified
                tiles.mark_all()

    def _visit(self, seen: _Seen, tiles: Tiles, above: LMatrix4f | None) -> None:
        """`above` takes its parent's coordinates to clip space. None if they are marked already."""
        node = seen.node
        bounds = node.get_bounds(self._count)
        if self._count.seq == seen.count:
            return
        before, seen.bounds, seen.count = seen.bounds, bounds, self._count.seq
        if (node.draw_control_mask.get_word() & self._mask) & ~node.draw_show_mask.get_word():
            if above is not None:
                tiles.mark_bounds(above, before)
            seen.bounds, seen.look, seen.children = _NOWHERE, None, {}
            return

        # A TextNode gives `get_transform` another meaning.
        transform, state = PandaNode.get_transform(node), node.get_state()
        if whole := seen.look != (transform, state):
            seen.look, seen.quads = (transform, state), None
            self._note_picture(state)
        if node.has_effect(_BILLBOARD):
            whole = True
            self._widen(node)
        inside = None if whole or above is None else transform.get_mat() * above
        if seen.draws and not _mark_quads(seen, tiles, inside):
            whole, inside = True, None
        if whole and above is not None:
            tiles.mark_bounds(above, before, bounds)
        if seen.children or node.get_num_children():
            self._visit_children(seen, tiles, inside)

    def _visit_children(self, seen: _Seen, tiles: Tiles, inside: LMatrix4f | None) -> None:
        nodes, before = list(seen.node.get_children()), seen.children
        if nodes != list(before):
            now = seen.children = {node: before.get(node) or _Seen(node) for node in nodes}
            # Their order is the order in which they are painted.
            reordered = [it for it in now if it in before] != [it for it in before if it in now]
            for node, child in before.items():
                if inside is not None and (reordered or node not in now):
                    tiles.mark_bounds(inside, child.bounds)
        for child in seen.children.values():
            self._visit(child, tiles, inside)

    def _widen(self, billboard: PandaNode) -> None:
        """Its bounds ignore how it turns, so it is given some that hold it facing any way."""
        path, own = NodePath.any_path(billboard), billboard.get_internal_bounds()
        low, high = path.get_tight_bounds(path) or ((0, 0, 0),) * 2
        reach = sum(max(a * a, b * b) for a, b in zip(low, high, strict=True)) ** 0.5
        if not isinstance(own, BoundingSphere) or own.is_empty() or own.radius < reach:
            billboard.set_bounds(BoundingSphere((0, 0, 0), 1.01 * reach))
            self._widened = True

    def _note_picture(self, state: RenderState) -> None:
        attrib = state.get_attrib(TextureAttrib)
        picture = attrib.get_texture() if isinstance(attrib, TextureAttrib) else None
        if picture and picture not in self._pictures:
            kept = {it: count for it, count in self._pictures.items() if it.get_ref_count() > 1}
            self._pictures = kept | {picture: picture.image_modified}


def _mark_quads(seen: _Seen, tiles: Tiles, inside: LMatrix4f | None) -> bool:
    """Whether it is a batch of quads whose changes could be marked one by one."""
    old, new = seen.quads, None if inside is None else quads_in(seen.node)
    seen.quads = new
    if inside is None or old is None or new is None or not 1 < len(old) == len(new):
        return False
    tiles.mark_quads(inside, old, new)
    return True
