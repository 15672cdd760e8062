"""Descent's gallery scenarios, and its runs in the benchmark."""

from collections.abc import Iterator, Sequence

from cloverpit.app.game import Game
from cloverpit.core.descent import events as ev
from cloverpit.core.descent.actions import Action, Collect, Descend, PayDebt, Pull
from cloverpit.core.descent.machine import DescentMachine
from cloverpit.core.descent.shop import put_in_case
from cloverpit.core.descent.state import Phase
from cloverpit.devtools.scripting import Scenario, linger, settle
from cloverpit.games.descent.boss_scenarios import BOSS_SCENARIOS
from cloverpit.games.descent.controller import DescentController
from cloverpit.games.descent.landing_scenarios import LANDING_SCENARIOS
from cloverpit.games.descent.screens.gifts import GiftsScreen
from cloverpit.games.descent.screens.welcome import WelcomeScreen
from cloverpit.games.descent.scripted_runs import Moment, Script, Start
from cloverpit.games.descent.staging import Finder, after, at, attach, during, until
from cloverpit.games.descent.workbench_scenarios import WORKBENCH_SCENARIOS

_BENCH_SPINS = 4
_BUSIEST_STEPS = 20


def _has(kind: type) -> Moment:
    return lambda _, events: any(isinstance(event, kind) for event in events)


def _tricks_on(floor: int) -> Finder:
    def moment(run: DescentMachine, _: Sequence[ev.Event]) -> object:
        waiting = run.state.phase is Phase.TRICKS and run.state.charges >= 2
        return waiting and len(run.standing().groups) >= 2

    return until(moment, Start(floor))


def _long_count(run: DescentMachine, events: Sequence[ev.Event]) -> bool:
    counted = (event for event in events if isinstance(event, ev.Counted))
    long = any(len(event.pay.steps) >= _BUSIEST_STEPS for event in counted)
    return long and run.state.phase is Phase.READY


def _can_pay_early(run: DescentMachine, _: Sequence[ev.Event]) -> bool:
    state = run.state
    return state.phase is Phase.READY and state.spins_used > 0 and state.money >= run.debt


def _can_pay_after_tricks(run: DescentMachine, events: Sequence[ev.Event]) -> bool:
    spent = run.full_charges - run.state.charges
    return _can_pay_early(run, events) and run.state.spins_used == _BENCH_SPINS and spent >= 2


def _marked(run: DescentMachine, _: Sequence[ev.Event]) -> bool:
    marks = sum(bool(mark) for row in run.state.drums.mark_grid for mark in row)
    return run.state.phase is Phase.TRICKS and marks >= 3


def _fall_short(run: DescentMachine) -> None:
    state = run.state
    state.phase, state.spins_left, state.money = Phase.DUE, 0, run.debt - run.sell_price(0)


def _offer_side_go(run: DescentMachine) -> None:
    run.state.side_go = min(run.rules.side_go.games, default=None)


def _fill_the_case(run: DescentMachine) -> None:
    run.state.money = 10 * run.debt
    for charm in run.rules.charms:
        if len(run.state.shelf) < run.slots and charm != run.state.offers[0].item:
            put_in_case(run, charm)


def _gifts(game: Game) -> None:
    at(after(Start(1)))(game)
    assert isinstance(game.controller, DescentController)
    game.screens.open(GiftsScreen(game.screens, game.controller))
    settle(game)


def _lost_deep(run: DescentMachine, _: Sequence[ev.Event]) -> bool:
    return run.state.phase is Phase.LOST and run.state.floor >= min(5, run.last_floor)


def _welcome(game: Game) -> None:
    game.screens.show_menu()
    game.screens.open_lobby("descent")
    assert isinstance(game.controller, DescentController)
    game.screens.open(WelcomeScreen(game.screens, game.controller))
    settle(game)


def _guided(*actions: Action) -> Scenario:
    return at(lambda _: Script("GUIDE", None, actions, {"guided": True}))


_PAST_UNLOCKS = "skip", "next"
_LOBBY = *_PAST_UNLOCKS, "lobby"
_LAST_DEBT = Start(-1, percent=120, phase=-1)
_COUNTED = until(_long_count, Start(5, charms=("kite", "anvil", "snowball")))
_COVERED = until(_can_pay_early, Start(3, percent=130))
_LOST = until(_has(ev.GameOver))
_WON = after(_LAST_DEBT, PayDebt())

SCENARIOS: dict[str, Scenario] = {
    "playing": at(_tricks_on(3), focus="nudge_down_2"),
    "holding": at(_tricks_on(2), "hold_1", "hold_2", focus="respin"),
    "marks": at(until(_marked, Start(3, charms=("gold_leaf", "chisel")))),
    "counting": during(_COUNTED, 2.3),
    "sum": at(_COUNTED, "sum"),
    "odds": at(_COUNTED, "odds"),
    "store": at(_COVERED, "store"),
    "charm": at(_COUNTED, "charm_1"),
    "debt": at(_COVERED, "pay"),
    "due": at(after(Start(3)), change=_fall_short),
    "side_go": at(after(Start(3)), change=_offer_side_go),
    "lift": during(after(Start(3, percent=130), PayDebt(), Descend()), 3.6),
    **{f"floor_{floor}": at(_tricks_on(floor)) for floor in (1, 4, 5, 6, 7, 8)},
    **WORKBENCH_SCENARIOS,
    **BOSS_SCENARIOS,
    **LANDING_SCENARIOS,
    "swap": at(after(Start(3)), "store", "offer_0", change=_fill_the_case),
    "gifts": _gifts,
    "welcome": _welcome,
    "guide": _guided(),
    "guide_line": _guided(Pull()),
    "guide_nudge": _guided(Pull(), Collect(), Pull()),
    "unlock": at(until(_lost_deep)),
    "game_over": at(_LOST, *_PAST_UNLOCKS),
    "review": at(until(_lost_deep), *_PAST_UNLOCKS, "review"),
    "ending": during(_WON, 8.5),
    "true_ending": during(after(_LAST_DEBT._replace(stake=-1), PayDebt()), 9.5),
    "win": at(_WON, *_PAST_UNLOCKS),
    "lobby": at(_LOST, *_LOBBY),
    "seed": at(_LOST, *_LOBBY, "seed"),
    "challenges": at(_LOST, *_LOBBY, "challenges"),
    "collection": at(_LOST, *_LOBBY, "collection", focus="charm_kite"),
    "bosses_met": at(_LOST, *_LOBBY, "collection", "tab_2"),
    "deeds": at(_LOST, *_LOBBY, "collection", "tab_4"),
    "history": at(_LOST, *_LOBBY, "history"),
    "past_run": at(_LOST, *_LOBBY, "history", "run_0"),
}


def benchmark(game: Game) -> Iterator[None]:
    """The first spins of the third floor, with their tricks, and the lift to the fourth."""
    script = until(_can_pay_after_tricks, Start(3, percent=130))(game)
    attach(game, script._replace(actions=()))
    landing = [Descend()] if game.controller.machine.has("landings") else []
    return _play(game, [*script.actions, PayDebt(), *landing])


def benchmark_busiest(game: Game) -> Iterator[None]:
    """A long count, with most of the shelf firing."""
    script = _COUNTED(game)
    attach(game, script._replace(actions=script.actions[:-1]))
    return _play(game, script.actions[-1:], wait=2)


def _play(game: Game, actions: Sequence[Action], wait: float = 0.3) -> Iterator[None]:
    for action in actions:
        game.controller.act(action)
        yield
        while not game.settled and game.screens.running:
            yield
        yield from linger(wait)
