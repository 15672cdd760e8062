"""The faces that an edit finds for itself, when the player does not pick them."""

from collections import Counter
from typing import TYPE_CHECKING, Literal, TypeAlias, assert_never

from cloverpit.core import rng
from cloverpit.core.descent.reels import Face, Place
from cloverpit.core.descent.strips import Strips
from cloverpit.core.messages import Message, msg_n

if TYPE_CHECKING:
    from cloverpit.core.descent.rules import DescentRules
    from cloverpit.core.descent.run import DescentRun

Aim: TypeAlias = Literal["chosen", "random", "best", "worst", "hazard", "winning"]


def candidates(run: "DescentRun", aim: Aim) -> list[Place]:
    """In the order in which they are taken."""
    strips = run.state.strips or ()
    faces = {
        Place(reel, at): face for reel, strip in enumerate(strips) for at, face in enumerate(strip)
    }
    match aim:
        case "chosen":
            return list(faces)
        case "random":
            return rng.pick(list(faces), run.dice("aim", len(faces)))
        case "best" | "worst":
            return _ranked(run, strips, faces, best=aim == "best")
        case "hazard":
            return [place for place in faces if faces[place].symbol == run.rules.hazard.symbol]
        case "winning":
            return _winning(run, strips, faces)
        case _:
            assert_never(aim)


def _ranked(run: "DescentRun", strips: Strips, faces: dict[Place, Face], best: bool) -> list[Place]:
    """By what the symbol has paid in this run, and then by its mark and its neighbours."""
    paid, copies = run.state.symbol_income, Counter(face.symbol for face in faces.values())
    rules = run.rules

    def worth(place: Place) -> tuple[bool, int, int, bool, int]:
        strip, (symbol, mark) = strips[place.reel], faces[place]
        beside = strip[place.at - 1], strip[(place.at + 1) % len(strip)]
        alike = sum(face.symbol == symbol for face in beside)
        is_kept = not best and symbol == rules.wild  # it pays under other symbols' names
        earned = -1 if symbol == rules.hazard.symbol and symbol not in paid else paid.get(symbol, 0)
        return is_kept, earned, copies[symbol], bool(mark), alike

    return sorted(faces, key=worth, reverse=best)


def _winning(run: "DescentRun", strips: Strips, faces: dict[Place, Face]) -> list[Place]:
    """Those of the last pay, from its best group. A face that a roll moved is left out."""
    pay, stops, found = run.state.last_pay, run.state.drums.stops, list[Place]()
    for group in sorted(pay.groups if pay and strips else (), key=lambda group: -group.pay):
        for row, reel in group.cells:
            place = Place(reel, (stops[reel] + row) % len(strips[reel]))
            if faces[place].symbol == group.symbol:
                found.append(place)
    return list(dict.fromkeys(found))


def faces_noun(rules: "DescentRules", aim: Aim, count: int) -> Message:
    match aim:
        case "chosen":
            return msg_n("a face", "{count:d} faces", count)
        case "random":
            return msg_n("a random face", "{count:d} random faces", count)
        case "best":
            return msg_n("your best face", "your {count:d} best faces", count)
        case "worst":
            return msg_n("your worst face", "your {count:d} worst faces", count)
        case "hazard":
            name = rules.symbol_name(rules.hazard.symbol)
            return msg_n("a {symbol} face", "{count:d} {symbol} faces", count, symbol=name)
        case "winning":
            return msg_n("a face that just won", "{count:d} faces that just won", count)
        case _:
            assert_never(aim)


def reels_noun(aim: Aim, count: int) -> Message:
    if aim == "chosen":
        return msg_n("a reel", "{count:d} reels", count)
    if aim == "best":
        return msg_n("your best reel", "your {count:d} best reels", count)
    return msg_n("a reel of its choosing", "{count:d} reels of its choosing", count)
