"""The collection: every charm, by family, and the deeds that unlock them."""

from collections.abc import Hashable
from functools import partial

from cloverpit.core.catalogue import GAMES
from cloverpit.core.descent.income import has_income
from cloverpit.core.descent.rules import DescentRules
from cloverpit.core.descent.text import card_text, deed_text, picture_of
from cloverpit.games.descent.career import career
from cloverpit.games.descent.screens.cards import frame_for, kind_of
from cloverpit.graphics.palette import CORAL, GOLD, IVORY, MINT, SAGE, faded
from cloverpit.graphics.rect import Rect
from cloverpit.graphics.text import Align
from cloverpit.text.messages import render
from cloverpit.text.numbers import money_text
from cloverpit.ui import theme
from cloverpit.ui.canvas import Canvas
from cloverpit.ui.figures import counted
from cloverpit.ui.page import Control, Page
from cloverpit.ui.screen import Screen, ScreenContext
from cloverpit.ui.sheet import Sheet, back_button
from cloverpit.ui.widgets import Button, Column

_CHIP, _FAMILY_WIDTH, _ACROSS = 46, 72, 10
_GRID_WIDTH = _FAMILY_WIDTH + _ACROSS * _CHIP
_MIN_CARD = 220  # with less room than this beside the grid, a charm's card is a tooltip


class CollectionScreen(Screen):
    name = "collection"

    def __init__(self, context: ScreenContext) -> None:
        super().__init__(context)
        self._rules: DescentRules = context.session.save_slot("descent").config.rules
        self._career = career(context.session)
        self._shows_deeds = False
        self._carded: str | None = None

    def contents(self) -> Hashable:
        return self._shows_deeds

    def build(self, page: Page) -> None:
        progress, rules = self._career, self._rules
        done = sum(deed.done for deed in progress.deeds.values())
        charms, deeds = (
            f"Charms {len(progress.charms)}/{len(rules.charms)}",
            f"Deeds {done}/{len(rules.deeds)}",
        )
        sheet = Sheet(page, deeds if self._shows_deeds else charms, 900)
        if self._shows_deeds:
            self._draw_deeds(sheet.body)
        else:
            self._draw_charms(page, sheet.body)
        other = Button("turn", charms if self._shows_deeds else deeds, self._turn)
        sheet.finish([other, back_button(self.context)])

    def _turn(self) -> None:
        self._shows_deeds, self.scrolled = not self._shows_deeds, 0.0

    def _draw_charms(self, page: Page, body: Column) -> None:
        has_card = body.width - _GRID_WIDTH >= _MIN_CARD
        across = min(_ACROSS, int(body.width - _FAMILY_WIDTH) // _CHIP)
        families: dict[str, list[str]] = {}
        for charm_id, charm in self._rules.charms.items():
            families.setdefault(charm.family, []).append(charm_id)
        for family, charms in families.items():
            for start in range(0, len(charms), across):
                row = body.take(_CHIP)
                name = "" if start else family.upper()
                body.canvas.text(
                    row.x0, row.centre[1], name, theme.CAPTION, width=_FAMILY_WIDTH - 8
                )
                for at, charm_id in enumerate(charms[start : start + across]):
                    chip = Rect.sized(
                        row.x0 + _FAMILY_WIDTH + at * _CHIP, row.y0, _CHIP - 4, _CHIP - 4
                    )
                    self._draw_chip(body, chip, charm_id, with_tip=not has_card)
        if has_card:
            self._carded = None
            page.live.append(partial(self._follow_focus, page, body, body.canvas.layer()))

    def _draw_chip(self, body: Column, chip: Rect, charm: str, with_tip: bool) -> None:
        rules, is_open = self._rules, charm in self._career.charms
        body.canvas.plaque(chip, frame_for(rules, charm) if is_open else theme.CARD)
        picture = body.canvas.picture(picture_of(rules, charm), *chip.centre, chip.width - 4)
        if not is_open:
            picture.set_color_scale(0.17, 0.2, 0.19, 1)
        if self._career.won_with.get(charm):
            body.canvas.diamond(chip.x1 - 5, chip.y0 + 5, 14, GOLD)
        tip = "\n".join(
            (rules.charms[charm].name, render(card_text(rules, charm)), self._standing(charm))
        )
        body.add(Control(f"charm_{charm}", chip, body.canvas, tip=tip * with_tip))

    def _standing(self, charm: str) -> str:
        progress, deed = self._career, self._rules.charms[charm].deed
        feat = self.context.session.config.arcade.achievements.get(
            self._rules.charms[charm].feat or ""
        )
        if feat and charm not in progress.charms:
            return (
                f"To unlock, at {GAMES[feat.game].title}: {feat.text}" if feat.game else feat.text
            )
        if deed and charm not in progress.charms:
            have, need, _ = progress.deeds[deed]
            so_far = f"{money_text(have)} of {money_text(need)}"
            return f"To unlock: {render(deed_text(self._rules.deeds[deed]))} ({so_far})"
        if not (held := progress.held.get(charm)):
            return "Never held."
        wins, income = progress.won_with.get(charm, 0), money_text(progress.income.get(charm, 0))
        earned = f" It has earned {income}." if has_income(self._rules, charm) else ""
        return f"Held in {counted(held, 'run')}, with {counted(wins, 'win')}.{earned}"

    def _follow_focus(self, page: Page, body: Column, canvas: Canvas) -> None:
        charm, rules = (self.focus or "").removeprefix("charm_"), self._rules
        if page.scroll:
            canvas.move(0, page.scroll.offset)  # the card stays put while the grid scrolls
        if charm == self._carded or not (self.focus or "").startswith("charm_"):
            return
        self._carded = charm
        canvas.clear()
        left, backing = body.left + _GRID_WIDTH + 28, canvas.layer()
        card = Column(page, canvas, left, body.right - left - 14)
        card.y, is_open = 20, charm in self._career.charms
        canvas.picture(picture_of(rules, charm), *card.take(140, 6).centre, 140).set_alpha_scale(
            1 if is_open else 0.4
        )
        card.paragraph(rules.charms[charm].name.upper(), theme.AMOUNT.tinted(GOLD), Align.CENTRE)
        kind, colour = kind_of(rules, charm)
        card.paragraph(kind, theme.CAPTION.tinted(colour), Align.CENTRE)
        card.paragraph(render(card_text(rules, charm)), align=Align.CENTRE)
        card.paragraph(
            self._standing(charm), theme.SMALL.tinted(SAGE if is_open else CORAL), Align.CENTRE
        )
        backing.plaque(Rect(left - 14, 5, body.right, card.y + 10), frame_for(rules, charm))

    def _draw_deeds(self, body: Column) -> None:
        rules, canvas = self._rules, body.canvas
        for deed_id, deed in rules.deeds.items():
            have, need, done = self._career.deeds[deed_id]
            row = body.take(54, 5)
            canvas.plaque(row, theme.CARD)
            bar = row.grown(-3)
            canvas.fill(
                bar._replace(x1=bar.x0 + bar.width * (have * 1000 // need) / 1000), faded(MINT, 0.1)
            )
            prizes = [its for its, charm in rules.charms.items() if charm.deed == deed_id][:6]
            for at, charm in enumerate(prizes):
                picture = canvas.picture(
                    picture_of(rules, charm), row.x1 - 28 - 42 * at, row.centre[1], 42
                )
                picture.set_alpha_scale(1 if done else 0.4)
            machines = "".join(
                f" Opens {its.name}." for its in rules.machines.values() if its.deed == deed_id
            )
            width = row.width - 42 * len(prizes) - 30
            count = "done" if done else f"{money_text(have)} of {money_text(need)}"
            style = theme.NAME.tinted(MINT if done else IVORY)
            canvas.text(
                row.x0 + 12, row.y0 + 18, f"{deed.name} · {count}".upper(), style, width=width
            )
            canvas.text(
                row.x0 + 12,
                row.y1 - 15,
                render(deed_text(deed)) + machines,
                theme.SMALL,
                width=width,
            )
