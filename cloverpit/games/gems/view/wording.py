"""The cabinet's text: the messages of its top display, and the lines of its rules panel."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from cloverpit.cabinet.parts.display import Readout
from cloverpit.core.gems.board import GEMS, SHIFTS, Arrow, Gem
from cloverpit.core.gems.events import Blasted, Matched, Rolled
from cloverpit.core.gems.lamps import PAIR, Lamps, locked
from cloverpit.core.gems.machine import GemsMachine
from cloverpit.core.gems.matching import Match
from cloverpit.core.gems.outlook import BIG_WIN_OUT, Outcome, turn_worth
from cloverpit.core.gems.rules import GemsRules
from cloverpit.core.gems.state import GemsState
from cloverpit.core.messages import Listed, joined, listed, msg, named
from cloverpit.games.gems.view.colours import AIM_LIGHT, GEM_COLOURS, LILAC, colour_of
from cloverpit.graphics.palette import CORAL, GOLD
from cloverpit.text.messages import render, tr, tr_in, tr_n
from cloverpit.text.numbers import money_text, number_text

GEM_NAMES = {
    Gem.RUBY: msg("Ruby"),
    Gem.EMERALD: msg("Emerald"),
    Gem.AMETHYST: msg("Amethyst"),
    Gem.SAPPHIRE: msg("Sapphire"),
    Gem.TOPAZ: msg("Topaz"),
}
_MAX_MATCHES_NAMED = 2


def shape_name(rules: GemsRules, shape: str) -> str:
    return render(named("shapes", shape, rules.shapes[shape]))


def _match_name(rules: GemsRules, match: Match) -> str:
    gem, shape = GEM_NAMES[match.gem], shape_name(rules, match.shape)
    # Translators: the name of a match, such as "Ruby Trio".
    return tr_in("match of gems", "{gem} {shape}", gem=gem, shape=shape)


def line_name(arrow: Arrow) -> str:
    if arrow.is_row:
        return tr("Row {number}", number=arrow.line + 1)
    return tr("Column {number}", number=arrow.line + 1)


def gem_list(gems: Iterable[Gem]) -> Listed:
    return listed((GEM_NAMES[gem] for gem in gems), "comma")


def _all_of(gems: Iterable[Gem]) -> Listed:
    return listed(GEM_NAMES[gem] for gem in gems)


def percent_text(percent: int) -> str:
    return number_text(percent / 100, "+.0%")


def _turn(state: GemsState) -> str:
    """What the last pull settled: the colours that are out, and the bonus."""
    colours = (
        tr("Out this turn: {gems}", gems=gem_list(state.out))
        if state.out
        else tr("All five colours are in")
    )
    if not state.bonus:
        return colours
    return _together(colours, tr("Pays {bonus}", bonus=percent_text(state.bonus)))


def _together(*parts: str) -> str:
    return render(joined(parts, "   ·   "))


# The top display, while gems move.


def new_gems(state: GemsState) -> Readout:
    return Readout(tr("New gems"), _turn(state))


def staying_out(gems: Sequence[Gem], state: GemsState) -> Readout:
    names = _all_of(gems)
    headline = tr_n("{gems:lower} stays out", "{gems:lower} stay out", len(gems), gems=names)
    return Readout(headline, _turn(state), GEM_COLOURS[gems[0]])


def rolled(event: Rolled, state: GemsState) -> Readout:
    line = line_name(event.arrow)
    if event.exact:
        return Readout(tr("{line} shifts by {shift}", line=line, shift=event.shift), _turn(state))
    # Translators: such as "Row 2 rolls by 3", where 3 is a number of cells.
    return Readout(tr("{line} rolls by {shift}", line=line, shift=event.shift), _turn(state))


def paid(event: Matched | Blasted, pay: int, steps_before: int, run: GemsMachine) -> Readout:
    """`pay` may be that of a whole step, of which `event` is the first."""
    if isinstance(event, Blasted):
        name, gem = tr("Flare"), event.gem
    else:
        name, gem = _match_name(run.rules, event.match), event.match.gem
    if pay != event.pay:
        name = tr("{matches} and more", matches=name)
    detail = _turn(run.state)
    if (factor := run.rules.factor(steps_before + 1, len(run.state.out))) > 1:
        detail = _together(tr("Cascade ×{factor}", factor=factor), detail)
    elif steps_before:
        detail = _together(tr("Cascade step {step}", step=steps_before + 1), detail)
    return Readout(tr("{name}  +{pay:money}", name=name, pay=pay), detail, GEM_COLOURS[gem])


def all_lamps(credits: int) -> Readout:
    detail = tr("They pay {credits} credits, and go dark", credits=credits)
    return Readout(tr("All ten lamps"), detail, GOLD)


def big_win(pay: int) -> Readout:
    headline = tr("Big win  +{pay:money}", pay=pay)
    return Readout(headline, tr("A board of one colour"), GOLD)


def cascade_stopped(steps: int) -> Readout:
    return Readout(
        tr("The turn is over"),
        tr_n("A cascade stops after {count} step", "A cascade stops after {count} steps", steps),
        GOLD,
    )


def out_of_credits() -> Readout:
    return Readout(tr("Out of credits"), tr("No pull and no roll is left"), CORAL)


# The top display, while the player chooses.


def at_rest(run: GemsMachine, can_match: bool, is_last_turn: bool) -> Readout:
    """What to do next. `can_match` says whether any roll that is left might match."""
    state = run.state
    if state.is_over:
        return Readout(tr("Game over"), tr("Final score {score:money}", score=state.score), CORAL)
    if len(state.out) == BIG_WIN_OUT:
        return big_win(state.turn_pay)._replace(detail=tr("Pull the lever to start afresh"))
    if not (state.spins_played or state.arrows):
        return Readout(tr("Pull the lever"), tr("Then roll rows and columns into matches"))
    can_pull = run.can_pull and not is_last_turn
    if can_pull and run.big_win_is_ready:
        pay = turn_worth(run.rules, BIG_WIN_OUT, run.next_bonus)
        detail = tr("Four colours are lit: it scores {pay:money}", pay=pay)
        return Readout(tr("Pull now for the big win"), detail, GOLD)
    if not state.arrows:
        return Readout(tr("No rolls left: pull the lever"), _turn(state))
    if can_match:
        return Readout(tr("Roll a row or a column"), _turn(state))
    advice = tr("Roll to set one up, or pull the lever") if can_pull else tr("Roll to set one up")
    return Readout(tr("No single roll can match"), advice)


def about_arrow(arrow: Arrow, outcomes: Sequence[Outcome], rules: GemsRules) -> Readout:
    """The arrow's chance, and what its matches could do."""
    headline = tr(
        "{line}: {hits} of {shifts} shifts match",
        line=line_name(arrow),
        hits=len(outcomes),
        shifts=len(SHIFTS),
    )
    if not outcomes:
        return Readout(headline, tr("It may still set up another roll"), LILAC)
    parts = [_match_names(rules, outcomes)]
    if lit := dict.fromkeys(gem for outcome in outcomes for gem in outcome.pairs_lit):
        parts.append(tr("May keep out {gems:lower}", gems=gem_list(lit)))
    if lost := dict.fromkeys(gem for outcome in outcomes for gem in outcome.pairs_lost):
        parts.append(tr("May darken {gems:lower}", gems=gem_list(lost)))
    return Readout(headline, _together(*parts[-2:]), CORAL if lost and not lit else GOLD)


def _match_names(rules: GemsRules, outcomes: Sequence[Outcome]) -> str:
    matches = (match for outcome in outcomes for match in outcome.matches)
    names = [*dict.fromkeys(_match_name(rules, match) for match in matches)]
    text = render(listed(names[:_MAX_MATCHES_NAMED], "comma"))
    return tr("{matches} and more", matches=text) if len(names) > _MAX_MATCHES_NAMED else text


def choosing_a_line(rules: GemsRules) -> Readout:
    detail = tr("You choose how far it moves")
    if rules.shift_lights_pair:
        detail = tr("You choose how far, and its match lights both lamps")
    return Readout(tr("Exact shift: choose a line"), detail, AIM_LIGHT)


def aimed(arrow: Arrow, by: int, outcome: Outcome | None, rules: GemsRules) -> Readout:
    headline = tr("Shift {line:lower} by {shift}?", line=line_name(arrow), shift=by)
    if outcome is None:
        return Readout(headline, tr("Nothing matches there"), LILAC)
    parts = [tr("{name}  +{pay:money}", name=_match_names(rules, [outcome]), pay=outcome.step.pay)]
    if outcome.pairs_lost:
        parts.append(tr("Darkens {gems:lower}", gems=_all_of(outcome.pairs_lost)))
    elif outcome.pairs_lit:
        parts.append(
            tr(
                "Keeps out {gems:lower}, unless a cascade matches it",
                gems=_all_of(outcome.pairs_lit),
            )
        )
    return Readout(headline, _together(*parts), colour_of(outcome))


# The Next pull sign.


class Forecast(NamedTuple):
    caption: str
    out: tuple[Gem, ...]
    worth: str
    note: str
    is_big_win: bool
    can_pull: bool


def forecast(rules: GemsRules, lamps: Lamps, spare_rolls: int, aimed: bool, short: int) -> Forecast:
    """What a pull would bring with these lamps. If `aimed`, they follow from an exact shift.

    `short` is how many more credits it would take.
    """
    out, bonus = locked(lamps), spare_rolls * rules.spare_roll
    if len(out) > BIG_WIN_OUT:  # all ten are lit, and about to go dark
        out = ()
    is_big_win, points = len(out) == BIG_WIN_OUT, turn_worth(rules, len(out), bonus)
    caption = tr("Next pull: big win") if is_big_win else tr("Next pull")
    if points is None:
        worth = tr_n("{count} colour", "{count} colours", len(GEMS) - len(out))
    else:
        worth = money_text(points) if is_big_win else about(points)
    note = ""
    if short:
        note = tr_n("{count} credit short", "{count} credits short", short)
    elif bonus:
        note = tr_n(
            "{bonus} for {count} spare roll",
            "{bonus} for {count} spare rolls",
            spare_rolls,
            bonus=percent_text(bonus),
        )
    return Forecast(
        tr("Next pull, if no cascade") if aimed else caption,
        out,
        worth,
        note,
        is_big_win,
        not short,
    )


def last_turn() -> Forecast:
    return Forecast(tr("Next pull"), (), tr("None is left"), "", is_big_win=False, can_pull=False)


def about(points: int) -> str:
    """A mean, to two figures."""
    return tr("about {points:money}", points=round(points, min(0, 2 - len(str(points)))))


# The rules panel.


class RuleLine(NamedTuple):
    text: str
    lit: bool


def rule_lines(run: GemsMachine, moving: bool) -> tuple[RuleLine, ...]:
    """A line is lit only while it applies to what is happening, or to the player's next choice."""
    state, rules = run.state, run.rules
    pull = tr("A pull costs {cost:money} credits", cost=rules.credits.pull)
    target = tr("A target pays {credits:money} credits", credits=rules.targets.credits)
    four_out = tr("Four colours out: {pay:money}", pay=rules.scoring.big_win)
    ten_lamps = tr("All ten lamps: {credits:money} credits", credits=rules.credits.all_lamps)

    can_roll, new_pair = bool(state.arrows), bool(state.out_next)
    big_win_near = len(locked(state.lamps)) >= len(GEMS) - 2 or len(state.out) == len(GEMS) - 1
    all_lamps_near = sum(state.lamps) >= PAIR * (len(GEMS) - 1)
    lines = (
        (pull, not moving and (new_pair or not can_roll)),
        (tr("Roll each line once a pull"), not moving and can_roll),
        (tr("Match a rectangle of 3+"), moving and can_roll),
        (target, can_roll and run.progress >= 0.7),
        (tr("Two lamps keep a colour out"), new_pair),
        (tr("A third match darkens both"), new_pair and can_roll),
        (four_out, big_win_near),
        (ten_lamps, all_lamps_near and can_roll),
    )
    return tuple(RuleLine(text, lit and not state.is_over) for text, lit in lines)
