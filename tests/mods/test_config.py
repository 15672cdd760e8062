"""A mod's rules, laid over the built-in ones."""

import codecs
import json

import pytest

from cloverpit.core.fixed import ONE
from cloverpit.errors import InputError
from cloverpit.mods.config import built_in_folder, load_config, same_rules

CLEAN = """\
symbols:
  cherry:
    name: Café
    weight: 12.5
    pays: [1000, 2500, 80000]
economy:
  starting_money: 12000
"""


def test_a_mod_changes_what_it_names_and_nothing_else(mod, rules):
    config = load_config(mod(CLEAN))
    cherry = config.game("pit").rules.symbols["cherry"]
    assert (cherry.name, cherry.weight, cherry.pays) == ("Café", 125_000, (1000, 2500, 80000))
    assert config.game("pit").rules.economy == rules.economy.model_copy(
        update={"starting_money": 12000}
    )
    assert config.game("pit").rules.symbols["seven"] == rules.symbols["seven"]
    assert config.game("pit").rules.store == rules.store
    assert config.game("pit").modded


SAME_AS_CLEAN = {
    "bom": codecs.BOM_UTF8 + CLEAN.encode(),
    "utf-16": CLEAN.encode("utf-16"),
    "utf-16 with no mark": CLEAN.encode("utf-16-le"),
    "utf-16 big-endian": codecs.BOM_UTF16_BE + CLEAN.encode("utf-16-be"),
    "utf-32": CLEAN.encode("utf-32"),
    "windows-1252 in a comment": "# Grüße\n".encode("cp1252") + CLEAN.encode(),
    "crlf": CLEAN.replace("\n", "\r\n"),
    "cr": CLEAN.replace("\n", "\r"),
    "title comment": f"# My mod\n\n{CLEAN}",
    "document marks": f"---\n{CLEAN}...\n---\n",
    "letter case": CLEAN.replace("symbols", "SYMBOLS").replace("cherry", "Cherry"),
    "spaces in a key": CLEAN.replace("starting_money", "Starting money"),
    "no-break spaces": CLEAN.replace("  ", "\u00a0\u00a0"),
    "split accent": CLEAN.replace("é", "e\u0301"),
    "underscore": CLEAN.replace("12000", "12_000"),
    "thousands comma": CLEAN.replace("12000", "12,000"),
    "decimal comma": CLEAN.replace("12.5", "12,5"),
    "leading zero": CLEAN.replace("12000", "012000").replace("[1000", "[01000"),
    "exponent": CLEAN.replace("12000", "1.2e4"),
    "quoted": CLEAN.replace("12000", '"12000"').replace("[1000", '["1,000"'),
    "tight list": CLEAN.replace(", ", ","),
    "block list": CLEAN.replace(" [1000, 2500, 80000]", "\n    - 1,000\n    - 2500\n    - 80000"),
    "empty section": f"{CLEAN}store:\n  # offers: 3\n",
    "merge key": CLEAN.replace("starting_money: 12000", "<<: {starting_money: 12000}"),
    "json": json.dumps(
        {
            "economy": {"starting_money": 12000},
            "symbols": {"cherry": {"name": "Café", "weight": 12.5, "pays": [1000, 2500, 80000]}},
        }
    ),
}


@pytest.mark.parametrize("way", SAME_AS_CLEAN)
def test_a_file_as_people_save_it_reads_like_a_clean_one(mod, way):
    clean, other = load_config(mod(CLEAN)), load_config(mod(SAME_AS_CLEAN[way]))
    assert same_rules(other.game("pit").rules, clean.game("pit").rules)
    assert other.game("pit").mod_id == clean.game("pit").mod_id


@pytest.mark.parametrize("name", ["pit.yml", "Pit.YAML", "PIT.yml"])
def test_the_file_may_be_named_in_any_case_or_end_in_yml(mod, name):
    assert load_config(mod(CLEAN, name)).game("pit").rules.economy.starting_money == 12000


def test_words_that_yaml_takes_for_other_types_stay_words(mod):
    text = """
    lines:
      on: {name: No, rows: [0, 0, 1, 0, 0], multiplier: 010}
      no: {name: 007, rows: [2, 2, 1, 2, 2], multiplier: 1}
    """
    lines = load_config(mod(text)).game("pit").rules.lines
    assert (lines["on"].name, lines["on"].multiplier, lines["no"].name) == ("No", 10 * ONE, "007")


def test_money_beyond_a_float_is_read_exactly(mod):
    config = load_config(mod("economy: {starting_money: 1000000000000000000000000000000007}"))
    assert config.game("pit").rules.economy.starting_money == 10**33 + 7


def test_entries_can_be_added_and_removed(mod, rules):
    text = """
    symbols: {seven: remove}
    lines: {v: remove}
    store:
      items:
        seven_booster: Remove
        lucky_clover: {spins: remove}
        coin: {name: Coin, price: 5, effects: [{kind: Free Spins, count: 2}]}
    """
    pit = load_config(mod(text)).game("pit").rules
    assert list(pit.symbols) == ["cherry", "clover", "horseshoe"]
    assert list(pit.lines) == ["top", "middle", "bottom", "inverted_v"]
    assert set(pit.store.items) ^ set(rules.store.items) == {"seven_booster", "coin"}
    assert pit.store.items["lucky_clover"].spins is None
    assert pit.store.items["coin"].free_spins == 2


@pytest.mark.parametrize("text", ["", "# nothing yet\n", "economy: {spins: 15}"])
def test_a_mod_that_changes_nothing_is_not_modded(mod, text):
    assert not load_config(mod(text)).game("pit").modded


def test_only_a_policy_that_differs_is_modded(mod):
    policy = json.loads((built_in_folder() / "policy.json").read_text())
    assert not load_config(mod(json.dumps(policy), "policy.json")).game("pit").modded
    policy["layers"][0]["biases"][0] += 1
    assert load_config(mod(json.dumps(policy), "policy.json")).game("pit").modded


def laughs():
    levels = [f"a{at}: &a{at} [{', '.join([f'*a{at - 1}'] * 9)}]" for at in range(1, 30)]
    return "\n".join(["a0: &a0 [1]", *levels])


NO_SYMBOLS = "".join(f"  {name}: remove\n" for name in ("cherry", "clover", "horseshoe", "seven"))
CHARM = "store:\n  items:\n    win_charm:\n      "

# The file, the wrong line, and what the message must say.
REFUSED = {
    "unknown key": (
        "economy:\n  spinns: 3",
        2,
        'economy: unknown key "spinns"; did you mean spins?',
    ),
    "unknown section": ("\nzzz: 1", 2, "expected one of: symbols, reels"),
    "key twice": ("economy:\n  spins: 3\n  spins: 4", 3, "twice, first on line 2"),
    "key twice by case": ("economy:\n  spins: 3\n  Spins: 4", 3, "economy.spins: this key"),
    "misspelt id": ("symbols:\n  chery: {weight: 2}", 2, "did you mean cherry?"),
    "bad id": ("symbols:\n  7up: {weight: 2}", 2, "starts with a letter"),
    "no weight": ("symbols:\n  bell: {name: B, pays: [1, 2, 3]}", 2, "expected weight too"),
    "zero weight": ("symbols:\n  cherry:\n    weight: 0", 3, "from 0.0001 to 1000000"),
    "no symbols": (f"symbols:\n{NO_SYMBOLS}", 1, "2 to 8 entries, each under its id, but this"),
    "nan": ("symbols:\n  cherry: {weight: .nan}", 2, "symbols.cherry.weight: expected a number"),
    "infinity": ("economy:\n  goal: Infinity", 2, 'found "Infinity"'),
    "huge exponent": ("economy:\n  goal: 1e999999999", 2, "from 1 to 10^60"),
    "yes": ("economy:\n  spins: yes", 2, 'a whole number from 1 to 1000000, found "yes"'),
    "hexadecimal": ("economy:\n  spins: 0x10", 2, "expected a whole number"),
    "sexagesimal": ("economy:\n  spins: 1:30", 2, "expected a whole number"),
    "fraction": ("economy:\n  spins: 1,5", 2, "expected a whole number"),
    "too fine": ("reels:\n  weight_floor: 0.00015", 2, "at most 4 decimals"),
    "blank": ("economy:\n  spins:", 2, "found nothing"),
    "null entry": ("lines:\n  v: null", 2, "write remove"),
    "negative price": (f"{CHARM}price: -5", 4, "win_charm.price: expected a whole number from 0"),
    "line off the grid": ("lines:\n  v:\n    rows: [0, 1, 3, 1, 0]", 3, "v.rows[2]: expected a"),
    "short line": ("lines:\n  v:\n    rows: [0, 1]", 3, "a list of 5, in square brackets, found"),
    "unknown effect": (f"{CHARM}effects: [{{kind: luk}}]", 4, "did you mean luck?"),
    "effect range": (f"{CHARM}effects:\n      - {{kind: luck, amount: 1001}}", 5, "[0].amount"),
    "effect lacks": (f"{CHARM}effects:\n      - kind: luck", 5, "expected amount too"),
    "no such symbol": (
        f"{CHARM}effects:\n      - {{kind: symbol_bonus, symbol: bell, amount: 1}}",
        5,
        "expected one of the symbols: cherry",
    ),
    "removed but used": ("\nsymbols:\n  seven: remove", 3, "while store.items.seven_booster"),
    "removing nothing": ("lines:\n  midle: remove", 2, "did you mean middle?"),
    "removing a setting": ("economy:\n  spins: remove", 2, "cannot be removed"),
    "built-in no longer fits": ("\neconomy:\n  spin_cost: 5000", 3, "expected at least 5000"),
    "point or thousands": ("economy:\n  goal: 1.000", 2, "could mean 1000 or 1;"),
    "comma or thousands": ("symbols:\n  cherry:\n    weight: 1,250", 3, "1250 or 1.25"),
    "comma in a list": ("symbols:\n  cherry: {pays: [10, 25, 1,000]}", 2, "1000 for 1,000"),
    "comma that fits": ("symbols:\n  cherry: {pays: [25, 1,500]}", 2, "1000 for 1,000"),
    "comma in a tight list": ("symbols:\n  cherry: {pays: [5,1,050]}", 2, "1000 for 1,000"),
    "comma in a map": ("lines:\n  v: {multiplier: 1,5}", 2, "1.5 for 1,5"),
    "tab": ("economy:\n\tspins: 3", 2, "indented with a tab"),
    "no space": ("economy: {spins:3}", 1, "a space after the colon"),
    "title with no #": ("My mod\neconomy:\n  spins: 3", 2, "a comment starts with #"),
    "cut off": ("symbols:\n  cherry: {pays: [10,", 2, "not valid YAML"),
    "not a mapping": ("- 1\n- 2", 1, "expected keys and values (symbols"),
    "two documents": ("economy: {spins: 3}\n---\neconomy: {spins: 4}", 3, "a second document"),
    "python tag": ("economy: !!python/object:os.system {}", 1, "tags such as"),
    "windows-1252": (CLEAN.encode("cp1252"), 3, "save the file as UTF-8"),
    "binary": (b"\x89PNG\r\n\x1a\n\x00\x00", 2, "expected text"),
    "deep": ("a: " + "[" * 100_000, 1, "limit of 20 levels"),
    "aliases that multiply": (laughs(), 6, "limit of 20,000 values"),
    "endless accents": ("lines: {v: {name: a" + "\u0301\u0316" * 60_000 + "}}", 1, "1 to 40"),
    "alias in itself": ("economy: &a {spins: *a}", 1, "no whole &a"),
}


@pytest.mark.parametrize("case", REFUSED)
def test_a_wrong_file_is_refused_with_its_line_and_cause(mod, case):
    content, line, words = REFUSED[case]
    folder = mod(content)
    with pytest.raises(InputError) as refusal:
        load_config(folder)
    assert str(refusal.value).startswith(f"{folder / 'pit.yaml'}:{line}: ")
    assert words in str(refusal.value)


def test_a_huge_file_is_refused_by_its_size(mod):
    with pytest.raises(InputError, match="limit of 256 KiB"):
        load_config(mod("# " + "x" * 300_000))


def test_several_errors_are_told_together_in_the_order_of_the_file(mod):
    with pytest.raises(InputError) as refusal:
        load_config(mod("store:\n  offers: 9\neconomy:\n  spins: 0\n"))
    first, second = str(refusal.value).split("\n")
    assert ":2: store.offers" in first
    assert ":4: economy.spins" in second
