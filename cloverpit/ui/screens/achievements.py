"""Every achievement, game by game, with the player's progress."""

from cloverpit.core.arcade.rules import Achievement
from cloverpit.core.messages import named
from cloverpit.graphics.mesh import brighten
from cloverpit.graphics.palette import GOLD, IVORY, MINT, SAGE
from cloverpit.graphics.rect import Rect
from cloverpit.graphics.text import Align
from cloverpit.text.messages import render, tr
from cloverpit.text.numbers import money_text
from cloverpit.ui import theme
from cloverpit.ui.charts import draw_gauge
from cloverpit.ui.page import Page
from cloverpit.ui.screens.tabbed import TabbedScreen
from cloverpit.ui.sheet import Sheet, back_button
from cloverpit.ui.widgets import Column


class AchievementsScreen(TabbedScreen):
    name = "achievements"

    def build(self, page: Page) -> None:
        rewards = self.context.session.rewards
        achievements, earned = rewards.rules.achievements, rewards.profile.earned
        count = len(earned.keys() & achievements.keys())
        title = tr("Achievements  {earned} / {total}", earned=count, total=len(achievements))
        sheet = Sheet(page, title, 700, fills=True)
        game = self.add_game_tabs(sheet.body)
        for name, reached in rewards.standings().items():
            if achievements[name].game == (game and game.id):
                _draw(sheet.body, name, achievements[name], reached, earned.get(name))
        sheet.finish([back_button(self.context)])


def _draw(
    body: Column, achievement_id: str, achievement: Achievement, reached: int, earned_on: str | None
) -> None:
    canvas, backing = body.canvas, body.canvas.layer()
    y, left, right = body.y + 29, body.left + 62, body.right - 14
    brighten(canvas.picture("trophy", body.left + 31, y, 44), 1 if earned_on else 0.22)
    room = right - left - 130
    title = theme.NAME.tinted(GOLD if earned_on else IVORY)
    name = render(named("achievements", achievement_id, achievement.name), "upper")
    text = render(named("achievements", achievement_id, achievement.text))
    canvas.text(left, y - 11, name, title, width=room)
    lines = canvas.text(left, y + 13, text, theme.SMALL, width=room, wrap=True)
    backing.plaque(body.take(39 + lines.height, 5), theme.CARD)
    canvas.picture("ticket", right - 11, y - 12, 24)
    reward = theme.NAME.tinted(SAGE if earned_on else GOLD)
    canvas.text(right - 27, y - 11, money_text(achievement.tickets), reward, Align.RIGHT)
    small = theme.SMALL._replace(size=13)
    if earned_on:
        earned = tr("Earned {date}", date=earned_on[:10])
        canvas.text(right, y + 13, earned, small.tinted(MINT), Align.RIGHT)
    else:
        share = f"{money_text(reached)} / {money_text(achievement.goal)}"
        canvas.text(right, y + 9, share, small, Align.RIGHT, 118)
        draw_gauge(canvas, Rect(right - 118, y + 18, right, y + 23), reached / achievement.goal)
