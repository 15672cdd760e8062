"""Effects and music. With no sound device every call here does nothing."""

import math
import random
from collections import deque
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from panda3d.core import AudioManager, AudioSound, Filename

from cloverpit.graphics.textures import asset
from cloverpit.paths import asset_root
from cloverpit.scene.hearing import Heard

FOOTSTEPS = ("step_1", "step_2")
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
    *FOOTSTEPS,
}
_OVERLAPPING = _FREQUENT | {"win_line"}
_NOT_OVERHEARD = {"reel_tick", "count", "refusal", "game_over"}  # too faint, or meant for a player
_VOICES = 4
_SPEAKER_ANGLE = math.radians(30)
_CROSSFADE_SECONDS = 1.2
NEAR_ZERO_RATE = 0.0001  # a play rate that holds a sound in place without stopping it


class SoundEffects:
    def __init__(self, manager: AudioManager, modded: Mapping[str, Path] = {}) -> None:
        self._modded = modded
        self.silenced = False  # in the hall, where a cabinet is only ever overheard
        self.on_play: Callable[[str], None] = lambda _: None
        self.manager = manager
        self._volume = 1.0
        self._held = False
        self._frequent = set(_FREQUENT)
        self._voices: dict[str, deque[AudioSound]] = {}
        self._folders: set[str] = set()
        self._source: str | None = None  # the cabinet that is being overheard
        self._heard: dict[str, Heard] = {}  # by cabinet
        self._overheard: dict[AudioSound, tuple[str, float]] = {}  # its cabinet, and its volume
        self.load("")

    def load(self, folder: str) -> None:
        """Load a game's own effects, which are then played as "folder/name"."""
        if folder in self._folders:
            return
        self._folders.add(folder)
        for path in (asset_root() / "audio" / "effects" / folder).glob("*.wav"):
            name = f"{folder}/{path.stem}".lstrip("/")
            count = _VOICES if name in _OVERLAPPING else 2 if folder else 1
            file = asset("audio", "effects", folder, path.name)
            own = self._modded.get(name)
            self._voices[name] = deque(_sound(self.manager, file, own) for _ in range(count))

    def move_to(self, manager: AudioManager) -> None:
        """Load the effects again on a new manager. Those that were playing do not resume."""
        self.manager, folders, self._folders = manager, self._folders, set()
        manager.set_volume(self._volume)
        self._overheard.clear()
        for folder in folders:
            self.load(folder)

    def make_frequent(self, *names: str) -> None:
        self._frequent.update(names)

    def stop_game_sounds(self) -> None:
        """Stop all but the interface's own sounds."""
        for name in self._voices:
            if not name.startswith("ui_"):
                self.stop(name)

    @property
    def playing(self) -> list[str]:
        return [
            name
            for name, voices in self._voices.items()
            if any(voice.status() == AudioSound.PLAYING for voice in voices)
        ]

    def set_volume(self, volume: float) -> None:
        self._volume = volume
        self.manager.set_volume(volume)

    def play(self, name: str, pitch: float = 1.0, volume: float = 1.0, loop: bool = False) -> None:
        voices = self._voices[name]
        source = None if loop or name in _NOT_OVERHEARD else self._source
        if self.silenced and not (source or name.startswith("ui_")):
            return
        voices.rotate()
        wobble = random.uniform(0.95, 1.05) if name in self._frequent else 1
        voices[0].set_play_rate(pitch * wobble)
        voices[0].set_loop(loop)
        _place(voices[0], volume, self._heard[source] if source else None)
        voices[0].play()
        if source:
            self._overheard[voices[0]] = source, volume
        else:
            self._overheard.pop(voices[0], None)
            self.on_play(name)

    @contextmanager
    def overhearing(self, cabinet: str, heard: Heard) -> Iterator[None]:
        """What is played meanwhile comes from this cabinet. Call it in each frame."""
        if heard != self._heard.get(cabinet):
            self._heard[cabinet] = heard
            for voice, (source, volume) in list(self._overheard.items()):
                if voice.status() != AudioSound.PLAYING:
                    del self._overheard[voice]
                elif source == cabinet:
                    _place(voice, volume, heard)
        self._source = cabinet
        try:
            yield
        finally:
            self._source = None

    def stop_overheard(self) -> None:
        while self._overheard:
            self._overheard.popitem()[0].stop()

    def play_aloud(self, name: str) -> None:
        with self.silencing(False):
            self.play(name)

    @contextmanager
    def silencing(self, silenced: bool = True) -> Iterator[None]:
        """For skipping an animation, which would otherwise play all its sounds at once."""
        before = self.silenced, self._source
        self.silenced, self._source = silenced, None
        try:
            yield
        finally:
            self.silenced, self._source = before

    def hold_loops(self, held: bool) -> None:
        """Silence the looping effects during a pause."""
        if held != self._held:
            self._held = held
            for voices in self._voices.values():
                if voices[0].get_loop():
                    voices[0].set_volume(0 if held else 1)

    def stop(self, name: str) -> None:
        for voice in self._voices[name]:
            voice.stop()


def _sound(
    manager: AudioManager,
    ours: Filename,
    modded: Path | None,
    mode: Any = AudioManager.SM_heuristic,  # noqa: ANN401
) -> AudioSound:
    """Ours if the mod's cannot be played."""
    if modded:
        sound = manager.get_sound(Filename.from_os_specific(str(modded)), False, mode)
        if sound.status() != AudioSound.BAD and sound.length():
            return sound
    return manager.get_sound(ours, False, mode)


def _place(voice: AudioSound, volume: float, heard: Heard | None) -> None:
    """Panda3D's OpenAL has no balance, so the voice is put on a small circle round the listener."""
    voice.set_volume(volume * heard.gain if heard else volume)
    angle, reach = (heard.balance * _SPEAKER_ANGLE, 0.5) if heard else (0, 0)
    voice.set_3d_attributes(reach * math.sin(angle), reach * math.cos(angle), 0, 0, 0, 0)


class Music:
    """Starting a stream blocks for a frame or two, so all start early and wait in silence."""

    def __init__(self, manager: AudioManager, modded: Mapping[str, Path] = {}) -> None:
        self._modded = modded
        self.wanted: str | None = "menu"
        self._volume = 1.0
        self._tracks: dict[str, AudioSound] = {}
        self._levels: dict[str, float] = {}
        self._groups: list[tuple[str, ...]] = []
        self.move_to(manager)
        self.add("menu")

    def move_to(self, manager: AudioManager) -> None:
        """Every tune starts again from its beginning, and fades in."""
        manager.set_concurrent_sound_limit(0)  # ShowBase lets its music manager play only one
        manager.set_volume(self._volume)
        self.manager = manager
        self._tracks = {name: self._start(name) for name in self._tracks}
        self._levels = dict.fromkeys(self._tracks, 0.0)
        self._room_tone = self._start("room")
        self._room_tone.set_play_rate(1)
        self._room_tone.set_volume(1)

    def add(self, *names: str) -> None:
        """Add one loop, or several arrangements of one tune, which then play in step."""
        if names not in self._groups:
            self._groups.append(names)
            self._tracks |= {name: self._start(name) for name in names}
            self._levels |= dict.fromkeys(names, 0.0)

    def _start(self, name: str) -> AudioSound:
        file = asset("audio", "music", f"{name}.ogg")
        track = _sound(
            self.manager, file, self._modded.get(f"music/{name}"), AudioManager.SM_stream
        )
        track.set_loop(True)
        track.set_volume(0)
        track.set_play_rate(NEAR_ZERO_RATE)
        track.play()
        return track

    def set_volume(self, volume: float) -> None:
        self._volume = volume
        self.manager.set_volume(volume)

    def update(self, dt: float) -> None:
        step = dt / _CROSSFADE_SECONDS
        levels = {
            name: min(1.0, level + step) if name == self.wanted else max(0.0, level - step)
            for name, level in self._levels.items()
        }
        if levels == self._levels:
            return
        self._levels = levels
        for group in self._groups:
            rate = 1.0 if any(levels[name] for name in group) else NEAR_ZERO_RATE
            for name in group:
                self._tracks[name].set_volume(levels[name])
                self._tracks[name].set_play_rate(rate)
