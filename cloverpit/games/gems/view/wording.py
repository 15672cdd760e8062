"""What the cabinet says: on its top display, and on its rules panel."""

from typing import NamedTuple

from cloverpit.cabinet.parts.display import Message
from cloverpit.core.gems.board import GEMS, SHIFTS, Arrow
from cloverpit.core.gems.lamps import PAIR, locked
from cloverpit.core.gems.machine import GemsMachine
from cloverpit.core.gems.matching import outcomes
from cloverpit.core.gems.rules import GemsRules
from cloverpit.core.gems.state import GemsState
from cloverpit.games.gems.view.jewels import LILAC
from cloverpit.graphics.palette import CORAL, GOLD
from cloverpit.text.numbers import money_text


class RuleLine(NamedTuple):
    text: str
    lit: bool


def colours_out(state: GemsState) -> str:
    names = ", ".join(gem.title() for gem in state.out)
    return f"Out this turn: {names}" if names else "All five colours are in"


def big_win(rules: GemsRules) -> Message:
    return Message(f"Big win  +{money_text(rules.scoring.big_win)}", "A board of one colour", GOLD)


def at_rest(game: GemsMachine, can_match: bool) -> Message:
    state = game.state
    if state.is_over:
        return Message("Game over", f"Final score {money_text(state.score)}", CORAL)
    if len(state.out) == len(GEMS) - 1:
        return big_win(game.rules)._replace(detail="Pull the lever to start afresh")
    if not state.spins_played:
        return Message("Pull the lever", "Then roll rows and columns into matches")
    if len(locked(state.lamps)) == len(GEMS) - 1 and state.money >= game.rules.credits.pull:
        return Message("Pull now for the big win", colours_out(state), GOLD)
    if not state.arrows:
        return Message("No rolls left: pull the lever", colours_out(state))
    if not can_match:
        or_pull = ", or pull the lever" * (state.money >= game.rules.credits.pull)
        return Message("No roll matches at once", f"Roll to set one up{or_pull}")
    return Message("Roll a row or a column", colours_out(state))


def about(arrow: Arrow, game: GemsMachine) -> Message:
    """Its chance, and the matches that it could make."""
    hits = [matches for matches in outcomes(game.state.board, arrow) if matches]
    names = dict.fromkeys(game.rules.name_of(match) for matches in hits for match in matches)
    detail = ", ".join(list(names)[:3]) + (" and more" if len(names) > 3 else "")
    return Message(
        f"{arrow.words}: {len(hits)} of {len(SHIFTS)} shifts match",
        detail or "It may still set up another roll",
        GOLD if hits else LILAC,
    )


def rule_lines(game: GemsMachine, moving: bool) -> tuple[RuleLine, ...]:
    """A line is lit only while it bears on what is happening, or on the player's next choice."""
    state, credits, targets = game.state, game.rules.credits, game.rules.targets
    choosing = not moving
    locks, in_play = len(locked(state.lamps)), bool(state.arrows)
    new_pair = any(gem not in state.out for gem in locked(state.lamps))
    big_win_near = locks >= len(GEMS) - 2 or len(state.out) == len(GEMS) - 1
    all_lamps_near = sum(state.lamps) >= PAIR * (len(GEMS) - 1)
    lines = (
        (
            f"A pull costs {money_text(credits.pull)} credits",
            choosing and (new_pair or not in_play),
        ),
        ("Roll each line once a pull", choosing and in_play),
        ("Match a rectangle of 3+", moving and in_play),
        (f"A target pays {money_text(targets.credits)} credits", in_play and game.progress >= 0.7),
        ("Two lamps keep a colour out", new_pair),
        ("A third match darkens both", new_pair and in_play),
        (f"Four colours out: {money_text(game.rules.scoring.big_win)}", big_win_near),
        (f"All ten lamps: {money_text(credits.all_lamps)} credits", all_lamps_near and in_play),
    )
    return tuple(RuleLine(text, lit and not state.is_over) for text, lit in lines)
