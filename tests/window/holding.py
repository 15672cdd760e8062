"""Holds the game still, so that a busy machine cannot come between a picture and a press.

A plain SIGSTOP can land between Panda3D's showing a frame and its gathering the input. The window
then has the new frame, while a press still counts as made at the old one. So a game started with
COMMAND stops itself, just before a frame.
"""

import os
import runpy
import signal
import sys
import time
from contextlib import contextmanager

COMMAND = (sys.executable, __file__)


@contextmanager
def held_still(player, patience=60):
    deadline = time.monotonic() + patience
    player.process.send_signal(signal.SIGUSR1)
    while not os.waitid(os.P_PID, player.process.pid, os.WSTOPPED | os.WNOHANG):
        assert time.monotonic() < deadline, f"the game never held still:\n{player.errors}"
        time.sleep(0.005)
    try:
        yield
    finally:
        player.process.send_signal(signal.SIGCONT)


if __name__ == "__main__":
    from cloverpit.app.game import Game

    step, asked = Game.step, []

    def step_unless_held(game):
        if asked:
            asked.clear()
            signal.raise_signal(signal.SIGSTOP)
        step(game)

    Game.step = step_unless_held
    signal.signal(signal.SIGUSR1, lambda *_: asked.append(True))
    runpy.run_module("cloverpit", run_name="__main__")
