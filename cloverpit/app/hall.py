"""The cabinets together: which are built, and the attract modes."""

from collections.abc import Callable, Iterator
from itertools import chain
from typing import Any

from cloverpit.app.loader import Loader, table_type
from cloverpit.app.tables.table import House, Table
from cloverpit.core.catalogue import GAMES, MACHINES
from cloverpit.graphics import shaders, textures
from cloverpit.graphics.mesh import Node, Quads, upright
from cloverpit.graphics.palette import BLACK
from cloverpit.graphics.rect import Rect
from cloverpit.scene.cabinets.view import Fittings
from cloverpit.scene.camera import Shot
from cloverpit.scene.sound import Music
from cloverpit.scene.stage import Stage
from cloverpit.session import Session
from cloverpit.storage.trace import Trace

_MARGIN = 0.14  # metres beside the outer cabinets
_FOOT, _HEAD = -0.1, 2.4
_OPENINGS = (1.1, 1.15, 1.4)  # width, height and middle of what holds any cabinet's windows


class Hall:
    def __init__(
        self, fittings: Fittings, music: Music, refuse: Callable[[str], None], session: Session
    ) -> None:
        self.tables: dict[str, Table[Any, Any]] = {}  # those that are built
        self.house = House(session, fittings, music, refuse)
        self._stage = stage = fittings.stage
        self._unkept = Session(session.config, None)
        self._loader = Loader(session.config, fittings.pictures)
        self._building: dict[str, Iterator[None]] = {}
        plates = stage.layout.plates
        fronts = {name: plates[name].rect for name in MACHINES}
        self.fronts = dict(sorted(fronts.items(), key=lambda pair: pair[1].x0))
        left, right = min(its.x0 for its in fronts.values()), max(its.x1 for its in fronts.values())
        whole = Rect(left - _MARGIN, _FOOT, right + _MARGIN, _HEAD)
        self.shot = Shot(whole, whole.centre[0])
        self._shutters = {name: _shutter(stage, name) for name in MACHINES}

    def table(self, game: str) -> Table[Any, Any]:
        """It is built when it is first asked for."""
        if game not in self.tables:
            self._loader.finish(game)
            for _ in self._steps(game):
                pass
        return self.tables[game]

    def _steps(self, game: str) -> Iterator[None]:
        return self._building.setdefault(game, self._build(game))

    def _build(self, game: str) -> Iterator[None]:
        """It pauses wherever a frame may be drawn."""
        kind, house = table_type(game), self.house
        house.fittings.effects.load(game)
        for tune in kind.tunes:
            yield
            house.music.add(*tune)
        yield
        seat = self._unkept.seat(game)
        seat.start()
        house.session.seat(game)
        yield
        table = kind(house, seat)
        self._stage.restage()
        self.vacate(table)
        if game in self._shutters:
            yield from self._open_shutter(table)
        self.tables[game] = table

    def _open_shutter(self, table: Table[Any, Any]) -> Iterator[None]:
        """A layer a frame, as Mesa compiles a shader for each new kind of thing that it draws."""
        stage, machine = self._stage, table.seat.game.id
        shutter, size = self._shutters.pop(machine), tuple(stage.window.get_size())
        layers = [
            [part for part in node.children if part != shutter and not part.node().overall_hidden]
            for node in stage.piece(machine)
        ]
        for part in chain(*layers):
            part.hide()
        for layer in layers:
            yield
            shutter.detach_node()
            for part in layer:
                part.show()
        if size != tuple(stage.window.get_size()):
            table.view.typeset(stage.typesetter)

    @property
    def unbuilt(self) -> list[str]:
        """The cabinets come before the modes that share them."""
        return [game for game in dict.fromkeys((*MACHINES, *GAMES)) if game not in self.tables]

    def build_next(self) -> None:
        """One step of one table, once its slow work is done."""
        self._loader.start(self.unbuilt)
        if game := next(filter(self._loader.is_ready, self.unbuilt), None):
            next(self._steps(game), None)

    def vacate(self, table: Table[Any, Any]) -> None:
        """Hand it back to the attract mode, and the cabinet to the game that it shows there."""
        game = table.seat.game
        table.sit(self._unkept.seat(game.id), Trace(None))
        if game.id != game.machine:
            self.vacate(self.table(game.machine))

    def close_up(self, machine: str) -> Shot:
        front = self.fronts[machine]
        return Shot(front.grown(_MARGIN), front.centre[0])

    def on_show(self) -> list[Table[Any, Any]]:
        return [self.tables[machine] for machine in MACHINES if machine in self.tables]

    def play_attract_modes(self, dt: float, pointed_at: str, playing: bool) -> None:
        for table in self.on_show():
            table.open = True
            if playing:
                table.attract(dt)
            table.update(dt, 1, "lever" if table.seat.game.id == pointed_at else "")

    def close(self) -> None:
        self._loader.close()
        for table in self.tables.values():
            table.close()


def _shutter(stage: Stage, machine: str) -> Node:
    """Until its table is built, the wall would show through a cabinet."""
    width, height, z = _OPENINGS
    rect = Rect.around(stage.layout.plates[machine].eye[0], z, width, height)
    node = Quads(stage.piece(machine).inside, upright(rect, BLACK, y=0.06), textures.solid()).node
    node.set_shader(shaders.flat())
    return node
