"""A Wine prefix that has what a clean Windows 10 has, and no Visual C++ runtime."""

import shutil
import subprocess

from tests.window.driver import PATIENCE
from tools.release import conda

_OVERRIDES = (
    "mscoree,mshtml=",  # else Wine offers to download them
    "winemenubuilder.exe,winedbg.exe=d",  # no desktop entries, and no debugger to wait on a crash
    "ucrtbase=n,b",
    "concrt140,msvcp140,msvcp140_1,msvcp140_2,vcomp140,vcruntime140,vcruntime140_1=n",
)
# Under Wine 8, Python cannot start if one of its streams is a file, so each gets a pipe.
# `cat -v` makes ASCII of whatever code page the output is in.
_THROUGH_PIPES = 'exec wine "$@" < <(:) > >(cat -v >&2) 2>&1'


def missing_tools():
    return [tool for tool in ("wine", "wineserver", "ld") if not shutil.which(tool)]


class Wine:
    def __init__(self, folder, display):
        self._folder = folder
        self.env = display.env | {
            "WINEPREFIX": str(folder / "prefix"),
            "WINEDLLOVERRIDES": ";".join(_OVERRIDES),
            "WINEDEBUG": "-all",
            "LC_ALL": "C.UTF-8",
        }
        self.env.pop("PYTHONPATH", None)
        self._control("wineboot", "--init")
        # Wine 8 claims to be Windows 7, on which Python's process pools use pipes another way.
        self._control("wine", "winecfg", "-v", "win10")
        self.close()
        self._add_what_windows_has(folder / "prefix/drive_c/windows/system32")
        self._boot()

    def command(self, program):
        """For a `Player`, whose process is then the Windows program itself."""
        return ["bash", "-c", _THROUGH_PIPES, "wine", str(program)]

    def start(self, program, *words, cwd):
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        command = ["wine", str(program), *map(str, words)]
        return subprocess.Popen(command, cwd=cwd, env=self.env, **pipes)

    def call(self, program, *words, cwd):
        """What it printed. A pipe gets the system's code page, which is Western here."""
        process = self.start(program, *words, cwd=cwd)
        out, errors = (data.decode("cp1252") for data in process.communicate(timeout=2 * PATIENCE))
        assert process.returncode == 0, f"{words}\n{out[-2000:]}\n{errors[-4000:]}"
        return out.replace("\r\n", "\n")

    def restart(self):
        """Ends every program in this prefix."""
        self.close()
        self._boot()

    def close(self):
        self._control("wineserver", "--kill", check=False)  # it fails if none is running
        self._control("wineserver", "--wait")

    def _boot(self):
        """Wine's services would otherwise start with a test's program, and keep its pipes open."""
        self._control("wineserver", "--persistent")
        self._control("wineboot")

    def _control(self, *command, check=True):
        nowhere = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
        subprocess.run(command, env=self.env, check=check, timeout=5 * PATIENCE, **nowhere)

    def _add_what_windows_has(self, system):
        # NumPy calls complex-number functions that Wine's C library lacks.
        ucrt = conda.install(self._folder / "ucrt", "ucrt", platform="win-64")
        (system / "ucrtbase.dll").unlink()
        shutil.copyfile(ucrt / "ucrtbase.dll", system / "ucrtbase.dll")

        # pydantic takes random bytes from a library that Wine 8 lacks. This one forwards the call.
        library = system / "bcryptprimitives.dll"
        if not library.exists():
            exports = self._folder / "bcryptprimitives.def"
            exports.write_text("EXPORTS\nProcessPrng = advapi32.SystemFunction036\n")
            linking = ["ld", "-m", "i386pep", "--shared", "--entry=0", "-o", library, exports]
            subprocess.run(linking, check=True)
