"""The pieces that several of Descent's screens draw: cards, the shelf, and income by charm."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial

from cloverpit.core.descent.figures.wares import is_upgrade
from cloverpit.core.descent.income import has_income
from cloverpit.core.descent.rules import DescentRules
from cloverpit.core.descent.run import DescentRun
from cloverpit.core.descent.text import card_text, effects_text, held_text, picture_of
from cloverpit.core.descent.uses import held_idle_reason
from cloverpit.core.messages import joined, msg_in
from cloverpit.games.descent.key_words import key_words
from cloverpit.games.descent.screens.diagrams import draw_lines, shapes_of
from cloverpit.games.descent.worth import Worth
from cloverpit.graphics.palette import CORAL, GOLD, INK, IVORY, MINT, SAGE, Colour, faded
from cloverpit.graphics.rect import Rect
from cloverpit.graphics.text import Align, Label
from cloverpit.text.messages import render, tr
from cloverpit.text.numbers import money_text, number_text
from cloverpit.ui import theme
from cloverpit.ui.canvas import Canvas
from cloverpit.ui.figures import shortened
from cloverpit.ui.page import Control
from cloverpit.ui.widgets import GAP, Column

RARITY_COLOURS: dict[str, Colour] = {
    "common": SAGE,
    "uncommon": (0.45, 0.8, 1, 1),
    "rare": (1, 0.55, 0.9, 1),
    "legendary": (1, 0.66, 0.2, 1),
}
_RARITIES = {
    "common": msg_in("charm rarity", "common"),
    "uncommon": msg_in("charm rarity", "uncommon"),
    "rare": msg_in("charm rarity", "rare"),
    "legendary": msg_in("charm rarity", "legendary"),
}
_FAMILIES = {
    "columns": msg_in("charm family", "columns"),
    "curses": msg_in("charm family", "curses"),
    "growth": msg_in("charm family", "growth"),
    "hoard": msg_in("charm family", "hoard"),
    "lines": msg_in("charm family", "lines"),
    "luck": msg_in("charm family", "luck"),
    "reels": msg_in("charm family", "reels"),
    "streaks": msg_in("charm family", "streaks"),
    "symbol": msg_in("charm family", "symbol"),
    "tricks": msg_in("charm family", "tricks"),
    "variety": msg_in("charm family", "variety"),
}
_CHIP = 58


def family_text(family: str) -> str:
    """A family that a mod adds is shown by its id."""
    return render(_FAMILIES.get(family, family))


def kind_of(rules: DescentRules, ware: str) -> tuple[str, Colour]:
    """Such as "RARE CHARM · LUCK"."""
    if charm := rules.charms.get(ware):
        rarity, family = _RARITIES[charm.rarity], family_text(charm.family)
        kind = tr("{rarity} charm · {family}", rarity=rarity, family=family)
        return kind.upper(), RARITY_COLOURS[charm.rarity]
    if tool := rules.tools.get(ware):
        return tr("TOOL · GOES IN YOUR POCKET"), RARITY_COLOURS[tool.rarity]
    if is_upgrade(rules.store.items[ware]):
        return tr("UPGRADE · TAKES NO SLOT"), SAGE
    return tr("ITEM · USED ONCE"), SAGE


def frame_for(rules: DescentRules, ware: str) -> theme.Plaque:
    charm = rules.charms.get(ware)
    if charm is None or charm.rarity == "common":
        return theme.CARD
    return theme.CARD._replace(lines=((0, 1.5, faded(RARITY_COLOURS[charm.rarity], 0.8)),))


def ware_tip(rules: DescentRules, ware: str) -> str:
    return render(joined((rules.ware_name(ware), card_text(rules, ware)), "\n"))


def key_words_tip(rules: DescentRules, ware: str) -> str:
    return "\n".join(map(render, key_words(rules, ware)))


def charm_tip(run: DescentRun, slot: int) -> str:
    notes = ware_tip(run.rules, run.state.shelf[slot].charm), held_text(run, slot)
    return "\n".join(filter(None, map(render, (*notes, held_idle_reason(run, slot) or ""))))


def draw_card(body: Column, rules: DescentRules, ware: str, size: float = 116) -> None:
    """In full, for a sheet of its own."""
    body.canvas.picture(picture_of(rules, ware), *body.take(size).centre, size)
    kind, colour = kind_of(rules, ware)
    body.paragraph(kind, theme.CAPTION.tinted(colour), Align.CENTRE)
    body.paragraph(render(card_text(rules, ware)), align=Align.CENTRE)
    if shapes := shapes_of(rules, ware):
        draw_lines(body.narrowed(max(0, body.width - 78 * len(shapes)) / 2), rules, shapes)
        body.take(56)


def draw_key_words(body: Column, rules: DescentRules, ware: str) -> None:
    for word in key_words(rules, ware):
        body.paragraph(render(word), theme.SMALL._replace(size=14), Align.CENTRE)
        body.y -= GAP / 2
    body.take(GAP / 2)


def house_rule_text(rules: DescentRules, rule: str) -> str:
    return render(effects_text(rules, rules.house_rules[rule].effects))


def write_worth(label: Label, worth: Worth | None) -> None:
    """`label` must be white, as it is tinted here. With None, it is left as it is."""
    if worth:
        label.write(render(worth.text))
        is_slight = abs(worth.change) < 0.005
        label.node.set_color_scale(SAGE if is_slight else MINT if worth.change > 0 else CORAL)


def draw_shelf(
    body: Column, run: DescentRun, choose: Callable[[int], object], chosen: int | None = None
) -> None:
    """Each slot, with what its charm would sell for."""
    row, shelf, canvas = body.take(_CHIP + 6, GAP), run.state.shelf, body.canvas
    slots = max(run.slots, len(shelf))
    pitch = min(_CHIP + 22, (row.width + GAP) / slots)
    for slot in range(slots):
        chip = Rect.sized(row.x0 + slot * pitch, row.y0, pitch - GAP, row.height)
        if slot >= len(shelf):
            canvas.plaque(chip, theme.CARD).set_alpha_scale(0.45)
            continue
        charm, (x, y) = shelf[slot].charm, chip.centre
        canvas.plaque(chip, theme.BUTTON if slot == chosen else frame_for(run.rules, charm))
        canvas.picture(picture_of(run.rules, charm), x, y - 8, min(44, chip.width - 4))
        price, style = money_text(run.sell_price(slot)), theme.CAPTION._replace(size=13)
        canvas.text(x, chip.y1 - 11, price, style.tinted(GOLD), Align.CENTRE, chip.width - 6)
        tip = charm_tip(run, slot) if chosen is None else ""
        body.add(Control(f"own_{slot}", chip, canvas, partial(choose, slot), tip=tip))


def draw_income(body: Column, rules: DescentRules, income: Mapping[str, int], limit: int) -> None:
    """Bars for the `limit` charms that earned the most.

    A past run may name a charm that the rules no longer have. Only its id can be shown.
    """
    earners = list(_best_first(income))[:limit]
    for charm, earned in earners:
        row, known = body.take(27), rules.charms.get(charm)
        y, share = row.centre[1], earned * 1000 // earners[0][1] / 1000
        bar = Rect(row.x0 + 32, y - 11, row.x0 + 34 + share * (row.width - 34), y + 11)
        body.canvas.fill(bar, faded(MINT, 0.16))
        body.canvas.picture(picture_of(rules, charm) if known else "mystery", row.x0 + 14, y, 27)
        name = render(rules.ware_name(charm)) if known else charm.replace("_", " ").title()
        body.canvas.text(row.x0 + 40, y, name, theme.SMALL.tinted(IVORY), width=row.width - 130)
        body.canvas.text(row.x1 - 6, y, money_text(earned), theme.SMALL.tinted(GOLD), Align.RIGHT)
    if any(charm in rules.charms and not has_income(rules, charm) for charm in income):
        body.paragraph(tr("Indirect help, such as better odds, is not counted."), theme.SMALL)
    elif not earners:
        text = tr("No charm added to a spin's sum.") if income else tr("You held no charms.")
        body.paragraph(text, theme.SMALL)


def _best_first(income: Mapping[str, int]) -> Iterator[tuple[str, int]]:
    ranked = sorted(income.items(), key=lambda pair: (-pair[1], pair[0]))
    return (pair for pair in ranked if pair[1] > 0)


def draw_stake_won(canvas: Canvas, rect: Rect, stake: int) -> None:
    """A badge in the corner, with the best stake that was won, if any."""
    if stake:
        x, y = rect.x1 - 6, rect.y0 + 6
        canvas.diamond(x, y, 24, GOLD)
        canvas.text(
            x, y, number_text(stake), theme.CAPTION._replace(size=12, colour=INK), Align.CENTRE
        )


def draw_code(body: Column, code: str) -> None:
    body.heading(tr("Its code gives anyone the same run"))
    y, style = body.take(26, GAP / 2).centre[1], theme.BODY.tinted(GOLD)
    body.canvas.text(body.left, y, shortened(code, 64), style, width=body.width)
