"""The minigames' pictures. They use the playing field's unit, a tenth of a metre."""
