"""Runs the steps that are out of date, each after those that it needs."""

import json
import os
import subprocess
import sys
import time
from collections.abc import Collection, Sequence
from dataclasses import asdict
from pathlib import Path

from tools.assets.stamps import Stamps
from tools.assets.step import Step

PROJECT = Path(__file__).resolve().parents[2]


class BuildError(Exception):
    pass


class Builder:
    def __init__(self, steps: Sequence[Step], root: Path, stamp_file: Path) -> None:
        self._steps = {step.name: step for step in steps}
        self._root = root
        self.stamps = Stamps(steps, root, stamp_file)

    def select(self, names: Sequence[str]) -> list[Step]:
        """The steps with these names or of these kinds, or all of them for no names."""
        steps = list(self._steps.values())
        for name in names:
            if not any(name in (step.name, step.kind) for step in steps):
                raise BuildError(f"no step is called {name}; choose from {', '.join(self._steps)}")
        return [step for step in steps if not names or {step.name, step.kind} & set(names)]

    def stale(self, steps: Sequence[Step], force: bool = False) -> dict[str, str]:
        """The name of each step that a build may run, and why."""
        reasons: dict[str, str] = {}
        for step in self._in_order(steps):
            waiting = [f"it needs {name}" for name in step.needs if name in reasons]
            if reason := self._reason(step, steps if force else ()) or "".join(waiting[:1]):
                reasons[step.name] = reason
        return reasons

    def build(self, steps: Sequence[Step], force: bool = False, draft: bool = False) -> list[str]:
        """Returns the names of the steps that ran. A draft leaves its step out of date."""
        built = []
        for step in self._in_order(steps):
            if reason := self._reason(step, steps if force else ()):
                print(f"building {step.name}: {reason}", flush=True)
                started = time.monotonic()
                self._run(step, draft)
                print(f"built {step.name} in {time.monotonic() - started:.0f} s", flush=True)
                built.append(step.name)
        return built

    def accept(self, steps: Sequence[Step]) -> None:
        """Record the files as they are as up to date."""
        for step in steps:
            self._check_written(step)
            self.stamps.record(step, self.stamps.sources(step))

    def _in_order(self, steps: Sequence[Step]) -> list[Step]:
        ordered: list[Step] = []
        for step in steps:
            ordered += [*self._in_order([self._steps[name] for name in step.needs]), step]
        return list(dict.fromkeys(ordered))

    def _reason(self, step: Step, forced: Collection[Step]) -> str | None:
        return "it was asked for" if step in forced else self.stamps.why_stale(step)

    def _run(self, step: Step, draft: bool) -> None:
        sources = self.stamps.sources(step)
        command = [sys.executable, "-m", "tools.assets.worker", json.dumps([asdict(step), draft])]
        # A fixed seed gives sets the same order in every build.
        environment = os.environ | {"PYTHONHASHSEED": "0", "PYTHONPATH": str(PROJECT)}
        with self.stamps.rebuilding(step):
            if subprocess.call(command, cwd=self._root, env=environment):
                raise BuildError(f"{step.name} failed, for the reason above")
        self._check_written(step)
        if not draft:
            self.stamps.record(step, sources)

    def _check_written(self, step: Step) -> None:
        if missing := self.stamps.missing(step):
            raise BuildError(f"{step.name} has written no {missing[0]}")
