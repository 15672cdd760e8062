"""The minigames' pictures. They use the playing field's unit, a tenth of a metre."""

from tools.art.cabinets.fruit.minigames import atlas, backdrops

STEPS = {"field_sprites": atlas.render, "field_backdrops": backdrops.paint}
