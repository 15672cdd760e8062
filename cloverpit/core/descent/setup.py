"""What is chosen before a run, and the start of one."""

from collections.abc import Iterable
from typing import Annotated

from pydantic import Field, ValidationError

from cloverpit.core import rng
from cloverpit.core.catalogue import DAILY_SEED
from cloverpit.core.descent import floors, guide
from cloverpit.core.descent.reels import Face, StoppedReels
from cloverpit.core.descent.rules import DescentRules
from cloverpit.core.descent.run import DescentRun
from cloverpit.core.descent.state import DescentState, Held
from cloverpit.core.descent.strip_reels import at_rest
from cloverpit.core.descent.strips import Strips, deal
from cloverpit.core.machine import Setup
from cloverpit.core.schema import Rule

Daily = Annotated[str, Field(max_length=40)]  # its date


class _Choices(Rule):
    stake: int = 1
    machine: str | None = None
    charms: list[str] | None = None
    daily: Daily | None = None
    guided: bool | None = None


def make_setup(
    stake: int = 1, machine: str | None = None, charms: Iterable[str] | None = None
) -> Setup:
    """With no `charms`, the store may offer them all."""
    pool = None if charms is None else sorted(charms)
    return _Choices(stake=stake, machine=machine, charms=pool).model_dump(exclude_none=True)


def daily(rules: DescentRules, date: str) -> tuple[str, Setup]:
    """The seed and setup of a date such as "2026-12-25". Every charm is open, so all play alike."""
    seed = DAILY_SEED + date
    (machine,) = rng.pick(sorted(rules.machines), rng.words(seed, "machine", 0, 1))
    return seed, {**make_setup(machine=machine), "daily": date}


def new_run(rules: DescentRules, seed: str, setup: Setup | None = None) -> DescentState:
    chosen = _read(rules, setup or {})
    # A charm that the rules no longer have is ignored.
    pool = rules.charms.keys() if chosen.charms is None else rules.charms.keys() & chosen.charms
    state = DescentState(
        seed=seed,
        stake=chosen.stake,
        machine=chosen.machine or rules.first_machine,
        pool=tuple(sorted(pool)),
        money=rules.run.starting_money,
        drums=StoppedReels((), ()),
        daily=chosen.daily,
    )
    run = DescentRun(rules, state)
    state.strips, start = _starting_strips(run), rules.starts[state.machine]
    state.shelf = [Held(charm, rules.charms[charm].level) for charm in start.charms]
    state.income = dict.fromkeys(start.charms, 0)
    state.pocket = list(start.tools[: run.pocket_size])
    if chosen.guided and rules.guide:
        guide.begin(run)
    if state.strips:
        state.drums = at_rest(state.strips, (0,) * len(state.strips))
    floors.arrive(run, 1)
    state.drums = run.reels().spin(seed, "at rest", 0)
    return state


def _starting_strips(run: DescentRun) -> Strips | None:
    rules, state = run.rules, run.state
    if not (rules.strips and run.has("strips")):
        return None
    if listed := rules.starts[state.machine].strips:
        return tuple(tuple(map(Face, strip)) for strip in listed)
    weights = {name: symbol.weight for name, symbol in rules.symbols.items()}
    return deal(run.build.converted(weights), rules.strips.faces, state.seed)


def _read(rules: DescentRules, setup: Setup) -> _Choices:
    try:
        chosen = _Choices.model_validate(setup)
    except ValidationError as error:
        first = error.errors()[0]
        if first["type"] == "extra_forbidden":
            raise ValueError(f"Descent has no {first['loc'][0]}; choose stake or machine") from None
        raise ValueError(f"{first['loc'][0]}: {first['msg'].lower()}") from None
    if not 1 <= chosen.stake <= len(rules.stakes):
        raise ValueError(f"stake: expected 1 to {len(rules.stakes)}, found {chosen.stake}")
    if chosen.machine is not None and chosen.machine not in rules.starts:
        raise ValueError(f"machine: expected one of: {', '.join(rules.starts)}")
    if chosen.machine in rules.challenges and chosen.stake > 1:
        raise ValueError("stake: a challenge is played at stake 1")
    if chosen.guided and chosen.machine not in (None, rules.first_machine):
        raise ValueError(f"guided: the guide is for {rules.first_machine}")
    return chosen
