"""The animation of one pull or roll and its cascade. Each `yield` waits that many seconds."""

from collections.abc import Sequence
from itertools import chain
from typing import TypeAlias

from cloverpit.cabinet.parts import lamp
from cloverpit.core.gems.board import EVERY_CELL, GEMS, SIDE
from cloverpit.core.gems.events import (
    AllLampsLit,
    BigWin,
    Blasted,
    CascadeStopped,
    Event,
    GameOver,
    Matched,
    Pulled,
    Refilled,
    Rolled,
    ShiftEarned,
    TargetsPassed,
)
from cloverpit.core.gems.lamps import ALL_DARK
from cloverpit.core.gems.machine import GemsMachine
from cloverpit.core.gems.specials import cross_through
from cloverpit.games.gems.view import wording
from cloverpit.games.gems.view.cabinet import GemsCabinet
from cloverpit.games.gems.view.colours import AIM_LIGHT, GEM_COLOURS, LILAC
from cloverpit.games.gems.view.fittings import fittings_layout
from cloverpit.games.gems.view.pacing import step_seconds
from cloverpit.games.gems.view.paths import ROLL_TRAVEL
from cloverpit.graphics.palette import GOLD, MINT, WHITE, Colour
from cloverpit.scene.motion import Animation
from cloverpit.scene.sound import SoundEffects
from cloverpit.text.messages import tr
from cloverpit.text.numbers import money_text

MAX_SECONDS = 5.8  # from the press until the next move can be made
_START_DELAY_SECONDS = 0.04  # keeps this work out of the frame that writes the save
_FLIGHT_SECONDS = 0.5
_ENDING_SECONDS = 0.75  # for the last lamp, or the last message
_BEATS_SHARE = 0.62  # of a step; the rest is its refill
_MIN_BEAT_SECONDS = 0.13  # any quicker, and a step's matches are shown together
_MIN_EFFECTS_SECONDS = 0.05  # and any quicker than this, with no sparks or figures
_SEMITONES = (0, 2, 4, 5, 7, 9, 11, 12)  # a cascade climbs the scale
_LARGE_MATCH = 6  # gems
_LONG_CASCADE = 3  # steps
_MAX_IN_FLIGHT = 6
_COUNT_STEPS = 48

# A match, a flare or all ten lamps, and then what it earned.
Beat: TypeAlias = list[Event]


def _steps_of(events: Sequence[Event]) -> list[tuple[list[Beat], Refilled]]:
    steps, beats = [], list[Beat]()
    for event in events:
        if isinstance(event, Refilled):
            steps.append((beats, event))
            beats = []
        elif isinstance(event, Matched | Blasted | AllLampsLit):
            beats.append([event])
        elif beats:
            beats[-1].append(event)
    return steps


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
        left = MAX_SECONDS - _ENDING_SECONDS
        for seconds in self._open(events[0]):
            left -= seconds
            yield seconds
        steps = _steps_of(events)
        times = step_seconds([len(beats) for beats, _ in steps], left)
        for (beats, refilled), seconds in zip(steps, times, strict=True):
            groups = (
                beats
                if _BEATS_SHARE * seconds >= _MIN_BEAT_SECONDS * len(beats)
                else [[*chain(*beats)]]
            )
            for group in groups:
                yield from self._beat(group, _BEATS_SHARE * seconds / len(groups))
            yield from self._refill(refilled, (1 - _BEATS_SHARE) * seconds)
        if isinstance(events[0], Rolled) and not steps:
            self._effects.play("gems/miss")
        last_step = max(
            (at for at, event in enumerate(events) if isinstance(event, Refilled)), default=0
        )
        for event in events[last_step + 1 :]:
            yield from self._close(event)
        while self._cabinet.lamps.changes_pending:
            yield 0.02

    def _open(self, event: Event) -> Animation:
        yield _START_DELAY_SECONDS
        if isinstance(event, Pulled):
            yield from self._pull(event)
        elif isinstance(event, Rolled):
            yield from self._roll(event)

    def _close(self, event: Event) -> Animation:
        if isinstance(event, BigWin):
            yield from self._big_win(event)
        elif isinstance(event, TargetsPassed):
            self._pass_target(event.credits)
        elif isinstance(event, CascadeStopped):
            self._shown.state.arrows = ()
            self.message = wording.cascade_stopped(event.steps)
        elif isinstance(event, GameOver):
            self.message = wording.out_of_credits()
            yield 0.7

    def _pull(self, pulled: Pulled) -> Animation:
        state, cabinet = self._shown.state, self._cabinet
        newly_out = [gem for gem in pulled.out if gem not in state.out]
        state.money -= pulled.cost
        state.spins_played += 1
        state.out, state.arrows, state.turn_pay = pulled.out, self._shown.rules.arrows, 0
        state.bonus = pulled.bonus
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
        cabinet.board.pour(pulled.board, pulled.specials, EVERY_CELL, 0.6)
        yield 0.32
        for column in range(SIDE):
            self._effects.play("gems/land", pitch=0.9 + 0.07 * column)
            yield 0.08

    def _roll(self, rolled: Rolled) -> Animation:
        (arrow, shift, board, specials, exact), cabinet, state = (
            rolled,
            self._cabinet,
            self._shown.state,
        )
        state.arrows = tuple(other for other in state.arrows if other != arrow)
        state.exact_shifts -= exact
        self.message = wording.rolled(rolled, state)
        cabinet.arrows.press(arrow)
        if exact and (cabinet.board.gems, cabinet.board.specials) == (board, specials):
            self._effects.play("gems/lock_out")  # the player has already slid the line there
            yield 0.15
            return
        seconds = 0.26 + 0.09 * shift
        cabinet.outline.show(cabinet.layout.span(arrow.cells), LILAC)
        cabinet.board.roll(board, specials, arrow, shift, seconds)
        for notch in range(shift):
            yield ROLL_TRAVEL * seconds / shift
            self._effects.play("gems/notch", pitch=1 + 0.12 * notch)
        yield (1 - ROLL_TRAVEL) * seconds
        cabinet.outline.hide()

    def _beat(self, events: Beat, seconds: float) -> Animation:
        """One beat, or in a hurry all of a step's. The first speaks for them."""
        cabinet, paying = self._cabinet, [e for e in events if isinstance(e, Matched | Blasted)]
        pay = sum(event.pay for event in paying)
        if paying:
            self.message = wording.paid(paying[0], pay, self.steps, self._shown)
        for event in paying:
            self._light_up(event, with_sound=event is paying[0] and seconds >= _MIN_EFFECTS_SECONDS)
        yield 0.68 * seconds

        cabinet.unmark()
        if paying and seconds >= _MIN_EFFECTS_SECONDS:
            self._throw(paying[0], pay, seconds)
        self._shown.state.score += pay
        self._shown.state.turn_pay += pay
        for at, each in enumerate(events):
            self._take_effect(each, _FLIGHT_SECONDS + 0.3 * seconds * at / len(events))
        if credits := sum(e.credits for e in events if isinstance(e, TargetsPassed)):
            self._pass_target(credits)
        self._move_target()
        yield 0.32 * seconds

    def _light_up(self, event: Matched | Blasted, with_sound: bool) -> None:
        cabinet = self._cabinet
        if isinstance(event, Blasted):
            cross = cross_through(event.flare)
            for beam, line in zip(cabinet.beams, (cross[:SIDE], cross[SIDE:]), strict=True):
                beam.show(cabinet.layout.span(line), WHITE)
            cabinet.board.highlight(event.cells)
            sound = "gems/flare"
        else:
            self.matches += 1
            cabinet.outline.show(
                cabinet.layout.span(event.match.cells), GEM_COLOURS[event.match.gem]
            )
            cabinet.board.highlight(event.match.cells)
            sound = "gems/large_match" if event.match.size >= _LARGE_MATCH else "gems/match"
        if with_sound:
            semitones = _SEMITONES[min(self.steps, len(_SEMITONES) - 1)]
            self._effects.play(sound, pitch=2 ** (semitones / 12))

    def _throw(self, event: Matched | Blasted, pay: int, seconds: float) -> None:
        """The score floats up, sparks fly, and a match's gems go to their lamp."""
        cabinet, layout = self._cabinet, self._cabinet.layout
        if isinstance(event, Blasted):
            (x, z), gem, size = layout.span([event.flare]).centre, event.gem, len(event.cells)
        else:
            (x, z), gem, size = (
                layout.span(event.match.cells).centre,
                event.match.gem,
                event.match.size,
            )
            starts = [layout.centre_of(cell) for cell in event.match.cells]
            starts = starts[:: -(-len(starts) // _MAX_IN_FLIGHT)]
            cabinet.spray.send(gem, starts, cabinet.lamps.socket(gem, event.lamps), _FLIGHT_SECONDS)
        large, lasts = size >= _LARGE_MATCH, min(1.0, 0.3 + 1.5 * seconds)
        cabinet.float_up(
            f"+{money_text(pay)}", (x, z), GEM_COLOURS[gem], 1.35 if large else 1, lasts
        )
        cabinet.sparks.burst((x, 0, z), size, 0.9 if large else 0.5)
        self._effects.play("gems/shatter")

    def _take_effect(self, event: Event, lamp_delay: float) -> None:
        cabinet, state = self._cabinet, self._shown.state
        if isinstance(event, Matched):
            left = event.left
            cabinet.board.burst(cell for cell in event.match.cells if not left or cell != left.cell)
            if left:
                cabinet.board.set_in(left)
            cabinet.lamps.show_after(event.match.gem, event.lamps, lamp_delay)
            state.lamps = event.lamps
        elif isinstance(event, Blasted):
            cabinet.board.burst(event.cells)
        elif isinstance(event, ShiftEarned):
            state.exact_shifts = event.held
            cabinet.aim_key.press()
            cabinet.sparks.burst(fittings_layout().aim_key, 10, 0.6)
            self._announce(tr("+1 EXACT SHIFT"), AIM_LIGHT, cabinet.layout.board.rect.y1 - 0.16)
            self._effects.play("gems/shift_earned")
        elif isinstance(event, AllLampsLit):
            self.message, state.lamps = wording.all_lamps(event.credits), ALL_DARK
            cabinet.lamps.show_after(GEMS[0], ALL_DARK, lamp_delay)
            for pair in cabinet.layout.lamps:
                cabinet.sparks.burst(pair[0], 8, 0.6)
            self._effects.play("gems/all_lamps")
            self._pay(event.credits)

    def _refill(self, refilled: Refilled, seconds: float) -> Animation:
        self.steps += 1
        if self.steps >= _LONG_CASCADE:
            self._cabinet.bulbs.pattern = lamp.CHASE
        self._cabinet.board.pour(refilled.board, refilled.specials, refilled.gone, 0.8 * seconds)
        yield 0.8 * seconds
        if seconds >= _MIN_EFFECTS_SECONDS:
            self._effects.play("gems/land")
        yield 0.2 * seconds

    def _pass_target(self, credits: int) -> None:
        self._move_target()
        self._effects.play("gems/target")
        self._cabinet.sparks.burst(self._cabinet.layout.meters["target"].centre, 8, 0.5)
        self._pay(credits)

    def _big_win(self, win: BigWin) -> Animation:
        cabinet, state = self._cabinet, self._shown.state
        self.message, self.celebrating = wording.big_win(win.pay), True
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
        self._pay(win.credits)
        yield 0.8
        cabinet.banner.amount = ""
        self._darken_lamps()

    def _move_target(self) -> None:
        state = self._shown.state
        state.targets_passed = self._shown.rules.targets.passed_by(state.score)

    def _pay(self, credits: int) -> None:
        self._shown.state.money += credits
        if credits:  # on the board, as the meters may be below the picture
            text = tr("+{credits:money} CREDITS", credits=credits)
            self._announce(text, MINT, self._cabinet.layout.board.rect.y0 + 0.05)

    def _announce(self, text: str, colour: Colour, z: float) -> None:
        self._cabinet.float_up(text, (self._cabinet.layout.board.rect.centre[0], z), colour, 0.75)

    def _darken_lamps(self) -> None:
        self._shown.state.lamps = ALL_DARK
        self._cabinet.lamps.show(ALL_DARK)
        self._effects.play("gems/lamps_off")
