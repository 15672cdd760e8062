"""The animations of a spin, from its start to its pay, and of a minigame's reward."""

from cloverpit.cabinet.parts import lamp
from cloverpit.cabinet.parts.reel import SETTLE_SECONDS
from cloverpit.core.fruit.events import Dealt, ReelStopped, Rewarded
from cloverpit.core.fruit.machine import FruitMachine
from cloverpit.core.fruit.minigames import TITLES
from cloverpit.core.fruit.pays import Prize, opens_minigame
from cloverpit.core.fruit.rules import NUMBERS, REELS, FruitRules
from cloverpit.core.fruit.state import UNARMED
from cloverpit.core.messages import joined, msg
from cloverpit.games.fruit.view.cabinet import FruitCabinet
from cloverpit.games.fruit.view.reels import LANDING_SECONDS
from cloverpit.graphics.palette import CORAL, GOLD, MINT, SAGE
from cloverpit.scene.motion import Animation
from cloverpit.scene.sound import SoundEffects
from cloverpit.text.messages import render, tr, tr_n
from cloverpit.text.numbers import money_text

_BETWEEN_STOPS = 0.42
_COUNT_STEP_SECONDS = 0.05
_MAX_COUNT_STEPS = 20
_MYSTERY_STEPS = 12
_READING_SECONDS = 2.4
_BESIDE_CARD = 0.46  # metres from the result card's middle, so that sparks leave it readable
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
        for reel in cabinet.board.pictures:
            reel.run()
        self._effects.play("reel_whirr", loop=True)

    def stop_number(self, stopped: ReelStopped) -> Animation:
        cabinet = self._cabinet
        cabinet.number_clock.stop(stopped.pin, stopped.number)
        self._effects.play("fruit/number_stop")
        if stopped.number == NUMBERS - 1:
            self._effects.play("fruit/top_number", pitch=_BELL_PITCHES[stopped.pin])
            cabinet.sparks.burst(cabinet.layout.numbers.windows[stopped.pin].centre, 10, 0.45)
        if stopped.timed_out and stopped.pin == REELS - 1:
            cabinet.message = tr("OUT OF TIME"), CORAL
            yield 0.6

    def lose_multiplier(self, factor: int) -> None:
        result, _ = self._cabinet.message
        lost = msg("×{factor} LOST", factor=factor)
        self._cabinet.message = render(joined((result, lost), "  ·  ")), CORAL
        self._effects.play("fruit/no_prize")

    def land(self, dealt: Dealt) -> Animation:
        board = self._cabinet.board
        numbers = joined(dealt.numbers, " · ")
        if min(dealt.numbers) == NUMBERS - 1:
            self._cabinet.message = tr("PERFECT!  {numbers}", numbers=numbers), MINT
        else:
            self._cabinet.message = render(numbers), GOLD
        for index, (reel, symbol) in enumerate(zip(board.pictures, dealt.line, strict=True)):
            yield _BETWEEN_STOPS - LANDING_SECONDS
            reel.land_on(symbol)
            yield LANDING_SECONDS
            self._effects.play(f"fruit/stop_{index + 1}")
        self._effects.stop("reel_whirr")
        yield SETTLE_SECONDS
        board.highlight(paying_reels(self._rules, dealt.line))

    def pay(self, dealt: Dealt) -> Animation:
        cabinet = self._cabinet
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
        caption = _total_caption(rewarded)
        start, steps = state.score, min(_MAX_COUNT_STEPS, total)
        minigame_stage.write(title, money_text(0), caption)
        minigame_stage.card.move(in_view=True)
        yield 0.5
        for step in range(1, steps + 1):
            state.score = start + total * step // steps
            minigame_stage.write(title, money_text(state.score - start), caption)
            self._effects.play("count", pitch=1 + 0.4 * step / steps)
            yield _COUNT_STEP_SECONDS
        prize, more = _prize_text(rewarded), _next_prize_text(self._rules, rewarded.points)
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
        state.armed = UNARMED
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


def _next_prize_text(rules: FruitRules, points: int) -> str:
    for reward in rules.rewards:
        if reward.points > points:
            return tr("{short:money} SHORT OF THE NEXT PRIZE", short=reward.points - points)
    return tr("THE TOP PRIZE")
