"""The exact odds of the next spin, and the dials that the machine has turned."""

from cloverpit.core.difficulty import Dials
from cloverpit.core.fixed import decimal_message
from cloverpit.core.messages import msg
from cloverpit.core.paylines import COLUMN
from cloverpit.core.pit.odds import Odds
from cloverpit.core.pit.run import PitRun
from cloverpit.games.pit.screens.names import item_name, line_name, symbol_name
from cloverpit.graphics.palette import GOLD, IVORY, MINT
from cloverpit.graphics.rect import Rect
from cloverpit.graphics.text import Align
from cloverpit.text.messages import render, tr
from cloverpit.text.numbers import number_text
from cloverpit.ui import theme
from cloverpit.ui.figures import chance_text, mean_text
from cloverpit.ui.page import Page
from cloverpit.ui.screens.settings import ADAPTATION_NAMES
from cloverpit.ui.sheet import Sheet
from cloverpit.ui.widgets import Column

_DIAL_NAMES = (
    msg("Difficulty"),
    msg("Luck"),
    msg("Cost tuning"),
    msg("Pay tuning"),
    msg("Loss protection"),
)
_ROW = theme.SMALL._replace(size=14.5)


def draw_odds(page: Page, run: PitRun, odds: Odds | None) -> None:
    sheet = Sheet(page, "", 316, side=1)
    body = sheet.body
    y = body.take(36).centre[1]
    body.canvas.text(body.left, y - 9, tr("EXACT ODDS"), theme.NAME.tinted(GOLD))
    body.canvas.text(body.left, y + 11, tr("Mean pay of the next spin"), _ROW)
    if odds:
        odds = _with_sure_win(run, odds)
        body.canvas.text(body.right, y, mean_text(odds.mean_pay), theme.TITLE, Align.RIGHT, 100)
        body.take(4)
        _draw_chances(body, run, odds)
        _draw_shares(body, run, odds)
    _draw_dials(body, run)
    sheet.finish()


def _with_sure_win(run: PitRun, odds: Odds) -> Odds:
    if not (run.modifiers.sure_win and odds.spread):
        return odds
    spread = odds.spread.redrawn(run.spin_cost, run.rules.reels.sure_win_draws)
    return odds._replace(
        mean_pay=spread.mean,
        hit_rate=1.0,
        beats_cost=spread.at_least(run.spin_cost + 1),
        jackpot=spread.at_least(run.rules.economy.jackpot(run.state.round)),
    )


def _draw_chances(body: Column, run: PitRun, odds: Odds) -> None:
    if run.modifiers.sure_win:
        if odds.spread:
            note = tr("A sure win. The shares below leave it out.")
        else:
            note = tr("A sure win. These figures leave it out.")
        body.paragraph(note, _ROW.tinted(MINT))
    jackpot = run.rules.economy.jackpot(run.state.round)
    for name, chance in (
        (tr("Any pay"), odds.hit_rate),
        (tr("More than the cost of {cost:money}", cost=run.spin_cost), odds.beats_cost),
        (tr("Jackpot of {jackpot:money}", jackpot=jackpot), odds.jackpot),
    ):
        if chance is not None:
            body.fact(name, chance_text(chance), style=_ROW)


def _draw_shares(body: Column, run: PitRun, odds: Odds) -> None:
    body.heading(tr("Symbols"), (0.58, tr("chance")), (1, tr("share of pay")))
    for symbol_id, symbol in run.rules.symbols.items():
        name = symbol_name(run.rules, symbol_id)
        y = _share_row(body, name, odds.symbol_shares.get(symbol_id, 0), indent=24)
        body.canvas.picture(symbol.picture or symbol_id, body.left + 9, y, 19)
        chance = number_text(odds.symbol_chances.get(symbol_id, 0), ".1%")
        body.canvas.text(body.left + 0.58 * body.width, y, chance, _ROW.tinted(IVORY), Align.RIGHT)
    body.heading(tr("Lines"), (1, tr("share of pay")))
    for line_id in (*run.rules.lines, COLUMN):
        _share_row(body, line_name(run.rules, line_id), odds.line_shares.get(line_id, 0))


def _share_row(body: Column, name: str, share: float, indent: float = 0) -> float:
    row = body.take(19)
    y, start = row.centre[1], row.x0 + row.width * 0.62
    body.canvas.fill(Rect(start, y - 3, start + max(1, share * row.width * 0.2), y + 3), MINT)
    body.canvas.text(row.x0 + indent, y, name, _ROW, width=row.width * 0.42 - indent)
    body.canvas.text(row.x1, y, number_text(share, ".1%"), _ROW.tinted(IVORY), Align.RIGHT)
    return y


def _draw_dials(body: Column, run: PitRun) -> None:
    state = run.state
    title = tr("Adaptation: {setting}", setting=ADAPTATION_NAMES[state.adaptation])
    body.heading(title, (1, tr("last change")))
    before = _dial_texts(state.earlier_dials or state.dials)
    for name, was, now in zip(_DIAL_NAMES, before, _dial_texts(state.dials), strict=True):
        changed = was != now
        value = f"{was} → {now}" if changed else now
        body.fact(render(name), value, GOLD if changed else IVORY, _ROW)
    body.fact(
        tr("Net luck, all told"), render(decimal_message(run.net_luck, signed=True)), style=_ROW
    )
    if state.helped_with:
        body.fact(tr("Put in the store"), item_name(run.rules, state.helped_with), GOLD, _ROW)
    body.take(2)
    body.paragraph(
        tr("Luck makes a symbol likelier to repeat along a row. Difficulty takes luck away."),
        _ROW._replace(size=13),
    )


def _dial_texts(dials: Dials) -> tuple[str, ...]:
    return (
        render(decimal_message(dials.difficulty)),
        render(decimal_message(dials.luck, signed=True)),
        f"×{render(decimal_message(dials.debt_tuning))}",
        f"×{render(decimal_message(dials.payout_tuning))}",
        tr("on") if dials.loss_protection else tr("off"),
    )
