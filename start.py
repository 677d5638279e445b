"""Set Auriga up in `.venv`, beside this file, and run it. It needs nothing but Python 3.11 or later.

python start.py [ARGUMENTS]         play, or run any `auriga` command
python start.py --test [ARGUMENTS]  run the tests, those in the real window too
"""

import hashlib
import os
import shutil
import subprocess
import sys
from ctypes.util import find_library
from pathlib import Path

HERE = Path(__file__).resolve().parent
VENV = HERE / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
SCREEN_PACKAGES = (
    "xvfb xauth xdotool libgl1 libglx-mesa0 libgl1-mesa-dri libegl1 libegl-mesa0 libfontconfig1 "
    "fonts-dejavu-core libxi6 libxrender1 libxrandr2"
)


def main(arguments):
    if sys.version_info < (3, 11):  # noqa: UP036 (this file is what tells an older Python)
        sys.exit("Auriga needs Python 3.11 or later.")
    if arguments[:1] == ["--test"]:
        install_virtual_screen()
        install_auriga("[dev]")
        return subprocess.call([PYTHON, "-m", "pytest", "-n", "auto", "--maxprocesses", "4", *arguments[1:]], cwd=HERE)
    install_auriga("")
    return subprocess.call([PYTHON, "-m", "auriga", *arguments])


def install_auriga(extras):
    """Only when it has not been done for this folder and this list of dependencies."""
    wanted = hashlib.sha256(bytes(HERE) + (HERE / "pyproject.toml").read_bytes()).hexdigest()
    stamp = VENV / "installed.txt"
    if PYTHON.exists() and stamp.exists() and stamp.read_text() in (wanted + extras, wanted + "[dev]"):
        return
    say("Setting up in .venv; the first time takes a minute or two.")
    if not run(sys.executable, "-m", "venv", VENV):
        sys.exit("Python could not make .venv. On Debian or Ubuntu, run: sudo apt-get install python3-venv")
    if not run(PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--editable", f".{extras}"):
        sys.exit("pip could not install Auriga's libraries; its reason is above.")
    stamp.write_text(wanted + extras)


def install_virtual_screen():
    """The window tests run on Linux, on an X server with no screen and OpenGL in software."""
    is_there = shutil.which("Xvfb") and shutil.which("xdotool") and find_library("GL") and find_library("GLX_mesa")
    if sys.platform != "linux" or is_there:
        return
    as_root = [] if os.geteuid() == 0 else ["sudo", "--non-interactive"]
    apt = [*as_root, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
    if all(map(shutil.which, ["apt-get", *as_root[:1]])):
        say("Installing Xvfb, xdotool and OpenGL for the window tests.")
        run(*apt, "update")
        if run(*apt, "install", "--yes", "--no-install-recommends", *SCREEN_PACKAGES.split()):
            return
    sys.exit(
        "The window tests need Xvfb, xdotool and Mesa's OpenGL. Install them, and run this again. "
        "On Debian or Ubuntu:\n    sudo apt-get install " + SCREEN_PACKAGES
    )


def run(*command):
    """Whether it worked. What it prints goes to standard error, which leaves standard output to the results."""
    return subprocess.call(command, cwd=HERE, stdin=subprocess.DEVNULL, stdout=sys.stderr) == 0


def say(text):
    print(text, file=sys.stderr, flush=True)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
