"""The models that hold still: the room, what hangs in it, and the cabinets' bodies."""

from collections.abc import Collection, Iterator, Mapping
from concurrent.futures import Future
from functools import partial

from panda3d.core import NodePath, Texture

from cloverpit.graphics import textures
from cloverpit.graphics.decoding import in_background
from cloverpit.graphics.draw_thread import finish_frame
from cloverpit.graphics.mesh import Node
from cloverpit.graphics.recolour import Repaint, repaint_texture
from cloverpit.scene.masks import MOVING, STILL, show_only_to
from cloverpit.scene.models import has_model, load_model, paint, pictures_of, unpack

_FRONTS = "fronts/"  # the only pictures on which a finish's emblems have their places


def _read(name: str, repaint: Repaint | None) -> Texture:
    picture = textures.read(name)
    if repaint:
        spared = repaint.spared if name.startswith(_FRONTS) else ()
        repaint_texture(picture, repaint._replace(spared=spared))
        picture.set_keep_ram_image(False)  # which changing its pixels has switched on
    return picture


class _Level:
    """One file of a model. Its pictures are read on another thread, but for those `lent` to it."""

    def __init__(self, node: Node, repaint: Repaint | None, lent: Mapping[str, Texture]) -> None:
        self.node = node
        self.pictures: dict[str, Texture] = {}  # its own, once it is finished
        self._lent = lent
        self._repaint = repaint
        self._reading = {
            picture: in_background(partial(_read, picture, repaint))
            for picture in sorted(pictures_of(self.node) - set(lent))
        }

    @property
    def is_read(self) -> bool:
        return all(reading.done() for reading in self._reading.values())

    def finish(self) -> None:
        """What the other thread has not begun is read here, as it may be busy with other work."""
        for name, reading in reversed(self._reading.items()):
            self.pictures[name] = (
                _read(name, self._repaint) if reading.cancel() else reading.result()
            )
        paint(self.node, {**self._lent, **self.pictures}.__getitem__)

    def close(self) -> None:
        """Panda3D's cache of render states would keep the pictures in memory for a while."""
        self.node.remove_node()
        for reading in self._reading.values():
            reading.cancel()
        finish_frame()
        for picture in self.pictures.values():
            picture.release_all()
            picture.clear()


class SceneryModel:
    """Its reduced version is always there. The full one takes up to 40 MB, so it comes and goes."""

    def __init__(self, name: str, repaint: Repaint | None) -> None:
        self.name = name
        self.repaint = repaint
        self.node: Node = NodePath(name)
        self.fresh_pictures: list[Texture] = []  # of the full model, not yet uploaded
        self.loading = False
        self._is_reduced = has_model(f"{name}-reduced")
        base = load_model(f"{name}-reduced" if self._is_reduced else name)
        self._base = _Level(base, repaint, {})
        self._unpacking: Future[bytes] | None = None
        self._full: _Level | None = None

    def show_under(self, parent: Node) -> None:
        self._base.finish()
        self._base.node.reparent_to(self.node)
        show_only_to(self._base.node, MOVING | STILL)
        self.node.reparent_to(parent)

    @property
    def is_unpacked(self) -> bool:
        """Whether the full version's file is waiting to be read."""
        return self._unpacking is not None and self._unpacking.done()

    def want_full(self, wanted: bool, wait: bool, may_read: bool) -> bool:
        """Whether what it shows has changed."""
        if not (wanted and self._is_reduced):
            return self._drop_full()
        if self._full is None:
            unpacking = self._unpacking or in_background(partial(unpack, self.name))
            self._unpacking, self.loading = unpacking, True
            if not (wait or may_read):
                return False
            node = load_model(self.name, None if unpacking.cancel() else unpacking.result())
            self._full, self._unpacking = _Level(node, self.repaint, self._base.pictures), None
        if not (self.loading and (wait or self._full.is_read)):
            return False
        self._full.finish()
        self.loading, self.fresh_pictures = False, list(self._full.pictures.values())
        self._full.node.reparent_to(self.node)
        show_only_to(self._full.node, STILL)
        show_only_to(self._base.node, MOVING)
        return True

    def _drop_full(self) -> bool:
        if self._full is None:
            if self._unpacking:
                self._unpacking.cancel()
            self._unpacking, self.loading = None, False
            return False
        self._full.close()
        was_shown = not self.loading
        self._full, self.loading, self.fresh_pictures = None, False, []
        show_only_to(self._base.node, MOVING | STILL)
        return was_shown

    def close(self) -> None:
        self._drop_full()
        self._base.close()
        self.node.remove_node()


class Scenery:
    def __init__(self) -> None:
        self.revision = 0  # goes up whenever a model comes, goes or changes
        self._shown: dict[str, SceneryModel] = {}
        self._ready: dict[str, SceneryModel] = {}
        self._has_read = False  # a model's file, in this frame

    def __getitem__(self, name: str) -> SceneryModel:
        return self._shown[name]

    def __contains__(self, name: str) -> bool:
        return name in self._shown

    def __iter__(self) -> Iterator[SceneryModel]:
        return iter(self._shown.values())

    def preload(
        self, names: Collection[str], repaints: Mapping[str, Repaint] | None = None
    ) -> None:
        """Begin to read these, so that showing them does not stall. Others are let go."""
        self._ready = {
            name: self._ready.get(name) or self._read(name, (repaints or {}).get(name))
            for name in names
            if name not in self._shown
        }

    def add(self, name: str, parent: Node, repaint: Repaint | None = None) -> None:
        if name in self._shown and self._shown[name].repaint == repaint:
            return
        self.remove(name)
        ready = self._ready.pop(name, None)
        model = ready if ready and ready.repaint == repaint else self._read(name, repaint)
        model.show_under(parent)
        self._shown[name] = model
        self.revision += 1

    def _read(self, name: str, repaint: Repaint | None) -> SceneryModel:
        self._has_read = True
        return SceneryModel(name, repaint)

    def remove(self, name: str) -> None:
        if model := self._shown.pop(name, None):
            model.close()
            self.revision += 1

    def detail(self, names: Collection[str], wait: bool = False, hurried: bool = False) -> bool:
        """Have these in full, as soon as they are read, and the others reduced.

        Call it in each frame. Returns whether all is as asked. Reading a file holds the frame
        up, so unless told to `wait` it reads none in a frame that is `hurried` or has read one.
        """
        done = True
        for name, model in self._shown.items():
            reads = name in names and model.is_unpacked and not (self._has_read or hurried)
            self._has_read |= reads
            self.revision += model.want_full(name in names, wait, reads)
            done &= not model.loading
        self._has_read = False
        return done

    def next_upload(self) -> Texture | None:
        """Uploading one picture a frame, while the camera travels, spares the first still layer."""
        return next((model.fresh_pictures.pop() for model in self if model.fresh_pictures), None)

    def close(self) -> None:
        for model in (*self, *self._ready.values()):
            model.close()
        self._shown, self._ready = {}, {}
