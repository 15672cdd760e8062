"""The cabinets together: which are built, and the attract modes."""

import gc
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, nullcontext
from itertools import chain
from typing import Any

from cloverpit.app.hall_view import HallView
from cloverpit.app.loader import Loader
from cloverpit.app.star_signs import StarSigns
from cloverpit.cabinet.controller import CabinetController, GameServices
from cloverpit.cabinet.spec import spec_of
from cloverpit.cabinet.view import SceneServices
from cloverpit.core.catalogue import GAMES, machines
from cloverpit.scene.hearing import heard
from cloverpit.scene.sound import Music
from cloverpit.session import Session
from cloverpit.storage.trace import Trace


class Hall:
    def __init__(
        self, scene: SceneServices, music: Music, refuse: Callable[[str], None], session: Session
    ) -> None:
        self.controllers: dict[str, CabinetController[Any, Any]] = {}  # those that are built
        self.services = GameServices(session, scene, music, refuse)
        self._stage = stage = scene.stage
        self._attract_session = Session(session.config, None)
        self._loader = Loader(session.config, scene.pictures)
        self._building: dict[str, Iterator[None]] = {}
        self._star_signs = StarSigns(stage, session)
        self.view = HallView(stage.layout)

    def controller(self, game: str) -> CabinetController[Any, Any]:
        """It is built when it is first asked for."""
        if game not in self.controllers:
            self._loader.finish(game)
            for _ in self._steps(game):
                pass
        return self.controllers[game]

    def _steps(self, game: str) -> Iterator[None]:
        return self._building.setdefault(game, self._build(game))

    def _build(self, game: str) -> Iterator[None]:
        """Yields wherever a frame may be drawn."""
        kind, services = spec_of(game).load_controller(), self.services
        services.scene.effects.load(game)
        for tune in kind.tunes:
            yield
            services.music.add(*tune)
        yield
        save_slot = self._attract_session.save_slot(game)
        save_slot.start()
        services.session.save_slot(game)
        yield
        controller = kind(services, save_slot)
        self.vacate(controller)
        if game in machines():
            yield from self._reveal(controller)
        self.controllers[game] = controller
        gc.freeze()  # a full collection would go through all that was loaded, and stall a frame

    def _reveal(self, controller: CabinetController[Any, Any]) -> Iterator[None]:
        """A layer a frame, as Mesa compiles a shader for each new kind of thing that it draws."""
        stage, machine = self._stage, controller.save_slot.game.id
        size = tuple(stage.window.get_size())
        layers = [
            [part for part in node.children if not part.node().overall_hidden]
            for node in stage.piece(machine)
        ]
        for part in chain(*layers):
            part.hide()
        for layer in layers:
            yield
            for part in layer:
                part.show()
        if size != tuple(stage.window.get_size()):
            controller.view.typeset(stage.typesetter)

    @property
    def unbuilt(self) -> list[str]:
        """The cabinets come before the modes that share them."""
        return [
            game for game in dict.fromkeys((*machines(), *GAMES)) if game not in self.controllers
        ]

    def build_next(self) -> None:
        """Builds one step of one controller, once its slow work is done.

        The next one's waits, as it would take Python's lock and double the length of the step.
        """
        upcoming = self.unbuilt[:1]
        self._loader.start(upcoming or self.controllers)
        for game in filter(self._loader.is_ready, upcoming):
            next(self._steps(game), None)

    def vacate(self, controller: CabinetController[Any, Any]) -> None:
        """Returns a cabinet to its attract mode, where a bot plays a run that is not saved."""
        game = controller.save_slot.game
        controller.attach(self._attract_session.save_slot(game.id), Trace(None))
        if game.id != game.machine:
            self.vacate(self.controller(game.machine))

    def on_show(self) -> list[CabinetController[Any, Any]]:
        return [self.controllers[machine] for machine in machines() if machine in self.controllers]

    def play_attract_modes(self, dt: float, pointed_at: str, playing: bool, aloud: bool) -> None:
        for controller in self.on_show():
            controller.open, machine = True, controller.save_slot.game.machine
            self._star_signs.update(machine)
            with self._overhearing(machine) if aloud else nullcontext():
                if playing:
                    controller.attract(dt)
                controller.update(dt, 1, "lever" if machine == pointed_at else "")

    def _overhearing(self, machine: str) -> AbstractContextManager[None]:
        source, listener = self._stage.layout.stands[machine].at, self._stage.camera.pose
        return self.services.scene.effects.overhearing(machine, heard(source, listener))

    def close(self) -> None:
        gc.unfreeze()
        self._loader.close()
        for controller in self.controllers.values():
            controller.close()
