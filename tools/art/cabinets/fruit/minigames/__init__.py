"""The minigames' pictures. Their unit is the fields': a tenth of a metre."""

from tools.art.cabinets.fruit.minigames import atlas, backdrops

STEPS = {"field_sprites": atlas.render, "field_backdrops": backdrops.paint}
