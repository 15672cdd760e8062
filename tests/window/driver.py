"""Plays the real game in a real window: its own Xvfb, xdotool for input, the trace for answers."""

import json
import os
import shutil
import subprocess
import sys
import time
from pathlib import Path

from PIL import ImageGrab

from cloverpit import games  # noqa: F401 (it registers them)

PATIENCE = 60  # seconds; only a stuck game ever takes this long


def missing_tools():
    return [tool for tool in ("Xvfb", "xdotool") if not shutil.which(tool)]


def eventually(is_so):
    deadline = time.monotonic() + PATIENCE
    while not is_so():
        assert time.monotonic() < deadline, "it never came to pass"
        time.sleep(0.05)


class Display:
    def __init__(self, size=(1920, 1400)):
        read, write = os.pipe()
        screen = f"{size[0]}x{size[1]}x24"
        command = [
            "Xvfb",
            "-displayfd",
            str(write),
            "-screen",
            "0",
            screen,
            "-nolisten",
            "tcp",
            "-noreset",
        ]
        self._server = subprocess.Popen(command, pass_fds=[write], stderr=subprocess.DEVNULL)
        os.close(write)
        with os.fdopen(read) as announced:
            self.name = f":{announced.readline().strip()}"
        self.env = {**os.environ, "DISPLAY": self.name, "ALSOFT_DRIVERS": "null"}
        self.env["PYTHONFAULTHANDLER"] = "1"  # else a crash in a library prints nothing

    def xdotool(self, *words):
        command = ["xdotool", *map(str, words)]
        done = subprocess.run(
            command, env=self.env, capture_output=True, text=True, timeout=PATIENCE
        )
        return done.stdout.strip()

    def close(self):
        self._server.terminate()
        self._server.wait()


class Player:
    """One launch of the game. `ready` is the last `ready` event that was waited for."""

    def __init__(
        self, display, folder, *flags, command=(sys.executable, "-m", "cloverpit"), env=None
    ):
        self.display = display
        folder = Path(folder)
        self._trace = folder / f"trace-{time.monotonic_ns()}.jsonl"
        self._errors = self._trace.with_suffix(".stderr")
        self._read = 0
        self._events, self._parsed_bytes = [], 0
        flags = ["--data-dir", folder / "data", "--trace", self._trace, *flags]
        with self._errors.open("w") as errors:
            self.process = subprocess.Popen(
                [*command, *map(str, flags)],
                env=display.env | (env or {}),
                cwd=folder,
                stderr=errors,
            )
        try:
            self.wait()
        except BaseException:
            self.kill()
            raise
        self.window = display.xdotool("search", "--name", "^Clover Pit$").split()[-1]
        display.xdotool("mousemove", "--window", self.window, 1, 1)

    @property
    def errors(self):
        return self._errors.read_text()

    def events(self, kind=None):
        if self._trace.exists():
            with self._trace.open("rb") as trace:
                trace.seek(self._parsed_bytes)
                whole_lines = trace.read().split(b"\n")[:-1]
            self._parsed_bytes += sum(len(line) + 1 for line in whole_lines)
            self._events += map(json.loads, whole_lines)
        return [event for event in self._events if kind in (None, event["event"])]

    def forget(self):
        """Only what happens from now on will be waited for."""
        self._read = len(self.events())

    def wait(self, event="ready", **fields):
        found = self.wait_at_most(PATIENCE, event, **fields)
        assert found, f"no {event} {fields}; last events: {self.events()[-3:]}\n{self.errors}"
        return found

    def wait_at_most(self, seconds, event="ready", **fields):
        deadline = time.monotonic() + seconds
        while time.monotonic() < deadline:
            for found in self.events()[self._read :]:
                self._read += 1
                if found["event"] == event and fields.items() <= found.items():
                    if event == "ready":
                        self.ready = found
                    return found
            status = self.process.poll()
            assert status is None, f"the game stopped with status {status}:\n{self.errors}"
            time.sleep(0.02)
        return None

    def point(self, x, y, *then):
        self.display.xdotool("mousemove", "--window", self.window, round(x), round(y), *then)

    def click(self, hotspot):
        self.forget()
        self.point(*self.ready["hotspots"][hotspot], "click", 1)

    def key(self, *names):
        self.forget()
        self.display.xdotool("key", *names)

    def choose(self, hotspot, state):
        self.click(hotspot)
        return self.wait(state=state)

    def spin(self):
        """Clicks the lever, and waits until the game has settled again."""
        self.click("lever")
        spin = self.wait("spin")
        self.wait()
        return spin

    def resize(self, width, height):
        self.forget()
        self.display.xdotool(
            "windowmove", self.window, 0, 0, "windowsize", self.window, width, height
        )

    def picture(self):
        shell = self.display.xdotool("getwindowgeometry", "--shell", self.window)
        at = {name: int(value) for name, value in (line.split("=") for line in shell.split())}
        box = (at["X"], at["Y"], at["X"] + at["WIDTH"], at["Y"] + at["HEIGHT"])
        return ImageGrab.grab(box, xdisplay=self.display.name).convert("RGB")

    def kill(self):
        self.process.kill()
        self.process.wait()
