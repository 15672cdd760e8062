"""The parts that the game moves. Each is modelled about its own origin."""

from tools.art.kit import outlines, shapes
from tools.art.kit.untyped import Object
from tools.art.layout import BUTTON_RADIUS, COIN_RADIUS, LEVER_BALL_RADIUS, LEVER_LENGTH
from tools.art.scene.palette import AMBER, CHROME, GOLD, RED_BALL

Part = dict[str, list[Object]]  # The meshes that make up each named node.


def lever() -> Part:
    neck = LEVER_LENGTH - LEVER_BALL_RADIUS
    boss = [
        (0, -0.02),
        (0.046, -0.02),
        (0.05, -0.014),
        (0.05, 0.012),
        (0.042, 0.022),
        (0.02, 0.03),
        (0, 0.032),
    ]
    shaft = [
        (0.025, 0.03),
        (0.025, 0.075),
        (0.029, 0.08),
        (0.029, 0.09),
        (0.021, 0.1),
        (0.015, neck - 0.035),
    ]
    ferrule = [(0.021, neck - 0.028), (0.021, neck - 0.015), (0.028, neck + 0.009)]
    arm = [
        shapes.lathe(boss, (0, 0, 0), CHROME, "x", 16),
        shapes.lathe(shaft + ferrule, (0, 0, 0), CHROME, sides=12),
    ]
    ball = shapes.ball((0, 0, LEVER_LENGTH), LEVER_BALL_RADIUS, RED_BALL, sides=22)
    return {"arm": arm, "ball": [ball]}


def coin() -> Part:
    """Dished faces, so that a flat coin still catches a gradient of light."""
    face = [(COIN_RADIUS, 0.0028), (COIN_RADIUS * 0.76, 0.0012), (0, 0.003)]
    profile = [(radius, -z) for radius, z in reversed(face)] + face
    return {"coin": [shapes.lathe(profile, (0, 0, 0), GOLD, sides=14)]}


def button() -> Part:
    dome = [(BUTTON_RADIUS, 0), *outlines.arc((0, 0.008), (BUTTON_RADIUS, 0.016), 0, 90, 3)]
    return {"button": [shapes.lathe(dome, (0, 0, 0), AMBER, "-y", 20)]}


PARTS = {"lever": lever, "coin": coin, "button": button}
