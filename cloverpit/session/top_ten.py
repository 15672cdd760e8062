"""A game's top ten as it is shown, with the bots' par marks among the scores."""

from typing import NamedTuple

from cloverpit.core.messages import Message, msg
from cloverpit.session.session import Session
from cloverpit.storage.summary import RunSummary

UNSIGNED = "---"
_BOTS = {"random": msg("careless bot"), "greedy": msg("steady bot"), "planner": msg("expert bot")}


class Entry(NamedTuple):
    place: int
    initials: str
    run: RunSummary

    @property
    def score(self) -> int:
        return self.run.score


class Par(NamedTuple):
    """It takes no place."""

    bot: Message
    score: int


def entries(session: Session, game: str, former_rules: bool = False) -> list[Entry]:
    runs = session.histories[game].totals.bests_under(former_rules).top_ten
    return [
        Entry(place, session.rewards.initials(run.id) or UNSIGNED, run)
        for place, run in enumerate(runs, 1)
    ]


def par_marks(session: Session, game: str) -> list[Par]:
    """The highest first."""
    marks = session.rewards.rules.par.get(game, {}).items()
    return sorted((Par(_BOTS[bot], score) for bot, score in marks), key=lambda par: -par.score)


def with_par(session: Session, game: str) -> list[Entry | Par]:
    """A score that ties with a mark stands above it."""
    rows: list[Entry | Par] = [*entries(session, game), *par_marks(session, game)]
    return sorted(rows, key=lambda row: -row.score)
