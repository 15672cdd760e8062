"""Effects and music. With no sound device every call here does nothing."""

import random
from collections import deque

from panda3d.core import AudioManager, AudioSound

from cloverpit.graphics.textures import asset
from cloverpit.paths import asset_root

# Sounds that come often get several voices, and vary a little in pitch.
_FREQUENT = {
    "lever_ratchet",
    "reel_tick",
    "reel_stop",
    "count",
    "ui_move",
    "coin_1",
    "coin_2",
    "coin_3",
}
_OVERLAPPING = _FREQUENT | {"win_line"}
_VOICES = 4
# Arrangements of one piece, of one length: a change among them keeps its place in the bar.
IN_STEP = ("calm", "tense", "urgent")
_CROSSFADE_SECONDS = 1.2
_CRAWL = 0.0001


class Effects:
    def __init__(self, manager: AudioManager) -> None:
        self.muffled = False  # the attract mode plays in silence
        self._manager = manager
        self._held = False
        self._voices: dict[str, deque[AudioSound]] = {}
        for path in (asset_root() / "audio" / "effects").glob("*.wav"):
            count = _VOICES if path.stem in _OVERLAPPING else 1
            file = asset("audio", "effects", path.name)
            self._voices[path.stem] = deque(manager.get_sound(file) for _ in range(count))

    def set_volume(self, volume: float) -> None:
        self._manager.set_volume(volume)

    def play(self, name: str, pitch: float = 1.0, volume: float = 1.0, loop: bool = False) -> None:
        voices = self._voices[name]
        if self.muffled and not name.startswith("ui_"):
            return
        voices.rotate()
        voices[0].set_play_rate(pitch * (random.uniform(0.95, 1.05) if name in _FREQUENT else 1))
        voices[0].set_volume(volume)
        voices[0].set_loop(loop)
        voices[0].play()

    def hold_loops(self, held: bool) -> None:
        """A pause silences what would otherwise drone on."""
        if held != self._held:
            self._held = held
            for voices in self._voices.values():
                if voices[0].get_loop():
                    voices[0].set_volume(0 if held else 1)

    def stop(self, name: str) -> None:
        for voice in self._voices[name]:
            voice.stop()


class Music:
    """Starting a stream blocks for a frame or two, so all start at once and silent ones crawl."""

    def __init__(self, manager: AudioManager) -> None:
        self.wanted = "menu"
        manager.set_concurrent_sound_limit(0)  # ShowBase lets its music manager play only one
        self._manager = manager
        self._tracks = {name: self._start(name) for name in ("menu", *IN_STEP)}
        self._levels = dict.fromkeys(self._tracks, 0.0)
        self._room_tone = self._start("room")
        self._room_tone.set_play_rate(1)
        self._room_tone.set_volume(1)

    def _start(self, name: str) -> AudioSound:
        file = asset("audio", "music", f"{name}.ogg")
        track = self._manager.get_sound(file, False, AudioManager.SM_stream)
        track.set_loop(True)
        track.set_volume(0)
        track.set_play_rate(_CRAWL)
        track.play()
        return track

    def set_volume(self, volume: float) -> None:
        self._manager.set_volume(volume)

    def update(self, dt: float) -> None:
        step = dt / _CROSSFADE_SECONDS
        levels = {
            name: min(1.0, level + step) if name == self.wanted else max(0.0, level - step)
            for name, level in self._levels.items()
        }
        if levels == self._levels:
            return
        self._levels = levels
        for group in (("menu",), IN_STEP):
            rate = 1.0 if any(levels[name] for name in group) else _CRAWL
            for name in group:
                self._tracks[name].set_volume(levels[name])
                self._tracks[name].set_play_rate(rate)
