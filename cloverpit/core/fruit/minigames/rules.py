"""The `minigames` part of the cabinet's config. Times are in milliseconds."""

from functools import lru_cache
from itertools import pairwise
from typing import Annotated, Self

from pydantic import Field, model_validator

from cloverpit.core.fixed import ONE, Fixed, decimal_text
from cloverpit.core.fruit.minigames.booth_rules import Points, PusherRules, ShyRules, TossRules
from cloverpit.core.fruit.minigames.names import BOOTHS, FIELD_GAMES, TITLES, MinigameKind
from cloverpit.core.schema import Ratio, Rule, RuleError

SHORTEST, LONGEST = 1000, 300_000
FASTEST = 8

Duration = Annotated[int, Field(ge=SHORTEST, le=LONGEST)]
SpawnGap = Annotated[int, Field(ge=300, le=10_000)]
Share = Annotated[Fixed, Ratio(0.05, 1)]


class Phase(Rule):
    time_left: Duration
    gravity: Annotated[Fixed, Ratio(0.5, 3)]
    spawn_rate: Annotated[Fixed, Ratio(0.5, 3)]
    points: Annotated[int, Field(ge=1, le=100)]
    target_every: Duration


class Speed(Rule):
    per_game: Annotated[Fixed, Ratio(0, 1)]
    most: Annotated[Fixed, Ratio(1, FASTEST)]

    def after(self, played: int) -> Fixed:
        return min(self.most, ONE + self.per_game * played)


class CatcherRules(Rule):
    spawn_every: SpawnGap
    target_share: Share
    gain: Points
    loss: Points


class SorterRules(Rule):
    spawn_every: SpawnGap
    gain: Points
    bonus: Points
    wrong_basket: Points
    spikes: Points


class ClickerRules(Rule):
    spawn_every: SpawnGap
    target_share: Share
    gain: Points
    loss: Points
    spikes: Points


class MinigameRules(Rule):
    duration: Duration
    phases: Annotated[tuple[Phase, ...], Field(min_length=1, max_length=6)]
    grace: Annotated[int, Field(ge=0, le=1000)]
    speed: Speed
    catcher: CatcherRules
    sorter: SorterRules
    clicker: ClickerRules
    coconut_shy: ShyRules | None = None
    coin_pusher: PusherRules | None = None
    ring_toss: TossRules | None = None

    @model_validator(mode="after")
    def _phases_fill_the_game(self) -> Self:
        if self.phases[0].time_left != self.duration:
            message = f"the first phase must start with the whole duration, {self.duration}, left"
            raise RuleError(("phases", 0, "time_left"), message)
        for index, (before, phase) in enumerate(pairwise(self.phases), 1):
            if phase.time_left >= before.time_left:
                message = f"must be less than the phase before it, {before.time_left}"
                raise RuleError(("phases", index, "time_left"), message)
        return self

    @property
    def games(self) -> list[MinigameKind]:
        """Those that can be played under these rules."""
        return [game for game in MinigameKind if getattr(self, game)]

    def lasting(self, duration: int | None) -> "MinigameRules":
        """The rules for a round of that length, in which each phase keeps its share of the time."""
        return self if duration is None or duration == self.duration else _stretched(self, duration)

    def of(self, game: MinigameKind) -> CatcherRules | SorterRules | ClickerRules:
        own: CatcherRules | SorterRules | ClickerRules = getattr(self, game)
        return own

    def booth(self, game: MinigameKind) -> ShyRules | PusherRules | TossRules:
        own: ShyRules | PusherRules | TossRules = getattr(self, game)
        return own

    def phase_number(self, tick: int) -> int:
        return sum(self.duration - tick <= phase.time_left for phase in self.phases[1:])

    def phase(self, tick: int) -> Phase:
        return self.phases[self.phase_number(tick)]


@lru_cache(maxsize=8)
def _stretched(rules: MinigameRules, duration: int) -> MinigameRules:
    phases = tuple(
        phase.model_copy(update={"time_left": phase.time_left * duration // rules.duration})
        for phase in rules.phases
    )
    return rules.model_copy(update={"duration": duration, "phases": phases})


def describe(rules: MinigameRules) -> list[str]:
    factors = ", ".join(f"x{phase.points}" for phase in rules.phases)
    gains = ", ".join(f"{TITLES[game].template} {rules.of(game).gain}" for game in FIELD_GAMES)
    faster, most = decimal_text(rules.speed.per_game), decimal_text(rules.speed.most)
    return [
        f"Minigames: {rules.duration / 1000:g} s, in phases that score {factors}",
        f"Points for a fruit: {gains}",
        *(
            f"{TITLES[game].template}: rows worth {', '.join(map(str, rules.booth(game).rows))}"
            for game in BOOTHS
            if game in rules.games
        ),
        f"Speed rises by {faster} with each minigame, up to {most}",
    ]
