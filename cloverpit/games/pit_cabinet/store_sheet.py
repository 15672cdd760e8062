"""The sheet of Classic's store and of Descent's, which shows all its offers at once."""

from collections.abc import Callable
from typing import NamedTuple

from cloverpit.graphics.palette import GOLD
from cloverpit.graphics.text import Align, Style
from cloverpit.ui import ledger, theme
from cloverpit.ui.kit import Kit
from cloverpit.ui.page import Page
from cloverpit.ui.sheet import Sheet
from cloverpit.ui.theme import MARGIN
from cloverpit.ui.widgets import GAP

_WIDE, _NARROWEST = 720, 580  # in a short window, where a card must not take many lines
_ROOMY_PORTRAIT, _ROOMY_WIDTH = 1000, 800


class CardShape(NamedTuple):
    """An offer's card. Lines are measured to their middles."""

    picture: float
    name: float  # from the top
    text: float
    worth: float  # from the bottom
    height: float  # without its text
    gap: float
    price: Style


def card_shape(kit: Kit) -> CardShape:
    if _is_cramped(kit):
        return CardShape(54, 16, 35, 13, 51, 4, theme.NAME)
    return CardShape(72, 21, 46, 18, 70, 7, theme.AMOUNT)


def open_store(
    page: Page, title: str, width: float, add_hud: Callable[[Page], None], figures: tuple[str, str]
) -> Sheet:
    """Where the offers need the HUD's room, two `figures` at the sheet's head stand in for it."""
    kit = page.kit
    beside = kit.width - ledger.WIDTH - MARGIN - 2 * GAP
    crowded = _is_cramped(kit) and (kit.portrait or beside < _NARROWEST)
    if not crowded:
        add_hud(page)
    if _is_cramped(kit):
        title, width = "", _WIDE if crowded else _NARROWEST + 60
    sheet = Sheet(page, title, width, side=0 if crowded and not kit.portrait else 1, tall=True)
    if crowded:
        body, (money, aim) = sheet.body, figures
        y, half = body.take(22).y0 + 7, body.width / 2 - GAP
        body.canvas.text(body.left, y, money.upper(), theme.NAME.tinted(GOLD), width=half)
        body.canvas.text(body.right, y, aim.upper(), theme.NAME, Align.RIGHT, half)
    return sheet


def _is_cramped(kit: Kit) -> bool:
    return kit.height < _ROOMY_PORTRAIT if kit.portrait else kit.short or kit.width < _ROOMY_WIDTH
