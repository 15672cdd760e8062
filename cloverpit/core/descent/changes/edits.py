"""Changes to the strips, which last for the run."""

from abc import abstractmethod
from typing import TYPE_CHECKING, Annotated, ClassVar, Literal, TypeAlias

from pydantic import Field

from cloverpit.core.descent.changes.aims import Aim, candidates, faces_noun, reels_noun
from cloverpit.core.descent.changes.base import Change, Pick, Target
from cloverpit.core.descent.reels import Face, Place
from cloverpit.core.descent.strips import Strip, Strips
from cloverpit.core.messages import Message, msg, msg_n
from cloverpit.core.schema import Id

if TYPE_CHECKING:
    from cloverpit.core.descent.firing import Firing
    from cloverpit.core.descent.rules import DescentRules
    from cloverpit.core.descent.run import DescentRun


def broken_limit(run: "DescentRun", old: Strip, new: Strip) -> Message | None:
    rules, limits = run.rules, run.rules.strips
    assert limits
    if len(new) < limits.fewest:
        return msg_n(
            "A strip needs at least {count:d} face.",
            "A strip needs at least {count:d} faces.",
            limits.fewest,
        )
    if len(new) > limits.most:
        return msg_n(
            "A strip holds {count:d} face at most.",
            "A strip holds {count:d} faces at most.",
            limits.most,
        )
    before, after = (sum([face.symbol == rules.wild for face in strip]) for strip in (old, new))
    if after > before and after > (most := max(0, run.build.wilds)):
        return msg_n(
            "A strip takes {count:d} {wild} at most.",
            "A strip takes {count:d} {wild} faces at most.",
            most,
            wild=rules.symbol_name(rules.wild),
        )
    return None


class Edit(Change):
    moments = frozenset(("rest", "landing"))
    needs_strips = True

    @abstractmethod
    def edited(self, rules: "DescentRules", strips: Strips, places: tuple[Place, ...]) -> Strips:
        """It ignores the strips' limits, which `refusal` checks."""

    def make(self, firing: "Firing", target: Target) -> None:
        run = firing.run
        assert run.state.strips
        firing.set_strips(self.edited(run.rules, run.state.strips, target.places), target.places)

    def refusal(self, run: "DescentRun", target: Target) -> Message | None:
        if not (strips := run.state.strips):
            return run.lacks("strips")
        if any(at >= len(strips[reel]) for reel, at in target.places):
            return msg("That face is gone.")
        after = self.edited(run.rules, strips, target.places)
        for old, new in zip(strips, after, strict=True):
            if new is not old and (broken := broken_limit(run, old, new)):
                return broken
        return msg("That would change nothing.") if after == strips else None

    def idle_reason(self, run: "DescentRun") -> Message | None:
        return run.lacks("strips")


class FaceEdit(Edit):
    """Works on one strip, round each of `faces` faces."""

    at: Aim = "chosen"
    faces: Annotated[int, Field(ge=1, le=6)] = 1

    pick: ClassVar[Pick] = "face"

    @abstractmethod
    def strip_after(self, rules: "DescentRules", strip: Strip, at: int) -> Strip: ...

    @property
    def picks(self) -> tuple[Pick, ...]:
        return (self.pick,) * self.faces if self.at == "chosen" else ()

    def edited(self, rules: "DescentRules", strips: Strips, places: tuple[Place, ...]) -> Strips:
        after = list(strips)
        for reel, at in sorted(places, reverse=True):  # so that a cut moves no face still to come
            if at < len(after[reel]):
                after[reel] = self.strip_after(rules, after[reel], at)
        return tuple(after)

    def aim(self, run: "DescentRun") -> Target:
        """It passes over the faces that it would not change."""
        taken: tuple[Place, ...] = ()
        for place in candidates(run, self.at):
            is_new = self.pick == "face" or all(reel != place.reel for reel, _ in taken)
            if is_new and not any(self.refusal(run, Target((*so, place))) for so in ((), taken)):
                taken += (place,)
            if len(taken) == self.faces:
                break
        return Target(taken)

    def idle_reason(self, run: "DescentRun") -> Message | None:
        if run.state.strips and self.at != "winning" and not self.aim(run).places:
            return msg("No face on your strips suits it.")
        return super().idle_reason(run)

    def _noun(self, rules: "DescentRules") -> Message:
        if self.pick == "reel":
            return reels_noun(self.at, self.faces)
        return faces_noun(rules, self.at, self.faces)


def _with(strip: Strip, at: int, *faces: Face) -> Strip:
    """With `faces` in place of one."""
    at %= len(strip)
    return (*strip[:at], *faces, *strip[at + 1 :])


def _stamped(strip: Strip, at: int, symbol: str) -> Strip:
    return _with(strip, at, strip[at % len(strip)]._replace(symbol=symbol))


class Stamp(FaceEdit):
    kind: Literal["stamp"]
    symbol: Id

    def strip_after(self, rules: "DescentRules", strip: Strip, at: int) -> Strip:
        return _stamped(strip, at, self.symbol)

    def words(self, rules: "DescentRules") -> Message:
        symbol = rules.symbol_name(self.symbol)
        return msg("stamp {symbol} on {faces}", symbol=symbol, faces=self._noun(rules))


class Curse(FaceEdit):
    """Stamps the hazard, whichever symbol that is."""

    kind: Literal["curse"]

    def strip_after(self, rules: "DescentRules", strip: Strip, at: int) -> Strip:
        return _with(strip, at, Face(rules.hazard.symbol))

    def words(self, rules: "DescentRules") -> Message:
        symbol = rules.symbol_name(rules.hazard.symbol)
        return msg("stamp {symbol} on {faces}", symbol=symbol, faces=self._noun(rules))


class Insert(FaceEdit):
    kind: Literal["insert"]
    symbol: Id

    def strip_after(self, rules: "DescentRules", strip: Strip, at: int) -> Strip:
        return _with(strip, at, strip[at], Face(self.symbol))

    def words(self, rules: "DescentRules") -> Message:
        symbol = rules.symbol_name(self.symbol)
        return msg("add a new {symbol} below {faces}", symbol=symbol, faces=self._noun(rules))


class Cut(FaceEdit):
    kind: Literal["cut"]

    def strip_after(self, rules: "DescentRules", strip: Strip, at: int) -> Strip:
        return _with(strip, at)

    def words(self, rules: "DescentRules") -> Message:
        return msg("cut out {faces}", faces=self._noun(rules))


class Purge(FaceEdit):
    kind: Literal["purge"]

    def strip_after(self, rules: "DescentRules", strip: Strip, at: int) -> Strip:
        return tuple(face for face in strip if face.symbol != strip[at].symbol)

    def words(self, rules: "DescentRules") -> Message:
        return msg("cut out {faces} and all like it on its reel", faces=self._noun(rules))


class Duplicate(FaceEdit):
    kind: Literal["duplicate"]
    copies: Annotated[int, Field(ge=1, le=4)] = 1

    def strip_after(self, rules: "DescentRules", strip: Strip, at: int) -> Strip:
        return _with(strip, at, *[strip[at]] * (1 + self.copies))

    def words(self, rules: "DescentRules") -> Message:
        return msg_n(
            "add a copy of {faces} right below it",
            "add {count:d} copies of {faces} right below it",
            self.copies,
            faces=self._noun(rules),
        )


class Spread(FaceEdit):
    kind: Literal["spread"]

    def strip_after(self, rules: "DescentRules", strip: Strip, at: int) -> Strip:
        symbol = strip[at].symbol
        return _stamped(_stamped(strip, at - 1, symbol), at + 1, symbol)

    def words(self, rules: "DescentRules") -> Message:
        return msg("spread the symbol of {faces} to both its neighbours", faces=self._noun(rules))


class Gather(FaceEdit):
    kind: Literal["gather"]

    def strip_after(self, rules: "DescentRules", strip: Strip, at: int) -> Strip:
        symbol = strip[at].symbol
        above, below = (
            [face for face in part if face.symbol != symbol] for part in (strip[:at], strip[at:])
        )
        return (*above, *(face for face in strip if face.symbol == symbol), *below)

    def words(self, rules: "DescentRules") -> Message:
        return msg("stack {faces} with all like it on its reel", faces=self._noun(rules))


class Promote(FaceEdit):
    kind: Literal["promote"]
    alike: bool = False  # with every face of that symbol on the reel

    def strip_after(self, rules: "DescentRules", strip: Strip, at: int) -> Strip:
        old, ladder = strip[at].symbol, rules.ladder
        if old not in ladder[:-1]:
            return strip
        new = ladder[ladder.index(old) + 1]
        if not self.alike:
            return _stamped(strip, at, new)
        return tuple(face._replace(symbol=new) if face.symbol == old else face for face in strip)

    def words(self, rules: "DescentRules") -> Message:
        faces = self._noun(rules)
        if self.alike:
            return msg("raise {faces} and all like it on its reel to the next symbol", faces=faces)
        return msg("raise {faces} to the next symbol", faces=faces)

    def footnote(self, rules: "DescentRules") -> Message:
        return msg("The order is {symbols}.", symbols=rules.ladder_words)


class Engrave(FaceEdit):
    kind: Literal["engrave"]
    mark: Id

    def strip_after(self, rules: "DescentRules", strip: Strip, at: int) -> Strip:
        return _with(strip, at, strip[at]._replace(mark=self.mark))

    def words(self, rules: "DescentRules") -> Message:
        mark = rules.mark_name(self.mark)
        return msg("make {faces} {mark:lower}", faces=self._noun(rules), mark=mark)

    def footnote(self, rules: "DescentRules") -> Message:
        return rules.marks[self.mark].describe(rules.mark_name(self.mark))


class Reverse(FaceEdit):
    kind: Literal["reverse"]

    pick = "reel"

    def strip_after(self, rules: "DescentRules", strip: Strip, at: int) -> Strip:
        return strip[::-1]

    def words(self, rules: "DescentRules") -> Message:
        return msg("reverse the strip of {reels}", reels=self._noun(rules))


class Sort(FaceEdit):
    kind: Literal["sort"]

    pick = "reel"

    def strip_after(self, rules: "DescentRules", strip: Strip, at: int) -> Strip:
        return tuple(sorted(strip, key=lambda face: (rules.symbols[face.symbol].pays, face)))

    def words(self, rules: "DescentRules") -> Message:
        return msg("sort {reels}, so that like symbols stack", reels=self._noun(rules))


class Riffle(FaceEdit):
    """Interleaves the two halves of a strip, which breaks up its stacks."""

    kind: Literal["riffle"]

    pick = "reel"

    def strip_after(self, rules: "DescentRules", strip: Strip, at: int) -> Strip:
        half = (len(strip) + 1) // 2
        return tuple(strip[place // 2 + place % 2 * half] for place in range(len(strip)))

    def words(self, rules: "DescentRules") -> Message:
        return msg("shuffle {reels}, breaking up stacks", reels=self._noun(rules))


class PairEdit(Edit):
    """The player picks one thing, and then another."""

    pick: ClassVar[Pick] = "face"

    @property
    def picks(self) -> tuple[Pick, ...]:
        return self.pick, self.pick


def _put(strips: Strips, place: Place, *faces: Face) -> Strips:
    reel, at = place
    return (*strips[:reel], _with(strips[reel], at, *faces), *strips[reel + 1 :])


def _face(strips: Strips, place: Place) -> Face:
    return strips[place.reel][place.at]


class Copy(PairEdit):
    kind: Literal["copy"]

    def edited(self, rules: "DescentRules", strips: Strips, places: tuple[Place, ...]) -> Strips:
        return _put(strips, places[1], _face(strips, places[0]))

    def words(self, rules: "DescentRules") -> Message:
        return msg("copy a face over another, mark and all")


class Swap(PairEdit):
    kind: Literal["swap"]

    def edited(self, rules: "DescentRules", strips: Strips, places: tuple[Place, ...]) -> Strips:
        one, other = places
        return _put(_put(strips, one, _face(strips, other)), other, _face(strips, one))

    def words(self, rules: "DescentRules") -> Message:
        return msg("swap any two faces")


class Transplant(PairEdit):
    kind: Literal["transplant"]

    def edited(self, rules: "DescentRules", strips: Strips, places: tuple[Place, ...]) -> Strips:
        moved, above = places
        longer = _put(strips, above, _face(strips, above), _face(strips, moved))
        pushed_down = moved.reel == above.reel and moved.at > above.at
        return _put(longer, moved._replace(at=moved.at + pushed_down))

    def words(self, rules: "DescentRules") -> Message:
        return msg("move a face to just below another, on any reel")


class Clone(PairEdit):
    kind: Literal["clone"]

    pick = "reel"

    def edited(self, rules: "DescentRules", strips: Strips, places: tuple[Place, ...]) -> Strips:
        source, reel = places[0].reel, places[1].reel
        return (*strips[:reel], strips[source], *strips[reel + 1 :])

    def words(self, rules: "DescentRules") -> Message:
        return msg("copy a whole strip over another")


EditKinds: TypeAlias = (
    Stamp
    | Curse
    | Insert
    | Cut
    | Purge
    | Duplicate
    | Spread
    | Gather
    | Promote
    | Engrave
    | Reverse
    | Sort
    | Riffle
    | Copy
    | Swap
    | Transplant
    | Clone
)
