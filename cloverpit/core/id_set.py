"""A set of run ids that stays quick to save, however long a player plays."""

from dataclasses import dataclass
from hashlib import sha256

_DIGITS = 12  # two of 10,000 ids share a digest about once in five million players


@dataclass(slots=True)
class IdSet:
    """One string of short digests, as a list of 10,000 ids takes milliseconds to encode."""

    digests: str = ""

    def __contains__(self, run_id: str) -> bool:
        return _entry(run_id) in self.digests

    def __len__(self) -> int:
        return len(self.digests) // (_DIGITS + 1)

    def add(self, run_id: str) -> bool:
        """Returns whether it is new."""
        if is_new := (entry := _entry(run_id)) not in self.digests:
            self.digests += entry
        return is_new


def _entry(run_id: str) -> str:
    return sha256(run_id.encode()).hexdigest()[:_DIGITS] + " "
