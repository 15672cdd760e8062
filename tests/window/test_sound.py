"""What really comes out of OpenAL, recorded while the game is played."""

import os
import subprocess
import time

import numpy as np
import pytest

from tests.assets.test_audio import RATE, decoded
from tests.window.driver import eventually

WAVE_HEADER_BYTES = 68


def likeness(part, whole):
    """The best correlation of `part` with any stretch of `whole`, from 0 to 1."""
    size = len(whole) + len(part)
    products = np.fft.irfft(np.fft.rfft(whole, size) * np.fft.rfft(part, size).conj(), size)
    energy = np.cumsum(np.square(whole, dtype=float))
    stretches = energy[len(part) :] - energy[: -len(part)]
    return (products[: len(stretches)] / np.sqrt((stretches + 1e-6) * np.square(part).sum())).max()


def recorded(path):
    samples = np.frombuffer(path.read_bytes()[WAVE_HEADER_BYTES:], "<i2")
    return samples[: len(samples) // 2 * 2].reshape(-1, 2).mean(axis=1) / 32768


def test_music_and_effects_are_heard_and_the_music_tightens(launch, tmp_path, mod):
    recording, settings = tmp_path / "mix.wav", tmp_path / "openal.conf"
    settings.write_text(
        f"frequency={RATE}\nsample-type=int16\nchannels=stereo\n[wave]\nfile={recording}\n"
    )
    env = {"ALSOFT_CONF": str(settings), "ALSOFT_DRIVERS": "wave"}
    player = launch("--config", mod("economy: {spins: 3}"), "--seed", "heard", env=env)

    def heard():
        return recorded(recording)

    def playing(*tracks):
        time.sleep(3)
        # In the hall, the cabinets are heard over the music for some of the time.
        moments = np.split(heard()[-2 * RATE :], 4)
        tunes = (decoded(name).mean(axis=0)[: 20 * RATE] for name in tracks)
        return [max(likeness(moment, tune) for moment in moments) for tune in tunes]

    menu, urgent = playing("menu", "urgent")
    assert menu > 0.85 > urgent
    player.choose("play_pit", "playing")
    calm, urgent = playing("calm", "urgent")
    assert urgent > max(0.85, calm)
    clunk = decoded("lever_clunk")[0][: RATE // 10]
    arrived = len(heard()) - RATE  # in the hall, other levers were heard
    before = likeness(clunk, heard()[arrived:])
    player.spin()
    assert likeness(clunk, heard()[arrived:]) > before + 0.1
    assert np.abs(heard()).max() < 0.99


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="the output device here is a named pipe")
def test_sound_returns_after_the_device_has_gone(launch, tmp_path):
    """OpenAL's file output reports a failed write just as the others report a lost device."""
    output, settings = tmp_path / "output", tmp_path / "openal.conf"
    settings.write_text(
        f"frequency={RATE}\nsample-type=int16\nchannels=stereo\n[wave]\nfile={output}\n"
    )
    os.mkfifo(output)
    with subprocess.Popen(["cat", output], stdout=subprocess.DEVNULL) as headphones:
        try:
            env = {"ALSOFT_CONF": str(settings), "ALSOFT_DRIVERS": "wave"}
            player = launch("--machine", "pit", "--seed", "heard", env=env)
            output.unlink()
            output.mkdir()  # so that there is no device to open for a while
        finally:
            headphones.kill()
    log = tmp_path / "data" / "logs" / "cloverpit.log"
    eventually(lambda: "The sound device has gone" in log.read_text())
    assert player.spin()["cost"] == 10
    output.rmdir()
    eventually(lambda: "The sound is back" in log.read_text())

    calm = decoded("calm").mean(axis=0)[: 20 * RATE]
    eventually(lambda: len(recorded(output)) > 4 * RATE)  # for longer than a stream's buffer
    assert likeness(recorded(output)[3 * RATE : 4 * RATE], calm) > 0.85
    clunk = decoded("lever_clunk")[0][: RATE // 10]
    before = likeness(clunk, recorded(output))
    player.spin()
    assert likeness(clunk, recorded(output)) > before + 0.1
    assert log.read_text().count("The sound device has gone") == 1
