"""The model of a stage's `start`. What it leaves out is as in a new endless game."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from cloverpit.core.gems.board import GEMS, SIDE, Board, Gem
from cloverpit.core.gems.lamps import ALL_LIT, PAIR, Lamps
from cloverpit.core.gems.matching import find_matches
from cloverpit.core.gems.specials import Setting, Special, Specials
from cloverpit.core.schema import Count, Rule, RuleError

_INITIALS = {gem[0]: gem for gem in GEMS}
_MARKS = {"+": Setting.FLARE, "o": Setting.HALO}


class GemsStart(Rule):
    """With a `board`, a turn is already under way, and every arrow is lit."""

    credits: Count | None = None
    exact_shifts: Annotated[int, Field(ge=0)] | None = None
    lamps: dict[Gem, Annotated[int, Field(ge=0, le=PAIR)]] = Field({})
    board: tuple[str, ...] = ()  # rows such as "r e+ a so t"
    out: tuple[Gem, ...] = ()  # the colours kept out of that turn

    @property
    def lit(self) -> Lamps:
        return tuple(self.lamps.get(gem, 0) for gem in GEMS)

    @property
    def gems(self) -> Board:
        return tuple(tuple(_INITIALS[word[0]] for word in row.split()) for row in self.board)

    @property
    def specials(self) -> Specials:
        return tuple(
            Special((row, column), _MARKS[word[1:]])
            for row, words in enumerate(self.board)
            for column, word in enumerate(words.split())
            if word[1:]
        )

    @model_validator(mode="after")
    def _can_be_played(self) -> Self:
        if self.lit == ALL_LIT:
            raise RuleError(("lamps",), "expected at least one lamp to be dark")
        if self.board:
            self._check_board()
        elif self.out:
            raise RuleError(("out",), "expected a board too, or else use lamps")
        return self

    def _check_board(self) -> None:
        if len(self.board) != SIDE:
            raise RuleError(("board",), f"expected {SIDE} rows")
        initials = [gem[0] for gem in GEMS if gem not in self.out]
        allowed = {initial + mark for initial in initials for mark in ("", *_MARKS)}
        for at, row in enumerate(self.board):
            if len(row.split()) != SIDE or not allowed.issuperset(row.split()):
                raise RuleError(
                    ("board", at),
                    f"expected {SIDE} initials of colours that are not out ({' '.join(initials)}), "
                    "with spaces between them, and + after a flare or o after a halo",
                )
        if matches := find_matches(self.gems):
            raise RuleError(("board", matches[0].top), "expected no match before the first move")
