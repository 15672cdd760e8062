"""The rules and their odds in English, for `cloverpit check`."""

from collections.abc import Iterator

from cloverpit.core.bricks.odds import Outcomes
from cloverpit.core.bricks.rules import MODIFIERS, BricksRules
from cloverpit.core.bricks.wording import effect_text
from cloverpit.core.fixed import decimal_text, percent_text
from cloverpit.core.messages import Message


def describe(rules: BricksRules) -> list[Message | str]:
    figures = (rules.figures[figure] for figure in rules.ranked)
    bets, nudges, speed = rules.bets, rules.nudges, rules.speed
    limit = f" (never over {bets.most_coins:,})" if bets.most_coins else ""
    return [
        f"{bets.starting_coins:,} coins{limit}, bets of 1 to {bets.top_bet}",
        ", ".join(f"{figure.name} x{decimal_text(figure.value)}" for figure in figures),
        f"{nudges.most} nudges, each for {nudges.cost} and {percent_text(nudges.share)} of the win",
        f"{decimal_text(speed.start)} parts a second, x{decimal_text(speed.growth)} for each "
        f"{speed.level_score:,} won, up to {decimal_text(speed.top)}",
        *(_describe_modifier(rules, name) for name in (None, *MODIFIERS)),
        *_describe_options(rules),
    ]


def _describe_options(rules: BricksRules) -> Iterator[Message | str]:
    if easing := rules.speed.easing:
        yield f"Above {decimal_text(easing.above)} parts a second, x{decimal_text(easing.growth)}"
    if wanted := rules.wanted:
        bounties = f"x{min(wanted.bounties)} to x{max(wanted.bounties)}"
        yield f"{wanted.posters} wanted, with bounties of {bounties}, {wanted.rise:+} a spin"
    if twists := rules.twists:
        yield f"A cycle of {len(twists.cycle)} twists, one for each {twists.each}"
    if toll := rules.toll:
        yield f"A toll every {toll.every} spins: {toll.first:,}, then {toll.rise:,} more each time"
    for hero, power in rules.hero_powers.items():
        values = {"name": power.name, "effect": effect_text(power)}
        yield Message(f"{{name}} ({hero}): {{effect}}", tuple(values.items()))


def _describe_modifier(rules: BricksRules, name: str | None) -> Message | str:
    modifier = rules.modifier(name)
    outcomes = Outcomes(rules, modifier)
    back = max(outcomes.blind(bet).share_back for bet in range(1, rules.bets.top_bet + 1))
    warning = ", so a run may never end" if back >= 1 else ""
    verdict = f"blind play returns up to {float(back):.1%}{warning}"
    if not name:
        return f"{modifier.name}: {verdict}"
    # Not `msg`, which would offer this line to translators.
    values = {"name": modifier.name, "effect": effect_text(modifier), "verdict": verdict}
    return Message(f"{{name}} ({modifier.cost}; {{effect}}): {{verdict}}", tuple(values.items()))
