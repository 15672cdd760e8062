"""Assembles the hall, bakes it, and writes models/hall.json."""

from dataclasses import replace

from tools.art.files import MODELS, write_json
from tools.art.hall import boiler, doors, furniture, hangings, lamps, lift, neon, plan, shell
from tools.art.kit import rooms, stage

FINAL = rooms.Quality(
    texels_per_metre=30, samples=32, reduced_triangles=12_000, narrow=48, sheen=0.7
)
DRAFT = replace(FINAL, texels_per_metre=14, samples=5)


def build() -> None:
    """The lit hall, with plain boxes where the cabinets stand."""
    stage.clear("#000000", 0)
    for part in (shell, doors, furniture, hangings, neon, lamps):
        part.build()
    with plan.LIFT.building():
        lift.build()
    with plan.BOILER.building():
        boiler.build()


def bake(draft: bool) -> None:
    build()
    things = [thing for thing in stage.meshes() if thing.get("group") != "stand_in"]
    rooms.bake("hall", things, plan.eyes(), DRAFT if draft else FINAL)


def write_layout() -> None:
    stands = {
        name: {
            "pivot": stand.pivot,
            "at": stand.spot[:2],
            "heading": stand.spot.heading,
            "models": stand.models,
        }
        for name, stand in plan.HALL_STANDS.items()
    }
    glows = [
        {
            "at": sign.at,
            "radius": sign.radius,
            "colour": [byte / 255 for byte in bytes.fromhex(sign.colour[1:])],
        }
        for sign in neon.SIGNS
    ]
    layout = {
        "eye": plan.EYE,
        "bounds": (plan.WEST, plan.SOUTH, plan.EAST, plan.NORTH),
        "stands": stands,
        "gates": {
            "descent": {"at": plan.LIFT[:2], "heading": plan.LIFT.heading, "rect": lift.OPENING}
        },
        "obstacles": plan.OBSTACLES,
        "glows": glows,
    }
    write_json(layout, MODELS / "hall.json")
