"""Names and effects as messages. They are made from the rules, so they stay true under a mod."""

from cloverpit.core.bricks.rules import BricksRules, Modifier
from cloverpit.core.fixed import ONE, percent_message
from cloverpit.core.messages import Listed, Message, listed, msg, named


def figure_name(rules: BricksRules, figure: str) -> Message:
    return named("figures", figure, rules.figures[figure].name)


def modifier_name(rules: BricksRules, name: str | None) -> Message:
    return named("store", name, rules.store[name].name) if name else msg("No modifier")


def effect_text(modifier: Modifier) -> Listed | Message:
    """Such as "reels at 160% speed, wins +50%"."""
    slowest, fastest = min(modifier.speeds), max(modifier.speeds)
    low, high = percent_message(slowest), percent_message(fastest)
    effects = []
    if slowest < fastest:
        effects.append(msg("each reel at {low} to {high} speed", low=low, high=high))
    elif slowest != ONE:
        effects.append(msg("reels at {share} speed", share=low))
    if modifier.bonus:
        effects.append(msg("wins +{bonus}", bonus=percent_message(modifier.bonus)))
    if modifier.pairs_win:
        effects.append(msg("two matching reels win"))
    if modifier.side_columns_win:
        effects.append(msg("all three columns win"))
    return listed(effects, "comma") if effects else msg("no effect")
