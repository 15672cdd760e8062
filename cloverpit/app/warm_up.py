"""Draws everything once behind the splash, so that nothing is loaded or compiled during play."""

import string

from cloverpit.app.flow import Flow
from cloverpit.app.framing import Framing
from cloverpit.core.paylines import COLUMN, Group
from cloverpit.graphics.mesh import sprite
from cloverpit.scene.looks.chooser import LookChooser
from cloverpit.scene.stage import Stage
from cloverpit.ui.interface import Interface
from cloverpit.ui.screens.results import WinScreen
from cloverpit.ui.screens.store import StoreScreen


def warm_up(
    flow: Flow, framing: Framing, interface: Interface, stage: Stage, looks: LookChooser
) -> None:
    view, kit = flow.table.view, interface.kit
    rules, cabinet = view.shown.rules, view.cabinet
    for screen in (WinScreen(flow), StoreScreen(flow), flow.play_screen):
        flow.open(screen)
        framing.update()
    for item_id, item in rules.store.items.items():
        sprite(interface.page.canvas.node, kit.pictures(item.picture or item_id), (9, 0, -9), 9)

    cabinet.mark(Group(COLUMN, next(iter(rules.symbols)), ((0, 0), (1, 0), (2, 0)), 123_456))
    cabinet.banner.show(cabinet.typesetter, "JACKPOT BIG WIN PAID OUT ROUND", string.digits)
    cabinet.tray.pour(1)
    cabinet.sparks.burst((0, 0, 1), 1, 0)
    flow.table.update(0.1, 1, "lever")
    interface.update(0)
    kit.typesetter.prepare(string.digits + string.ascii_letters + ",.+()%→×")
    cabinet.typesetter.prepare(string.digits + ",+×")
    stage.camera.arrive()
    stage.move_camera(0)
    # Tinted plates have a shader of their own.
    stage.light["room"] = stage.light["pit"] = (0.5, 0.5, 0.5)
    looks.update()
    stage.window.get_engine().render_frame()
    stage.light.clear()
    flow.show_menu()
    framing.update()
    stage.camera.arrive()
