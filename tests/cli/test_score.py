import json

import pytest

# Three cherries (10), four clovers (40), four sevens (80), and a column of sevens (30).
GRID = (
    "cherry,cherry,cherry,seven,seven/"
    "clover,clover,clover,clover,seven/"
    "cherry,seven,seven,seven,seven"
)
NOTHING = (
    "cherry,clover,cherry,clover,cherry/"
    "seven,horseshoe,seven,horseshoe,seven/"
    "cherry,clover,cherry,clover,cherry"
)


def pays(result):
    assert (result.status, result.err) == (0, "")
    return [json.loads(line)["pay"] for line in result.out.splitlines()]


def test_json_has_the_pay_and_each_group_with_its_cells(cli):
    scored = json.loads(cli("score", "pit", "--json", GRID).out)
    assert scored["pay"] == 160
    assert [(group["line"], group["pay"]) for group in scored["groups"]] == [
        *(("top", 10), ("middle", 40), ("bottom", 80), ("column", 30))
    ]
    assert scored["groups"][-1]["cells"] == [[0, 4], [1, 4], [2, 4]]


def test_items_change_the_pay(cli, mod):
    folder = mod("""
    store:
      items:
        upgrade_3: {effects: [{kind: pay_upgrade, length: 3, amount: 0.5}]}
        rainbow_multiplier: {effects: [{kind: win_multiplier, factor: 3}]}
    """)
    held = ("--item", "upgrade_3", "--item", "rainbow_multiplier", "--config", folder)
    assert pays(cli("score", "pit", GRID, "--json", *held)) == [(15 + 40 + 80 + 45) * 3]


LINES = f"{GRID}\n{NOTHING}\n"


@pytest.mark.parametrize(
    "raw",
    [
        LINES.encode(),
        LINES.rstrip().encode("utf-8-sig"),
        LINES.replace("\n", "\r\n").encode("utf-16"),
        f"# my grids\n\n{LINES}\n".upper().encode(),
        LINES.replace(",", " ; ").replace("/", " / ").encode(),
        f'"{GRID}",,\n"{NOTHING}",,\n,,\n'.encode(),
    ],
    ids=["clean", "bom", "utf-16", "comment and capitals", "semicolons", "spreadsheet"],
)
def test_standard_input_as_people_save_it(cli, raw):
    assert pays(cli("score", "pit", "--json", stdin=raw)) == [160, 0]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("cherry,cherry", "expected 3 rows"),
        (GRID.replace("clover,", "", 1), "row 2: expected 5 cells"),
        (GRID.replace("clover", "clovr", 1), 'row 2, cell 1: unknown symbol "clovr"; did you mean'),
        (GRID.replace("clover", "\x1b[2J", 1), r'row 2, cell 1: unknown symbol "\x1b[2J"'),
        ("x" * 100_000, "over the limit"),
    ],
    ids=["rows", "cells", "symbol", "escape", "huge"],
)
def test_a_bad_line_is_named(cli, line, cause):
    status, out, err = cli("score", "pit", "--json", stdin=f"{GRID}\n{line}\n".encode())
    assert (status, out.count("\n")) == (2, 1)
    assert f"line 2: {cause}" in err
