"""The quality tiers, and how `auto` chooses among them."""

from enum import StrEnum
from statistics import median

from cloverpit.session import Session


class Tier(StrEnum):
    LOW = "low"
    MEDIUM = "medium"
    HIGH = "high"
    BASELINE = "baseline"  # plain simplepbr, for the benchmark to compare with

    @property
    def below(self) -> "Tier":
        return Tier.MEDIUM if self is Tier.HIGH else Tier.LOW


_SOFTWARE = ("llvmpipe", "softpipe", "swrast", "software", "swiftshader", "basic render", "svga3d")


def is_software(gl_renderer: str) -> bool:
    """Told by its name, as measuring means compiling shaders, and that can crash such a driver."""
    return any(word in gl_renderer.lower() for word in _SOFTWARE)


class TierMemory:
    """What `auto` settled on for each graphics card, which is kept in the settings."""

    def __init__(self, session: Session) -> None:
        self._session = session

    def start_for(self, gl_renderer: str) -> Tier:
        if is_software(gl_renderer):
            return Tier.LOW
        return Tier(self._session.settings.auto_tiers.get(gl_renderer, Tier.HIGH))

    def remember(self, gl_renderer: str, tier: Tier) -> None:
        tiers = self._session.settings.auto_tiers
        self._session.update_settings(auto_tiers=tiers | {gl_renderer: tier.value})

    def forget(self, gl_renderer: str) -> None:
        tiers = self._session.settings.auto_tiers
        others = {name: tier for name, tier in tiers.items() if name != gl_renderer}
        self._session.update_settings(auto_tiers=others)


class SlowFrames:
    """Notices a frame rate that stays low. It goes by the median, so it ignores a single stall."""

    MAX_FRAME_SECONDS = 1 / 27  # just under 30 a second, which some displays impose
    SECONDS = 2.0
    MIN_FRAMES = 5

    def __init__(self) -> None:
        self._frames: list[float] = []

    def too_slow(self, frame_seconds: float) -> bool:
        self._frames.append(frame_seconds)
        if len(self._frames) < self.MIN_FRAMES or sum(self._frames) < self.SECONDS:
            return False
        frames, self._frames = self._frames, []
        return median(frames) > self.MAX_FRAME_SECONDS
