"""Names and effects as messages. They are made from the rules, so they stay true under a mod."""

from cloverpit.core.bricks.rules import (
    REEL_NAMES,
    REELS,
    BricksRules,
    Effects,
    ReelName,
    Twist,
    reel_numbers,
)
from cloverpit.core.fixed import ONE, percent_message
from cloverpit.core.messages import Listed, Message, listed, msg, named

_PARTS = (msg("head"), msg("body"), msg("legs"))
_REVERSED = (msg("heads reversed"), msg("bodies reversed"), msg("legs reversed"))
_SHUTTERED = (msg("heads shuttered"), msg("bodies shuttered"), msg("legs shuttered"))


def figure_name(rules: BricksRules, figure: str) -> Message:
    return named("figures", figure, rules.figures[figure].name)


def modifier_name(rules: BricksRules, name: str | None) -> Message:
    return named("store", name, rules.store[name].name) if name else msg("No modifier")


def power_name(rules: BricksRules, hero: str) -> Message:
    return named("powers", hero, rules.hero_powers[hero].name)


def twist_text(twist: Twist) -> Listed | None:
    """Such as "bodies reversed, legs shuttered"."""
    changes = [
        *(
            [msg("all reels reversed")]
            if len({*twist.reverse}) == REELS
            else _each(_REVERSED, twist.reverse)
        ),
        *(
            [msg("all reels shuttered")]
            if len({*twist.shutter}) == REELS
            else _each(_SHUTTERED, twist.shutter)
        ),
    ]
    if twist.order != REEL_NAMES:
        first, second, third = _each(_PARTS, twist.order)
        changes.append(
            msg("stop {first}, {second}, then {third}", first=first, second=second, third=third)
        )
    return listed(changes, "comma") if changes else None


def _each(words: tuple[Message, ...], reels: tuple[ReelName, ...]) -> list[Message]:
    return [words[reel] for reel in reel_numbers(reels)]


def effect_text(effects: Effects) -> Listed | Message:
    """Such as "reels at 160% speed, wins +50%"."""
    slowest, fastest = min(effects.speeds), max(effects.speeds)
    low, high = percent_message(slowest), percent_message(fastest)
    phrases = []
    if slowest < fastest:
        phrases.append(msg("each reel at {low} to {high} speed", low=low, high=high))
    elif slowest != ONE:
        phrases.append(msg("reels at {share} speed", share=low))
    if effects.bonus:
        phrases.append(msg("wins +{bonus}", bonus=percent_message(effects.bonus)))
    if effects.bounty_bonus:
        phrases.append(msg("bounties +{bonus}", bonus=percent_message(effects.bounty_bonus)))
    if effects.toll_cut:
        phrases.append(msg("{share} off a toll due now", share=percent_message(effects.toll_cut)))
    switches = (
        (effects.pairs_win, msg("two matching reels win")),
        (effects.side_columns_win, msg("all three columns win")),
        (effects.free_nudges, msg("nudges cost nothing")),
        (effects.no_nudges, msg("no nudges")),
        (effects.no_twist, msg("no twist")),
        (effects.keeps_poster, msg("a caught hero’s poster stays up")),
    )
    phrases += [words for on, words in switches if on]
    return listed(phrases, "comma") if phrases else msg("no effect")
