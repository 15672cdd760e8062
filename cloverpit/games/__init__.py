"""The five games. Importing this package registers them, in the order that the hall lists them."""

from cloverpit.core.catalogue import register
from cloverpit.games import bricks, descent, fruit, gems, pit

for _spec in (pit.SPEC, descent.SPEC, fruit.SPEC, gems.SPEC, bricks.SPEC):
    register(_spec)
