"""The rules in words, made from their numbers so that a mod is described truly."""

from cloverpit.core.bricks.odds import Outcomes
from cloverpit.core.bricks.rules import MODIFIERS, BricksRules, Modifier, Speeds
from cloverpit.core.fixed import ONE, decimal_text, percent_text

PART_NAMES = ("head", "body", "legs")


def speed_text(speeds: Speeds, level: int) -> str:
    """As a multiple of the first level's."""
    times = speeds.by_level[level] / speeds.start
    return f"×{times:.{times < 10:d}f}"


def effect_text(modifier: Modifier) -> str:
    slowest, fastest = min(modifier.speeds), max(modifier.speeds)
    effects = {
        f"reels at {percent_text(slowest)} speed": slowest == fastest != ONE,
        f"each reel at {percent_text(slowest)} to {percent_text(fastest)} speed": slowest < fastest,
        f"wins +{percent_text(modifier.bonus)}": modifier.bonus > 0,
        "two matching reels win": modifier.pairs_win,
        "all three columns win": modifier.side_columns_win,
    }
    return ", ".join(text for text, applies in effects.items() if applies) or "no effect"


def describe(rules: BricksRules) -> list[str]:
    figures = (rules.figures[figure] for figure in rules.ranked)
    bets, nudges, speed = rules.bets, rules.nudges, rules.speed
    most = f" (never over {bets.most_coins:,})" if bets.most_coins else ""
    lines = [
        f"{bets.starting_coins:,} coins{most}, bets of 1 to {bets.top_bet}",
        ", ".join(f"{its.name} x{decimal_text(its.value)}" for its in figures),
        f"{nudges.most} nudges, each for {nudges.cost} and {percent_text(nudges.share)} of the win",
        f"{decimal_text(speed.start)} parts a second, x{decimal_text(speed.growth)} for each "
        f"{speed.level_score:,} won, up to {decimal_text(speed.top)}",
    ]
    for name in (None, *MODIFIERS):
        modifier = rules.modifier(name)
        outcomes = Outcomes(rules, modifier)
        back = max(outcomes.blind(bet).share_back for bet in range(1, bets.top_bet + 1))
        terms = f" ({modifier.cost}; {effect_text(modifier)})" if name else ""
        warning = ", so a run may never end" if back >= 1 else ""
        lines.append(f"{modifier.name}{terms}: blind play returns up to {float(back):.1%}{warning}")
    return lines
