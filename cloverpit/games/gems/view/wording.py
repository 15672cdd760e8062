"""The cabinet's text: the messages of its top display, and the lines of its rules panel."""

from collections.abc import Sequence
from functools import reduce
from typing import NamedTuple

from cloverpit.cabinet.parts.display import Readout
from cloverpit.core.gems.board import GEMS, SHIFTS, Arrow, Gem
from cloverpit.core.gems.events import Matched
from cloverpit.core.gems.lamps import PAIR, locked
from cloverpit.core.gems.machine import GemsMachine
from cloverpit.core.gems.matching import Match, outcomes
from cloverpit.core.gems.rules import GemsRules
from cloverpit.core.gems.state import GemsState
from cloverpit.core.messages import joined, listed, msg, named
from cloverpit.games.gems.view.colours import GEM_COLOURS, LILAC
from cloverpit.graphics.palette import CORAL, GOLD
from cloverpit.text.messages import render, tr, tr_in, tr_n

GEM_NAMES = {
    Gem.RUBY: msg("Ruby"),
    Gem.EMERALD: msg("Emerald"),
    Gem.AMETHYST: msg("Amethyst"),
    Gem.SAPPHIRE: msg("Sapphire"),
    Gem.TOPAZ: msg("Topaz"),
}
_MAX_MATCHES_NAMED = 3


def shape_name(rules: GemsRules, shape: str) -> str:
    return render(named("shapes", shape, rules.shapes[shape]))


def _match_name(rules: GemsRules, match: Match) -> str:
    gem, shape = GEM_NAMES[match.gem], shape_name(rules, match.shape)
    # Translators: the name of a match, such as "Ruby Trio".
    return tr_in("match of gems", "{gem} {shape}", gem=gem, shape=shape)


def _line_name(arrow: Arrow) -> str:
    if arrow.is_row:
        return tr("Row {number}", number=arrow.line + 1)
    return tr("Column {number}", number=arrow.line + 1)


def _colours_out(state: GemsState) -> str:
    if not state.out:
        return tr("All five colours are in")
    return tr("Out this turn: {gems}", gems=listed((GEM_NAMES[gem] for gem in state.out), "comma"))


# The top display, while gems move.


def new_gems(state: GemsState) -> Readout:
    return Readout(tr("New gems"), _colours_out(state))


def staying_out(gems: Sequence[Gem], state: GemsState) -> Readout:
    names = reduce(
        lambda first, second: msg("{first} and {second}", first=first, second=second),
        (GEM_NAMES[gem] for gem in gems),
    )
    headline = tr_n("{gems:lower} stays out", "{gems:lower} stay out", len(gems), gems=names)
    return Readout(headline, _colours_out(state), GEM_COLOURS[gems[0]])


def rolled(arrow: Arrow, shift: int, state: GemsState) -> Readout:
    # Translators: such as "Row 2 rolls by 3", where 3 is a number of cells.
    headline = tr("{line} rolls by {shift}", line=_line_name(arrow), shift=shift)
    return Readout(headline, _colours_out(state))


def matched(event: Matched, steps_before: int, run: GemsMachine) -> Readout:
    headline = tr("{name}  +{pay:money}", name=_match_name(run.rules, event.match), pay=event.pay)
    detail = _colours_out(run.state)
    if steps_before:
        cascade = tr("Cascade ×{step}", step=steps_before + 1)
        detail = render(joined([cascade, detail], "   ·   "))
    return Readout(headline, detail, GEM_COLOURS[event.match.gem])


def all_lamps(credits: int) -> Readout:
    detail = tr("They pay {credits} credits, and go dark", credits=credits)
    return Readout(tr("All ten lamps"), detail, GOLD)


def big_win(rules: GemsRules) -> Readout:
    headline = tr("Big win  +{pay:money}", pay=rules.scoring.big_win)
    return Readout(headline, tr("A board of one colour"), GOLD)


def cascade_stopped(steps: int) -> Readout:
    return Readout(tr("The turn is over"), tr("A cascade stops at ×{steps}", steps=steps), GOLD)


def out_of_credits() -> Readout:
    return Readout(tr("Out of credits"), tr("No pull and no roll is left"), CORAL)


# The top display, while the player chooses.


def at_rest(run: GemsMachine, can_match: bool) -> Readout:
    """What to do next. `can_match` says whether any roll that is left might match."""
    state = run.state
    can_pull = state.money >= run.rules.credits.pull
    if state.is_over:
        return Readout(tr("Game over"), tr("Final score {score:money}", score=state.score), CORAL)
    if len(state.out) == len(GEMS) - 1:
        return big_win(run.rules)._replace(detail=tr("Pull the lever to start afresh"))
    if not state.spins_played:
        return Readout(tr("Pull the lever"), tr("Then roll rows and columns into matches"))
    if can_pull and len(locked(state.lamps)) == len(GEMS) - 1:
        return Readout(tr("Pull now for the big win"), _colours_out(state), GOLD)
    if not state.arrows:
        return Readout(tr("No rolls left: pull the lever"), _colours_out(state))
    if can_match:
        return Readout(tr("Roll a row or a column"), _colours_out(state))
    advice = tr("Roll to set one up, or pull the lever") if can_pull else tr("Roll to set one up")
    return Readout(tr("No roll matches at once"), advice)


def about_arrow(arrow: Arrow, run: GemsMachine) -> Readout:
    """The arrow's chance, and the matches that it could make."""
    hits = [matches for matches in outcomes(run.state.board, arrow) if matches]
    headline = tr(
        "{line}: {hits} of {shifts} shifts match",
        line=_line_name(arrow),
        hits=len(hits),
        shifts=len(SHIFTS),
    )
    if not hits:
        return Readout(headline, tr("It may still set up another roll"), LILAC)
    names = [*dict.fromkeys(_match_name(run.rules, match) for hit in hits for match in hit)]
    detail = render(listed(names[:_MAX_MATCHES_NAMED], "comma"))
    if len(names) > _MAX_MATCHES_NAMED:
        detail = tr("{matches} and more", matches=detail)
    return Readout(headline, detail, GOLD)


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
