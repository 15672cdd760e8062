"""Pays tickets for finished runs, awards achievements, keeps unlocks, and sells prizes.

The profile has the id of each run that has paid, so none is missed or pays twice, whatever becomes
of the history.
"""

from collections.abc import Iterable, Mapping
from copy import deepcopy
from datetime import date
from typing import Any, NamedTuple

from cloverpit.core.arcade.initials import as_initials
from cloverpit.core.arcade.profile import Profile
from cloverpit.core.arcade.progress import progress_toward
from cloverpit.core.arcade.rules import Achievement, ArcadeRules, Prize, Secret
from cloverpit.core.game_config import GameConfig
from cloverpit.core.id_set import IdSet
from cloverpit.core.machine import Refusal
from cloverpit.core.messages import msg
from cloverpit.session.save_slot import SaveSlot
from cloverpit.session.stars import Stars
from cloverpit.storage.folder import DataFolder
from cloverpit.storage.history import History
from cloverpit.storage.profile import earlier_profiles, own_profile, profile_document
from cloverpit.storage.summary import RunSummary

_PAID_AGAIN = msg(
    "No file of tickets and prizes was found, so your history pays its tickets again. "
    "They will buy back any prizes that were lost."
)


class Award(NamedTuple):
    tickets: int
    achievement_id: str = ""
    achievement: Achievement | None = None  # None for a finished run


class Rewards:
    def __init__(
        self,
        config: GameConfig,
        folder: DataFolder,
        histories: Mapping[str, History],
        save_slots: Mapping[str, SaveSlot[Any]],
        stars: Stars,
    ) -> None:
        self.rules: ArcadeRules = config.rules
        self._histories = histories
        self._save_slots = save_slots
        self._stars = stars
        self._seen = dict.fromkeys(histories, 0)  # the length of each when it last paid
        self._file = profile_document(folder, config)
        self.signings = 0  # counts up whenever initials may have changed
        self._untold: list[Award] = []
        stored = self._file.read()
        earlier = list(earlier_profiles(self._file, config)) if self._file.is_writable else []
        self.profile = stored or (deepcopy(earlier[0][1]) if earlier else Profile())
        if config.earnings_id and (own := own_profile(folder)):
            self.profile.take_prizes(own)
            self.profile.unlocks = own.unlocks | self.profile.unlocks
            self.profile.signed = own.signed | self.profile.signed
        if earlier:
            self._untold = self.collect()  # first, so that there are tickets to charge
            for file, profile in earlier:
                self.profile.take_in(profile, self.rules)
                self._file.write(self.profile)
                file.retire(self._file.name)
        elif stored is None and self._file.is_writable:
            # If only a mod's profile was ever used, this one was never there to lose.
            was_lost = any(histories.values()) and not folder.names("profile-*.json")
            self._file.write(self.profile)  # even if empty, so that its absence means a loss
            if was_lost and not config.earnings_id:
                folder.tell(_PAID_AGAIN)

    def collect(self) -> list[Award]:
        """Whatever has become due. Call it once the player has seen how it was won."""
        awards = [award for game in self._histories for award in self._pay_runs(game)]
        awards += self._pay_stars()
        for name, reached in self.standings().items():
            achievement = self.rules.achievements[name]
            if name not in self.profile.earned and reached >= achievement.goal:
                self.profile.earned[name] = date.today().isoformat()
                awards.append(Award(achievement.tickets, name, achievement))
        for award in awards:
            self.profile.pay(award.tickets)
        if awards:
            self._file.write(self.profile)
        awards, self._untold = [*self._untold, *awards], []
        return [award for award in awards if award.tickets or award.achievement]

    def tickets_for(self, game: str, run: RunSummary) -> int:
        rate = self.rules.tickets.get(game)
        return rate.tickets_for(run.figures()) if rate and run.sets_records else 0

    def standings(self) -> dict[str, int]:
        """How far each achievement has come, up to its goal."""
        finished = {game: history.totals.lifetime() for game, history in self._histories.items()}
        runs = ((game, save_slot.unfinished()) for game, save_slot in self._save_slots.items())
        in_play = {game: run.figures() for game, run in runs if run and run.sets_records}
        return {
            name: achievement.goal
            if name in self.profile.earned
            else min(achievement.goal, progress_toward(achievement, finished, in_play))
            for name, achievement in self.rules.achievements.items()
        }

    def keep_unlocks(self, mod: str, keys: Iterable[str]) -> None:
        kept = self.profile.unlocks.get(mod, [])
        if new := sorted({*keys} - {*kept}):
            self.profile.unlocks[mod] = kept + new
            self._file.write(self.profile)

    def choose(self, prize_id: str) -> Refusal | None:
        refusal = self.profile.choose(self.rules, prize_id)
        if refusal is None:
            self._file.write(self.profile)
        return refusal

    def initials(self, run_id: str) -> str:
        """Empty if the run is unsigned. Whatever the file holds, a board shows only letters."""
        return as_initials(self.profile.signed.get(run_id, ""))

    def sign(self, run_id: str, initials: str) -> None:
        self.profile.initials = self.profile.signed[run_id] = as_initials(initials)
        self.signings += 1
        self._file.write(self.profile)

    def unfound_secrets(self) -> dict[str, Secret]:
        found = self.profile.secrets
        return {name: it for name, it in self.rules.secrets.items() if name not in found}

    def find(self, secret_id: str) -> bool:
        """Whether the secret is new, and so has paid."""
        profile, secret = self.profile, self.rules.secrets[secret_id]
        if secret_id in profile.secrets:
            return False
        profile.secrets.append(secret_id)
        profile.pay(secret.tickets)
        if secret.prize in self.rules.prizes and secret.prize not in profile.owned:
            profile.owned.append(secret.prize)
            profile.choose(self.rules, secret.prize)
        self._file.write(profile)
        return True

    def in_use(self) -> dict[str, Prize]:
        return self.profile.using(self.rules)

    def _pay_stars(self) -> list[Award]:
        new, paid = 0, self.profile.stars
        for game in self._stars.games:
            for stage, stars in self._stars.unmodded(game).items():
                if stars > (before := paid.get(f"{game} {stage}", 0)):
                    paid[f"{game} {stage}"] = stars
                    new += stars - before
        return [Award(new * self.rules.star_tickets)] if new else []

    def _pay_runs(self, game: str) -> list[Award]:
        history = self._histories[game]
        if len(history) == self._seen[game]:
            return []
        paid, due = self.profile.paid.setdefault(game, IdSet()), []
        # Unpaid runs are nearly always the newest, so this seldom reads past the first.
        for run in history:
            if paid.add(run.id):
                due.append(run)
            elif len(paid) >= len(history):
                break
        self._seen[game] = len(history)
        for run in due:
            if self.profile.initials and history.totals.bests.place_of(run.id):
                self.profile.signed.setdefault(run.id, self.profile.initials)
                self.signings += 1
        return [Award(self.tickets_for(game, run)) for run in reversed(due)]
