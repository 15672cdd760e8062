"""One of SDL's virtual gamepads, which the game reads exactly as it reads a real one."""

from concurrent.futures import Future

from cloverpit.input.sdl import load_sdl

# USB vendor and product ids.
XBOX_ONE, DUALSHOCK_4, DUALSENSE = (0x045E, 0x02EA), (0x054C, 0x09CC), (0x054C, 0x0CE6)
SWITCH_PRO, UNKNOWN = (0x057E, 0x2009), (0x1234, 0x5678)

# In the order of SDL_GameControllerButton and SDL_GameControllerAxis.
BUTTONS = [
    *("face_a", "face_b", "face_x", "face_y", "back", "guide", "start", "lstick", "rstick"),
    *("lshoulder", "rshoulder", "dpad_up", "dpad_down", "dpad_left", "dpad_right"),
]
AXES = ["left_x", "left_y", "right_x", "right_y", "ltrigger", "rtrigger"]

_callbacks = []  # SDL may call one for as long as its pad is attached


class VirtualPad:
    """`rumbles` has the power of the heavy and the light motor, each time that they start."""

    def __init__(self, gamepads, model=XBOX_ONE):
        self._sdl = sdl = load_sdl()
        loaded = Future()
        loaded.set_result(sdl)
        gamepads.start(loaded)
        gamepads.poll(0, focused=False)
        self.rumbles = rumbles = []

        def rumble(_, heavy, light):
            if heavy or light:
                rumbles.append((heavy / 65535, light / 65535))
            return 0

        _callbacks.append(sdl.joystick.CFUNC_Rumble(rumble))
        description = sdl.SDL_VirtualJoystickDesc(
            version=sdl.SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
            type=sdl.SDL_JOYSTICK_TYPE_GAMECONTROLLER,
            naxes=len(AXES),
            nbuttons=len(BUTTONS),
            vendor_id=model[0],
            product_id=model[1],
            Rumble=_callbacks[-1],
        )
        self._joystick = sdl.SDL_JoystickOpen(sdl.SDL_JoystickAttachVirtualEx(description))
        assert self._joystick, sdl.SDL_GetError()
        gamepads.poll(0, focused=False)

    def hold(self, button, down=True):
        self._sdl.SDL_JoystickSetVirtualButton(self._joystick, BUTTONS.index(button), down)
        self._sdl.SDL_JoystickUpdate()

    def tap(self, button):
        self.hold(button)
        self.hold(button, False)

    def move(self, axis, to):
        """A stick from -1 to 1, right and down; a trigger from 0 to 1."""
        to = 2 * to - 1 if axis.endswith("trigger") else to
        self._sdl.SDL_JoystickSetVirtualAxis(self._joystick, AXES.index(axis), round(to * 32767))
        self._sdl.SDL_JoystickUpdate()

    def unplug(self):
        sdl = self._sdl
        instances = list(map(sdl.SDL_JoystickGetDeviceInstanceID, range(sdl.SDL_NumJoysticks())))
        sdl.SDL_JoystickDetachVirtual(instances.index(sdl.SDL_JoystickInstanceID(self._joystick)))
        sdl.SDL_JoystickClose(self._joystick)
