"""Remembers what each step was last built from, and what it wrote."""

import hashlib
import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from tools.assets.sources import Sources
from tools.assets.step import Step

_DIGITS = 16


class Stamps:
    def __init__(self, steps: Sequence[Step], root: Path, file: Path) -> None:
        self._steps = {step.name: step for step in steps}
        self._root, self._file = root, file
        self._code = Sources(root)

    def why_stale(self, step: Step) -> str | None:
        stamp = self._read().get(step.name)
        if stamp is None:
            return "it has not been built"
        if missing := self.missing(step):
            return f"{missing[0]} is missing"
        if stamp["sources"] != self.sources(step):
            return "its sources have changed"
        if stamp["outputs"] != self._outputs(step):
            return "its files have changed"
        return None

    def missing(self, step: Step) -> list[str]:
        return [pattern for pattern in step.writes if not self._matching(pattern)]

    def files(self, step: Step) -> set[Path]:
        return {path for pattern in step.writes for path in self._matching(pattern)}

    def sources(self, step: Step) -> str:
        read = [self._outputs(self._steps[name]) for name in step.needs]
        return _digest([step.call, step.arguments, self._code.digest(step.code), read])

    def record(self, step: Step, sources: str) -> None:
        self._write(
            self._read() | {step.name: {"sources": sources, "outputs": self._outputs(step)}}
        )

    @contextmanager
    def rebuilding(self, step: Step) -> Iterator[None]:
        """Forget `step`, and do not hold its new files against the steps that share a folder."""
        stamps, own = self._read(), self.files(step)
        stamps.pop(step.name, None)
        self._write(stamps)
        intact = [
            other
            for name, other in self._steps.items()
            if name in stamps
            and own & self.files(other)
            and stamps[name]["outputs"] == self._outputs(other)
        ]
        try:
            yield
        finally:
            stamps = self._read()
            for other in intact:
                if other.name in stamps:
                    stamps[other.name]["outputs"] = self._outputs(other)
            self._write(stamps)

    def _matching(self, pattern: str) -> list[Path]:
        found = self._root.glob(pattern)
        return [path for path in found if path.is_file() and not path.name.startswith(".")]

    def _outputs(self, step: Step) -> str:
        named = {path.relative_to(self._root).as_posix(): path for path in self.files(step)}
        return _digest(
            [(name, hashlib.sha256(named[name].read_bytes()).hexdigest()) for name in sorted(named)]
        )

    def _read(self) -> dict[str, dict[str, str]]:
        return dict(json.loads(self._file.read_bytes())) if self._file.exists() else {}

    def _write(self, stamps: dict[str, dict[str, str]]) -> None:
        known = {name: stamps[name] for name in self._steps if name in stamps}
        unfinished = self._file.with_suffix(".part")
        unfinished.write_text(json.dumps(known, indent=1) + "\n", encoding="utf-8", newline="\n")
        unfinished.replace(self._file)


def _digest(values: object) -> str:
    return hashlib.sha256(json.dumps(values).encode()).hexdigest()[:_DIGITS]
