"""The models that hold still: the room, what hangs in it, and the cabinets' bodies."""

from collections.abc import Collection, Iterator, Mapping
from concurrent.futures import Future
from functools import partial

from panda3d.core import NodePath, Texture

from cloverpit.graphics import textures
from cloverpit.graphics.decoding import in_background
from cloverpit.graphics.mesh import Node
from cloverpit.graphics.recolour import Repaint, repaint_texture
from cloverpit.scene.masks import MOVING, STILL, show_only_to
from cloverpit.scene.models import has_model, load_baked

_FRONTS = "fronts/"  # the only pictures on which a finish's emblems have their places


class _Level:
    """One file of a model, with its pictures. It may be built on a thread."""

    def __init__(self, name: str, repaint: Repaint | None, lent: Mapping[str, Texture]) -> None:
        self.pictures: dict[str, Texture] = {}  # its own
        self.node = load_baked(name, partial(self._picture, repaint, lent))

    def _picture(self, repaint: Repaint | None, lent: Mapping[str, Texture], name: str) -> Texture:
        if name not in lent and name not in self.pictures:
            picture = textures.read(name)
            if repaint:
                spared = repaint.spared if name.startswith(_FRONTS) else ()
                repaint_texture(picture, repaint._replace(spared=spared))
            self.pictures[name] = textures.opaque(picture)
        return lent.get(name) or self.pictures[name]

    def close(self) -> None:
        """Panda3D's cache of render states would keep the pictures in memory for a while."""
        self.node.remove_node()
        for picture in self.pictures.values():
            picture.release_all()
            picture.clear()


class SceneryModel:
    """Its reduced version is always there. The full one takes up to 40 MB, so it comes and goes."""

    def __init__(self, name: str, repaint: Repaint | None) -> None:
        self.name = name
        self.repaint = repaint
        self.fresh_pictures: list[Texture] = []  # of the full model, not yet uploaded
        self._is_reduced = has_model(f"{name}-reduced")
        self._base = _Level(f"{name}-reduced" if self._is_reduced else name, repaint, {})
        self._full: _Level | None = None
        self._loading: Future[_Level] | None = None
        self.node: Node = NodePath(name)
        self._base.node.reparent_to(self.node)
        show_only_to(self._base.node, MOVING | STILL)

    @property
    def loading(self) -> bool:
        return self._loading is not None

    def want_full(self, wanted: bool, wait: bool = False) -> bool:
        """Whether what it shows has changed."""
        if not self._is_reduced or (wanted == bool(self._full) and not self._loading):
            return False
        if not wanted:
            return self._drop_full()
        load = partial(_Level, self.name, self.repaint, self._base.pictures)
        self._loading = self._loading or in_background(load)
        if not (wait or self._loading.done()):
            return False
        self._full, self._loading = self._loading.result(), None
        self._full.node.reparent_to(self.node)
        self.fresh_pictures = list(self._full.pictures.values())
        show_only_to(self._full.node, STILL)
        show_only_to(self._base.node, MOVING)
        return True

    def _drop_full(self) -> bool:
        full, self._full, self.fresh_pictures = self._full, None, []
        if self._loading:
            self._loading.cancel()
            self._loading = None
        if full:
            full.close()
            show_only_to(self._base.node, MOVING | STILL)
        return full is not None

    def close(self) -> None:
        self._drop_full()
        self._base.close()
        self.node.remove_node()


class Scenery:
    def __init__(self) -> None:
        self.revision = 0  # goes up whenever a model comes, goes or changes
        self._shown: dict[str, SceneryModel] = {}
        self._ready: dict[str, Future[SceneryModel]] = {}

    def __getitem__(self, name: str) -> SceneryModel:
        return self._shown[name]

    def __contains__(self, name: str) -> bool:
        return name in self._shown

    def __iter__(self) -> Iterator[SceneryModel]:
        return iter(self._shown.values())

    def preload(self, names: Collection[str]) -> None:
        """Read these on another thread, so that showing them does not stall. Others are let go."""
        self._ready = {
            name: self._ready.get(name) or in_background(partial(SceneryModel, name, None))
            for name in names
            if name not in self._shown
        }

    def add(self, name: str, parent: Node, repaint: Repaint | None = None) -> None:
        if name in self._shown and self._shown[name].repaint == repaint:
            return
        self.remove(name)
        ready = self._ready.pop(name, None)
        model = ready.result() if ready and not ready.cancel() else SceneryModel(name, repaint)
        model.node.reparent_to(parent)
        self._shown[name] = model
        self.revision += 1

    def remove(self, name: str) -> None:
        if model := self._shown.pop(name, None):
            model.close()
            self.revision += 1

    def detail(self, names: Collection[str], wait: bool = False) -> None:
        """Have these in full, as soon as they are read, and the others reduced."""
        for name, model in self._shown.items():
            self.revision += model.want_full(name in names, wait)

    def next_upload(self) -> Texture | None:
        """Uploading one picture a frame, while the camera travels, spares the first still layer."""
        return next((model.fresh_pictures.pop() for model in self if model.fresh_pictures), None)
