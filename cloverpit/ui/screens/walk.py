"""On foot in the hall: a dot to aim with, the name of what it is on, and a line of prompts."""

from collections.abc import Hashable, Sequence
from functools import partial

from cloverpit.core.catalogue import GAMES
from cloverpit.core.messages import named
from cloverpit.graphics.palette import BLACK, GOLD, IVORY, faded
from cloverpit.graphics.rect import Rect
from cloverpit.graphics.text import Align, Style
from cloverpit.input.bindings import WALK_KEYS
from cloverpit.input.intents import Device, Intent
from cloverpit.text.messages import render, tr, tr_in
from cloverpit.ui import theme
from cloverpit.ui.page import Page
from cloverpit.ui.screen import Screen, ScreenContext, View
from cloverpit.ui.screens.prizes import PrizesScreen
from cloverpit.ui.screens.settings import SettingsScreen

_PRIZES = "prizes"
_KEY = theme.SMALL._replace(size=13)
_NAME = theme.NAME._replace(size=22)
_GAP, _PADDING = 7, 12


def is_walking_key(context: ScreenContext, key: str) -> bool:
    return context.bindings(Device.KEYBOARD, walking=True).intent(key) in WALK_KEYS


class WalkScreen(Screen):
    name = "walking"
    view = View.HALL
    fades_in = False

    def __init__(self, context: ScreenContext) -> None:
        super().__init__(context)
        self.target: str | None = None  # what is looked at: a game's id, or the prizes
        self.secret: str | None = None  # one that is within reach, and not yet found

    def contents(self) -> Hashable:
        return self.target, self.secret

    def build(self, page: Page) -> None:
        prompts = self._prompts()
        foot = page.free.y1 - 24
        page.section("walk", prompts, partial(_draw_prompts, prompts, foot, theme.SMALL, 28))
        x, y = page.free.centre
        name = self._name()
        size = 14 if name else 8
        page.canvas.diamond(x, y, size + 6, faded(BLACK, 0.8))
        page.canvas.diamond(x, y, size, GOLD if name else IVORY)
        if name:
            key = self.context.prompt(Intent.CONFIRM)
            if self.context.device is Device.KEYBOARD:
                key = tr("Click or {key}", key=key)
            _draw_prompts([(key, name.upper())], foot - 48, _NAME.tinted(GOLD), 44, page)

    def take_key(self, key: str) -> bool:
        """A walking key does not also do what it would at a cabinet."""
        return is_walking_key(self.context, key)

    def take_intent(self, intent: Intent) -> bool:
        context = self.context
        if intent in (Intent.CONFIRM, Intent.PULL) and self.secret:
            context.find_secret(self.secret)
        elif intent in (Intent.CONFIRM, Intent.PULL) and self.target:
            context.sound("ui_press")
            if self.target == _PRIZES:
                context.open(PrizesScreen(context))
            else:
                context.enter(self.target)
        elif intent is Intent.HELP:
            context.open_help(self.target if self.target in GAMES else None)
        elif intent is Intent.PAUSE:
            context.open(SettingsScreen(context))
        return super().take_intent(intent)

    def _name(self) -> str:
        """Of what a press would use."""
        if self.secret:
            secret = self.context.session.rewards.rules.secrets[self.secret]
            return render(named("secrets", self.secret, secret.name))
        if self.target == _PRIZES:
            return tr("Prize counter")
        return render(GAMES[self.target].name) if self.target else ""

    def _prompts(self) -> tuple[tuple[str, str], ...]:
        prompt = self.context.prompt
        if self.context.device is Device.GAMEPAD:
            walk, look = prompt(Intent.WALK_FORWARD), prompt(Intent.LOOK)
        else:
            walk, look = " ".join(map(prompt, WALK_KEYS)), tr("Mouse or arrows")
        return (
            (walk, tr_in("verb", "Walk")),
            (look, tr_in("verb", "Look")),
            (prompt(Intent.PAUSE), tr("Settings")),
            (prompt(Intent.BACK), tr("Back")),
        )


def _draw_prompts(
    prompts: Sequence[tuple[str, str]], y: float, style: Style, height: float, page: Page
) -> None:
    """Each key on a cap, with its words after it. A row that is too wide is shrunk."""
    row = page.canvas.layer()
    card, caps, x = row.layer(), row.layer(), float(_PADDING)
    for key, words in prompts:
        width = row.text(x + _GAP, 0, key, _KEY).width + 2 * _GAP
        caps.plaque(Rect.sized(x, -10, width, 20), theme.KEY)
        x += width + _GAP
        x += row.text(x, 0, words, style, Align.LEFT).width + 2 * _PADDING
    width = x - _PADDING
    card.plaque(Rect.sized(0, -height / 2, width, height), theme.CARD)
    scale = min(1.0, (page.free.width - 2 * _GAP) / width)
    row.node.set_scale(scale)
    row.move(page.free.centre[0] - scale * width / 2, y)
