"""Draws everything once behind the splash, so that nothing is loaded or compiled during play."""

import string

from cloverpit.app.flow import Flow
from cloverpit.app.framing import Framing
from cloverpit.app.lighting import AT_ONCE, Lighting
from cloverpit.scene.looks.chooser import LookChooser
from cloverpit.scene.stage import Stage
from cloverpit.ui.interface import Interface


def warm_up(
    flow: Flow,
    framing: Framing,
    interface: Interface,
    stage: Stage,
    looks: LookChooser,
    lighting: Lighting,
) -> None:
    table = flow.table
    for screen in table.warm_up(flow):
        flow.open(screen)
        framing.update()
    framing.update()
    table.update(0.1, 1, "lever")
    interface.update(0)
    interface.kit.typesetter.prepare(string.digits + string.ascii_letters + ",.+()%→×")
    stage.camera.arrive()
    stage.move_camera(0)
    lighting.update(AT_ONCE)
    stage.light["room"] = (0.5, 0.5, 0.5)  # tinted plates have a shader of their own
    looks.update()
    stage.window.get_engine().render_frame()
    flow.hall.vacate(table)
    flow.show_menu()
    framing.update()
    stage.camera.arrive()
