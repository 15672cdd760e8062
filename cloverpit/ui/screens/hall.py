"""The hall, which is the menu: every cabinet, with a plaque under it."""

from collections.abc import Hashable
from functools import partial
from itertools import pairwise

from cloverpit.core.catalogue import GAMES, GameInfo, hall_order
from cloverpit.graphics.mesh import set_shown
from cloverpit.graphics.palette import BLACK, BRASS, GOLD, INK, IVORY, MINT, Colour, faded
from cloverpit.graphics.rect import Rect
from cloverpit.graphics.text import Align
from cloverpit.input.intents import Device, Intent
from cloverpit.text.messages import render, tr, tr_in
from cloverpit.ui import theme
from cloverpit.ui.page import Control, Page
from cloverpit.ui.screen import Screen, ScreenContext, View
from cloverpit.ui.screens.achievements import AchievementsScreen
from cloverpit.ui.screens.prizes import PrizesScreen
from cloverpit.ui.screens.records import RecordsScreen
from cloverpit.ui.screens.settings import SettingsScreen
from cloverpit.ui.screens.top_ten import TopTenScreen
from cloverpit.ui.screens.walk import WalkScreen, is_walking_key
from cloverpit.ui.stars import draw_star
from cloverpit.ui.theme import MARGIN
from cloverpit.ui.toolbar import Tool, add_toolbar
from cloverpit.ui.widgets import GAP

_TITLE_HEIGHT = 112
_PLAQUE_WIDTH, _PLAQUE_HEIGHT = 200, 58
_STAGES_WIDTH, _STAGES_HEIGHT = 104, 26
_CAPTION_HEIGHT = 34


class HallScreen(Screen):
    name = "menu"
    view = View.HALL

    def __init__(self, context: ScreenContext, last_played: str) -> None:
        super().__init__(context)
        self.focus = f"play_{last_played}"
        self._pointed_at = GAMES[last_played]
        self._portrait = False

    @property
    def pointed_at(self) -> GameInfo:
        """The game that had the focus last."""
        game = (self.focus or "").removeprefix("play_").removeprefix("stages_")
        self._pointed_at = GAMES.get(game, self._pointed_at)
        return self._pointed_at

    def contents(self) -> Hashable:
        session = self.context.session
        tickets = session.rewards.profile.tickets
        return len(session.save_slots), tickets, self._portrait and self.pointed_at.machine

    def build(self, page: Page) -> None:
        context, self._portrait = self.context, page.kit.portrait
        for machine in context.machines:
            page.add_room_control(machine, context.cabinet_spot, partial(context.enter, machine))
        self._draw_title(page)
        add_toolbar(
            page, "tools", self._tools(), context.prompt, widest=150, owner=self, docked=False
        )
        self._add_caption(page)
        if self._portrait:
            self._add_grid(page)
        else:
            self._add_row(page)

    def take_key(self, key: str) -> bool:
        if walks := is_walking_key(self.context, key):
            self._walk()
        return walks

    def take_intent(self, intent: Intent) -> bool:
        if intent is Intent.HELP:
            self._open_help()
        elif intent is Intent.LOOK:  # the left stick moves the focus
            self._walk()
        return intent in (Intent.BACK, Intent.HELP, Intent.LOOK)

    def _walk(self) -> None:
        self.context.open(WalkScreen(self.context))

    def _open_help(self) -> None:
        self.context.open_help(self.pointed_at.id)

    def _open_top_ten(self) -> None:
        self.context.open(TopTenScreen(self.context, self.pointed_at.id))

    def _tools(self) -> list[Tool]:
        context = self.context
        prizes = tr("Prizes · {tickets:money}", tickets=context.session.rewards.profile.tickets)
        walk = Intent.LOOK if context.device is Device.GAMEPAD else Intent.WALK_FORWARD
        return [
            Tool("walk", tr_in("verb", "Walk"), self._walk, walk),
            Tool("help", tr("How to play"), self._open_help),
            Tool("top_ten", tr("Top ten · Daily"), self._open_top_ten),
            Tool("prizes", prizes, lambda: context.open(PrizesScreen(context))),
            Tool(
                "achievements",
                tr("Achievements"),
                lambda: context.open(AchievementsScreen(context)),
            ),
            Tool("records", tr("Records"), lambda: context.open(RecordsScreen(context))),
            Tool("settings", tr("Settings"), lambda: context.open(SettingsScreen(context))),
            Tool("quit", tr("Quit"), context.quit),
        ]

    def _draw_title(self, page: Page) -> None:
        canvas, x = page.canvas, page.kit.width / 2
        height = min(_TITLE_HEIGHT, page.kit.height * 0.16)
        if page.kit.portrait:  # close up, a neon sign is behind it
            band = Rect(0, 0, page.kit.width, height)
            canvas.fill(band, faded(BLACK, 0.85))
            canvas.fill(band.moved(0, height), faded(BLACK, 0), top=faded(BLACK, 0.85))
        y, logo = height * 0.42, theme.LOGO._replace(size=height * 0.62)
        for drop, colour in ((4, (0, 0, 0, 0.7)), (2, (0.3, 0.17, 0.04, 1)), (0, GOLD)):
            title = canvas.text(x, y + drop, tr("CLOVER PIT"), logo.tinted(colour), Align.CENTRE)
        y = height * 0.85
        line = canvas.text(x, y, tr("PLAY MONEY ONLY"), theme.CAPTION.tinted(IVORY), Align.CENTRE)
        for side in (-1, 1):
            near, far = x + side * (line.width / 2 + 18), x + side * title.width / 2
            canvas.fill(Rect(min(near, far), y, max(near, far), y + 1), faded(BRASS, 0.7))
            canvas.diamond(near, y + 0.5, 11, GOLD)
        page.free = page.free._replace(y0=height)

    def _add_caption(self, page: Page) -> None:
        """One line on the game that is pointed at."""
        free = page.free
        x, y = free.centre[0], free.y1 - _CAPTION_HEIGHT / 2 - 2
        widest = max(page.kit.measure(render(game.blurb), theme.BODY) for game in GAMES.values())
        card = Rect.around(x, y, min(widest + 2 * MARGIN, free.width), _CAPTION_HEIGHT - 8)
        page.canvas.plaque(card, theme.CARD)
        label = page.canvas.text(x, y, "", theme.BODY, Align.CENTRE, card.width - MARGIN)
        page.keep_written(label, lambda: self.pointed_at.blurb)
        page.free = free._replace(y1=free.y1 - _CAPTION_HEIGHT)

    def _add_row(self, page: Page) -> None:
        """Each plaque goes where the camera will put its cabinet."""
        area = page.free = page.free._replace(y1=page.free.y1 - _PLAQUE_HEIGHT)
        scale = page.kit.scale
        spots = self.context.hall_spots(area.scaled(scale))
        middles = {machine: spot.centre[0] / scale for machine, spot in spots.items()}
        top = max(spot.y1 for spot in spots.values()) / scale
        nearest = min(right - left for left, right in pairwise(middles.values()))
        width = min(_PLAQUE_WIDTH, nearest / 1.25)
        for machine, middle in middles.items():
            games = [game for game in hall_order() if game.machine == machine]
            widths = (
                [width]
                if len(games) == 1
                else [width * (0.85 if game.leads else 0.55) for game in games]
            )
            x = middle - (sum(widths) + GAP / 2 * (len(games) - 1)) / 2
            for game, own in zip(games, widths, strict=True):
                self._add_plaque(page, Rect.sized(x, top, own, _PLAQUE_HEIGHT), game)
                x += own + GAP / 2

    def _add_grid(self, page: Page) -> None:
        area, rows = page.free.grown(-MARGIN), len(GAMES) // 2 + 1
        width, pitch = (area.width - GAP) / 2, _PLAQUE_HEIGHT + GAP
        top = page.free.y1 - rows * pitch + GAP
        for index, game in enumerate(hall_order()):
            row, column = divmod(index + bool(index), 2)  # the first has a row to itself
            rect = Rect.sized(
                area.x0 + column * (width + GAP), top + row * pitch, width, pitch - GAP
            )
            self._add_plaque(page, rect if index else rect._replace(x1=area.x1), game)
        page.free = page.free._replace(y1=top - GAP)

    def _add_plaque(self, page: Page, rect: Rect, game: GameInfo) -> None:
        canvas, tab = page.canvas, rect._replace(x0=rect.x1 - _STAGES_WIDTH)
        if not self._portrait:  # in the row, the plaques have no width to spare
            width, y = min(rect.width, _STAGES_WIDTH), rect.y0 - (_STAGES_HEIGHT + GAP) / 2
            tab = Rect.around(rect.centre[0], y, width, _STAGES_HEIGHT)
        elif game.has_stages:
            rect = rect._replace(x1=tab.x0 - GAP / 2)
        canvas.plaque(rect, theme.PRIMARY if game.leads else theme.BUTTON)
        (x, y), width = rect.centre, rect.width - 2 * GAP
        name = render(game.name, "upper")
        status, colour = self._status(game)
        style = theme.NAME._replace(size=21)
        if game.leads:
            style, colour = style.tinted(INK), INK
        canvas.text(x, y - 11, name, style, Align.CENTRE, width)
        canvas.text(x, y + 14, status, theme.SMALL.tinted(colour), Align.CENTRE, width)
        ring = canvas.plaque(rect.grown(3), theme.FOCUS)  # for when its cabinet is pointed at
        page.live.append(lambda: set_shown(ring, self.focus == game.id))
        enter = partial(self.context.enter, game.id)
        page.controls.append(Control(f"play_{game.id}", rect, canvas, enter))
        if game.has_stages:
            self._add_stages_tab(page, tab, game)

    def _add_stages_tab(self, page: Page, rect: Rect, game: GameInfo) -> None:
        canvas, y, stars = page.canvas, rect.centre[1], self.context.session.stars.at(game.id)
        canvas.plaque(rect, theme.BUTTON)
        draw_star(canvas, rect.x0 + 15, y, 20)
        text = tr("Stages · {stars:d}", stars=stars) if stars else tr("Stages")
        x, width = rect.centre[0] + 11, rect.width - 32
        canvas.text(x, y, text, theme.SMALL.tinted(GOLD), Align.CENTRE, width)
        show = partial(self.context.show_stages, game.id)
        page.controls.append(Control(f"stages_{game.id}", rect, canvas, show))

    def _status(self, game: GameInfo) -> tuple[str, Colour]:
        """The line under a game's name."""
        session = self.context.session
        save_slot = session.save_slots.get(game.id)
        in_play = save_slot if save_slot and save_slot.can_continue else None
        best = session.records(game.id).best_score
        colour = GOLD
        if in_play and (in_play.unfinished() or in_play.setup):  # played or set up
            colour = MINT
            status = tr("Continue · best {best:money}", best=best) if best else tr("Continue")
        elif best:
            status = tr("Best {best:money}", best=best)
        elif former := session.records(game.id, former_rules=True).best_score:
            status = tr("Best in 1.0.0: {best:money}", best=former)
        elif save_slot and save_slot.machine and save_slot.machine.state.is_over:
            status = tr("Game over · play again")
        else:
            status = tr_in("verb", "Play")
        if in_play.is_practice if in_play else self.context.seed is not None:
            status = tr("{status} · practice", status=status)
        if save_slot and save_slot.config.modded:
            status = tr("{status} · modded", status=status)
        return status, colour
