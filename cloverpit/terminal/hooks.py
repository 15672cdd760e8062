"""What a game may add to `simulate`, `check` and `score`. Its `GameSpec` loads each hook."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from cloverpit.core.catalogue import GameInfo
    from cloverpit.core.paylines import Group
    from cloverpit.core.symbols import Grid
    from cloverpit.mods.config import Config
    from cloverpit.terminal.grids import GridForm


class SimulateHook(NamedTuple):
    """It is loaded to build the parser, whichever game is chosen, so it must import little."""

    extra_bots: Sequence[str]
    add_play_flags: Callable[[ArgumentParser], None]  # listed beside --bot
    add_report_flags: Callable[[ArgumentParser], None]  # listed beside --json
    # Called when another game is chosen. Raises InputError if one of the flags above was given.
    refuse_flags: Callable[["GameInfo", Namespace], None]
    run: Callable[["GameInfo", Namespace], int]  # returns the exit status


class CheckHook(NamedTuple):
    """For a game whose report needs more of a mod than its rules: the pictures and the policy."""

    describe_config: Callable[["Config"], Iterable[str]]  # replaces `Ruleset.describe`
    is_policy: Callable[[Path], bool]
    # Given a policy, a mod's folder, or None for the built-in one. Raises InputError if damaged.
    describe_policy: Callable[[Path | None], str]


class GridPay(NamedTuple):
    pay: int
    groups: Sequence["Group"]


class Scorer(NamedTuple):
    form: "GridForm"
    score: Callable[["Grid"], GridPay]
