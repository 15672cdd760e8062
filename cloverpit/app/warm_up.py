"""Draws the first view once behind the splash, so that its pictures and shaders are ready."""

import string

from cloverpit.app.framing import Framing
from cloverpit.app.lighting import AT_ONCE, Lighting
from cloverpit.app.screen_stack import ScreenStack
from cloverpit.graphics.draw_thread import has_draw_thread
from cloverpit.scene.renderers.chooser import RendererChooser
from cloverpit.scene.stage import Stage
from cloverpit.ui.interface import Interface


def warm_up(
    screens: ScreenStack,
    framing: Framing,
    interface: Interface,
    stage: Stage,
    renderers: RendererChooser,
    lighting: Lighting,
    at_cabinet: bool,
) -> None:
    """A start `at_cabinet` draws its play too. In the hall, the attract modes do that."""

    def start_frame() -> None:
        stage.damage.frames.wait()
        stage.camera.arrive()
        lighting.update(AT_ONCE)
        renderers.draw(0)
        interface.layer.draw()
        stage.window.get_engine().render_frame()

    screens.quality = renderers.quality, renderers.tier  # or the first frame would lay it out again
    if has_draw_thread() or not at_cabinet:  # that thread draws it while the cabinet is built
        framing.update()
        start_frame()
    controller = screens.controller
    if at_cabinet:
        for screen in controller.warm_up(screens):
            screens.open(screen)
            framing.update()
        framing.update()
        controller.update(0.1, 1, "lever")
        interface.update(0)
        interface.kit.typesetter.prepare(string.digits + string.ascii_letters + ",.+()%→×")
        start_frame()
        screens.hall.vacate(controller)
        screens.show_menu()
    framing.update()
    stage.camera.arrive()
    stage.damage.frames.wait()
