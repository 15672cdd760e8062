"""The cabinets that the pipeline builds, by the name of their files."""

from tools.art.cabinets import bricks, descent, fruit, gems, prizes
from tools.art.files import MODELS, write_json

CABINETS = {
    "bricks": bricks.CABINET,
    "descent": descent.CABINET,
    "fruit": fruit.CABINET,
    "gems": gems.CABINET,
    "prizes": prizes.CABINET,
}


def write_layout(name: str) -> None:
    cabinet = CABINETS[name]
    plate = cabinet.plate(name).entry() | ({} if cabinet.in_hall else {"in_hall": False})
    entries = {"plate": plate, "body": cabinet.plate(name).body(), **cabinet.measurements}
    write_json(entries, MODELS / "cabinets" / f"{name}.json")
