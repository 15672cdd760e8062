"""What every command shares: parsing, exit statuses, and the log of a bug."""

import subprocess
import sys
from argparse import ArgumentTypeError

import pytest

from cloverpit import __version__
from cloverpit.cli import COMMANDS, console, logs, parse, score
from cloverpit.storage import crash_log
from cloverpit.terminal.options import positive_int, seed_text

SEVENS = "/".join([",".join(["seven"] * 5)] * 3)


def test_help_lists_every_command_and_each_has_its_own(cli):
    overview = cli("--help")
    assert overview.status == 0
    for name in COMMANDS:
        assert f"\n  {name} " in overview.out
        assert f"usage: cloverpit {name}" in cli("help", name).out


def test_version(cli):
    assert cli("--version") == (0, f"cloverpit {__version__}\n", "")


def test_no_command_is_play_even_if_a_value_is_a_commands_name():
    assert parse([]).command == "play"
    args = parse(["--config", "check", "--seed", "score"])
    assert (args.command, args.config[0].name, args.seed) == ("play", "check", "score")


def test_config_may_stand_before_or_after_the_command(cli, mod):
    folder = mod("lines: {v: remove}")
    after = cli("score", "pit", SEVENS, "--config", folder)
    assert after.out.startswith("Pay 1410\n")  # 3 rows of 300, one V of 360, 5 columns of 30
    assert cli("--config", folder, "score", "pit", SEVENS) == after
    assert cli(f"--config={folder}", "score", "pit", SEVENS) == after


def test_an_unknown_command_is_bad_input(cli):
    status, out, err = cli("chek")
    assert (status, out) == (2, "")
    assert "did you mean check?" in err


def test_help_and_the_headless_commands_do_not_load_panda3d():
    program = f"""
import contextlib, sys
from cloverpit.cli import main
for words in (["--help"], ["check"], ["score", "pit", {SEVENS!r}], ["odds"]):
    with contextlib.suppress(SystemExit):
        assert main(words) == 0
sys.exit("panda3d" in sys.modules)
"""
    assert subprocess.run([sys.executable, "-c", program], capture_output=True).returncode == 0


def test_only_the_chosen_command_is_imported():
    program = """
import sys
from cloverpit.cli import COMMANDS, parse
parse(["odds"])
print(*(name for name in COMMANDS if f"cloverpit.cli.{name}" in sys.modules))
"""
    assert subprocess.check_output([sys.executable, "-c", program], text=True).split() == ["odds"]


def test_a_reader_that_leaves_early_causes_no_traceback(tmp_path):
    (tmp_path / "grids").write_text(f"{SEVENS}\n" * 5000)
    command = [sys.executable, "-m", "cloverpit", "score", "pit"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with (
        (tmp_path / "grids").open() as grids,
        subprocess.Popen(command, stdin=grids, **pipes) as run,
    ):
        assert run.stdout.readline().strip() == b"Pay 1770"
        run.stdout.close()
        assert run.stderr.read() == b""


@pytest.mark.parametrize("can_write", [True, False])
def test_a_bug_writes_a_log_and_says_where(cli, monkeypatch, tmp_path, can_write):
    monkeypatch.setattr(score, "run", lambda _: 1 // 0)
    monkeypatch.setattr(logs, "default_data_dir", lambda: tmp_path / "data")
    monkeypatch.setattr(crash_log.tempfile, "tempdir", str(tmp_path))
    if not can_write:
        (tmp_path / "data").write_text("")
    status, _, err = cli("score", "pit")
    (log,) = tmp_path.glob("data/logs/crash-*.log" if can_write else "cloverpit-*/*.log")
    assert status == 1
    assert str(log) in err
    assert "Traceback" not in err
    assert "ZeroDivisionError" in log.read_text()


@pytest.mark.parametrize(("words", "dialogs"), [([], ["No window."]), (["check"], [])])
def test_only_a_double_clicked_archive_fails_with_a_dialog(monkeypatch, words, dialogs):
    shown = []
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setattr(sys, "argv", ["cloverpit", *words])
    monkeypatch.setattr(sys, "__stderr__", None)
    monkeypatch.setattr(console, "_show_dialog", shown.append)
    console.report_failure("no window.")
    assert shown == dialogs


def test_counts_and_seeds():
    assert [positive_int(text) for text in ("7", "10,000", "1_000")] == [7, 10_000, 1000]
    assert seed_text("cafe\u0301") == "café"
    for read, text in [
        *((positive_int, text) for text in ("0", "-1", "1,5", "1.000", "")),
        *((seed_text, text) for text in (" ", "x" * 201, "\udcff")),
    ]:
        with pytest.raises(ArgumentTypeError):
            read(text)
