"""`cloverpit odds`: the exact odds of one of Classic's spins."""

import json
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from cloverpit.core.fixed import ONE, Fixed, decimal_text
from cloverpit.core.pit.odds import odds_of
from cloverpit.core.pit.rules import PitRules
from cloverpit.games.pit.commands.items import held_items
from cloverpit.mods.config import load_config
from cloverpit.terminal.output import print_table, say


def print_odds(mods: Sequence[Path], items: Sequence[str], luck: Fixed, *, as_json: bool) -> None:
    rules = load_config(*mods).game("pit").rules
    figures = _figures(rules, held_items(rules, items), luck)
    if as_json:
        print(json.dumps(figures))
    else:
        _print_words(rules, figures)


def _figures(rules: PitRules, held: tuple[str, ...], luck: Fixed) -> dict[str, Any]:
    modifiers = rules.modifiers(held)
    cost, jackpot = rules.economy.round_cost(0), rules.economy.jackpot(0)
    odds = odds_of(rules.bare_terms(held, luck), cost, jackpot)
    spread = odds.spread
    if modifiers.sure_win and spread:
        spread = spread.redrawn(cost, rules.reels.sure_win_draws)
    return {
        "net_luck": (luck + modifiers.luck - modifiers.difficulty) / ONE,
        "items": held,
        "sure_win": modifiers.sure_win,
        "mean_pay": spread.mean if spread else odds.mean_pay,
        "hit_rate": 1.0 if modifiers.sure_win else odds.hit_rate,
        "standard_deviation": spread.deviation if spread else None,
        "beats_cost": spread.at_least(cost + 1) if spread else None,
        "jackpot": spread.at_least(jackpot) if spread else None,
        "largest_pay": int(spread.pays[-1]) if spread else None,
        "symbol_chances": odds.symbol_chances,
        "symbol_shares": odds.symbol_shares,
        "line_shares": odds.line_shares,
    }


def _print_words(rules: PitRules, figures: dict[str, Any]) -> None:
    held = [
        rules.store.items[item].name + f" ×{copies}" * (copies > 1)
        for item, copies in Counter(figures["items"]).items()
    ]
    luck = decimal_text(round(figures["net_luck"] * ONE), signed=True)
    say(f"One spin at net luck {luck}, with {', '.join(held) or 'no items'}")
    say()
    rows = {"Mean pay": f"{figures['mean_pay']:,.6f}", "Any pay": f"{figures['hit_rate']:.4%}"}
    if figures["jackpot"] is not None:
        economy = rules.economy
        rows[f"More than the first cost of {economy.spin_cost:,}"] = f"{figures['beats_cost']:.4%}"
        rows[f"First jackpot, {economy.jackpot(0):,} or more"] = _one_in(figures["jackpot"])
        rows["Standard deviation"] = f"{figures['standard_deviation']:,.4f}"
        rows["Largest pay"] = f"{figures['largest_pay']:,}"
    print_table([[label, value] for label, value in rows.items()])

    say()
    chances, shares = figures["symbol_chances"], figures["symbol_shares"]
    symbols = [
        [symbol.name, f"{chances[symbol_id]:.2%}", f"{shares[symbol_id]:.2%}"]
        for symbol_id, symbol in rules.symbols.items()
    ]
    print_table([["Symbol", "In a cell", "Share of pay"], *symbols])
    say()
    names = [*(line.name for line in rules.lines.values()), "Columns"]
    lines = zip(names, figures["line_shares"].values(), strict=True)
    print_table([["Line", "Share of pay"], *([name, f"{share:.2%}"] for name, share in lines)])

    if figures["jackpot"] is None:
        say()
        say("These rules are too large to work out the chance of each pay.")
    if figures["sure_win"]:
        say()
        left_out = "The shares" if figures["jackpot"] is not None else "The mean and the shares"
        say(f"{left_out} leave out the sure win.")


def _one_in(chance: float) -> str:
    if not chance:
        return "never"
    return f"1 in {1 / chance:,.0f}" if 1e-12 < chance < 0.01 else f"{chance * 100:.4g}%"
