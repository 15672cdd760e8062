"""The faces on Descent's drums, read from the window's pixels, are the strips."""

from tests.window.reel_reader import symbol_in, symbols_in

SYMBOLS = {"c": "cherry", "l": "clover", "h": "horseshoe", "s": "seven"}
# No three neighbours come twice in one strip, so a window says where its reel has stopped.
STRIPS = [
    [SYMBOLS[letter] for letter in strip]
    for strip in ("clhsschl", "sshclchlsc", "hcslhhsclcls", "lshchcclsslhl", "cclhslschhlcshcll")
]
MOD = f"machines: {{old_faithful: {{strips: {STRIPS}}}}}"


def faces(strip, first, count=3):
    return [strip[(first + down) % len(strip)] for down in range(count)]


def window(player):
    rows = symbols_in(player.picture(), player.ready["hotspots"])
    return [list(column) for column in zip(*rows, strict=True)]


def opened_faces(player):
    picture, spots = player.picture(), player.ready["hotspots"]
    half = 0.4 * (spots["drum_3_0"][0] - spots["drum_2_0"][0])

    def face(x, y, height):
        return symbol_in(picture.crop((x - half, y - height, x + half, y + height)))

    return [
        [face(*spots[f"drum_{reel}_{below}"], half * 0.8 ** abs(below)) for below in (-1, 0, 1)]
        for reel in range(5)
    ]


def test_a_spin_a_nudge_and_the_opened_drums_all_show_the_strips(launch, mod):
    folder = mod(MOD, "descent.yaml")
    player = launch(
        "--mode", "descent", "--seed", "STRIPS", "--config", folder, "--size", "960x600"
    )
    assert player.ready["strips"] == STRIPS

    player.key("space")
    player.wait(phase="tricks")
    stops = []
    for strip, column in zip(STRIPS, window(player), strict=True):
        (stop,) = [at for at in range(len(strip)) if faces(strip, at) == column]
        stops.append(stop)
    for _ in range(2):
        player.choose("nudge_down_4", "playing")
        stops[4] -= 1
        assert window(player) == list(map(faces, STRIPS, stops))

    player.key("b")
    player.wait(state="workbench")
    player.point(1, 1)
    player.key("Left", "Left")
    for turned in range(0, max(map(len, STRIPS)), 3):
        assert opened_faces(player) == list(map(faces, STRIPS, [at + turned for at in stops]))
        onward = "Left" if turned % 2 else "Right"
        player.key(*([*["Down"] * 3, onward] * 5)[:-1])
        while player.wait()["focus"] != f"drum_{0 if turned % 2 else 4}_0":
            pass
