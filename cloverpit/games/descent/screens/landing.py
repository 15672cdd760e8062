"""The landing: its doors, and a sheet about the one in focus or about the ride down."""

from __future__ import annotations

from collections.abc import Hashable
from typing import TYPE_CHECKING, assert_never

from cloverpit.core.descent import landing
from cloverpit.core.descent.actions import Descend, EnterDoor
from cloverpit.core.descent.encounter_text import boss_blurb, event_blurb, move_name, move_text
from cloverpit.core.descent.run import DescentRun
from cloverpit.core.descent.sources import Source
from cloverpit.core.descent.state import Door
from cloverpit.core.descent.text import source_name
from cloverpit.core.messages import Message, joined, msg
from cloverpit.games.descent.landing_text import (
    DOOR_NAMES,
    assessment_text,
    finale_text,
    is_raised,
    subject_name,
)
from cloverpit.games.descent.names import house_rule_name
from cloverpit.games.descent.screens.cards import house_rule_text
from cloverpit.games.descent.screens.door_cards import TEXT, draw_choice, draw_ware, stall_terms
from cloverpit.games.descent.screens.landing_base import LandingBase
from cloverpit.graphics.palette import CORAL, GOLD, MINT
from cloverpit.input.intents import Intent
from cloverpit.text.messages import render, tr, tr_n
from cloverpit.text.numbers import money_text, number_text
from cloverpit.ui import theme
from cloverpit.ui.hints import Hint
from cloverpit.ui.page import Page
from cloverpit.ui.screen import ScreenContext
from cloverpit.ui.toolbar import Tool
from cloverpit.ui.widgets import Column

if TYPE_CHECKING:
    from cloverpit.games.descent.controller import DescentController


class LandingScreen(LandingBase):
    name = "landing"

    def __init__(self, context: ScreenContext, controller: DescentController) -> None:
        super().__init__(context, controller)
        run = controller.shown
        free = (at for at in _open_doors(run) if not run.toll(at))
        self._door = next(free, None)  # that the sheet is about; with None, it is about the lift
        self.focus = "descend" if self._door is None else f"door_{self._door}"

    def contents(self) -> Hashable:
        kind, _, number = (self.focus or "").partition("_")
        if kind in ("door", "descend") and not self.controller.busy:
            self._door = int(number) if number else None
        return super().contents(), self._door

    def title(self) -> str:
        if self._door is None:
            return tr("Going down")
        return render(DOOR_NAMES[self.controller.shown.state.doors[self._door].kind])

    def draw(self, page: Page, body: Column) -> None:
        controller, run = self.controller, self.controller.shown
        for at in range(len(run.state.doors)):
            door = page.add_room_control(f"door_{at}", controller.spot, self.doing(EnterDoor(at)))
            door.pointer_only = False
        if self._door is None:
            _draw_floor_below(body, run)
        else:
            _draw_door(body, run, self._door)

    def tools(self) -> list[Tool]:
        return [Tool("descend", tr("Go down"), self._descend, Intent.PAY)]

    def hint(self) -> Hint | None:
        run = self.controller.shown
        if not any(door.is_used for door in run.state.doors):
            text = tr(
                "Point at a door to see behind it. One is free, and the next costs {toll:money}.",
                toll=run.toll_after(1),
            )
            return Hint("descent_doors", "cage", text)
        if run.excess:
            text = tr("Money over the lift's limit stays here, and counts only for the top ten.")
            return Hint("descent_limit", "descend", text)
        return None

    def _descend(self) -> None:
        warning = render(joined(_reasons_to_stay(self.controller.shown)))
        self.ask_first(Descend(), tr("Go down now?"), warning, tr("Go down"))


def _open_doors(run: DescentRun) -> list[int]:
    return [at for at in range(len(run.state.doors)) if not landing.check_door(run, at)]


def _reasons_to_stay(run: DescentRun) -> list[Message]:
    """Money that no door could turn into anything but money is no reason."""
    doors, reasons = _open_doors(run), []
    free = {run.state.doors[at].kind for at in doors if not run.toll(at)}
    if "prize" in free:
        reasons.append(msg("You have not taken your prize."))
    if free - {"prize"}:
        reasons.append(msg("You have not used your free door."))
    if run.excess and any(run.state.doors[at].kind != "side_go" for at in doors):
        reasons.append(
            msg(
                "The lift will leave {excess:money} behind as score, which you could spend here.",
                excess=run.excess,
            )
        )
    return reasons


def _draw_door(body: Column, run: DescentRun, at: int) -> None:
    door, toll, refusal = run.state.doors[at], run.toll(at), landing.check_door(run, at)
    if door.is_used:
        body.paragraph(tr("You have been through that door."), theme.BODY)
        return
    if toll:
        body.fact(tr("Toll"), money_text(toll), CORAL if refusal else GOLD)
    if refusal:
        body.paragraph(render(refusal.reason), TEXT.tinted(CORAL))
    inside = landing.after_toll(run, at)
    match door.kind:
        case "dealer" | "workshop" | "prize":
            body.paragraph(stall_terms(run, door.kind, landing.free_picks(run, door)), theme.SMALL)
            for ware, price in zip(door.wares, landing.door_prices(run, at), strict=True):
                draw_ware(body, run, ware, price, inside.state.money)
        case "event":
            body.heading(render(subject_name(run, door)))
            body.paragraph(render(event_blurb(run.rules, door.subject)), theme.SMALL)
            for choice in range(len(run.rules.events[door.subject].choices)):
                draw_choice(body, inside, door.subject, choice, is_button=False)
        case "side_go":
            _draw_side_go(body, run, door)
        case "hard":
            _draw_hard_floor(body, run, door)
        case _:
            assert_never(door.kind)


def _draw_side_go(body: Column, run: DescentRun, door: Door) -> None:
    (terms,) = (one for game, one in run.rules.side_go.games.items() if game == door.subject)
    body.heading(render(subject_name(run, door)))
    body.fact(tr("Spins"), number_text(terms.spins))
    body.fact(tr("Win up to"), money_text(run.bonus_round_reward), GOLD, theme.AMOUNT)
    par = tr(
        "A score of {score:money} earns all of it, and less earns its share. "
        "Then you come back to this landing.",
        score=terms.par,
    )
    body.paragraph(par, TEXT)


def _draw_hard_floor(body: Column, run: DescentRun, door: Door) -> None:
    assert run.rules.landing
    body.paragraph(tr("Play the next floor under a house rule, for a prize."), theme.SMALL)
    body.heading(tr("House rule: {rule}", rule=subject_name(run, door)))
    body.paragraph(house_rule_text(run.rules, door.subject), theme.BODY.tinted(CORAL))
    body.heading(tr("The prize"))
    prize = tr_n(
        "{count} rare charm, behind a door with no toll on the next landing.",
        "One of {count} rare charms, behind a door with no toll on the next landing.",
        run.rules.landing.prize_offers,
    )
    body.paragraph(prize, theme.BODY.tinted(MINT))


def _draw_floor_below(body: Column, run: DescentRun) -> None:
    rules, floor = run.rules, run.state.floor + 1
    body.heading(tr("Floor {floor}: {name}", floor=floor, name=rules.floor_name(floor)))
    body.fact(tr("Debt"), money_text(run.debt_on(floor)))
    if finale := finale_text(run, floor):
        body.paragraph(render(finale), theme.SMALL.tinted(CORAL))
    if is_raised(run) and (terms := assessment_text(run)):
        body.paragraph(render(terms), theme.SMALL.tinted(GOLD))
    body.fact(tr("You arrive with"), money_text(run.state.money - run.excess), GOLD)
    if carried := run.carried_spins:
        body.fact(tr("Spins brought down"), number_text(carried, "+"), MINT)
    if rule := run.next_house_rule:
        body.heading(tr("House rule: {rule}", rule=house_rule_name(rules, rule)))
        body.paragraph(house_rule_text(rules, rule), TEXT.tinted(CORAL))
    if boss := run.state.next_boss:
        body.heading(render(source_name(rules, Source("boss", boss))))
        body.paragraph(render(boss_blurb(rules, boss)), theme.SMALL)
        for at, move in enumerate(rules.bosses[boss].moves):
            name, does = move_name(rules, boss, at), move_text(rules, move)
            body.paragraph(tr("{move}: {does}", move=name, does=does), TEXT)
