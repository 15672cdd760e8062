"""Nothing that looks meant for the game is passed over in silence."""

import io

import pytest
from PIL import Image

from cloverpit.errors import InputError
from cloverpit.mods.config import load_config


def png(side=8):
    file = io.BytesIO()
    Image.new("L", (side, 8)).save(file, "PNG")
    return file.getvalue()


@pytest.mark.parametrize(
    ("name", "remedy"),
    [
        ("pits.yaml", "name it pit.yaml"),
        ("symbols.YML", "name it pit.yaml"),
        ("pit.yaml.txt", "name it pit.yaml"),
        ("pit (1).yaml", "name it pit.yaml"),
        ("pit.json", "name it pit.yaml"),
        ("pit", "name it pit.yaml"),
        ("config/pit.yaml", "give --config"),
        ("policy (1).json", "name it policy.json"),
        ("pictures/bell.jpg", "save it as a PNG"),
    ],
)
def test_a_misnamed_file_is_refused(mod, name, remedy):
    folder = mod("economy: {spins: 3}", name)
    with pytest.raises(InputError, match=remedy) as refusal:
        load_config(folder)
    assert str(folder / name) in str(refusal.value)


@pytest.mark.parametrize("name", ["README.md", "pit.yaml~", "._pit.yaml", ".github/ci.yml"])
def test_the_litter_of_editors_is_passed_over(mod, name):
    assert not load_config(mod("economy: {spins: 3}", name)).game("pit").modded


def test_two_files_of_rules_are_refused(mod):
    folder = mod("")
    (folder / "pit.yml").write_text("")
    with pytest.raises(InputError, match=r"only one of pit\.yaml and pit\.yml"):
        load_config(folder)


def test_a_missing_folder_or_a_file_is_refused(mod, tmp_path):
    with pytest.raises(InputError, match="nowhere: cannot read the config"):
        load_config(tmp_path / "nowhere")
    with pytest.raises(InputError, match="expected the folder"):
        load_config(mod("") / "pit.yaml")


def test_pictures_are_found_in_any_letter_case_and_are_not_a_change_of_rules(mod):
    folder = mod(png(), "Pictures/Lucky Coin.PNG")
    config = load_config(folder)
    assert config.pictures == {"lucky_coin": folder / "Pictures/Lucky Coin.PNG"}
    assert not config.game("pit").modded


@pytest.mark.parametrize(
    ("content", "cause"),
    [(b"", "a whole PNG"), (png()[:-20], "a whole PNG"), (png(3000), "limit of 2048 pixels")],
    ids=["empty", "cut off", "huge"],
)
def test_a_picture_that_cannot_be_shown_is_refused(mod, content, cause):
    with pytest.raises(InputError, match=cause):
        load_config(mod(content, "pictures/cherry.png"))
