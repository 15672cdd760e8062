"""Descent's gallery scenarios, and its runs in the benchmark."""

from collections.abc import Iterator, Sequence

from cloverpit.app.game import Game
from cloverpit.core.descent import events as ev
from cloverpit.core.descent.actions import Action, PayDebt, Pull
from cloverpit.core.descent.machine import DescentMachine
from cloverpit.core.descent.state import Phase
from cloverpit.devtools.scripted_runs import ScriptedRun
from cloverpit.devtools.scripting import Scenario, linger, pass_time, settle, start_scripted_run
from cloverpit.games.descent.boss_scenarios import BOSS_SCENARIOS
from cloverpit.games.descent.screens.hints import HINT_IDS
from cloverpit.games.descent.scripted_runs import Moment, find_run
from cloverpit.games.descent.workbench_scenarios import WORKBENCH_SCENARIOS

_BENCH_SPINS = 4
_BUSIEST_STEPS = 20


def _run_to(game: Game, moment: Moment) -> ScriptedRun:
    return find_run(game.session.save_slot("descent").config.rules, moment)


def _attach(game: Game, seed: str, actions: Sequence[Action]) -> None:
    game.screens.change_settings(hints_seen=HINT_IDS)
    start_scripted_run(game, "descent", seed, actions)


def _activate(game: Game, controls: Sequence[str]) -> None:
    for name in controls:
        if (control := game.interface.page.find(name)) and control.activate:
            control.activate()
        settle(game)


def _at(moment: Moment, *then: str, focus: str | None = None) -> Scenario:
    def scenario(game: Game) -> None:
        _attach(game, *_run_to(game, moment))
        _activate(game, then)
        if focus:
            game.screens.screen.focus = focus
            pass_time(game, 0.4)

    return scenario


def _during(moment: Moment, seconds: float) -> Scenario:
    def scenario(game: Game) -> None:
        seed, actions = _run_to(game, moment)
        _attach(game, seed, actions[:-1])
        game.controller.act(actions[-1])
        pass_time(game, seconds)

    return scenario


def _lobby(*then: str) -> Scenario:
    def scenario(game: Game) -> None:
        _attach(game, *_run_to(game, _has(ev.GameOver)))
        _activate(game, ("lobby", *then))

    return scenario


def _has(kind: type) -> Moment:
    return lambda _, events: any(isinstance(event, kind) for event in events)


def _tricks_on(floor: int) -> Moment:
    def moment(run: DescentMachine, _: Sequence[ev.Event]) -> object:
        state = run.state
        waiting = state.phase is Phase.TRICKS and state.charges >= 2
        return waiting and state.floor == floor and len(run.standing().groups) >= 2

    return moment


def _long_count(run: DescentMachine, events: Sequence[ev.Event]) -> bool:
    counted = (event for event in events if isinstance(event, ev.Counted))
    long = any(len(event.pay.steps) >= _BUSIEST_STEPS for event in counted)
    return long and run.state.phase is Phase.READY and len(run.state.shelf) >= 4


def _can_pay_early(run: DescentMachine, _: Sequence[ev.Event]) -> bool:
    state = run.state
    at_rest = state.phase is Phase.READY and not state.side_go
    return at_rest and state.floor == 3 and state.money >= run.debt


def _can_pay_after_tricks(run: DescentMachine, events: Sequence[ev.Event]) -> bool:
    spent = run.full_charges - run.state.charges
    return _can_pay_early(run, events) and run.state.spins_used == _BENCH_SPINS and spent >= 4


def _must_sell(run: DescentMachine, _: Sequence[ev.Event]) -> bool:
    return run.state.phase is Phase.DUE and run.state.money < run.debt


def _marked(run: DescentMachine, _: Sequence[ev.Event]) -> bool:
    marks = sum(bool(mark) for row in run.state.drums.mark_grid for mark in row)
    return run.state.phase is Phase.TRICKS and marks >= 3


def _house_rule(_: DescentMachine, events: Sequence[ev.Event]) -> bool:
    return any(isinstance(event, ev.FloorReached) and event.floor == 4 for event in events)


SCENARIOS: dict[str, Scenario] = {
    "playing": _at(_tricks_on(3), focus="nudge_down_2"),
    "holding": _at(_tricks_on(2), "hold_1", "hold_2", focus="respin"),
    "marks": _at(_marked),
    "counting": _during(_long_count, 2.3),
    "sum": _at(_long_count, "sum"),
    "odds": _at(_long_count, "odds"),
    "store": _at(_can_pay_early, "store"),
    "charm": _at(_long_count, "charm_1"),
    "debt": _at(_can_pay_early, "pay"),
    "due": _at(_must_sell),
    "side_go": _at(_has(ev.BonusRoundOffered)),
    "lift": _during(_house_rule, 3.6),
    **{f"floor_{floor}": _at(_tricks_on(floor)) for floor in (1, 4, 5, 6, 7, 8)},
    **WORKBENCH_SCENARIOS,
    **BOSS_SCENARIOS,
    "game_over": _at(_has(ev.GameOver)),
    "ending": _during(_has(ev.Escaped), 8.5),
    "win": _at(_has(ev.Escaped)),
    "lobby": _lobby(),
    "seed": _lobby("seed"),
    "collection": _lobby("collection"),
    "deeds": _lobby("collection", "turn"),
    "history": _lobby("history"),
    "past_run": _lobby("history", "run_0"),
}


def benchmark(game: Game) -> Iterator[None]:
    """The first spins of the third floor, with their tricks, and the lift to the fourth."""
    seed, actions = _run_to(game, _can_pay_after_tricks)
    first = [at for at, action in enumerate(actions) if isinstance(action, Pull)][-_BENCH_SPINS]
    _attach(game, seed, actions[:first])
    return _play(game, [*actions[first:], PayDebt()])


def benchmark_busiest(game: Game) -> Iterator[None]:
    """A long count, with most of the shelf firing."""
    seed, actions = _run_to(game, _long_count)
    _attach(game, seed, actions[:-1])
    return _play(game, actions[-1:], wait=2)


def _play(game: Game, actions: Sequence[Action], wait: float = 0.3) -> Iterator[None]:
    for action in actions:
        game.controller.act(action)
        yield
        while not game.settled and game.screens.running:
            yield
        yield from linger(wait)
