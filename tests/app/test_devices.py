from panda3d.core import ButtonThrower, NodePath

from cloverpit.input.devices import Devices


def test_only_the_first_button_thrower_is_heard(base, monkeypatch):
    """Windows has one more for each raw mouse, and each of them reports every click."""
    throwers = [ButtonThrower(f"buttons{at}") for at in range(3)]
    monkeypatch.setattr(base, "buttonThrowers", [NodePath(thrower) for thrower in throwers])
    Devices(base).close()
    assert [bool(thrower.button_down_event) for thrower in throwers] == [True, False, False]
