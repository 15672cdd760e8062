"""What is wrong with a page as it is laid out, measured from its nodes. Nothing is drawn."""

from itertools import combinations
from typing import NamedTuple

from panda3d.core import TextNode

from cloverpit.graphics.rect import Rect
from tests.app.support import words_of

SMALLEST_TYPE = 11.5  # units, so that it grows with the text size; 9.6 pixels at 800x600
SLACK = 1.5  # units; edges are snapped to pixels
_BEFORE_ANCHOR = {TextNode.A_left: 0, TextNode.A_center: 0.5, TextNode.A_right: 1}


class Text(NamedTuple):
    words: str
    rect: Rect  # round its capitals
    size: float
    layer: str  # "fixed", "scrolled" or "note"


def texts_under(root, scroll=None):
    """A scrolled text is placed as its controls are: from the top of the sheet's body."""
    for path in root.find_all_matches("**/+TextNode"):
        node = path.node()
        if not (words := words_of(node)):
            continue
        scrolled = scroll and scroll.canvas.node.is_ancestor_of(path)
        x, _, z = path.parent.get_pos(scroll.canvas.node if scrolled else root)
        size, half = path.get_sz(), -path.get_z()
        width, below = node.get_width() * path.get_sx(), (node.get_num_rows() - 1) * 1.25 * size
        x -= _BEFORE_ANCHOR[node.align] * width
        layer = "scrolled" if scrolled else "note" if path.has_net_tag("note") else "fixed"
        yield Text(words, Rect(x, -z - half, x + width, -z + half + below), size, layer)


def overlap(a, b):
    return min(a.x1, b.x1) - max(a.x0, b.x0) > SLACK and min(a.y1, b.y1) - max(a.y0, b.y0) > SLACK


def inside(part, whole):
    x0, y0, x1, y1 = whole.grown(SLACK)
    return x0 <= part.x0 <= part.x1 <= x1 and y0 <= part.y0 <= part.y1 <= y1


def faults_of(page):
    texts = list(texts_under(page.canvas.node, page.scroll))
    drawn = [control for control in page.controls if control.canvas]
    window = Rect(0, 0, page.kit.width, page.kit.height)
    yield from _unreadable(texts)
    yield from _misplaced(
        [text for text in texts if text.layer == "fixed"],
        [control for control in drawn if not control.scroll],
        window,
    )
    yield from _misplaced([text for text in texts if text.layer == "note"], [], window)
    yield from _panel_faults(page, texts, drawn, window)
    if page.scroll:
        yield from _scroll_faults(page, texts, drawn)


def _unreadable(texts):
    for text in texts:
        if text.size < SMALLEST_TYPE:
            yield f"{text.words!r} is too small"
        if "…" in text.words:
            yield f"{text.words!r} is shortened"


def _misplaced(texts, controls, bounds):
    for name, rect in [(text.words, text.rect) for text in texts] + [
        (control.id, control.rect) for control in controls
    ]:
        if not inside(rect, bounds):
            yield f"{name!r} is cut off"
    for a, b in combinations(texts, 2):
        if a.words != b.words and overlap(a.rect, b.rect):  # the same words are a shadow
            yield f"{a.words!r} overlaps {b.words!r}"
    for a, b in combinations(controls, 2):
        if overlap(a.rect, b.rect):
            yield f"control {a.id} overlaps {b.id}"
    for control in controls:
        for text in texts:
            if overlap(text.rect, control.rect) and not inside(text.rect, control.rect):
                yield f"{text.words!r} crosses the edge of {control.id}"


def _panel_faults(page, texts, drawn, window):
    things = [(text.words, text.rect) for text in texts if text.layer == "fixed"]
    things += [(control.id, control.rect) for control in drawn if not control.scroll]
    for index, panel in enumerate(page.panels):
        if not inside(panel, window):
            yield f"panel {index} is cut off"
        if any(overlap(panel, other) for other in page.panels[:index]):
            yield f"panel {index} overlaps another"
        for name, rect in things:
            if overlap(rect, panel) and not inside(rect, panel):
                yield f"{name!r} crosses the edge of panel {index}"


def _scroll_faults(page, texts, drawn):
    seen = page.scroll.window
    controls = [control for control in drawn if control.scroll]
    body = Rect(seen.x0 + 8, 0, seen.x1 - 8, seen.height + page.scroll.overflow)
    yield from _misplaced([text for text in texts if text.layer == "scrolled"], controls, body)
    if page.scroll.overflow and seen.height < 200:
        yield "the sheet shows too little at a time"
    for control in controls:
        if control.rect.height > seen.height + SLACK:
            yield f"{control.id} is never seen whole"
