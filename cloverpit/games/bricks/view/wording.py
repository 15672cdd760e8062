"""The line above the reels: the next step, a win, or the cost and effect of a control."""

from collections.abc import Iterable, Sequence
from functools import reduce

from cloverpit.cabinet.parts.display import Readout
from cloverpit.core.bricks.actions import STEPS, Action, Arm, Choose, Nudge, SetBet, SetRepeat
from cloverpit.core.bricks.events import Collected
from cloverpit.core.bricks.machine import BricksMachine
from cloverpit.core.bricks.nudging import NudgePlan
from cloverpit.core.bricks.pays import Match, column_of, nudge_share, pay, value_of
from cloverpit.core.bricks.rules import NO_MODIFIER, PARTS, BricksRules, Speeds, Twist
from cloverpit.core.bricks.state import Phase
from cloverpit.core.bricks.wording import (
    effect_text,
    figure_name,
    modifier_name,
    power_name,
    twist_text,
)
from cloverpit.core.fixed import decimal_message, percent_message
from cloverpit.core.messages import Message, listed, msg
from cloverpit.graphics.palette import CORAL, MINT, SAGE
from cloverpit.text.messages import render, tr, tr_n
from cloverpit.text.numbers import money_text, number_text

_STOP_PROMPTS = (
    msg("Pull to stop the head"),
    msg("Pull to stop the body"),
    msg("Pull to stop the legs"),
)


def speed_text(speeds: Speeds, level: int) -> str:
    """As a multiple of the first level's speed."""
    times = speeds.by_level[level] / speeds.start
    return "×" + number_text(times, ".1f" if times < 10 else ".0f")


def _both(names: Iterable[Message]) -> Message:
    return reduce(
        lambda first, second: msg("{first} and {second}", first=first, second=second), names
    )


def _heroes(rules: BricksRules, matches: Sequence[Match]) -> str:
    return render(_both(figure_name(rules, match.figure) for match in matches))


def _mix_name(run: BricksMachine) -> str:
    """Such as "A peg-legged Wizard with a lasso". The head gives the name."""
    head, body, legs = column_of(run.rules, run.state.positions)
    hero = render(figure_name(run.rules, head))
    hero = tr("The {hero}", hero=hero) if legs == head else _with_legs(hero, legs)
    return hero if body == head else _with_body(hero, body)


def _with_legs(hero: str, legs: str) -> str:
    phrases = {
        # Translators: this and the next seven describe a hero who has another hero's legs.
        "astronaut": msg("A moon-booted {hero}", hero=hero),
        "knight": msg("A clanking {hero}", hero=hero),
        "pirate": msg("A peg-legged {hero}", hero=hero),
        "ninja": msg("A tiptoeing {hero}", hero=hero),
        "cowboy": msg("A bow-legged {hero}", hero=hero),
        "robot": msg("A tank-tracked {hero}", hero=hero),
        "wizard": msg("A floor-sweeping {hero}", hero=hero),
        "karate": msg("A barefoot {hero}", hero=hero),
    }
    return render(phrases[legs])


def _with_body(hero: str, body: str) -> str:
    phrases = {
        # Translators: in this and the next seven, {hero} is "The Ninja" or "A barefoot Ninja".
        "astronaut": msg("{hero} in a spacesuit", hero=hero),
        "knight": msg("{hero} with a shield", hero=hero),
        "pirate": msg("{hero} with a hook", hero=hero),
        "ninja": msg("{hero} in ninja pyjamas", hero=hero),
        "cowboy": msg("{hero} with a lasso", hero=hero),
        "robot": msg("{hero} with pincers", hero=hero),
        "wizard": msg("{hero} with a wand", hero=hero),
        "karate": msg("{hero} with a black belt", hero=hero),
    }
    return render(phrases[body])


# The next step.


def next_step(run: BricksMachine, plan: NudgePlan | None) -> Readout:
    state = run.state
    if state.phase is Phase.GAME_OVER:
        return Readout(tr("Game over"), tr("Final score {score:money}", score=state.score), CORAL)
    if state.phase is Phase.NUDGING:
        return _after_a_match(run, plan) if run.matches else _after_a_mix(run, plan)
    held = _in_use(run)
    if state.phase is Phase.SPINNING:
        return Readout(render(_STOP_PROMPTS[run.spin.running[0]]), _what_to_aim_at(run))
    if (due := run.next_toll(run.effects)) and due[0] == 1 and due[1] >= state.money - state.bet:
        # The last coin would go, so the win must leave one more than the toll.
        need = due[1] + 1 - (state.money - state.bet)
        headline = tr_n(
            "Win {count} coin to pay the toll", "Win {count} coins to pay the toll", need
        )
        return Readout(headline, held or tr("A bounty is score, and not coins"), CORAL)
    if twist := twist_text(run.twist):
        return Readout(render(twist), held or _advice(run.twist))
    if state.last_pay and not held:
        return Readout(tr("Pull to play again"), tr("You won {pay:money}", pay=state.last_pay))
    return Readout(tr("Pull to start"), held or tr("Then stop head, body and legs on one hero"))


def _in_use(run: BricksMachine) -> str:
    """The modifier and the power, and all that they do together."""
    rules, state = run.rules, run.state
    names = [modifier_name(rules, state.modifier)] if state.modifier else []
    names += [power_name(rules, state.power)] if state.power else []
    if not names:
        return ""
    return tr("{modifier}: {effect}", modifier=_both(names), effect=effect_text(run.effects))


def _advice(twist: Twist) -> str:
    if twist.shutter:
        return tr("Watch the hero go behind the shutter, and press a beat later")
    if twist.reverse:
        return tr("A reel with a blue sign runs to the right")
    return tr("The red signs give the order of the stops")


def _what_to_aim_at(run: BricksMachine) -> str:
    rules = run.rules
    if stopped := run.spin.stopped:
        first = rules.reels[stopped[0]][run.state.positions[stopped[0]]]
        return tr("Catch the {hero}", hero=figure_name(rules, first))
    if wanted := [figure_name(rules, hero) for hero in run.state.wanted]:
        return tr("Wanted: {heroes}", heroes=listed(wanted, "comma"))
    return tr("The best is the {hero}", hero=figure_name(rules, rules.ranked[0]))


def _after_a_match(run: BricksMachine, plan: NudgePlan | None) -> Readout:
    headline = tr("{heroes}!", heroes=_heroes(run.rules, run.matches))
    if run.bounty and not plan:
        detail = tr(
            "Pull to collect {pay:money}, and a bounty of {bounty:money}",
            pay=run.pay,
            bounty=run.bounty,
        )
        return Readout(headline, detail, MINT)
    if not plan:
        return Readout(headline, tr("Pull to collect {pay:money}", pay=run.pay), MINT)
    detail = tr_n(
        "Pull to collect {pay}, or {count} nudge wins {more} with the {heroes}",
        "Pull to collect {pay}, or {count} nudges win {more} with the {heroes}",
        len(plan.nudges),
        pay=_prize(run.pay, run.bounty),
        more=_prize(plan.pay - plan.bounty, plan.bounty),
        heroes=_heroes(run.rules, plan.matches),
    )
    return Readout(headline, detail, MINT)


def _prize(coins: int, bounty: int) -> str:
    """Apart, as only coins pay for spins, nudges and tolls."""
    if not bounty:
        return money_text(coins)
    return tr("{coins:money} + bounty {bounty:money}", coins=coins, bounty=bounty)


def _after_a_mix(run: BricksMachine, plan: NudgePlan | None) -> Readout:
    if not plan:
        if run.check(Nudge(0, "left")):
            return Readout(_mix_name(run), tr("Pull to move on"))
        return Readout(_mix_name(run), tr("Nudge with the arrows, or pull to move on"))
    detail = tr_n(
        "{count} nudge wins {pay} with the {heroes}, or pull to move on",
        "{count} nudges win {pay} with the {heroes}, or pull to move on",
        len(plan.nudges),
        pay=_prize(plan.pay - plan.bounty, plan.bounty),
        heroes=_heroes(run.rules, plan.matches),
    )
    return Readout(_mix_name(run), detail)


# The end of a spin.


def collected(event: Collected, run: BricksMachine) -> Readout:
    """A win, and how it adds up. `run` is as it was before collecting."""
    rules, state = run.rules, run.state
    value = decimal_message(value_of(rules, event.matches))
    terms = [msg("Bet {bet} × {value}", bet=state.bet, value=value)]
    if event.bounty:
        terms.append(msg("and a bounty"))
    if run.effects.bonus:
        terms.append(msg("plus {bonus}", bonus=percent_message(run.effects.bonus)))
    if share := event.nudges * nudge_share(rules, run.effects):
        terms.append(msg("less {share} for nudges", share=percent_message(share)))
    name, total = _heroes(rules, event.matches), event.pay + event.bounty
    headline = tr("{name}  +{pay:money}", name=name, pay=total)
    return Readout(headline, render(listed(terms, "comma")), MINT)


def lent(hero: str, rules: BricksRules) -> Readout:
    headline = tr(
        "{hero} lends {power}", hero=figure_name(rules, hero), power=power_name(rules, hero)
    )
    return Readout(headline, render(effect_text(rules.hero_powers[hero]), "capital"), MINT)


def toll(due: int, held: int) -> Readout:
    headline = tr_n("Toll: {count} coin", "Toll: {count} coins", due)
    if due < held:
        return Readout(headline, tr("Paid. On you go"))
    return Readout(headline, tr("It takes your last coin"), CORAL)


def sped_up(run: BricksMachine) -> Readout:
    times = speed_text(run.rules.speed, run.level)
    detail = tr("The reels now run at {times} speed", times=times)
    if twist := twist_text(run.twist):
        detail = tr("{twist:capital}, at {times} speed", twist=twist, times=times)
    return Readout(tr("Level {level}!", level=run.level + 1), detail)


# The control in focus.


def about_control(run: BricksMachine, action: Action | None) -> Readout | None:
    """What the control's action would do. None if it adds nothing to the next step just now."""
    phase = run.state.phase
    if isinstance(action, Choose) and phase is Phase.READY:
        message = _about_modifier(run, action.modifier)
    elif isinstance(action, SetBet) and phase is Phase.READY:
        message = _about_bet(run, action.bet)
    elif isinstance(action, Arm) and phase is Phase.READY:
        return _about_power(run, action.hero)
    elif isinstance(action, SetRepeat) and phase is Phase.READY:
        headline = tr("Repeat is off") if action.on else tr("Repeat is on")
        detail = tr("While it is on, your modifier is bought again after each spin")
        message = Readout(headline, detail, None if action.on else MINT)
    elif isinstance(action, Nudge) and phase is Phase.NUDGING:
        message = _about_nudge(run, action)
    else:
        return None
    refusal = run.check(action)
    return message._replace(detail=render(refusal.reason), colour=CORAL) if refusal else message


def _about_modifier(run: BricksMachine, wanted: str | None) -> Readout:
    """`wanted` is None on the tile of the modifier that is already held."""
    shown = wanted or run.state.modifier
    name, modifier = modifier_name(run.rules, shown), run.rules.modifier(shown)
    if wanted is None:
        detail = tr("{effect:capital}. Press again to put it back", effect=effect_text(modifier))
        return Readout(tr("{modifier} is on", modifier=name), detail, MINT)
    if modifier.cost:
        headline = tr_n(
            "{modifier}: {count} coin", "{modifier}: {count} coins", modifier.cost, modifier=name
        )
    else:
        headline = tr("{modifier}: free", modifier=name)
    return Readout(headline, tr("For one spin: {effect}", effect=effect_text(modifier)))


def _about_power(run: BricksMachine, wanted: str | None) -> Readout:
    """`wanted` is None on the key of the power that is in use."""
    rules, hero = run.rules, wanted or run.state.power or ""
    name, effect = power_name(rules, hero), effect_text(rules.hero_powers[hero])
    if wanted is None:
        detail = tr("{effect:capital}. Press again to put it back", effect=effect)
        return Readout(tr("{power} is on", power=name), detail, MINT)
    detail = tr("For one spin: {effect}", effect=effect)
    if hero in run.state.powers:
        return Readout(tr("Use {power}", power=name), detail)
    return Readout(
        tr("Build the {hero} for {power}", hero=figure_name(rules, hero), power=name), detail, SAGE
    )


def _about_bet(run: BricksMachine, bet: int) -> Readout:
    headline = tr("Raise the bet") if bet > run.state.bet else tr("Lower the bet")
    if _some_pay_alike(run.rules, bet):
        detail = tr_n(
            "A spin would cost {count} coin. Some heroes then pay alike",
            "A spin would cost {count} coins. Some heroes then pay alike",
            bet,
        )
    else:
        detail = tr_n("A spin would cost {count} coin", "A spin would cost {count} coins", bet)
    return Readout(headline, detail)


def _some_pay_alike(rules: BricksRules, bet: int) -> bool:
    """At a low bet, different values round to the same number of coins."""
    values = {figure.value for figure in rules.figures.values()}
    return len({pay(rules, value, bet, 0, NO_MODIFIER) for value in values}) < len(values)


def _about_nudge(run: BricksMachine, nudge: Nudge) -> Readout:
    rules = run.rules
    position = (run.state.positions[nudge.reel] + STEPS[nudge.direction]) % PARTS
    hero = figure_name(rules, rules.reels[nudge.reel][position])
    headlines = (
        msg("Nudge in the {hero}’s head", hero=hero),
        msg("Nudge in the {hero}’s body", hero=hero),
        msg("Nudge in the {hero}’s legs", hero=hero),
    )
    if run.effects.free_nudges:
        return Readout(render(headlines[nudge.reel]), tr("It costs nothing"))
    detail = tr_n(
        "It costs {count} coin and {share} of the win",
        "It costs {count} coins and {share} of the win",
        rules.nudges.cost,
        share=percent_message(rules.nudges.share),
    )
    return Readout(render(headlines[nudge.reel]), detail)
