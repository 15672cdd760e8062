"""The pieces that several of Descent's screens draw: cards, the shelf, and income by charm."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial

from cloverpit.core.descent.figures.wares import is_upgrade
from cloverpit.core.descent.income import has_income
from cloverpit.core.descent.odds import Mean
from cloverpit.core.descent.rules import DescentRules
from cloverpit.core.descent.run import DescentRun
from cloverpit.core.descent.text import card_text, effects_text, held_text, picture_of
from cloverpit.core.messages import joined, msg_in
from cloverpit.graphics.palette import CORAL, GOLD, IVORY, MINT, SAGE, Colour, faded
from cloverpit.graphics.rect import Rect
from cloverpit.graphics.text import Align
from cloverpit.text.messages import render, tr
from cloverpit.text.numbers import money_text
from cloverpit.ui import theme
from cloverpit.ui.figures import mean_text
from cloverpit.ui.page import Control
from cloverpit.ui.widgets import GAP, Column

RARITY_COLOURS: dict[str, Colour] = {
    "common": SAGE,
    "uncommon": (0.45, 0.8, 1, 1),
    "rare": (1, 0.55, 0.9, 1),
}
_RARITIES = {
    "common": msg_in("charm rarity", "common"),
    "uncommon": msg_in("charm rarity", "uncommon"),
    "rare": msg_in("charm rarity", "rare"),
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
    """Such as "RARE · LUCK"."""
    if charm := rules.charms.get(ware):
        kind = joined((_RARITIES[charm.rarity], family_text(charm.family)), " · ")
        return render(kind).upper(), RARITY_COLOURS[charm.rarity]
    if tool := rules.tools.get(ware):
        return tr("TOOL · GOES IN YOUR POCKET"), RARITY_COLOURS[tool.rarity]
    if is_upgrade(rules.store.items[ware]):
        return tr("UPGRADE · TAKES NO SLOT"), SAGE
    return tr("ITEM · TAKES NO SLOT"), SAGE


def frame_for(rules: DescentRules, ware: str) -> theme.Plaque:
    charm = rules.charms.get(ware)
    if charm is None or charm.rarity == "common":
        return theme.CARD
    return theme.CARD._replace(lines=((0, 1.5, faded(RARITY_COLOURS[charm.rarity], 0.8)),))


def ware_tip(rules: DescentRules, ware: str) -> str:
    return render(joined((rules.ware_name(ware), card_text(rules, ware)), "\n"))


def charm_tip(run: DescentRun, slot: int) -> str:
    held = run.state.shelf[slot]
    notes = [ware_tip(run.rules, held.charm), render(held_text(run.rules, held))]
    if slot in run.build.muted:
        notes.append(tr("It does not fire in this slot."))
    return "\n".join(filter(None, notes))


def house_rule_text(rules: DescentRules, rule: str) -> str:
    return render(effects_text(rules, rules.house_rules[rule].effects))


def change_text(before: Mean, after: Mean) -> tuple[str, Colour]:
    """An estimate is marked as one."""
    if before.value == after.value:
        return tr("No change to the next spin's mean pay"), SAGE
    old, new = mean_text(before.value), mean_text(after.value)
    if before.exact and after.exact:
        text = tr("Mean pay {before} → {after}", before=old, after=new)
    else:
        text = tr("Mean pay about {before} → {after}", before=old, after=new)
    if before.value:
        text = tr("{means}  ({change:+,.0%})", means=text, change=after.value / before.value - 1)
    return text, MINT if after.value > before.value else CORAL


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
