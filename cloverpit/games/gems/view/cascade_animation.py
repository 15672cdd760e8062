"""The animation of one pull or roll and its cascade. Each `yield` waits that many seconds."""

from collections.abc import Sequence
from typing import assert_never

from cloverpit.cabinet.parts import lamp
from cloverpit.core.gems.board import ARROWS, EVERY_CELL, GEMS, SIDE
from cloverpit.core.gems.events import (
    AllLampsLit,
    BigWin,
    CascadeStopped,
    Event,
    GameOver,
    Matched,
    Pulled,
    Refilled,
    Rolled,
    TargetsPassed,
)
from cloverpit.core.gems.lamps import ALL_DARK
from cloverpit.core.gems.machine import GemsMachine
from cloverpit.games.gems.view import wording
from cloverpit.games.gems.view.cabinet import GemsCabinet
from cloverpit.games.gems.view.colours import GEM_COLOURS, LILAC
from cloverpit.games.gems.view.paths import ROLL_TRAVEL
from cloverpit.graphics.palette import GOLD, MINT
from cloverpit.scene.motion import Animation
from cloverpit.scene.sound import SoundEffects
from cloverpit.text.messages import tr
from cloverpit.text.numbers import money_text

_START_DELAY_SECONDS = 0.04  # keeps this work out of the frame that writes the save
_FLIGHT_SECONDS = 0.5
_QUICKENING = 0.88  # each match takes this share of the last one's time
_MIN_PACE = 0.2
_SEMITONES = (0, 2, 4, 5, 7, 9, 11, 12)  # a cascade climbs the scale
_LARGE_MATCH = 6  # gems
_LONG_CASCADE = 3  # steps
_MAX_IN_FLIGHT = 6
_COUNT_STEPS = 48


def _pace(matches: int) -> float:
    """The share of its full time that a step takes, once this many matches have been shown."""
    return max(_MIN_PACE, _QUICKENING**matches)


class CascadeAnimation:
    """It updates `shown` one event at a time, so that no meter gives the result away early."""

    def __init__(self, cabinet: GemsCabinet, effects: SoundEffects, shown: GemsMachine) -> None:
        self.message = cabinet.display.message
        self.steps = self.matches = 0
        self.celebrating = False
        self._cabinet = cabinet
        self._effects = effects
        self._shown = shown

    def play(self, events: Sequence[Event]) -> Animation:
        yield _START_DELAY_SECONDS
        for event in events:
            match event:
                case Pulled():
                    yield from self._pull(event)
                case Rolled():
                    yield from self._roll(event)
                case Matched():
                    yield from self._match(event)
                case AllLampsLit(credits):
                    yield from self._all_lamps(credits)
                case TargetsPassed(credits=credits):
                    self._pass_target(credits)
                case Refilled():
                    yield from self._refill(event)
                case BigWin():
                    yield from self._big_win(event)
                case CascadeStopped(steps):
                    self._shown.state.arrows = ()
                    self.message = wording.cascade_stopped(steps)
                    yield 1.5
                case GameOver():
                    self.message = wording.out_of_credits()
                    yield 0.7
                case _:
                    assert_never(event)
        if isinstance(events[-1], Rolled):  # nothing matched
            self._effects.play("gems/miss")
        while self._cabinet.lamps.changes_pending:
            yield 0.02

    def _pull(self, pulled: Pulled) -> Animation:
        state, cabinet = self._shown.state, self._cabinet
        newly_out = [gem for gem in pulled.out if gem not in state.out]
        state.money -= pulled.cost
        state.spins_played += 1
        state.out, state.arrows, state.turn_pay = pulled.out, ARROWS, 0
        self.message = wording.new_gems(state)
        cabinet.bulbs.pattern = lamp.RUNNING
        cabinet.board.drain(0.3)
        self._effects.play("gems/dump")
        yield 0.26
        if newly_out:
            self.message = wording.staying_out(newly_out, state)
            cabinet.lamps.pulse(newly_out)
            self._effects.play("gems/lock_out")
            yield 0.3
        cabinet.board.pour(pulled.board, EVERY_CELL, 0.6)
        yield 0.32
        for column in range(SIDE):
            self._effects.play("gems/land", pitch=0.9 + 0.07 * column)
            yield 0.08

    def _roll(self, rolled: Rolled) -> Animation:
        (arrow, shift, board), cabinet, state = rolled, self._cabinet, self._shown.state
        state.arrows = tuple(other for other in state.arrows if other != arrow)
        self.message = wording.rolled(arrow, shift, state)
        cabinet.arrows.press(arrow)
        seconds = 0.26 + 0.09 * shift
        cabinet.outline.show(cabinet.layout.span(arrow.cells), LILAC)
        cabinet.board.roll(board, arrow, shift, seconds)
        for notch in range(shift):
            yield ROLL_TRAVEL * seconds / shift
            self._effects.play("gems/notch", pitch=1 + 0.12 * notch)
        yield (1 - ROLL_TRAVEL) * seconds
        cabinet.outline.hide()

    def _match(self, matched: Matched) -> Animation:
        (match, pay, lamps), cabinet, state = matched, self._cabinet, self._shown.state
        pace, colour, large = (
            _pace(self.matches),
            GEM_COLOURS[match.gem],
            match.size >= _LARGE_MATCH,
        )
        self.matches += 1
        rect, amount = cabinet.layout.span(match.cells), f"+{money_text(pay)}"
        self.message = wording.matched(matched, self.steps, self._shown)
        cabinet.outline.show(rect, colour)
        cabinet.board.highlight(match.cells)
        pitch = 2 ** (_SEMITONES[min(self.steps, len(_SEMITONES) - 1)] / 12)
        self._effects.play("gems/large_match" if large else "gems/match", pitch=pitch)
        yield (0.6 if large else 0.42) * pace

        cabinet.outline.hide()
        cabinet.board.burst(match.cells)
        cabinet.float_up(amount, rect.centre, colour, 1.35 if large else 1, 0.5 + 0.5 * pace)
        starts = [cabinet.layout.centre_of(cell) for cell in match.cells]
        starts = starts[:: -(-len(starts) // _MAX_IN_FLIGHT)]
        lamp_position = cabinet.lamps.show_after(match.gem, lamps, _FLIGHT_SECONDS)
        cabinet.spray.send(match.gem, starts, lamp_position, _FLIGHT_SECONDS)
        cabinet.sparks.burst((rect.centre[0], 0, rect.centre[1]), match.size, 0.9 if large else 0.5)
        self._effects.play("gems/shatter")
        yield 0.09 * pace  # leaves the meters' text to a frame of its own
        state.lamps = lamps
        state.score += pay
        state.turn_pay += pay
        yield 0.09 * pace

    def _refill(self, refilled: Refilled) -> Animation:
        self.steps += 1
        if self.steps >= _LONG_CASCADE:
            self._cabinet.bulbs.pattern = lamp.CHASE
        seconds = 0.1 + 0.26 * _pace(self.matches)
        self._cabinet.board.pour(refilled.board, refilled.gone, seconds)
        yield seconds
        self._effects.play("gems/land")
        yield 0.25 * seconds

    def _all_lamps(self, credits: int) -> Animation:
        cabinet = self._cabinet
        yield _FLIGHT_SECONDS
        self.message = wording.all_lamps(credits)
        cabinet.lamps.pulse(GEMS)
        for pair in cabinet.layout.lamps:
            cabinet.sparks.burst(pair[0], 8, 0.6)
        self._effects.play("gems/all_lamps")
        self._pay(credits)
        yield 1.0
        self._darken_lamps()

    def _pass_target(self, credits: int) -> None:
        self._move_target()
        self._effects.play("gems/target")
        self._cabinet.sparks.burst(self._cabinet.layout.meters["target"].centre, 8, 0.5)
        self._pay(credits)

    def _big_win(self, win: BigWin) -> Animation:
        cabinet, state = self._cabinet, self._shown.state
        self.message, self.celebrating = wording.big_win(self._shown.rules), True
        state.arrows = ()
        cabinet.bulbs.pattern = lamp.CHASE
        cabinet.board.celebrating = True
        cabinet.outline.show(cabinet.layout.board.rect, GOLD)
        self._effects.play("gems/big_win")
        start, board = state.score, cabinet.layout.board
        for step in range(1, _COUNT_STEPS + 1):
            state.turn_pay = win.pay * step // _COUNT_STEPS
            state.score = start + state.turn_pay
            cabinet.banner.amount = f"+{money_text(state.turn_pay)}"
            cabinet.spray.fountain(win.gem, board.centre, 2)
            if step % 4 == 1:
                bulbs = cabinet.layout.bulbs
                cabinet.sparks.burst(bulbs[3 * step % len(bulbs)], 14, 1.1)
            yield 0.05
        self._move_target()
        yield 0.8
        cabinet.banner.amount = ""
        self._darken_lamps()

    def _move_target(self) -> None:
        state = self._shown.state
        state.targets_passed = self._shown.rules.targets.passed_by(state.score)

    def _pay(self, credits: int) -> None:
        self._shown.state.money += credits
        board = self._cabinet.layout.board.rect  # the meters may be below the picture
        if credits:
            text = tr("+{credits:money} CREDITS", credits=credits)
            self._cabinet.float_up(text, (board.centre[0], board.y0 + 0.05), MINT, 0.75)

    def _darken_lamps(self) -> None:
        self._shown.state.lamps = ALL_DARK
        self._cabinet.lamps.show(ALL_DARK)
        self._effects.play("gems/lamps_off")
