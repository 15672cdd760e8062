"""Pays tickets for finished runs, awards achievements, and sells prizes.

Both follow from the history. The profile says how many runs it has paid for, so a kill between the
two files' writes neither loses tickets nor pays them twice.
"""

from collections.abc import Mapping
from datetime import date
from typing import Any, NamedTuple

from cloverpit.core.arcade.profile import Profile
from cloverpit.core.arcade.progress import Progress
from cloverpit.core.arcade.rules import Achievement, ArcadeRules, Figures, Prize
from cloverpit.core.machine import Refusal
from cloverpit.session.seat import Seat
from cloverpit.storage.config import GameConfig
from cloverpit.storage.folder import DataFolder
from cloverpit.storage.history import History, RunSummary
from cloverpit.storage.profile import pack_profile, profile_document


class Award(NamedTuple):
    tickets: int
    achievement: Achievement | None  # None for a finished run


class Rewards:
    def __init__(
        self,
        config: GameConfig,
        folder: DataFolder,
        histories: Mapping[str, History],
        seats: Mapping[str, Seat[Any]],
    ) -> None:
        self.rules: ArcadeRules = config.rules
        self._file = profile_document(folder, config)
        self.profile = self._file.read() or Profile()
        self._histories = histories
        self._seats = seats
        self._progress = Progress()
        self._counted = dict.fromkeys(histories, 0)
        self._is_saved = True

    def collect(self) -> list[Award]:
        """Whatever has become due. Call it once the player has seen how it was won."""
        awards = [award for game in self._histories for award in self._pay_runs(game)]
        in_play = self._in_play()
        for name, its in self.rules.achievements.items():
            if name not in self.profile.earned and self._progress.toward(its, in_play) >= its.goal:
                self.profile.earned[name] = date.today().isoformat()
                awards.append(Award(its.tickets, its))
        for award in awards:
            self.profile.pay(award.tickets)
        if awards:
            self._save()
        return [award for award in awards if award.tickets or award.achievement]

    def tickets_for(self, game: str, run: RunSummary) -> int:
        rate = self.rules.tickets.get(game)
        return rate.tickets_for(run.figures()) if rate and run.sets_records else 0

    def standings(self) -> dict[str, int]:
        """How far each achievement has come, up to its goal."""
        in_play, earned = self._in_play(), self.profile.earned
        return {
            name: its.goal if name in earned else min(its.goal, self._progress.toward(its, in_play))
            for name, its in self.rules.achievements.items()
        }

    def choose(self, prize_id: str) -> Refusal | None:
        refusal = self.profile.choose(self.rules, prize_id)
        if refusal is None:
            self._save()
        return refusal

    def in_use(self) -> dict[str, Prize]:
        return self.profile.using(self.rules)

    def catch_up(self) -> None:
        if not self._is_saved:
            self._save()

    def _pay_runs(self, game: str) -> list[Award]:
        history, awards = self._histories[game], []
        paid = self.profile.runs_paid.get(game, 0)
        unseen = history.newest(len(history) - self._counted[game])[::-1]
        for number, run in enumerate(unseen, self._counted[game]):
            if run.sets_records:
                self._progress.add(game, run.figures())
            if number >= paid:
                awards.append(Award(self.tickets_for(game, run), None))
        self._counted[game] = len(history)
        if unseen or paid > len(history):  # a lost page must not stop later runs from paying
            self.profile.runs_paid[game] = len(history)
        return awards

    def _in_play(self) -> dict[str, Figures]:
        runs = ((game, seat.unfinished()) for game, seat in self._seats.items())
        return {game: run.figures() for game, run in runs if run and run.sets_records}

    def _save(self) -> None:
        self._is_saved = self._file.write(pack_profile(self.profile))
