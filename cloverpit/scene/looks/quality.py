"""The quality tiers, and how `auto` chooses among them."""

from enum import StrEnum
from statistics import median


class Tier(StrEnum):
    LOW = "low"
    MEDIUM = "medium"
    HIGH = "high"
    BASELINE = "baseline"  # plain simplepbr, for the benchmark to compare with

    @property
    def below(self) -> "Tier":
        return Tier.MEDIUM if self is Tier.HIGH else Tier.LOW


_SOFTWARE = ("llvmpipe", "softpipe", "swrast", "software", "swiftshader", "basic render", "svga3d")
_MODEST = ("hd graphics", "mali", "adreno", "videocore", "v3d", "virgl", "parallels")


def tier_for(renderer: str) -> Tier:
    name = renderer.lower()
    if any(word in name for word in _SOFTWARE):
        return Tier.LOW
    return Tier.MEDIUM if any(word in name for word in _MODEST) else Tier.HIGH


class SlowFrames:
    """Notices a frame rate that stays low. It goes by the median, so one stall is no verdict."""

    SLOWEST = 1 / 27  # just under 30 a second, which some displays impose
    SECONDS = 2.0
    FEWEST_FRAMES = 5

    def __init__(self) -> None:
        self._frames: list[float] = []

    def too_slow(self, frame_seconds: float) -> bool:
        self._frames.append(frame_seconds)
        if len(self._frames) < self.FEWEST_FRAMES or sum(self._frames) < self.SECONDS:
            return False
        frames, self._frames = self._frames, []
        return median(frames) > self.SLOWEST
