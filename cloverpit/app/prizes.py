"""Puts what the player has won into the room: toasts, finishes, decorations and the hall's tune."""

from collections.abc import Hashable

from cloverpit.cabinet.view import SceneServices
from cloverpit.core.arcade.rules import Decoration, Finish, Toy, Tune
from cloverpit.core.messages import named
from cloverpit.graphics.recolour import Repaint
from cloverpit.scene import decor
from cloverpit.scene.prize_counter import PrizeCounter
from cloverpit.scene.sound import Music
from cloverpit.session import Session
from cloverpit.storage.trace import Trace
from cloverpit.text.messages import render, tr, tr_n
from cloverpit.ui.screen import Screen
from cloverpit.ui.screens.prize_preview import PrizePreviewScreen
from cloverpit.ui.toasts import Toast, Toasts

_MAX_TOASTS = 4  # a history that is paid all at once is told as one sum


class Prizes:
    def __init__(
        self, session: Session, scene: SceneServices, music: Music, toasts: Toasts, trace: Trace
    ) -> None:
        self.tune = "menu"
        self._session = session
        self._stage = scene.stage
        self._counter: PrizeCounter | None = None
        self._music = music
        self._toasts = toasts
        self._trace = trace
        self._shown: list[str] | None = None
        self._moment: Hashable = None

    @property
    def counter(self) -> PrizeCounter:
        return self.build_counter()

    def build_counter(self) -> PrizeCounter:
        """Once. Its name plates would hold up the start."""
        self._counter = self._counter or PrizeCounter(self._stage)
        return self._counter

    def collect(self, moment: Hashable) -> None:
        """Once for each `moment`."""
        if moment == self._moment:
            return
        self._moment, toasts = moment, []
        for tickets, name, achievement in self._session.rewards.collect():
            self._trace.write(
                "award", tickets=tickets, achievement=achievement and achievement.name
            )
            if achievement:
                title = render(named("achievements", name, achievement.name))
                text = render(named("achievements", name, achievement.text))
                toasts.append(Toast("trophy", title, text, tickets))
            else:
                text = tr("Spend them at the prize counter.")
                toasts.append(Toast("ticket", tr("Tickets"), text, tickets))
        if len(toasts) > _MAX_TOASTS:
            title = tr_n("{count} reward", "{count} rewards", len(toasts))
            total = sum(toast.tickets for toast in toasts)
            toasts = [Toast("trophy", title, tr("See Achievements in the hall."), total)]
        self._toasts.waiting.extend(toasts)

    def find_secret(self, secret_id: str) -> None:
        rewards = self._session.rewards
        secret = rewards.rules.secrets[secret_id]
        if rewards.find(secret_id):
            self._trace.write("secret", id=secret_id, tickets=secret.tickets, prize=secret.prize)
            found = len(rewards.rules.secrets.keys() & {*rewards.profile.secrets})
            title = tr("Secret {found} of {all}", found=found, all=len(rewards.rules.secrets))
            text = render(named("secrets", secret_id, secret.text))
            self._toasts.waiting.append(Toast("trophy", title, text, secret.tickets))

    def update(self, screen: Screen) -> None:
        """A prize in preview comes last, so it replaces any other of its kind."""
        previewed = (
            {screen.prize_id: screen.prize} if isinstance(screen, PrizePreviewScreen) else {}
        )
        wanted = [*self._session.rewards.profile.in_use, *previewed]
        if wanted == self._shown:
            return
        self._shown, prizes = wanted, self._session.rewards.in_use() | previewed
        tunes = [f"jukebox/{prize.track}" for prize in prizes.values() if isinstance(prize, Tune)]
        self.tune = tunes[-1] if tunes else "menu"
        self._music.add(self.tune)
        repaints = {
            prize.cabinet: self._repaint(prize)
            for prize in prizes.values()
            if isinstance(prize, Finish)
        }
        hung = (name for name, prize in prizes.items() if isinstance(prize, Decoration | Toy))
        self._stage.furnish(decor.models_of(hung), repaints)

    def _repaint(self, finish: Finish) -> Repaint:
        paint = self._session.rewards.rules.paints[finish.cabinet]
        strength = finish.saturation / 100, finish.brightness / 100
        body = self._stage.layout.bodies[finish.cabinet]
        emblems = tuple(emblem.within(body.rect) for emblem in body.emblems)
        return Repaint(paint.hue, paint.spread, finish.hue, *strength, emblems)
