"""The records that the prize counter sells for the hall. Their keys suit the cabinets' bells."""

from tools.sound.catalogue import Loop
from tools.sound.jukebox.boogie import boogie
from tools.sound.jukebox.bossa import bossa
from tools.sound.jukebox.nocturne import nocturne

_DENSE = 0.92  # keeps a record with cymbals under 300 KB

MUSIC = {
    "bossa": Loop(bossa, -26, compression=_DENSE),
    "boogie": Loop(boogie, -25.5, compression=_DENSE),
    "nocturne": Loop(nocturne, -27),
}
