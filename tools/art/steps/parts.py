"""The parts that the game moves: lever, coin and button."""

from tools.art.files import MODELS
from tools.art.kit import bam, stage
from tools.art.scene import parts


def export_parts() -> None:
    for name, build in parts.PARTS.items():
        stage.clear("#000000", 0)
        nodes = [bam.joined(meshes, node) for node, meshes in build().items()]
        bam.write(bam.convert(nodes), MODELS / "parts" / f"{name}.bam.pz")
