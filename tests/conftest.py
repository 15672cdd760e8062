import os
import random
import sys

import pytest
from hypothesis import HealthCheck, settings

from cloverpit import games  # noqa: F401 (it registers them)
from cloverpit.mods.config import load_config

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def _scratch_user_folder(tmp_path_factory):
    """Keeps a test that names no --data-dir out of the developer's own saves, on Linux."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_DATA_HOME", str(tmp_path_factory.mktemp("user")))
        patch.setenv("LANGUAGE", "en")  # nor does the developer's language matter
        yield


@pytest.fixture(autouse=True)
def _repeatable_chance(request, monkeypatch):
    """A test that names no seed still plays the same runs, and the same shows, each time."""
    random.seed(request.node.name)
    monkeypatch.setattr("cloverpit.session.seeds.secrets", random.Random(request.node.name))


@pytest.fixture(scope="session")
def config():
    return load_config()


@pytest.fixture(scope="session")
def rules(config):
    """The built-in rules of the Pit."""
    return config.game("pit").rules


@pytest.fixture
def mod(tmp_path_factory):
    """Writes text or bytes as the pit.yaml of a new --config folder."""

    def write(content, name="pit.yaml"):
        folder = tmp_path_factory.mktemp("mod")
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return folder

    return write


def _fail_if_skipped_in_ci(report):
    """CI installs everything, so a skip there means that something went untested."""
    if os.environ.get("CI") and report.skipped and not hasattr(report, "wasxfail"):
        report.outcome = "failed"
        report.longrepr = f"A skip is a failure when CI is set. {report.longrepr[2]}"
    return report


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_runtest_makereport(item):
    report = yield
    if sys.platform != "linux" and item.get_closest_marker("skipif"):
        return report  # a test of what only some systems have; CI on Linux runs every one
    return _fail_if_skipped_in_ci(report)


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_make_collect_report():
    return _fail_if_skipped_in_ci((yield))
