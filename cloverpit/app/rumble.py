"""What a gamepad does at each sound that it answers, so the two keep time at any speed."""

from cloverpit.input.gamepads import Rumble

_LEVER = Rumble(0.6, 0.2, 0.09)
_STOP = Rumble(0.15, 0.45, 0.05)
_SMALL_WIN = Rumble(0.2, 0.4, 0.15)
_MEDIUM_WIN = Rumble(0.45, 0.5, 0.3)
_LARGE_WIN = Rumble(0.7, 0.6, 0.5)
_JACKPOT = Rumble(1.0, 0.8, 0.9)

RUMBLES = {
    "lever_clunk": _LEVER,
    "reel_stop": _STOP,
    "win_small": _SMALL_WIN,
    "win_medium": _MEDIUM_WIN,
    "win_large": _LARGE_WIN,
    "win_jackpot": _JACKPOT,
    "descent/paid": _LARGE_WIN,
    "fruit/stop_1": _STOP,
    "fruit/stop_2": _STOP,
    "fruit/stop_3": _STOP,
    "fruit/prize": _MEDIUM_WIN,
    "fruit/triple": _LARGE_WIN,
    "gems/land": _STOP,
    "gems/match": _SMALL_WIN,
    "gems/large_match": _MEDIUM_WIN,
    "gems/big_win": _JACKPOT,
    "bricks/stop": _STOP,
    "bricks/built": _MEDIUM_WIN,
    "bricks/victory": _JACKPOT,
}
