"""The collection: charms, tools, bosses and events, and the goals (on screen, deeds)."""

from collections import Counter
from collections.abc import Hashable
from functools import partial

from cloverpit.core.catalogue import GAMES
from cloverpit.core.descent.encounter_text import boss_blurb, boss_name, event_blurb, moves_text
from cloverpit.core.descent.income import has_income
from cloverpit.core.descent.rules import DescentRules
from cloverpit.core.descent.sources import Source
from cloverpit.core.descent.text import card_text, goal_text, picture_of, source_name
from cloverpit.core.messages import Joined, Message, joined, msg, msg_n, named
from cloverpit.games.descent.career import career
from cloverpit.games.descent.names import stake_name, unlock_text
from cloverpit.games.descent.screens.cards import (
    draw_card,
    draw_stake_won,
    family_text,
    frame_for,
    ware_tip,
)
from cloverpit.graphics.mesh import brighten
from cloverpit.graphics.palette import CORAL, GOLD, IVORY, MINT, SAGE, faded
from cloverpit.graphics.rect import Rect
from cloverpit.graphics.text import Align
from cloverpit.text.messages import render, tr, tr_n
from cloverpit.ui import theme
from cloverpit.ui.canvas import Canvas
from cloverpit.ui.page import Control, Page
from cloverpit.ui.screen import Screen, ScreenContext
from cloverpit.ui.sheet import Sheet, back_button
from cloverpit.ui.widgets import Column

_CHIP, _FAMILY_WIDTH, _ACROSS = 40, 72, 16
_GRID_WIDTH = _FAMILY_WIDTH + _ACROSS * _CHIP
_MIN_CARD = 220  # with less room than this beside the grid, a charm's card is a tooltip


class CollectionScreen(Screen):
    name = "collection"

    def __init__(self, context: ScreenContext) -> None:
        super().__init__(context)
        self._rules: DescentRules = context.session.save_slot("descent").config.rules
        self._career = career(context.session)
        self._tab = 0
        self._on_card: str | None = None

    def contents(self) -> Hashable:
        return self._tab

    def build(self, page: Page) -> None:
        progress, rules = self._career, self._rules
        met = Counter(name.partition(".")[0] for name in progress.met)
        done = sum(goal.done for goal in progress.deeds.values())
        tabs = (
            (tr("Charms"), len(progress.charms), rules.charms, partial(self._draw_charms, page)),
            (tr("Tools"), met["tool"], rules.tools, self._draw_tools),
            (tr("Bosses"), met["boss"], rules.bosses, self._draw_bosses),
            (tr("Events"), met["event"], rules.events, self._draw_events),
            (tr("Deeds"), done, rules.deeds, self._draw_goals),
        )
        name, found, every, draw = tabs[self._tab]
        title = tr(
            "{name} {found}/{total}", name=name, found=min(found, len(every)), total=len(every)
        )
        sheet = Sheet(page, title, 1060, fills=True)
        sheet.body.tabs([name for name, *_ in tabs], self._tab, self._show_tab)
        draw(sheet.body)
        sheet.finish([back_button(self.context)])

    def _show_tab(self, tab: int) -> None:
        self._tab, self.scrolled = tab, 0.0

    def _draw_tools(self, body: Column) -> None:
        rules = self._rules
        for tool in rules.tools:
            text = card_text(rules, tool)
            self._draw_met(
                body, f"tool.{tool}", picture_of(rules, tool), rules.ware_name(tool), text
            )

    def _draw_bosses(self, body: Column) -> None:
        rules = self._rules
        for boss in rules.bosses:
            parts = [boss_blurb(rules, boss), moves_text(rules, boss)]
            if ended := self._career.ended_by.get(boss):
                parts.append(
                    msg_n("It has ended {count} run.", "It has ended {count} runs.", ended)
                )
            self._draw_met(
                body, f"boss.{boss}", rules.hazard.symbol, boss_name(rules, boss), joined(parts)
            )

    def _draw_events(self, body: Column) -> None:
        rules = self._rules
        for name, event in rules.events.items():
            title, text = source_name(rules, Source("event", name)), event_blurb(rules, name)
            self._draw_met(body, f"event.{name}", event.picture or name, title, text)

    def _draw_met(
        self, body: Column, key: str, picture: str, name: Message, text: Message | Joined
    ) -> None:
        """What has not been met keeps its words to itself."""
        canvas, backing, runs = body.canvas, body.canvas.layer(), self._career.met.get(key, 0)
        left, width = body.left + 62, body.width - 74
        title = tr_n("{name} · in {count} run", "{name} · in {count} runs", runs, name=name)
        title = (title if runs else render(name)).upper()
        canvas.text(
            left, body.y + 18, title, theme.NAME.tinted(IVORY if runs else SAGE), width=width
        )
        unmet = tr("Not yet used.") if key.startswith("tool.") else tr("Not yet met.")
        words = canvas.text(
            left, body.y + 39, render(text) if runs else unmet, theme.SMALL, width=width, wrap=True
        )
        card = body.take(words.height + 37, 5)
        backing.plaque(card, theme.CARD)
        brighten(canvas.picture(picture, card.x0 + 31, card.centre[1], 44), 1 if runs else 0.17)

    def _draw_charms(self, page: Page, body: Column) -> None:
        has_card = body.width - _GRID_WIDTH >= _MIN_CARD
        across = min(_ACROSS, int(body.width - _FAMILY_WIDTH) // _CHIP)
        families: dict[str, list[str]] = {}
        for charm_id, charm in self._rules.charms.items():
            families.setdefault(charm.family, []).append(charm_id)
        for family, charms in families.items():
            for start in range(0, len(charms), across):
                row = body.take(_CHIP)
                name = "" if start else family_text(family).upper()
                body.canvas.text(
                    row.x0, row.centre[1], name, theme.CAPTION, width=_FAMILY_WIDTH - 8
                )
                for at, charm_id in enumerate(charms[start : start + across]):
                    chip = Rect.sized(
                        row.x0 + _FAMILY_WIDTH + at * _CHIP, row.y0, _CHIP - 4, _CHIP - 4
                    )
                    self._draw_chip(body, chip, charm_id, with_tip=not has_card)
        if has_card:
            self._on_card = None
            page.live.append(partial(self._follow_focus, page, body, body.canvas.layer()))

    def _draw_chip(self, body: Column, chip: Rect, charm: str, with_tip: bool) -> None:
        rules, is_open = self._rules, charm in self._career.charms
        body.canvas.plaque(chip, frame_for(rules, charm) if is_open else theme.CARD)
        picture = body.canvas.picture(picture_of(rules, charm), *chip.centre, chip.width - 4)
        if not is_open:
            picture.set_color_scale(0.17, 0.2, 0.19, 1)
        draw_stake_won(body.canvas, chip, self._career.stake_with.get(charm, 0))
        tip = f"{ware_tip(rules, charm)}\n{self._status(charm)}"
        body.add(Control(f"charm_{charm}", chip, body.canvas, tip=tip * with_tip))

    def _status(self, charm: str) -> str:
        """How to unlock it, or how it has done."""
        progress, rules = self._career, self._rules
        goal, achievement_id = rules.charms[charm].deed, rules.charms[charm].feat
        achievement = self.context.session.config.arcade.achievements.get(achievement_id or "")
        if achievement and charm not in progress.charms:
            text = named("achievements", achievement_id, achievement.text)
            if not achievement.game:
                return render(text)
            return tr("To unlock, at {game}: {goal}", game=GAMES[achievement.game].name, goal=text)
        if goal and charm not in progress.charms:
            return render(unlock_text(rules, progress, goal))
        if not (runs := progress.held.get(charm)):
            return tr("Never held.")
        wins = msg_n("{count} win", "{count} wins", progress.won_with.get(charm, 0))
        sentences = [
            msg_n(
                "Held in {count} run, with {wins}.",
                "Held in {count} runs, with {wins}.",
                runs,
                wins=wins,
            )
        ]
        if stake := min(progress.stake_with.get(charm, 0), len(rules.stakes)):
            sentences.append(msg("Best stake won: {stake}.", stake=stake_name(rules, stake)))
        if has_income(rules, charm):
            income = progress.income.get(charm, 0)
            sentences.append(msg("It has earned {income:money}.", income=income))
        return render(joined(sentences))

    def _follow_focus(self, page: Page, body: Column, canvas: Canvas) -> None:
        charm, rules = (self.focus or "").removeprefix("charm_"), self._rules
        if page.scroll:
            canvas.move(0, page.scroll.offset)  # the card stays put while the grid scrolls
        if charm == self._on_card or not (self.focus or "").startswith("charm_"):
            return
        self._on_card = charm
        canvas.clear()
        left, backing = body.left + _GRID_WIDTH + 28, canvas.layer()
        card = Column(page, canvas, left, body.right - left - 14)
        card.y, is_open = 56, charm in self._career.charms
        name = render(rules.ware_name(charm)).upper()
        card.paragraph(name, theme.AMOUNT.tinted(GOLD), Align.CENTRE)
        draw_card(card, rules, charm)
        card.paragraph(
            self._status(charm), theme.SMALL.tinted(SAGE if is_open else CORAL), Align.CENTRE
        )
        backing.plaque(Rect(left - 14, 46, body.right, card.y + 10), frame_for(rules, charm))

    def _draw_goals(self, body: Column) -> None:
        rules, canvas = self._rules, body.canvas
        for goal_id, goal in rules.deeds.items():
            have, need, done = self._career.deeds[goal_id]
            row = body.take(54, 5)
            canvas.plaque(row, theme.CARD)
            bar = row.grown(-3)
            canvas.fill(
                bar._replace(x1=bar.x0 + bar.width * (have * 1000 // need) / 1000), faded(MINT, 0.1)
            )
            prizes = [charm for charm in rules.charms if rules.charms[charm].deed == goal_id][:6]
            for at, charm in enumerate(prizes):
                picture = canvas.picture(
                    picture_of(rules, charm), row.x1 - 28 - 42 * at, row.centre[1], 42
                )
                picture.set_alpha_scale(1 if done else 0.4)
            opens = [
                msg("Opens {machine}.", machine=rules.machine_name(machine_id))
                for machine_id, machine in rules.starts.items()
                if machine.deed == goal_id
            ]
            name = named("deeds", goal_id, goal.name)
            if done:
                title = tr("{goal} · done", goal=name)
            else:
                title = tr("{goal} · {have:money} of {need:money}", goal=name, have=have, need=need)
            text = render(joined((goal_text(goal), *opens)))
            width = row.width - 42 * len(prizes) - 30
            style = theme.NAME.tinted(MINT if done else IVORY)
            canvas.text(row.x0 + 12, row.y0 + 18, title.upper(), style, width=width)
            canvas.text(
                row.x0 + 12,
                row.y1 - 15,
                text,
                theme.SMALL,
                width=width,
            )
