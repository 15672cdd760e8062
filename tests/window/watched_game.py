"""The game with a virtual gamepad, writing what its devices say to `devices.json` in each frame.

Each SIGUSR1 taps the pad's X button.
"""

import json
import signal
import sys
from pathlib import Path

from cloverpit.cli import main
from cloverpit.input.devices import Devices
from tests.input.virtual_pad import VirtualPad

poll, pads, asked = Devices.poll, [], []
taps = 0


def watched_poll(devices, dt):
    global taps
    if not pads:
        pads.append(VirtualPad(devices.gamepads))
    while taps < len(asked):
        pads[0].tap("face_x")
        taps += 1
    inputs = poll(devices, dt)
    state = {"focused": devices.focused, "steering": devices.steering(), "taps": taps}
    Path("devices.tmp").write_text(json.dumps(state))
    Path("devices.tmp").replace("devices.json")
    return inputs


if __name__ == "__main__":
    Devices.poll = watched_poll
    signal.signal(signal.SIGUSR1, lambda *_: asked.append(True))
    sys.exit(main())
