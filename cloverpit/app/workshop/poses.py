"""Brings the game to each of its screens."""

import time
from collections.abc import Callable

from cloverpit.app.game import Game
from cloverpit.app.workshop.takes import Moment, find_take
from cloverpit.core.difficulty import Adaptation
from cloverpit.core.pit.state import Phase, PitState
from cloverpit.errors import RunError
from cloverpit.input.intents import Intent
from cloverpit.scene.cabinets.pit.spin_show import WinTier
from cloverpit.ui.hints import HINT_IDS
from cloverpit.ui.host import Host, Screen
from cloverpit.ui.screens.help import HelpScreen
from cloverpit.ui.screens.keys import KeysScreen
from cloverpit.ui.screens.question import ask_to_restart
from cloverpit.ui.screens.records import RecordsScreen
from cloverpit.ui.screens.settings import SettingsScreen

_TICK = 1 / 30
_PATIENCE_SECONDS = 30


def pass_time(game: Game, seconds: float) -> None:
    """Without drawing, which is what takes the time."""
    for _ in range(round(seconds / _TICK)):
        game.tick(_TICK)


def tick_until(game: Game, done: Callable[[], object], tick: float = _TICK) -> int:
    """The ticks that it took, at least one. A game that is stuck raises an error."""
    deadline = time.monotonic() + _PATIENCE_SECONDS
    ticks = 0
    while not (ticks and done()):
        if time.monotonic() > deadline:
            raise RunError(f"The game is stuck on its {game.flow.screen.name} screen.")
        game.tick(tick)
        ticks += 1
        game.table.odds_worker.wait()  # this loop would starve its thread, as drawing never does
    return ticks


def settle(game: Game) -> None:
    tick_until(game, lambda: game.settled)
    pass_time(game, 0.5)


def approach(game: Game, moment: Moment) -> None:
    """Plays a real run up to the pull that brings `moment`."""
    session = game.session
    take = find_take(session.config.pit, moment)
    game.flow.change_settings(hints_seen=HINT_IDS, adaptation=Adaptation.RULES)  # as the take had
    session.start(take.seed)
    for action in take.actions[:-1]:
        session.act(action)
    game.flow.continue_run()
    settle(game)


def _after_spin(moment: Moment, *then: Intent) -> Callable[[Game], None]:
    def pose(game: Game) -> None:
        approach(game, moment)
        for intent in (Intent.PULL, *then):
            game.router.route(intent)
            settle(game)

    return pose


def _celebrating(tier: WinTier) -> Callable[[Game], None]:
    def pose(game: Game) -> None:
        approach(game, lambda state, tiers: tiers[-1] is tier and bool(state.inventory.running))
        game.table.pull()
        tick_until(game, lambda: game.table.view.cabinet.tray.count)
        pass_time(game, 0.55)

    return pose


def _from_menu(screen: Callable[[Host], Screen] | None) -> Callable[[Game], None]:
    def pose(game: Game) -> None:
        game.flow.show_menu()
        settle(game)
        if screen:
            game.flow.open(screen(game.flow))
            settle(game)

    return pose


def _question(game: Game) -> None:
    _after_spin(_mid_run)(game)
    ask_to_restart(game.flow)
    settle(game)


def _mid_run(state: PitState, tiers: list[WinTier]) -> bool:
    return len(tiers) == 4 and tiers[-1] is WinTier.MEDIUM and state.phase is Phase.PLAYING


POSES: dict[str, Callable[[Game], None]] = {
    "menu": _from_menu(None),
    "playing": _after_spin(_mid_run),
    "odds": _after_spin(_mid_run, Intent.ODDS),
    "store": _after_spin(_mid_run, Intent.STORE),
    "big_win": _celebrating(WinTier.LARGE),
    "jackpot": _celebrating(WinTier.JACKPOT),
    "win": _after_spin(lambda state, _: state.phase is Phase.WIN),
    "cashed_out": _after_spin(
        lambda state, _: state.phase is Phase.WIN, Intent.DOWN, Intent.CONFIRM
    ),
    "game_over": _after_spin(lambda state, _: state.phase is Phase.GAME_OVER),
    "paused": _after_spin(_mid_run, Intent.PAUSE),
    "question": _question,
    "help": _from_menu(HelpScreen),
    "records": _from_menu(RecordsScreen),
    "settings": _from_menu(SettingsScreen),
    "keys": _from_menu(KeysScreen),
}
