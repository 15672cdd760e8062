"""The committed audio, as Panda3D decodes it: format, levels, loops, tuning and headroom."""

import json
import os
import subprocess
import sys
import wave
from functools import cache
from itertools import combinations, pairwise
from pathlib import Path

import numpy as np
import pytest
from panda3d.core import Datagram, Filename, MovieAudio

from tools.sound.catalogue import Loop
from tools.sound.library import FOLDERS, name_of, select

AUDIO = Path(__file__).resolve().parents[2] / "audio"
RATE = 44_100
DEFAULT_MUSIC_VOLUME = 0.7

COINS = ["coin_1", "coin_2", "coin_3"]
WINS = ["win_small", "win_medium", "win_large", "win_jackpot"]
TICKS = ["lever_ratchet", "reel_tick", "count", "ui_move"]
ONE_SHOTS = [
    *COINS, *WINS, *TICKS, "lever_clunk", "lever_spring", "reel_start", "reel_stop", "win_line",
    "no_win", "purchase", "refusal", "restock", "effect_end", "ui_press", "ui_back", "whoosh",
    "round_won", "game_over", "cash_out", "achievement", "ticket", "step_1", "step_2",
]  # fmt: skip
ARRANGEMENTS = ["calm", "tense", "urgent"]
MUSIC = ["menu", *ARRANGEMENTS]
EFFECTS = [*ONE_SHOTS, "reel_whirr"]
LOOPS = [*MUSIC, "room", "reel_whirr"]
FILES = {name: AUDIO / "effects" / f"{name}.wav" for name in EFFECTS} | {
    name: AUDIO / "music" / f"{name}.ogg" for name in [*MUSIC, "room"]
}
SHARED = list(FILES.values())

# Each game's own sounds meet the same standards.
for recipes in FOLDERS.values():
    for file, recipe in recipes.items():
        FILES[name_of(file)] = AUDIO / file
        (LOOPS if isinstance(recipe, Loop) else ONE_SHOTS).append(name_of(file))
        (EFFECTS if file.startswith("effects/") else MUSIC).append(name_of(file))


@pytest.fixture(scope="module", autouse=True)
def free_decoded_audio():
    yield
    decoded.cache_clear()


@cache
def decoded(name):
    """Samples from -1 to 1, with a row for each channel."""
    cursor = MovieAudio.get(Filename.from_os_specific(str(FILES[name]))).open()
    assert cursor.audio_rate() == RATE
    data = Datagram()
    cursor.read_samples(round(cursor.length() * RATE), data)
    frames = np.frombuffer(bytes(data), "<i2").reshape(-1, cursor.audio_channels())
    return np.ascontiguousarray(frames.T, dtype=np.float32) / 32768


def decibels(sound):
    return 10 * np.log10(np.mean(np.square(sound)) + 1e-12)


def loudest(name):
    """The level of the loudest 200 ms of an effect."""
    window = RATE // 5
    energy = np.cumsum(np.pad(decoded(name)[0].astype(float) ** 2, window))
    return 10 * np.log10((energy[window:] - energy[:-window]).max() / window)


def peak(name):
    return np.abs(decoded(name)).max()


def strongest_note(sound):
    """The loudest partial, in semitones above D5."""
    hertz = np.abs(np.fft.rfft(sound, 4 * RATE)).argmax() / 4
    return 12 * np.log2(hertz / 587.33)


def test_the_folder_holds_one_file_for_each_recipe_and_no_other():
    assert {path for path in AUDIO.rglob("*") if path.is_file()} == set(FILES.values())
    assert len(select([])) == len(FILES)  # so no effect has the name of a tune


def test_the_shared_sounds_take_under_6_mb():
    assert sum(path.stat().st_size for path in SHARED) < 6_000_000


@pytest.mark.parametrize("game", FOLDERS)
def test_a_game_builds_its_own_folders_alone_in_under_3_mb(game):
    files = [AUDIO / file for file in select([game])]
    assert set(files) == set(AUDIO.glob(f"*/{game}/*"))
    assert sum(path.stat().st_size for path in files) < 3_000_000


def test_sounds_are_chosen_by_name_and_an_unknown_name_is_refused():
    assert list(select(["coin_1", "calm"])) == ["effects/coin_1.wav", "music/calm.ogg"]
    with pytest.raises(LookupError, match="no sound is called kazoo"):
        select(["kazoo"])


@pytest.mark.parametrize("name", EFFECTS)
def test_effects_are_mono_16_bit(name):
    with wave.open(str(FILES[name])) as file:
        assert (file.getnchannels(), file.getsampwidth(), file.getframerate()) == (1, 2, RATE)


@pytest.mark.parametrize("name", FILES)
def test_audible_with_headroom_and_no_offset(name):
    assert 0.02 < peak(name) < 0.51
    assert np.abs(decoded(name).mean(axis=1)).max() < 0.001


@pytest.mark.parametrize("name", ONE_SHOTS)
def test_one_shots_start_at_once_and_end_without_a_click(name):
    sound = np.abs(decoded(name)[0])
    assert np.argmax(sound > 0.01 * sound.max()) < 0.005 * RATE
    assert sound[0] < 0.001
    assert sound[-20:].max() < 0.001


@pytest.mark.parametrize("name", LOOPS)
def test_loops_have_no_click_at_the_seam(name):
    # The second difference picks out a step, which low notes would hide in the first.
    sound, reach = decoded(name), RATE // 50
    kinks = np.abs(np.diff(np.hstack([sound[:, -reach:], sound[:, :reach]]), 2))
    seam = [reach - 2, reach - 1]
    assert kinks[:, seam].max() <= np.delete(kinks, seam, axis=1).max()


@pytest.mark.parametrize("name", LOOPS)
def test_loops_do_not_fade_at_either_end(name):
    sound, reach = decoded(name), RATE // 50
    assert min(decibels(sound[:, :reach]), decibels(sound[:, -reach:])) > decibels(sound) - 15


def test_arrangements_are_equally_long():
    (length,) = {decoded(name).shape[1] for name in ARRANGEMENTS}
    assert 60 <= length / RATE <= 80


@pytest.mark.parametrize(("first", "second"), list(combinations(ARRANGEMENTS, 2)))
def test_arrangements_stay_in_step_through_a_cross_fade(first, second):
    one, other = decoded(first).sum(axis=0), decoded(second).sum(axis=0)
    for a, b in zip(np.array_split(one, 8), np.array_split(other, 8), strict=True):
        assert np.corrcoef(a, b)[0, 1] > 0.15  # one beat out of step gives about 0
        assert abs(decibels(a) - decibels(b)) < 3


@pytest.mark.parametrize("name", MUSIC)
def test_music_survives_a_mono_speaker(name):
    assert decibels(decoded(name).mean(axis=0)) > decibels(decoded(name)) - 1.5


def test_music_lies_under_the_effects_and_over_the_room():
    for name in MUSIC:
        played = decibels(DEFAULT_MUSIC_VOLUME * decoded(name))
        assert decibels(decoded("room")) + 10 < played < loudest("reel_stop") - 6


def test_bigger_wins_are_louder_and_longer():
    for smaller, bigger in pairwise(["no_win", *WINS]):
        assert loudest(bigger) > loudest(smaller) + 1
        assert decoded(bigger).size > decoded(smaller).size


@pytest.mark.parametrize("name", TICKS)
def test_rapid_sounds_are_short_and_quiet(name):
    assert decoded(name).size < 0.1 * RATE
    assert loudest(name) < loudest("reel_stop") - 6


def test_a_jackpot_two_coins_and_the_music_cannot_clip_even_if_their_peaks_meet():
    background = DEFAULT_MUSIC_VOLUME * max(map(peak, MUSIC)) + peak("room")
    assert peak("win_jackpot") + 2 * max(map(peak, COINS)) + background < 1


def test_a_jackpot_with_a_shower_of_coins_does_not_clip_at_full_music_volume():
    rng = np.random.RandomState(1)
    shower = decoded("win_jackpot")[0].copy()
    for index, start in enumerate(rng.randint(0, 3 * RATE, 90)):
        coin = decoded(COINS[index % 3])[0]
        shower[start : start + coin.size] += coin
    for name in ARRANGEMENTS:
        for start in range(0, 60 * RATE, 5 * RATE):
            assert np.abs(shower + decoded(name)[:, start : start + shower.size]).max() < 1


def test_the_line_bell_is_the_key_note():
    assert strongest_note(decoded("win_line")[0]) == pytest.approx(0, abs=0.05)


@pytest.mark.parametrize(
    "name", [*WINS, "purchase", "round_won", "cash_out", "effect_end", "achievement"]
)
def test_bells_ring_out_in_the_key(name):
    sound = decoded(name)[0]
    note = strongest_note(sound[-sound.size // 4 :])
    assert note == pytest.approx(round(note), abs=0.15)
    assert round(note) % 12 in {0, 3, 5, 7, 10}


LOAD_WITH_OPENAL = """
import json, sys
from panda3d.core import AudioManager, Filename, load_prc_file_data
load_prc_file_data("", "audio-library-name p3openal_audio")
manager = AudioManager.create_AudioManager()
print(json.dumps([manager.get_sound(Filename.from_os_specific(p)).length() for p in sys.argv[1:]]))
manager.shutdown()
"""


def test_openal_loads_each_file_at_its_full_length():
    # OpenAL picks its driver once in a process, so this needs a fresh one.
    result = subprocess.run(
        [sys.executable, "-c", LOAD_WITH_OPENAL, *map(str, FILES.values())],
        env=os.environ | {"ALSOFT_DRIVERS": "null"},
        capture_output=True,
        text=True,
        check=True,
    )
    expected = [stored_samples(path) / RATE for path in FILES.values()]
    assert json.loads(result.stdout) == pytest.approx(expected, abs=1e-4)


def stored_samples(path):
    """The length that the container declares, read without Panda3D."""
    if path.suffix == ".wav":
        with wave.open(str(path)) as file:
            return file.getnframes()
    last_page = path.read_bytes().rpartition(b"OggS")[2]
    return int.from_bytes(last_page[2:10], "little")
