"""Brings the sound back after its output device has gone, as when headphones are unplugged.

Panda3D opens OpenAL once, and does not ask it whether the device is still there. But OpenAL ends
every sound at once when it is not, so the loss shows when a silent, hour-long probe sound ends.
"""

import logging

from panda3d.core import AudioManager, AudioSound

from cloverpit.graphics.textures import asset
from cloverpit.scene.sound import NEAR_ZERO_RATE, Music, SoundEffects
from cloverpit.tween import Tween

_log = logging.getLogger(__name__)

_RETRY_SECONDS = 3.0


class SoundDevice:
    def __init__(self, effects: SoundEffects, music: Music) -> None:
        self._effects = effects
        self._music = music
        self._probe = _start_probe(effects.manager)
        self._probe_had_ended = False
        self._lost = False
        self._retry = Tween(_RETRY_SECONDS)
        self._managers: list[AudioManager] = []  # ShowBase updates only those that it made

    def update(self, dt: float) -> None:
        for manager in self._managers:
            manager.update()
        if not self._lost and self._has_gone():
            _log.warning("The sound device has gone.")
            self._lost = True
        self._retry.update(dt)
        if self._lost and not self._retry.running:
            self._retry.start()
            self._reopen()

    def _has_gone(self) -> bool:
        """The probe also runs out by itself, but not twice in a row."""
        if self._probe is None:
            return False
        ended = self._probe.status() != AudioSound.PLAYING
        gone, self._probe_had_ended = ended and self._probe_had_ended, ended
        if ended:
            self._probe.play()
        return gone

    def _reopen(self) -> None:
        """Open the system's default device. With none, Panda3D gives managers that do nothing."""
        self._effects.manager.shutdown()  # it closes all managers, and their one device
        self._managers = [AudioManager.create_AudioManager() for _ in range(2)]
        self._effects.move_to(self._managers[0])
        self._music.move_to(self._managers[1])
        self._probe, self._probe_had_ended = _start_probe(self._managers[0]), False
        self._lost = self._probe is None
        if not self._lost:
            _log.info("The sound is back.")


def _start_probe(manager: AudioManager) -> AudioSound | None:
    """None if the game is muted, or there is no device."""
    if not manager.is_valid():
        return None
    probe = manager.get_sound(asset("audio", "effects", "reel_whirr.wav"))
    probe.set_volume(0)
    probe.set_play_rate(NEAR_ZERO_RATE)
    probe.play()
    return probe
