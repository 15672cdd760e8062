from types import SimpleNamespace

from cloverpit.core.messages import msg
from cloverpit.ui.page import Page


def test_a_live_label_is_written_only_when_its_message_changes():
    page = Page(SimpleNamespace(kit=SimpleNamespace(width=960, height=720)), {})
    written, amounts = [], iter([1250, 1250, 1500, 1500, 1250])
    label = SimpleNamespace(write=written.append)
    page.keep_written(label, lambda: msg("Goal {goal:money}", goal=next(amounts)))
    (refresh,) = page.live
    for _ in range(5):
        refresh()
    assert written == ["Goal 1,250", "Goal 1,500", "Goal 1,250"]
