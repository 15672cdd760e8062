"""The player's career in the hall: the cabinets' score boards, and what stars have brought."""

from collections.abc import Hashable

from cloverpit.app.screen_stack import ScreenStack
from cloverpit.core.catalogue import GAMES, GameInfo, machines
from cloverpit.core.messages import joined, msg, named
from cloverpit.graphics.mesh import set_shown
from cloverpit.scene.hall_life import HallLife
from cloverpit.scene.score_board import Line, ScoreBoard, Scores
from cloverpit.scene.stage import Stage
from cloverpit.session.top_ten import entries, par_marks
from cloverpit.text.messages import render, tr, tr_n
from cloverpit.text.numbers import money_text, number_text
from cloverpit.ui.screens.hall import HallScreen
from cloverpit.ui.screens.top_ten import TopTenScreen
from cloverpit.ui.screens.walk import WalkScreen
from cloverpit.ui.toasts import Toast, Toasts


class Career:
    def __init__(self, stage: Stage, screens: ScreenStack, toasts: Toasts) -> None:
        self.life = HallLife(stage)  # first, as the boards are painted over its lights
        self.boards = {
            machine: ScoreBoard(stage, machine, GAMES[machine].has_stages) for machine in machines()
        }
        self.lively = False
        self._stage = stage
        self._screens = screens
        self._toasts = toasts
        self._stars = screens.session.stars.total
        self._shown: Hashable = None

    def update(self, dt: float, watched: bool) -> None:
        """Once nobody has `watched` for a while, it all stands still, so that the hall can rest."""
        in_hall = self._screens.in_menu
        self.life.set_shown(in_hall)
        for board in self.boards.values():
            set_shown(board.node, in_hall)
        self.lively = False
        if not in_hall:
            self._shown = None
            return
        game, is_looked_at = self._chosen_game()
        self._refresh(game)
        for machine, board in self.boards.items():
            board.is_open = is_looked_at and game is not None and game.machine == machine
            board.update(dt)
            self.lively |= board.moving
        self.life.update(dt * watched, in_steps=self._screens.quality[1] == "low")
        self.lively |= watched and self.life.moves

    def _chosen_game(self) -> tuple[GameInfo | None, bool]:
        """The game that its cabinet's board should show, and whether to show all ten."""
        match screen := self._screens.screen_in_room:
            case TopTenScreen():
                return screen.game, True
            case WalkScreen():
                return GAMES.get(screen.target or ""), True
            case HallScreen():
                return screen.pointed_at, False
        return None, False

    def _refresh(self, chosen: GameInfo | None) -> None:
        session = self._screens.session
        guest = chosen if chosen and chosen.id != chosen.machine else None  # a cabinet's other game
        is_walking = isinstance(self._screens.screen_in_room, WalkScreen)
        secrets = session.rewards.unfound_secrets().values() if is_walking else ()
        self.life.glints = [secret.at for secret in secrets]
        size = tuple(self._stage.window.get_size())
        shown = guest, size, session.loads, session.rewards.signings
        if shown == self._shown:
            return
        self._shown = shown
        for machine, board in self.boards.items():
            board.show(
                self._scores(guest if guest and guest.machine == machine else GAMES[machine])
            )
        self._bring_attractions()

    def _scores(self, game: GameInfo) -> Scores:
        session = self._screens.session
        places = [
            Line(number_text(entry.place), entry.initials, money_text(entry.score))
            for entry in entries(session, game.id)
        ]
        marks = par_marks(session, game.id)
        par = [Line(tr("PAR"), render(bot, "upper"), money_text(score)) for bot, score in marks]
        each = (msg("{bot} {score:money}", bot=bot, score=score) for bot, score in marks)
        par_line = tr("Par: {marks}", marks=joined(each, " · ")) if marks else ""
        return Scores(tr("{game:upper} · TOP TEN", game=game.name), places, par, par_line)

    def _bring_attractions(self) -> None:
        session = self._screens.session
        before, self._stars = self._stars, session.stars.total
        here = {
            name: attraction
            for name, attraction in session.rewards.rules.attractions.items()
            if attraction.stars <= self._stars
        }
        self.life.furnish(self._stars, set(here))
        for name, attraction in here.items():
            if attraction.stars > before:
                text = tr_n(
                    "New in the hall, for your {count} star.",
                    "New in the hall, for your {count} stars.",
                    attraction.stars,
                )
                title = render(named("attractions", name, attraction.name))
                self._toasts.waiting.append(Toast("trophy", title, text, 0))
