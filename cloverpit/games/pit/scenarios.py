"""Classic's scenarios for the gallery, and its runs in the benchmark and the soak test."""

from collections.abc import Iterator

from cloverpit.app.game import Game
from cloverpit.core.catalogue import GAMES
from cloverpit.core.difficulty import Adaptation
from cloverpit.core.pit.actions import Buy, Pull
from cloverpit.core.pit.state import Phase, PitState
from cloverpit.devtools.scripted_runs import ScriptedRun
from cloverpit.devtools.scripting import (
    Scenario,
    draw_and_settle,
    pass_time,
    press,
    settle,
    start_scripted_run,
    tick_until,
)
from cloverpit.games.pit.screens.hints import HINT_IDS
from cloverpit.games.pit.scripted_runs import Moment, find_run
from cloverpit.games.pit_cabinet.animations import WinTier
from cloverpit.input.intents import Intent
from cloverpit.ui.screens.question import ask_to_restart

_BENCH_SPINS = 5


def approach(game: Game, moment: Moment) -> None:
    """Plays a real run up to the pull that brings `moment`."""
    scripted = find_run(game.session.config.game("pit").rules, moment)
    # The scripted run was found with this adaptation.
    game.screens.change_settings(hints_seen=HINT_IDS, adaptation=Adaptation.RULES)
    start_scripted_run(game, "pit", scripted.seed, scripted.actions[:-1])


def _after_spin(moment: Moment, *then: Intent) -> Scenario:
    def scenario(game: Game) -> None:
        approach(game, moment)
        for intent in (Intent.PULL, *then):
            game.router.route(intent)
            settle(game)

    return scenario


def _celebrating(tier: WinTier) -> Scenario:
    def scenario(game: Game) -> None:
        approach(game, lambda state, tiers: tiers[-1] is tier and bool(state.inventory.running))
        game.controller.pull()
        tick_until(game, lambda: game.controller.view.cabinet.tray.count)
        pass_time(game, 0.55)

    return scenario


def _question(game: Game) -> None:
    _after_spin(_mid_run)(game)
    ask_to_restart(game.screens)
    settle(game)


def _mid_run(state: PitState, tiers: list[WinTier]) -> bool:
    return len(tiers) == 4 and tiers[-1] is WinTier.MEDIUM and state.phase is Phase.PLAYING


SCENARIOS: dict[str, Scenario] = {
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
}


def benchmark(game: Game) -> Iterator[None]:
    """Five spins and a visit to the store, with a large win and then a jackpot."""
    scripted = find_run(
        game.session.config.game("pit").rules,
        lambda _, tiers: tiers[_BENCH_SPINS - 1 :] == [WinTier.JACKPOT] and WinTier.LARGE in tiers,
        _BENCH_SPINS,
    )
    start_scripted_run(game, "pit", scripted.seed)
    return _play(game, scripted)


def _play(game: Game, scripted: ScriptedRun) -> Iterator[None]:
    for action in scripted.actions:
        if isinstance(action, Buy):
            if game.screens.screen.name != "store":
                yield from press(game, Intent.STORE)
            game.screens.screen.focus = f"offer_{action.slot}"
            yield from press(game, Intent.CONFIRM, wait=0.6)
            continue
        if game.screens.screen.name == "store":
            yield from press(game, Intent.BACK)
        yield from press(game, Intent.PULL)
    yield from press(game, Intent.DOWN, wait=1)
    yield from press(game, Intent.CONFIRM, wait=2)  # cash out


def play_spins(game: Game, spins: int) -> None:
    """For the soak test: a random bot plays through the window, and starts again when it loses."""
    bot = GAMES["pit"].make_bot("random", "soak")
    game.screens.start_run()
    while spins > 0 and game.screens.running:
        draw_and_settle(game)
        machine = game.session.save_slot("pit").machine
        if machine is None or machine.state.is_over:
            game.screens.start_run()
        elif (action := bot.choose(machine)) == Pull():
            game.screens.close()
            game.devices.send(Intent.PULL)
            spins -= 1
        else:
            if isinstance(action, Buy) and game.screens.screen.at_controls:
                game.router.route(Intent.STORE)
            game.controller.act(action)
    draw_and_settle(game)
