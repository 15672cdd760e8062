"""The Clover Pit cabinet's moving parts, placed on its model."""

from collections.abc import Mapping

from panda3d.core import Texture

from cloverpit.cabinet.parts.button import PushButton
from cloverpit.cabinet.parts.coins import CoinTray
from cloverpit.cabinet.parts.glass import glaze
from cloverpit.cabinet.parts.lamp import Marquee
from cloverpit.cabinet.parts.lever import Lever
from cloverpit.cabinet.parts.sparks import Sparks
from cloverpit.cabinet.view import SceneServices
from cloverpit.core.paylines import RUN_LENGTHS, Group
from cloverpit.core.pit.run import PitRun
from cloverpit.core.symbols import Grid
from cloverpit.games.pit_cabinet.banner import Banner
from cloverpit.games.pit_cabinet.layout import load_pit_layout
from cloverpit.games.pit_cabinet.pay_panel import Pays, print_pay_table
from cloverpit.games.pit_cabinet.reel_window import ReelWindow
from cloverpit.games.pit_cabinet.tension import Tension, tension
from cloverpit.games.pit_cabinet.win_marks import WinMarks
from cloverpit.graphics.mesh import Node, set_shown
from cloverpit.graphics.palette import AMBER, BRASS, CORAL, GOLD, IVORY, MINT
from cloverpit.graphics.text import Typesetter
from cloverpit.scene.meter import Meter
from cloverpit.scene.name_plate import Enamel, fit_name_plates
from cloverpit.text.messages import tr_in
from cloverpit.text.numbers import money_text

_ENAMEL = Enamel(fill=(0.03, 0.11, 0.07, 1), rim=BRASS, ink=IVORY)


class PitCabinet:
    def __init__(self, scene: SceneServices) -> None:
        stage, pictures, effects = scene
        layout = self.layout = load_pit_layout().pit
        piece = self.piece = stage.piece("pit").share()
        accessibility = stage.accessibility
        self.glass = piece.decals.attach_new_node("glass")
        self.reels = ReelWindow(piece._replace(decals=self.glass), layout, accessibility, effects)
        glaze(self.glass, layout.window)
        self.panels = piece.decals.attach_new_node("panels")  # the meters and the pay table
        self.bulbs = Marquee(piece.decals, layout.bulbs, layout.bulb_radius, accessibility)
        self.buttons = {name: PushButton(piece, at) for name, at in layout.buttons.items()}
        self.lever = Lever(stage, piece, layout.lever, effects)
        self.tray = CoinTray(piece.solids, layout.tray, effects)
        self.marks = WinMarks(piece.decals, self.reels, accessibility)
        self.sparks = Sparks(piece.decals, accessibility)
        self.banner = Banner(piece.decals, layout.pay_table, accessibility)
        fit_name_plates(stage, "pit", layout.captions, _captions(), _ENAMEL)
        self.typesetter = stage.typesetter
        self._pictures = pictures
        self._symbols: dict[str, Texture] = {}
        self.meters: dict[str, Meter] = {}
        self._pay_table: tuple[Pays, Node] | None = None

    def typeset(self, typesetter: Typesetter) -> None:
        self.typesetter = typesetter
        self.panels.node().remove_all_children()
        self._pay_table = None
        self.meters = {
            name: Meter(self.panels, typesetter, panel, MINT if name == "win" else AMBER)
            for name, panel in self.layout.meters.items()
        }
        groups = self.marks.groups
        self.marks.clear()
        for group in groups:
            self.mark(group)

    def show_symbols(self, run: PitRun) -> None:
        """Put the run's symbols on the reels, and its pays on the pay table."""
        symbols, table = run.rules.symbols, run.rules.pay_table(run.modifiers.upgrades)
        pays = {name: tuple(table.pay(name, length) for length in RUN_LENGTHS) for name in symbols}
        self.set_symbols({name: symbol.picture or name for name, symbol in symbols.items()}, pays)

    def set_symbols(self, pictures: Mapping[str, str], pays: Pays) -> None:
        before = self._symbols
        self._symbols = {name: self._pictures(picture) for name, picture in pictures.items()}
        self.reels.fit(self._symbols)
        if self._pay_table is None or (self._pay_table[0], before) != (pays, self._symbols):
            if self._pay_table:
                self._pay_table[1].remove_node()
            panel = self.layout.pay_table
            node = print_pay_table(self.panels, self.typesetter, panel, self._symbols, pays)
            self._pay_table = pays, node

    def show_pays(self, shown: bool) -> None:
        """Hide the pay table while something covers it, to save drawing it."""
        if self._pay_table:
            set_shown(self._pay_table[1], shown)

    def mark(self, group: Group, grid: Grid | None = None) -> None:
        self.marks.add(group, self._symbols, self.typesetter, grid)

    def update_meters(self, run: PitRun) -> None:
        state = run.state
        self.meters["money"].show(money_text(state.money), GOLD)
        self.meters["win"].show(money_text(state.last_pay))
        spins = money_text(state.spins_left) + (f" +{state.free_spins}" if state.free_spins else "")
        few = tension(state) is Tension.URGENT
        self.meters["spins"].show(spins, CORAL if few else GOLD)

    def update(self, dt: float, speed: float) -> None:
        """Only the reels and the win marks follow the speed setting. The rest keep real time."""
        self.reels.update(dt * speed)
        self.marks.update(dt * speed)
        for part in (self.banner, self.bulbs, self.lever, self.tray, self.sparks):
            part.update(dt)
        for button in self.buttons.values():
            button.update(dt)


def _captions() -> dict[str, str]:
    return {
        "money": tr_in("a label on a cabinet", "MONEY"),
        # Translators: a noun, over the meter that shows what the last spin paid.
        "win": tr_in("a label on a cabinet", "WIN"),
        # Translators: over the meter that shows the spins left.
        "spins": tr_in("a label on a cabinet", "SPINS"),
        "odds": tr_in("a label on a cabinet", "ODDS"),
        # Translators: a noun: the shop.
        "store": tr_in("a label on a cabinet", "STORE"),
    }
