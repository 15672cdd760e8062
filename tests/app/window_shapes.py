"""Lays the top screen out in every shape of window, and lists what is wrong with it."""

from collections import defaultdict
from functools import cache

from cloverpit.graphics.rect import Rect
from cloverpit.scene.camera import corners
from cloverpit.ui.kit import Kit
from cloverpit.ui.notes import draw_note
from tests.app.layout_faults import faults_of, inside, overlap, texts_under
from tests.app.support import reachable_by_arrows

USUAL = (1280, 720, 100)
# Width, height and text size. Windows of one shape share a layout, so 4K stands for 1080p too.
WINDOWS = [
    USUAL,
    (3840, 2160, 150),
    (800, 600, 100),
    (800, 600, 150),
    (1280, 800, 150),
    (1280, 1024, 130),
    (2560, 1080, 150),
    (900, 900, 150),
    (720, 1280, 100),
    (720, 1280, 150),
    (768, 1024, 150),
]
_FOR_ARROWS = {USUAL, (800, 600, 150), (720, 1280, 150)}  # it is the slowest check
_kit = cache(Kit)


def assert_fits_any_window(game):
    faults = faults_in_any_window(game)
    assert not faults, "\n".join(faults)


def faults_in_any_window(game, arrows=True):
    return faults_in(game, WINDOWS, arrows)


def faults_in(game, windows, arrows):
    screen, kit = game.screens.screen, game.interface.kit
    found, usual, size = defaultdict(list), None, game.stage.camera.size
    for window in windows:
        page = lay_out(game, _kit(*window, kit.pictures), window[:2])
        for refresh in page.live * 4:  # a store fills in one card in each frame
            refresh()
        usual = usual or _toolbar(page)
        for fault in (
            *faults_of(page),
            *_lost(usual, _toolbar(page)),
            *(_out_of_reach(game, page) if arrows and window in _FOR_ARROWS else ()),
            *_tips_cut_off(page),
            *_offers_cut_off(page),
            *_cramped(screen, page),
            *_out_of_frame(game, page),
        ):
            found[fault].append("{}x{} at {}%".format(*window))
    lay_out(game, kit, size)
    return [f"{fault} ({', '.join(dict.fromkeys(where))})" for fault, where in found.items()]


def lay_out(game, kit, size):
    """As the game would in a window of this size, which an offscreen one cannot be given."""
    interface, camera, screen = game.interface, game.stage.camera, game.screens.screen
    interface.use_kit(kit)
    camera.resize(*size)
    interface.show(screen, None)
    if _shows_a_cabinet(game):
        camera.frame(game.controller.shot(screen.view), interface.page.free.scaled(kit.scale))
        camera.arrive()
    return interface.page


def _shows_a_cabinet(game):
    return not game.screens.in_menu and game.screens.screen.view


def _toolbar(page):
    """The words on each button that is in no panel, its key among them."""
    texts = [text for text in texts_under(page.canvas.node, page.scroll) if text.layer == "fixed"]
    return {
        control.id: {text.words for text in texts if inside(text.rect, control.rect)}
        for control in page.controls
        if control.canvas
        and not (control.scroll or control.pointer_only)
        and not any(inside(control.rect, panel) for panel in page.panels)
    }


def _lost(usual, toolbar):
    for name, words in usual.items():
        if lost := words - toolbar.get(name, set()):
            yield f"{name} has lost {sorted(lost)}"


def _out_of_reach(game, page):
    keyed = {control.id for control in page.controls if control.canvas and not control.pointer_only}
    focus = game.screens.screen.focus
    for name in keyed and keyed - reachable_by_arrows(game):
        yield f"the arrows do not reach {name}"
    game.screens.screen.focus = focus


def _tips_cut_off(page):
    window, layer = Rect(0, 0, page.kit.width, page.kit.height), page.canvas.layer()
    for control in page.controls:
        if control.canvas and (tip := control.tip() if callable(control.tip) else control.tip):
            if control.scroll:
                control.scroll.reveal(control.rect)
            layer.clear()
            draw_note(layer, tip, control.on_screen)
            if not all(inside(text.rect, window) for text in texts_under(layer.node)):
                yield f"the tip of {control.id} is cut off"
    layer.clear()


def _offers_cut_off(page):
    """A store's offers are compared, so they must all be seen at once."""
    for control in page.controls:
        if control.id.startswith("offer_") and control.rect.y1 > page.scroll.window.height:
            yield f"{control.id} needs scrolling"


def _out_of_frame(game, page):
    """Beside a sheet that is only read, a little of the subject may be hidden."""
    if _shows_a_cabinet(game):
        screen, camera = game.screens.screen, game.stage.camera
        subject = corners(game.controller.shot(screen.view).subject, camera.stand)
        # The pose leaves out a jackpot's brief zoom.
        seen = camera.pose.bounds(subject, camera.size).scaled(1 / page.kit.scale)
        if not page.free.holds(*seen.centre):
            yield "the camera misses its subject"
        elif screen.at_controls and not inside(seen, page.free.grown(8)):
            yield "the cabinet is cut off"


def _cramped(screen, page):
    if not screen.at_controls:
        return
    free, side = page.free, min(page.kit.width, page.kit.height)
    if any(overlap(free, panel) for panel in page.panels):
        yield "a panel covers the cabinet"
    if min(free.width, free.height) < (0.4 if page.scroll else 0.6) * side:
        yield "the cabinet has too little room"
    for control in page.controls:
        if control.place and not control.pointer_only and not free.holds(*control.on_screen.centre):
            yield f"{control.id} is out of view"
