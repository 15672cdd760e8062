"""Draws everything once before play, so that nothing is loaded or compiled during it."""

from cloverpit.core.paylines import COLUMN, Group
from cloverpit.graphics.mesh import sprite
from cloverpit.graphics.rect import Rect
from cloverpit.graphics.textures import Pictures
from cloverpit.scene.cabinets.pit.view import WIDE_SHOT, PitView
from cloverpit.scene.looks.chooser import LookChooser
from cloverpit.scene.stage import Stage


def warm_up(stage: Stage, view: PitView, looks: LookChooser, pictures: Pictures) -> None:
    rules, cabinet = view.shown.rules, view.cabinet
    sheet = stage.overlay.root.attach_new_node("warm-up")
    for item_id, item in rules.store.items.items():
        sprite(sheet, pictures(item.picture or item_id), (0, 0, 1), 0.01)
    cabinet.mark(Group(COLUMN, next(iter(rules.symbols)), ((0, 0), (1, 0), (2, 0)), 0))
    cabinet.tray.pour(1)
    view.update(0.1, 1)
    stage.camera.frame(WIDE_SHOT, Rect(0, 0, 1, 1))
    stage.camera.arrive()
    stage.move_camera(0)
    looks.update()
    stage.window.get_engine().render_frame()
    sheet.remove_node()
    view.reset(view.shown)
