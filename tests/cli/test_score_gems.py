import json

# A block of six rubies (240), four sapphires (80), and three topazes down the right (30).
GRID = (
    "ruby,ruby,ruby,emerald,topaz/"
    "ruby,ruby,ruby,amethyst,topaz/"
    "emerald,amethyst,emerald,ruby,topaz/"
    "sapphire,sapphire,sapphire,sapphire,emerald/"
    "amethyst,emerald,amethyst,emerald,ruby"
)
ONE_COLOUR = "/".join([",".join(["Topaz"] * 5)] * 5)


def test_groups_come_in_the_order_that_they_score(cli):
    scored = json.loads(cli("score", "gems", "--json", GRID).out)
    assert scored["pay"] == 350
    assert [(group["line"], group["symbol"], group["pay"]) for group in scored["groups"]] == [
        *(("2x3", "ruby", 240), ("1x4", "sapphire", 80), ("1x3", "topaz", 30))
    ]
    assert scored["groups"][-1]["cells"] == [[0, 4], [1, 4], [2, 4]]


def test_standard_input_is_paid_by_the_mod(cli, mod):
    folder = mod("scoring: {gem: 1}", "gems.yaml")
    out = cli("score", "gems", "--config", folder, stdin=f"{GRID}\n{ONE_COLOUR}".encode()).out
    assert [line for line in out.splitlines() if line.startswith("Pay")] == ["Pay 35", "Pay 575"]


def test_bad_input_is_refused_with_its_cause(cli):
    for words, cause in [
        ([GRID.rpartition("/")[0]], "expected 5 rows"),
        ([GRID.replace("topaz", "topas", 1)], 'row 1, cell 5: unknown symbol "topas"; did you'),
        ([GRID, "--item", "upgrade_3"], "Gem Roll has no store"),
    ]:
        status, out, err = cli("score", "gems", *words)
        assert (status, out) == (2, "")
        assert cause in err
