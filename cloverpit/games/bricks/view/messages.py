"""The line above the reels: the next step, or the cost and effect of the control in focus."""

from collections.abc import Sequence

from cloverpit.cabinet.parts.display import Message
from cloverpit.core.bricks.actions import STEPS, Action, Choose, Nudge, SetBet
from cloverpit.core.bricks.machine import BricksMachine, coins_text
from cloverpit.core.bricks.nudging import Rescue
from cloverpit.core.bricks.pays import Match, column_of, pay
from cloverpit.core.bricks.rules import PARTS, PLAIN, BricksRules
from cloverpit.core.bricks.state import Phase
from cloverpit.core.bricks.wording import PART_NAMES, effect_text
from cloverpit.core.fixed import percent_text
from cloverpit.graphics.palette import CORAL, MINT
from cloverpit.text.messages import render
from cloverpit.text.numbers import money_text

# What a figure's legs, and its body, make of whoever ends up with them.
_QUIRKS = {
    "astronaut": ("A moon-booted", "in a spacesuit"),
    "knight": ("A clanking", "with a shield"),
    "pirate": ("A peg-legged", "with a hook"),
    "ninja": ("A tiptoeing", "in ninja pyjamas"),
    "cowboy": ("A bow-legged", "with a lasso"),
    "robot": ("A tank-tracked", "with pincers"),
    "wizard": ("A floor-sweeping", "with a wand"),
    "karate": ("A barefoot", "with a black belt"),
}


def names(rules: BricksRules, matches: Sequence[Match]) -> str:
    return " and ".join(rules.figures[match.figure].name for match in matches)


def mix_name(run: BricksMachine) -> str:
    head, body, legs = column_of(run.rules, run.state.positions)
    words = (
        "The" if legs == head else _QUIRKS[legs][0],
        run.rules.figures[head].name,
        "" if body == head else _QUIRKS[body][1],
    )
    return " ".join(words).strip()


def next_step(run: BricksMachine, rescue: Rescue | None) -> Message:
    state = run.state
    if state.phase is Phase.GAME_OVER:
        return Message("Game over", f"Final score {money_text(state.score)}", CORAL)
    if state.phase is Phase.NUDGING:
        return _after_stops(run, rescue)
    held = f"{run.modifier.name}: {effect_text(run.modifier)}" if state.modifier else ""
    if state.phase is Phase.SPINNING:
        reel, rules = len(run.spin.stops), run.rules
        wanted = rules.reels[0][state.positions[0]] if reel else rules.ranked[0]
        advice = f"{'Catch' if reel else 'The best is'} the {rules.figures[wanted].name}"
        return Message(f"Pull to stop the {PART_NAMES[reel]}", held or advice)
    if state.last_pay and not held:
        return Message("Pull to play again", f"You won {money_text(state.last_pay)}")
    return Message("Pull to start", held or "Then stop head, body and legs on one hero")


def _after_stops(run: BricksMachine, rescue: Rescue | None) -> Message:
    offer = ""
    if rescue:
        count = len(rescue.nudges)
        nudges = "1 nudge wins" if count == 1 else f"{count} nudges win"
        offer = f"{nudges} {money_text(rescue.pay)} with the {names(run.rules, rescue.matches)}"
    if run.matches:
        collect = f"Pull to collect {money_text(run.pay)}"
        detail = f"{collect}, or {offer}" if offer else collect
        return Message(f"{names(run.rules, run.matches)}!", detail, MINT)
    return Message(mix_name(run), f"{offer}, or pull to move on" if offer else "Pull to move on")


def _ties(rules: BricksRules, bet: int) -> str:
    """Wins are rounded to whole coins."""
    values = {figure.value for figure in rules.figures.values()}
    wins = {pay(rules, value, bet, 0, PLAIN) for value in values}
    return ". Some heroes then pay alike" if len(wins) < len(values) else ""


def about(run: BricksMachine, action: Action | None) -> Message | None:
    """None for a control that has nothing to add to the next step just now."""
    rules, state = run.rules, run.state
    match action, state.phase:
        case Choose(None), Phase.READY:
            held = run.modifier
            detail = f"{effect_text(held).capitalize()}. Press again to put it back"
            message = Message(f"{held.name} is on", detail, MINT)
        case Choose(name), Phase.READY:
            wanted = rules.modifier(name)
            price = coins_text(wanted.cost) if wanted.cost else "free"
            message = Message(f"{wanted.name}: {price}", f"For one spin: {effect_text(wanted)}")
        case SetBet(bet), Phase.READY:
            verb = "Raise" if bet > state.bet else "Lower"
            message = Message(
                f"{verb} the bet", f"A spin would cost {coins_text(bet)}{_ties(rules, bet)}"
            )
        case Nudge(reel, direction), Phase.NUDGING:
            figure = rules.reels[reel][(state.positions[reel] + STEPS[direction]) % PARTS]
            headline = f"Nudge in the {rules.figures[figure].name}’s {PART_NAMES[reel]}"
            cost, share = coins_text(rules.nudges.cost), percent_text(rules.nudges.share)
            message = Message(headline, f"It costs {cost} and {share} of the win")
        case _:
            return None
    refusal = run.check(action)
    return message._replace(detail=render(refusal.reason), colour=CORAL) if refusal else message
