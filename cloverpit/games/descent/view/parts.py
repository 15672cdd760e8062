"""All of Descent's moving parts: the cabinet and showcase that Classic has too, and its own."""

from collections.abc import Callable
from functools import partial

from cloverpit.cabinet.parts.floaters import Floaters
from cloverpit.cabinet.parts.plates import Tag
from cloverpit.cabinet.view import SceneServices
from cloverpit.core.descent import pocket
from cloverpit.core.descent.actions import UseTool
from cloverpit.core.descent.machine import DescentMachine
from cloverpit.core.descent.reels import StoppedReels
from cloverpit.core.descent.run import DescentRun
from cloverpit.core.descent.text import held_badge, mark_picture, picture_of
from cloverpit.core.paylines import RUN_LENGTHS
from cloverpit.core.symbols import COLUMNS
from cloverpit.games.descent.view.boss_cradle import BossCradle
from cloverpit.games.descent.view.boss_marks import BossMarks
from cloverpit.games.descent.view.case_layout import CaseLayout
from cloverpit.games.descent.view.charm_case import CharmCase, ShownCharm
from cloverpit.games.descent.view.collector import Collector
from cloverpit.games.descent.view.floor_sign import FloorSign
from cloverpit.games.descent.view.floor_themes import theme_of
from cloverpit.games.descent.view.landing import Landing
from cloverpit.games.descent.view.lift import Lift
from cloverpit.games.descent.view.play_tags import PlayTags
from cloverpit.games.descent.view.pocket_rack import PocketRack
from cloverpit.games.descent.view.reel_marks import ReelMarks, RollingRow
from cloverpit.games.descent.view.sum_panel import SumPanel
from cloverpit.games.descent.view.trick_deck import TrickDeck
from cloverpit.games.descent.view.weather import Weather
from cloverpit.games.descent.view.workbench import Workbench
from cloverpit.games.pit_cabinet.cabinet import PitCabinet
from cloverpit.games.pit_cabinet.showcase import Showcase
from cloverpit.graphics.palette import BRASS, Colour
from cloverpit.graphics.text import Typesetter
from cloverpit.scene.layout import Point, load_cabinet_layout
from cloverpit.scene.name_plate import Enamel, fit_name_plates
from cloverpit.scene.room import Ambience
from cloverpit.text.messages import render, tr_in

_ENAMEL = Enamel(fill=(0.1, 0.05, 0.05, 1), rim=BRASS, ink=(1, 0.42, 0.32, 1))


class DescentParts:
    def __init__(self, scene: SceneServices) -> None:
        stage, pictures, self.effects = scene
        accessibility = self.accessibility = stage.accessibility
        self.pictures, self.camera = pictures, stage.camera
        self.ambience = Ambience()
        self.layout = load_cabinet_layout("descent", CaseLayout)
        cabinet = self.cabinet = PitCabinet(scene)
        self.showcase = Showcase(stage, pictures)
        debt = tr_in("a label on a cabinet", "DEBT")
        places = {"debt": self.layout.debt_caption}
        fit_name_plates(stage, "descent", places, {"debt": debt}, _ENAMEL)

        glass = cabinet.piece.decals
        self.reel_marks = ReelMarks(cabinet.marks.under_tags, cabinet.reels, pictures)
        self.rolling_row = RollingRow(glass, cabinet.reels, cabinet.layout.window.rect)
        self.sum_panel = SumPanel(glass, cabinet.layout.pay_table, pictures, accessibility)
        self.deck = TrickDeck(cabinet, pictures)
        self.bench = Workbench(cabinet, scene)
        self.pocket = PocketRack(cabinet.piece, pictures, accessibility)

        stage.shown_with["foreground"] = "descent"
        own, front = stage.piece("descent").decals, stage.piece("foreground").decals
        front.reparent_to(front.get_parent(), sort=1)  # over every cabinet's decals
        self.case = CharmCase(stage.piece("descent"), self.layout.slots, pictures, accessibility)
        self.play_tags = PlayTags(own, self.case)
        self.cradle = BossCradle(stage.piece("descent"), accessibility, self.effects)
        self.boss_marks = BossMarks(
            cabinet, self.case, self.pocket, self.layout.debt.rect, pictures
        )
        self.weather = Weather(own, stage)
        self.collector = Collector(
            stage.piece("descent").solids,
            own,
            front.attach_new_node("ghost"),
            self.layout,
            accessibility,
            self.effects,
        )
        self.floaters = Floaters(front, accessibility)
        self.sign = FloorSign(front, accessibility)
        self.lift = Lift(stage, theme_of(1))
        self.landing = Landing(scene, self.lift)
        self._to_preload: list[Callable[[], object]] = []
        self._marked: StoppedReels | None = None  # the faces that the reels show, or are turning to
        self.typeset(cabinet.typesetter)

    def typeset(self, typesetter: Typesetter) -> None:
        self.cabinet.marks.clear()
        for part in (
            self.cabinet,
            self.showcase,
            self.sum_panel,
            self.deck,
            self.case,
            self.collector,
        ):
            part.typeset(typesetter)

    def clear(self) -> None:
        cabinet = self.cabinet
        self._marked = None
        cabinet.piece.take_over()
        self.showcase.take_over()
        self.effects.stop("reel_whirr")
        for part in (cabinet.marks, cabinet.sparks, self.floaters, self.deck, self.bench):
            part.clear()
        cabinet.tray.empty()
        cabinet.banner.hide(at_once=True)
        self.sign.hide(at_once=True)
        self.rolling_row.stop()
        self.landing.clear()
        self.collector.speech.hush()
        self.sum_panel.hide()

    def show_symbols_and_offers(self, run: DescentRun) -> None:
        symbols = run.rules.symbols
        self._mark_pictures = {mark: mark_picture(run.rules, mark) for mark in run.rules.marks}
        self.bench.mark_pictures = self._mark_pictures
        pays = {name: tuple(run.table_pay(name, size) for size in RUN_LENGTHS) for name in symbols}
        pictures = {name: symbol.picture or name for name, symbol in symbols.items()}
        self.cabinet.set_symbols(pictures, {name: row for name, row in pays.items() if any(row)})
        self.showcase.stock(
            [
                None if offer.sold else (picture_of(run.rules, offer.item), run.price(slot))
                for slot, offer in enumerate([] if run.is_on_landing else run.state.offers)
            ]
        )

    def preload(self, run: DescentMachine) -> None:
        """One offer or door is read in each frame, so that a restock or an arrival is smooth."""
        pictures = (picture_of(run.rules, offer.item) for offer in run.state.offers)
        self._to_preload = [partial(self.pictures, name) for name in pictures]
        self._to_preload += self.landing.preloads(run)

    def fill_case(self, run: DescentRun) -> None:
        charms = [
            ShownCharm(
                picture_of(run.rules, held.charm),
                render(held_badge(run.rules, held)),
                slot in run.build.muted,
            )
            for slot, held in enumerate(run.state.shelf)
        ]
        self.case.fill(charms, run.slots)

    def fill_pocket(self, run: DescentRun) -> None:
        tools = [
            (picture_of(run.rules, ware), not pocket.unavailable(run, UseTool(slot)))
            for slot, ware in enumerate(run.state.pocket)
        ]
        self.pocket.fill(tools, run.pocket_size)
        self.play_tags.show(run, self.cabinet.typesetter)

    def show_boss(self, run: DescentRun) -> None:
        self.cradle.show(run, self.cabinet.typesetter)
        self.boss_marks.show(run, self.cabinet.typesetter)

    def set_reels(self, faces: StoppedReels) -> None:
        if faces == self._marked and not any(reel.to_go for reel in self.cabinet.reels):
            return  # the animation has already turned them there
        for column, reel in enumerate(self.cabinet.reels):
            reel.show(symbols_on(faces, column))
        self.mark_reels(faces)

    def mark_reels(self, faces: StoppedReels, except_row: int | None = None) -> None:
        marks = [
            [self._mark_pictures.get(face.mark, "") for face in faces.reel(reel)]
            for reel in range(COLUMNS)
        ]
        self.reel_marks.show(marks, except_row)
        self._marked = faces if except_row is None else None

    def float_text(
        self, text: str, colour: Colour, start: Point, end: Point, seconds: float = 0.7
    ) -> None:
        node = Tag(self.floaters.node, self.cabinet.typesetter, 0.058).write(text.upper(), colour)
        self.floaters.send(node, start, end, seconds, linger=0.45)

    def update(self, dt: float, speed: float) -> None:
        self.cabinet.update(dt, speed)
        self.reel_marks.update()
        for part in (self.rolling_row, self.sum_panel, self.case, self.floaters):
            part.update(dt * speed)
        self.sign.update(dt * speed)
        self.lift.update(dt * speed)
        self.landing.update(dt * speed)
        self.showcase.update(dt)
        self.bench.update(dt * speed)
        self.cradle.in_the_way = self.bench.is_open
        self.cradle.update(dt * speed)
        self.cabinet.bulbs.set_shown(not self.cradle.is_down)  # they would glow through its words
        self.boss_marks.set_shown(not self.bench.is_open)
        self.pocket.update(dt, in_hand=self.bench.work.pouch if self.bench.work else None)
        self.weather.update(dt, self.lift.floor.air, self.lift.floor_height)
        self.cabinet.show_pays(not self.sum_panel.shown)
        if self._to_preload:
            self._to_preload.pop()()


def symbols_on(faces: StoppedReels, reel: int) -> list[str]:
    return [face.symbol for face in faces.reel(reel)]
