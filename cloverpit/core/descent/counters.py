"""The counters that a run keeps for unlock goals. Files call one a `feat`."""

from typing import Literal, TypeAlias, assert_never, get_args

from cloverpit.core.messages import Message, msg, msg_n

# The best of any one run counts.
PeakCounter: TypeAlias = Literal[
    "floors",
    "stake_won",
    "best_pay",
    "most_groups",
    "most_symbols",
    "win_streak",
    "loss_streak",
    "top_level",
    "most_kin",
]
# These add up over all runs.
TotalCounter: TypeAlias = Literal[
    "spins",
    "nudges",
    "rolls",
    "holds",
    "bites",
    "columns",
    "diagonals",
    "fives",
    "wild_groups",
    "marked_groups",
    "early_spins",
    "full_interest",
    "purchases",
    "sales",
    "rerolls",
    "last_spin_saves",
    "tools",
    "edits",
    "answers",
    "bribes",
    "doors",
    "plays",
    "challenges",
    "runs",
]
RunCounter: TypeAlias = Literal[PeakCounter, TotalCounter]

PEAKS = frozenset(get_args(PeakCounter))


def record(counters: dict[str, int], counter: RunCounter, value: int = 1) -> None:
    if value > 0:
        before = counters.get(counter, 0)
        counters[counter] = max(before, value) if counter in PEAKS else before + value


def goal_words(counter: RunCounter, need: int) -> Message:
    match counter:
        case "floors":
            return msg("Clear floor {need:money}.", need=need)
        case "stake_won":
            return msg("Escape at stake {need:money}.", need=need)
        case "best_pay":
            return msg("Win {need:money} with one spin.", need=need)
        case "most_groups":
            return msg_n(
                "Win {count:money} group with one spin.",
                "Win {count:money} groups with one spin.",
                need,
            )
        case "most_symbols":
            return msg_n(
                "Win with {count:money} different symbol in one spin.",
                "Win with {count:money} different symbols in one spin.",
                need,
            )
        case "win_streak":
            return msg_n(
                "Win {count:money} spin in a row.", "Win {count:money} spins in a row.", need
            )
        case "loss_streak":
            return msg_n(
                "Lose {count:money} spin in a row.", "Lose {count:money} spins in a row.", need
            )
        case "top_level":
            return msg_n(
                "Raise a charm by {count:money} level.",
                "Raise a charm by {count:money} levels.",
                need,
            )
        case "most_kin":
            return msg_n(
                "Hold {count:money} charm of one family.",
                "Hold {count:money} charms of one family.",
                need,
            )
        case "spins":
            return msg_n("Play {count:money} spin.", "Play {count:money} spins.", need)
        case "nudges":
            return msg_n("Nudge {count:money} reel.", "Nudge {count:money} reels.", need)
        case "rolls":
            return msg_n("Roll {count:money} row.", "Roll {count:money} rows.", need)
        case "holds":
            return msg_n("Play {count:money} hold.", "Play {count:money} holds.", need)
        case "bites":
            return msg_n("Be bitten {count:money} time.", "Be bitten {count:money} times.", need)
        case "columns":
            return msg_n("Win {count:money} column.", "Win {count:money} columns.", need)
        case "diagonals":
            return msg_n("Win {count:money} diagonal.", "Win {count:money} diagonals.", need)
        case "fives":
            return msg_n(
                "Win {count:money} group of five.", "Win {count:money} groups of five.", need
            )
        case "wild_groups":
            return msg_n(
                "Win {count:money} group with a wild.",
                "Win {count:money} groups with a wild.",
                need,
            )
        case "marked_groups":
            return msg_n(
                "Win {count:money} group with a mark.",
                "Win {count:money} groups with a mark.",
                need,
            )
        case "early_spins":
            return msg_n(
                "Pay early with {count:money} spin to spare, in all.",
                "Pay early with {count:money} spins to spare, in all.",
                need,
            )
        case "full_interest":
            return msg_n(
                "Earn the most interest allowed {count:money} time.",
                "Earn the most interest allowed {count:money} times.",
                need,
            )
        case "purchases":
            return msg_n("Make {count:money} purchase.", "Make {count:money} purchases.", need)
        case "sales":
            return msg_n("Sell {count:money} charm.", "Sell {count:money} charms.", need)
        case "rerolls":
            return msg_n(
                "Reroll the store {count:money} time.",
                "Reroll the store {count:money} times.",
                need,
            )
        case "last_spin_saves":
            return msg_n(
                "Reach the debt on a floor's last spin {count:money} time.",
                "Reach the debt on a floor's last spin {count:money} times.",
                need,
            )
        case "tools":
            return msg_n("Use {count:money} tool.", "Use {count:money} tools.", need)
        case "edits":
            return msg_n("Make {count:money} edit.", "Make {count:money} edits.", need)
        case "answers":
            return msg_n(
                "Answer {count:money} boss's move.", "Answer {count:money} bosses' moves.", need
            )
        case "bribes":
            return msg_n("Pay {count:money} bribe.", "Pay {count:money} bribes.", need)
        case "doors":
            return msg_n("Go through {count:money} door.", "Go through {count:money} doors.", need)
        case "plays":
            return msg_n(
                "Play a charm by hand {count:money} time.",
                "Play charms by hand {count:money} times.",
                need,
            )
        case "challenges":
            return msg_n("Win {count:money} challenge.", "Win {count:money} challenges.", need)
        case "runs":
            return msg_n("Go down {count:money} time.", "Go down {count:money} times.", need)
        case _:
            assert_never(counter)
