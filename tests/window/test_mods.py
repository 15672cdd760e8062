"""Two zipped mods and a language, chosen with the mouse in the real window."""

import json
import zipfile

RICH = "economy: {starting_money: 7000}"
ONLY_BELLS = """
symbols: {bell: {name: Bell, weight: 100000, pays: [1, 2, 3]}}
economy: {goal: 900000}
"""


def test_two_zipped_mods_play_together_and_switching_them_off_brings_the_plain_run_back(
    launch, tmp_path
):
    (mods := tmp_path / "data/mods").mkdir(parents=True)
    for name, rules in {"a.zip": RICH, "b.zip": ONLY_BELLS}.items():
        with zipfile.ZipFile(mods / name, "w") as archive:
            archive.writestr("Été/pit.yaml", rules)
    player = launch()

    def switch_both():
        player.choose("settings", "settings")
        player.choose("mods", "mods")
        for name in ("a.zip", "b.zip"):
            player.choose(f"mod_{name}", "mods")
        player.choose("back", "menu")
        return player.choose("play_pit", "playing")["money"]

    def leave():
        player.choose("pause", "paused")
        player.choose("menu", "menu")

    player.choose("play_pit", "playing")
    player.spin()
    plain = player.ready["money"]
    leave()
    assert switch_both() == 7000
    assert sum(row.count("bell") for row in player.spin()["grid"]) >= 13
    leave()
    assert switch_both() == plain

    player.choose("pause", "paused")
    player.choose("settings", "settings")
    player.choose("language", "languages")
    player.choose("language_ru", "settings")
    player.choose("back", "paused")
    assert player.choose("resume", "playing")["money"] == plain
    player.spin()
    settings = json.loads((tmp_path / "data/settings.json").read_text())
    assert (settings["language"], settings["mods"]) == ("ru", [])
    (notice,) = player.events("notice")
    assert "under other rules is left as it is" in notice["text"]
    assert player.errors == f"cloverpit: {notice['text']}\n"
