"""Where the live parts of Descent's charm case go. It stands to the left of the Pit."""

from tools.art.kit.space import Rect

X = -0.89
CASE = Rect(X - 0.235, 0.76, X + 0.235, 1.64)
PITCH = 0.22
SHELF_EDGE = 0.046
TAG_Y = -0.008
NICHES = [
    Rect.around(X + column * PITCH, CASE.z1 - (row + 0.5) * PITCH, PITCH, PITCH)
    for row in range(4)
    for column in (-0.5, 0.5)
]
TAGS = [Rect.around(niche.centre[0], niche.z0 + SHELF_EDGE / 2, 0.16, 0.038) for niche in NICHES]
DEBT = Rect(X - 0.095, 1.672, X + 0.205, 1.752)
DEBT_Y = -0.03
DEBT_CAPTION = Rect.around((CASE.x0 + DEBT.x0) / 2 - 0.003, DEBT.centre[1], 0.128, 0.07)
HEAD = (X, 0.035, 1.985)
EYE_RADIUS = 0.017
EYES = [(X + side * 0.036, -0.03, HEAD[2] + 0.022) for side in (-1, 1)]
MOUTH = (X, -0.04, HEAD[2] - 0.062)
# What the Collector's moving parts turn about.
JOINTS = {
    "head": (X, 0.045, 1.89),
    "hat": (X + 0.002, HEAD[1], HEAD[2] + 0.074),
    "left_hand": (X - 0.15, 0.02, 1.8),
    "right_hand": (X + 0.15, 0.02, 1.8),
}
PORTRAIT = Rect.around(X, 2.02, 0.54, 0.54)

FOR_THE_GAME = {
    "rect": CASE,
    "slots": [
        {"foot": (tag.centre[0], 0.01, niche.z0 + SHELF_EDGE), "tag": {"rect": tag, "y": TAG_Y}}
        for niche, tag in zip(NICHES, TAGS, strict=True)
    ],
    "debt": {"rect": DEBT, "y": DEBT_Y},
    "debt_caption": {"rect": DEBT_CAPTION, "y": -0.034},
    "eyes": EYES,
    "eye_radius": EYE_RADIUS,
    "mouth": MOUTH,
    "joints": JOINTS,
    "portrait_eyes": [
        ((x - PORTRAIT.x0) / PORTRAIT.width, (z - PORTRAIT.z0) / PORTRAIT.height)
        for x, _, z in EYES
    ],
}
