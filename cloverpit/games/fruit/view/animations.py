"""The animations of a spin, from its start to its pay, and of a minigame's reward."""

from collections.abc import Sequence

from cloverpit.cabinet.parts import lamp
from cloverpit.cabinet.parts.reel import SETTLE_SECONDS
from cloverpit.core.fruit.events import (
    Dealt,
    Landed,
    Nudged,
    Offered,
    ReelStopped,
    Rewarded,
    TokenMoved,
)
from cloverpit.core.fruit.features import BEST_BAG, WORST_BAG
from cloverpit.core.fruit.machine import FruitMachine
from cloverpit.core.fruit.minigames import TITLES
from cloverpit.core.fruit.pays import Prize, opens_minigame
from cloverpit.core.fruit.rules import REELS, FruitRules, Reward
from cloverpit.core.fruit.state import UNARMED
from cloverpit.core.messages import joined, msg
from cloverpit.games.fruit.view.cabinet import FruitCabinet
from cloverpit.games.fruit.view.reels import LANDING_SECONDS
from cloverpit.games.fruit.view.wording import bag_captions
from cloverpit.graphics.palette import CORAL, GOLD, MINT, SAGE, Colour
from cloverpit.scene.motion import Animation
from cloverpit.scene.sound import SoundEffects
from cloverpit.text.messages import render, tr, tr_n
from cloverpit.text.numbers import money_text

_BETWEEN_STOPS = 0.42
_SQUARE_SECONDS = 0.22
_COUNT_STEP_SECONDS = 0.05
_MAX_COUNT_STEPS = 20
_MYSTERY_STEPS = 12
_READING_SECONDS = 2.4
_BESIDE_CARD = 0.46  # metres from the result card's middle, so that sparks leave it readable
_BANK_DROP = 0.26  # from the middle of the odds board
_BELL_PITCHES = (1, 9 / 8, 4 / 3)  # up the scale of the music, reel by reel


class Animations:
    """Each updates `shown` as it plays, so that no meter gives a result away early."""

    def __init__(self, cabinet: FruitCabinet, effects: SoundEffects, shown: FruitMachine) -> None:
        self._cabinet = cabinet
        self._effects = effects
        self._rules, self._state = shown.rules, shown.state

    def start_reels(self, tick: int) -> None:
        cabinet = self._cabinet
        cabinet.board.highlight(())
        cabinet.number_clock.start(self._rules.pins, tick)
        for index, reel in enumerate(cabinet.board.pictures):
            if index not in self._state.held:
                reel.run()
        self._effects.play("reel_whirr", loop=True)

    def stop_number(self, stopped: ReelStopped) -> Animation:
        cabinet = self._cabinet
        cabinet.number_clock.stop(stopped.pin, stopped.number)
        self._effects.play("fruit/number_stop")
        if stopped.number == cabinet.number_clock.aim:
            self._effects.play("fruit/top_number", pitch=_BELL_PITCHES[stopped.pin])
            cabinet.sparks.burst(cabinet.layout.numbers.windows[stopped.pin].centre, 10, 0.45)
        if stopped.timed_out and stopped.pin == REELS - 1:
            cabinet.message = tr("OUT OF TIME"), CORAL
            yield 0.6

    def lose_multiplier(self, factor: int) -> None:
        result, _ = self._cabinet.message
        lost = msg("×{factor} LOST", factor=factor)
        self._cabinet.message = render(joined((result, lost), "  ·  ")), CORAL
        if not self._rules.trail:  # or the token's fall has made the sound
            self._effects.play("fruit/no_prize")

    def land(self, landed: Landed) -> Animation:
        self._state.bag = landed.bag
        self._cabinet.message = _stops_text(self._rules, landed)
        for index, reel in enumerate(self._cabinet.board.pictures):
            if index not in landed.held:
                yield _BETWEEN_STOPS - LANDING_SECONDS
                reel.land_on(landed.line[index])
                yield LANDING_SECONDS
                self._effects.play(f"fruit/stop_{index + 1}")
        self._effects.stop("reel_whirr")
        yield SETTLE_SECONDS

    def offer(self, offered: Offered) -> Animation:
        cabinet = self._cabinet
        self._state.holds += offered.hold
        self._state.nudges += offered.nudge
        if offered.hold and offered.nudge:
            cabinet.message = tr("WON A HOLD AND A NUDGE"), MINT
        else:
            cabinet.message = tr("WON A HOLD") if offered.hold else tr("WON A NUDGE"), MINT
        x, y, z = cabinet.choices.panels["odds_board"].centre
        cabinet.sparks.burst((x, y, z - _BANK_DROP), 20, 0.5)
        self._effects.play("fruit/arm", pitch=4 / 3)
        yield 0.8

    def nudge(self, nudged: Nudged) -> Animation:
        self._state.nudges -= 1
        self._cabinet.board.pictures[nudged.reel].nudge_to(nudged.symbol)
        self._effects.play("lever_ratchet")
        yield LANDING_SECONDS
        self._effects.play(f"fruit/stop_{nudged.reel + 1}")
        yield SETTLE_SECONDS

    def move_token(self, moved: TokenMoved, is_last: bool) -> Animation:
        cabinet, state = self._cabinet, self._state
        if moved.square < moved.start:
            state.square = moved.square
            cabinet.message = tr("SLIPPED BACK") if moved.square else tr("OFF THE TRAIL"), CORAL
            self._effects.play("fruit/no_prize")
            yield 0.5
        for square in range(moved.start + 1, moved.square + 1):
            state.square = square
            self._effects.play("fruit/number_step", pitch=2 ** (square / 6))
            yield _SQUARE_SECONDS
        if self._rules.trail and moved.square == self._rules.trail.top:
            cabinet.message, cabinet.bulbs.pattern = (tr("YOU RANG THE BELL!"), MINT), lamp.CHASE
            panel = cabinet.choices.panels["trail"]
            cabinet.sparks.burst((panel.centre[0], panel.y, panel.rect.y1 - 0.05), 60, 1.1)
            for pitch in _BELL_PITCHES:
                self._effects.play("fruit/top_number", pitch=pitch)
                yield 0.35
        elif is_last:
            is_short = state.money < state.bet
            cabinet.message = tr("NO CREDITS TO GO ON") if is_short else tr("LAST SPIN"), GOLD
            yield 1.0

    def pay(self, dealt: Dealt) -> Animation:
        cabinet = self._cabinet
        cabinet.board.highlight(paying_reels(self._rules, dealt.line))
        if dealt.prize is Prize.NOTHING:
            if not opens_minigame(dealt.line):
                cabinet.message = tr("NO MATCH"), SAGE
                self._effects.play("no_win")
            return
        if dealt.prize is Prize.REFUND:
            cabinet.message = tr("BET BACK  +{pay:money}", pay=dealt.pay), MINT
            cabinet.bulbs.pattern = lamp.BLINK
            self._effects.play("fruit/refund")
        else:
            yield from self._reveal_mystery(self._rules.symbols[dealt.line[0]].possible_pays)
            times, pay = dealt.pay // dealt.bet, dealt.pay
            cabinet.message = tr("THREE!  ×{times:d}  PAYS {pay:money}", times=times, pay=pay), MINT
            cabinet.bulbs.pattern = lamp.CHASE
            self._effects.play("fruit/triple")
            for window in cabinet.layout.pictures.windows:
                cabinet.sparks.burst(window.centre, 40, 1.1)
        yield from self._pay_credits(dealt.money)
        yield 1.2 if dealt.prize is Prize.TRIPLE else 0.35

    def reward(self, rewarded: Rewarded) -> Animation:
        cabinet, state, minigame_stage = self._cabinet, self._state, self._cabinet.minigame_stage
        title, total = render(TITLES[rewarded.game], "upper"), rewarded.points * rewarded.factor
        caption, rewards = _total_caption(rewarded), self._rules.rewards_at(state.square)
        start, steps = state.score, min(_MAX_COUNT_STEPS, total)
        minigame_stage.write(title, money_text(0), caption)
        minigame_stage.card.move(in_view=True)
        yield 0.5
        for step in range(1, steps + 1):
            state.score = start + total * step // steps
            minigame_stage.write(title, money_text(state.score - start), caption)
            self._effects.play("count", pitch=1 + 0.4 * step / steps)
            yield _COUNT_STEP_SECONDS
        prize, more = _prize_text(rewarded), _next_prize_text(rewards, rewarded.points)
        minigame_stage.write(title, money_text(total), caption, prize, more)
        if rewarded.multiplier_won:
            cabinet.message = prize, MINT
            cabinet.bulbs.pattern = lamp.CHASE
            state.stock.append(rewarded.multiplier_won)
            slot = self._rules.factors.index(rewarded.multiplier_won)
            cabinet.sparks.burst(cabinet.layout.buttons[f"multiplier_{slot}"], 25, 0.6)
            x, y, z = cabinet.layout.stage.centre
            for side in (-1, 1):
                cabinet.sparks.burst((x + side * _BESIDE_CARD, y, z), 15 * (slot + 1), 0.9)
        else:
            cabinet.message = tr_n("+{count:money} POINTS", "+{count:money} POINTS", total), GOLD
        self._effects.play("fruit/prize" if rewarded.multiplier_won else "fruit/no_prize")
        state.armed, state.square = UNARMED, 0
        yield from self._pay_credits(rewarded.money)
        yield _READING_SECONDS

    def _reveal_mystery(self, pays: range) -> Animation:
        for step in range(_MYSTERY_STEPS if len(pays) > 1 else 0):
            self._cabinet.message = tr("MYSTERY  ×{times:d}", times=pays[step % len(pays)]), GOLD
            self._effects.play("fruit/number_step", pitch=1 + step / _MYSTERY_STEPS)
            yield 0.1

    def _pay_credits(self, money: int) -> Animation:
        start = self._state.money
        steps = min(_MAX_COUNT_STEPS, money - start)
        self._cabinet.tray.pour(steps)
        for step in range(1, steps + 1):
            self._state.money = start + (money - start) * step // steps
            self._effects.play("count", pitch=1 + 0.3 * step / steps)
            yield _COUNT_STEP_SECONDS


def _stops_text(rules: FruitRules, landed: Landed) -> tuple[str, Colour]:
    numbers = joined(landed.numbers, " · ")
    if (min(landed.numbers) if landed.bag is None else landed.bag) == BEST_BAG:
        return tr("PERFECT!  {numbers}", numbers=numbers), MINT
    if landed.bag is None:
        return render(numbers), GOLD
    if landed.bag == WORST_BAG:  # which a time-out picks, whatever its numbers
        return tr("THE WORST BAG"), SAGE
    return render(joined((bag_captions(rules)[landed.bag], numbers), "  ")), GOLD


def paying_reels(rules: FruitRules, line: tuple[str, ...]) -> list[int]:
    """The reels that are part of a pair, or that return the bet."""
    reels = enumerate(line)
    return [
        reel for reel, symbol in reels if line.count(symbol) > 1 or rules.symbols[symbol].refunds
    ]


def _total_caption(rewarded: Rewarded) -> str:
    if rewarded.factor == UNARMED:
        return tr("POINTS")
    return tr_n(
        "{count:money} POINTS  ×{factor}",
        "{count:money} POINTS  ×{factor}",
        rewarded.points,
        factor=rewarded.factor,
    )


def _prize_text(rewarded: Rewarded) -> str:
    if not rewarded.multiplier_won:
        return tr("NO PRIZE")
    return tr_n(
        "WON {count:d} CREDIT AND A ×{factor}",
        "WON {count:d} CREDITS AND A ×{factor}",
        rewarded.credits,
        factor=rewarded.multiplier_won,
    )


def _next_prize_text(rewards: Sequence[Reward], points: int) -> str:
    for reward in rewards:
        if reward.points > points:
            return tr("{short:money} SHORT OF THE NEXT PRIZE", short=reward.points - points)
    return tr("THE TOP PRIZE")
