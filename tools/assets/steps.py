"""Every step of the asset build. To add one, add a `Step` to `STEPS`."""

from tools.assets.step import Step

_STEPS, _CABINETS = "tools.art.steps", "tools.art.cabinets"
_HALL = "tools.art.hall"
_OTHER_CABINETS = ("fruit", "gems", "bricks", "descent", "prizes")
_DESCENT_SCENES = (
    *("cage", "shaft", "arcade", "cellar", "cistern", "rot"),
    *("crypt", "furnace", "cold_vault", "counting_house", "daylight", "first_machine"),
)
_CHARM_FAMILIES = (
    *("symbol", "variety", "columns", "lines", "luck", "tricks"),
    *("streaks", "hoard", "growth", "curses", "reels", "souvenirs", "legends", "tools"),
)


def _sounds(folder: str, *kinds: str) -> Step:
    writes = tuple(f"audio/{kind}/{folder}/*" for kind in kinds)
    arguments = folder, f"tools.sound.{folder}"
    return Step(f"sound:{folder}", "tools.sound.library.write_folder", writes, arguments)


def _cabinet(name: str) -> list[Step]:
    arguments = name, f"{_CABINETS}.{name}.CABINET"
    models = tuple(
        file
        for stem in (name, f"{name}-reduced")
        for file in (f"models/{stem}.bam.pz", f"textures/baked/{stem}.jpg")
    )
    front = f"front:{name}"
    return [
        Step(front, f"{_STEPS}.fronts.render", (f"textures/fronts/{name}.jpg",), arguments),
        Step(f"model:{name}", f"{_STEPS}.cabinets.bake", models, arguments, needs=(front,)),
    ]


def _layout(name: str) -> Step:
    writes, arguments = (f"models/cabinets/{name}.json",), (name, f"{_CABINETS}.{name}.CABINET")
    return Step(f"layout:{name}", f"{_CABINETS}.write_layout", writes, arguments)


def _own(name: str, call: str, *writes: str) -> Step:
    """A cabinet's own step. `call` is a path within its package."""
    return Step(name, f"{_CABINETS}.{name.partition(':')[0]}.{call}", writes)


def _descent_scene(name: str, scene: str = "") -> Step:
    """`scene` is a path within Descent's package, for one that is not a floor."""
    package = f"{_CABINETS}.descent"
    scene = scene or f"floors.{name}.SCENE"
    writes = (f"models/descent/{name}.*", f"textures/baked/descent/{name}.jpg", "textures/detail/*")
    return Step(f"floor:{name}", f"{package}.floors.bake", writes, (name, f"{package}.{scene}"))


STEPS = [
    Step("sound:shared", "tools.sound.library.write_shared", ("audio/*/*.*",)),
    _sounds("descent", "effects", "music"),
    _sounds("bosses", "effects"),
    _sounds("fruit", "effects", "music"),
    _sounds("gems", "effects"),
    _sounds("bricks", "effects", "music"),
    _sounds("jukebox", "music"),
    Step("fonts", "tools.fonts.write", ("textures/fonts/*",)),
    Step("layout:pit", "tools.art.layout.write", ("models/layout.json",)),
    Step("layout:hall", f"{_HALL}.assembly.write_layout", ("models/hall.json",)),
    Step(
        "hall:model",
        f"{_HALL}.assembly.bake",
        ("models/hall*.bam.pz", "textures/baked/hall.jpg", "textures/detail/*"),
    ),
    Step("hall:decor", f"{_HALL}.decor.bake", ("models/decor/*", "models/decor.json")),
    Step("hall:decor_icons", f"{_HALL}.decor.render_icons", ("textures/decor/*",)),
    Step("hall:toys", f"{_HALL}.toys.write", ("models/decor/*", "models/toys.json")),
    Step("hall:toy_icons", f"{_HALL}.toys.render_icons", ("textures/decor/*",)),
    Step("hall:attractions", f"{_HALL}.attractions.write", ("models/props/hall/*",)),
    Step("layout:attractions", f"{_HALL}.attractions.write_places", ("models/attractions.json",)),
    *map(_layout, _OTHER_CABINETS),
    *(step for name in ("pit", "store", *_OTHER_CABINETS) for step in _cabinet(name)),
    Step("parts", f"{_STEPS}.parts.export_parts", ("models/parts/*",)),
    Step("matcaps", f"{_STEPS}.probes.render_matcaps", ("textures/matcaps/*",)),
    Step("symbols", f"{_STEPS}.icons.render_symbols", ("textures/symbols/*",)),
    Step("items", f"{_STEPS}.icons.render_items", ("textures/items/*", "textures/icon.png")),
    Step(
        "charms:faces",
        f"{_STEPS}.charms.render_faces",
        ("textures/symbols/*", "textures/marks/*", "textures/tricks/*"),
    ),
    *(
        Step(
            f"charms:{family}",
            f"{_STEPS}.charms.render_family",
            ("textures/charms/*",),
            (f"tools.art.icons.charms.{family}.MODELS",),
        )
        for family in _CHARM_FAMILIES
    ),
    Step("props:items", f"{_STEPS}.props.write_items", ("models/props/*",)),
    *(
        Step(
            f"props:{family}",
            f"{_STEPS}.props.write_charms",
            ("models/props/*",),
            (f"tools.art.icons.charms.{family}.MODELS",),
        )
        for family in _CHARM_FAMILIES
    ),
    Step("props:token", f"{_STEPS}.props.write_token", ("models/props/stand-ins/*",)),
    _own("fruit:curtain", "sprites.curtain", "textures/fruit/curtain.png"),
    _own("fruit:showcard", "sprites.showcard", "textures/fruit/showcard.png"),
    _own("fruit:digits", "sprites.digits", "textures/fruit/number_*"),
    _own("fruit:fittings", "fittings.write", "models/props/fair/*"),
    _own("fruit:symbols", "symbols.render", "textures/symbols/*"),
    _own("fruit:field_sprites", "minigames.atlas.render", "textures/fruit/field/sprites.*"),
    _own("fruit:field_backdrops", "minigames.backdrops.paint", "textures/fruit/field/*.jpg"),
    _own("fruit:booths", "minigames.booths.render", "textures/fruit/booths/*"),
    _own("fruit:props", "minigames.fruit.write", "models/props/fruit/*"),
    _own("gems:props", "props.write", "models/props/gems/*", "textures/gems/*"),
    _own("gems:fittings", "fittings.write", "models/gem_fittings.*"),
    _own("bricks:figures", "portraits.render_standing", "textures/bricks/*"),
    _own("bricks:cheers", "portraits.render_cheering", "textures/bricks/cheer_*"),
    _own("bricks:sprites", "sprites.render", "textures/bricks/*"),
    _own("bricks:fittings", "fittings.write", "models/brick_fittings.*"),
    _own("descent:keys", "trick_keys.write", "models/trick_keys.*"),
    _own("descent:workbench", "workbench.write", "models/workbench.*"),
    _own("descent:bosses", "bosses.write_figures", "models/props/bosses/*"),
    _own("descent:boss_fittings", "bosses.write_fittings", "models/props/fittings/*"),
    _own(
        "descent:puppet", "puppet.write", "models/props/collector.*", "textures/descent/collector_*"
    ),
    _own("descent:portrait", "portrait.render", "textures/descent/collector.png"),
    *map(_descent_scene, _DESCENT_SCENES),
    _descent_scene("landing", "landing.rooms.LANDING"),
    _descent_scene("back_room", "landing.rooms.BACK_ROOM"),
    _own("descent:landing_props", "landing.props.write", "models/props/landing/*"),
    _own("descent:landing_layout", "landing.plan.write_layout", "models/landing.json"),
    _own("prizes:icons", "icons.render", "textures/prizes/*"),
]
