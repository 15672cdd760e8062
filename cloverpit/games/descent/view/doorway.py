"""One doorway of a landing: its leaf, its signs, and a sample of what lies behind it."""

from cloverpit.cabinet.parts.plates import Tag, plate
from cloverpit.cabinet.parts.prop import Prop
from cloverpit.core.descent.landing import door_prices, free_picks
from cloverpit.core.descent.run import DescentRun
from cloverpit.core.descent.state import Door
from cloverpit.core.descent.text import picture_of
from cloverpit.games.descent.landing_text import DOOR_NAMES, subject_name
from cloverpit.games.descent.view.landing_model import landing_layout, put_model
from cloverpit.graphics.fonts import Face
from cloverpit.graphics.mesh import Node, brighten, set_shown
from cloverpit.graphics.palette import CORAL, GOLD, IVORY, MINT, SAGE, Colour, faded
from cloverpit.graphics.rect import Rect
from cloverpit.graphics.text import Align, Label, Style, Typesetter
from cloverpit.graphics.textures import Pictures
from cloverpit.scene.layout import Point
from cloverpit.scene.motion import ease, step_toward
from cloverpit.text.messages import render, tr, tr_in, tr_n
from cloverpit.text.numbers import money_text

SWING_SECONDS = 0.45
_SWING = 96  # degrees
_NAME, _CAPTION = Style(Face.DISPLAY, 0.21, GOLD), Style(Face.DISPLAY, 0.125, IVORY)
_WARE_SIZE, _WARE_PITCH, _SAMPLE_SIZE = 0.38, 0.48, 0.64
_TOLL_Z = 0.46
_USED, _UNLIT = 0.4, 0.82  # the brightness of a door that is spent, and of one not in focus
_CABINET_PICTURES = {"fruit": "fruit_bowl", "gems": "geode", "bricks": "brick"}


def door_picture(run: DescentRun, door: Door) -> str:
    """The thing that stands for an event, a side go or a harder floor's prize."""
    if door.kind == "event":
        return run.rules.events[door.subject].picture or "mystery"
    return _CABINET_PICTURES.get(door.subject, "mystery") if door.kind == "side_go" else "crown"


def price_words(price: int | None, money: int) -> tuple[str, Colour]:
    """None is a ware that has gone."""
    if price is None:
        return tr("SOLD"), SAGE
    if not price:
        return tr_in("price", "FREE"), MINT
    return money_text(price), GOLD if price <= money else CORAL


class Doorway:
    def __init__(self, solids: Node, decals: Node, x: float, pictures: Pictures) -> None:
        self.x = x
        self.is_open = False
        self.is_focused = False
        self._pictures = pictures
        self._solids, self._decals = solids.attach_new_node("door"), decals.attach_new_node("door")
        for node in (self._solids, self._decals):
            node.set_x(x)
        self._hinge = self._on_leaf = self._outline = self._solids  # until it is dressed
        self._is_used = False
        self._swung = 0.0

    @property
    def moving(self) -> bool:
        return self._swung != self.is_open

    @property
    def area(self) -> Rect:
        layout = landing_layout()
        return layout.doorway.grown(0.12)._replace(y1=layout.name_board.y1 + 0.6).moved(self.x, 0)

    def dress(self, run: DescentRun, at: int | None, typesetter: Typesetter) -> None:
        """As the run's door `at`. With None, it is boarded up."""
        layout, door = landing_layout(), None if at is None else run.state.doors[at]
        for node in (self._solids, self._decals):
            node.node().remove_all_children()
        self._hinge = self._solids.attach_new_node("hinge")
        self._hinge.set_pos(layout.doorway.x0, layout.leaf_y, 0)
        leaf = put_model(f"{door.kind if door else 'boarded'}_door", self._hinge)
        leaf.set_x(-layout.doorway.x0)
        self._on_leaf = self._decals.attach_new_node("on the leaf")
        self._on_leaf.set_y(layout.leaf_y - layout.shelf_depth - 0.04)
        frame = layout.doorway.grown(0.06)._replace(y0=0.02)
        self._outline = plate(self._decals, frame, faded(GOLD, 0), GOLD, hollow=True)
        self._outline.set_y(-0.13)
        self._is_used = bool(door and door.is_used)
        if door and at is not None:
            put_model(f"{door.kind}_crest", self._solids)
            self._write_name(door, typesetter)
            self._write_toll(run, at, typesetter)
            if door.wares and not door.is_used:
                self._show_wares(run, at, leaf, typesetter)
            elif door.subject:
                self._show_sample(run, door, leaf, typesetter)
        self.update(0)

    def _write_name(self, door: Door, typesetter: Typesetter) -> None:
        board, name = landing_layout().name_board, render(DOOR_NAMES[door.kind]).upper()
        style = _NAME.tinted(faded(SAGE, 0.6)) if door.is_used else _NAME
        label = Label(self._decals, typesetter, name, style, Align.CENTRE, board.width - 0.12)
        label.node.set_pos(0, -0.06, board.centre[1])

    def _write_toll(self, run: DescentRun, at: int, typesetter: Typesetter) -> None:
        door, toll = run.state.doors[at], run.toll(at)
        if door.is_used:
            text, colour = tr("TAKEN") if door.kind == "hard" else tr("VISITED"), SAGE
        elif toll:
            text, colour = tr("TOLL {toll:money}", toll=toll), price_words(toll, run.state.money)[1]
        else:
            text, colour = tr("NO TOLL"), MINT
        Tag(self._on_leaf, typesetter, 0.16).write(text, colour).set_z(_TOLL_Z)

    def _show_wares(self, run: DescentRun, at: int, leaf: Node, typesetter: Typesetter) -> None:
        wares, left = run.state.doors[at].wares, run.state.money - run.toll(at)
        for slot, (ware, price) in enumerate(zip(wares, door_prices(run, at), strict=True)):
            is_alone = slot == len(wares) - 1 and slot % 2 == 0
            x, z = (
                0 if is_alone else (slot % 2 - 0.5) * _WARE_PITCH,
                landing_layout().shelves[slot // 2],
            )
            if price is not None:
                self._stand(picture_of(run.rules, ware), leaf, (x, 0, z), _WARE_SIZE)
            if price != 0:
                tag = Tag(self._on_leaf, typesetter, 0.105).write(*price_words(price, left))
                tag.set_pos(x, 0, z - 0.08)
        if free := free_picks(run, run.state.doors[at]):
            text = tr_n("{count} FOR NOTHING", "{count} FOR NOTHING", free)
            Tag(self._on_leaf, typesetter, 0.115).write(text, MINT).set_z(_TOLL_Z + 0.25)

    def _show_sample(self, run: DescentRun, door: Door, leaf: Node, typesetter: Typesetter) -> None:
        plinth = landing_layout().plinth
        self._stand(door_picture(run, door), leaf, (0, 0, plinth), _SAMPLE_SIZE)
        style = _CAPTION.tinted(faded(SAGE, 0.6)) if door.is_used else _CAPTION
        name = render(subject_name(run, door)).upper()
        Label(self._on_leaf, typesetter, name, style, Align.CENTRE, 0.66).node.set_z(plinth - 0.18)

    def _stand(self, picture: str, leaf: Node, foot: Point, size: float) -> None:
        depth = landing_layout().shelf_depth
        prop = Prop(leaf, self._pictures, depth / size)
        prop.show(picture)
        prop.place((foot[0], -depth / 2, foot[2]), size)

    def settle(self) -> None:
        self._swung = float(self.is_open)

    def update(self, dt: float) -> None:
        self._swung = step_toward(self._swung, self.is_open, dt / SWING_SECONDS)
        self._hinge.set_h(_SWING * ease(self._swung))
        set_shown(self._on_leaf, not self._swung)
        set_shown(self._outline, self.is_focused and not self._swung)
        level = _USED if self._is_used else 1 if self.is_focused else _UNLIT
        brighten(self._solids, 1 if self._swung else level)
