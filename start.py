"""Set Auriga up in `.venv`, beside this file, and run it. It needs nothing but Python 3.11 or later.

python start.py [ARGUMENTS]         play, or run any `auriga` command
python start.py --test [ARGUMENTS]  run the tests, those in the real window and in Chromium too
"""

import hashlib
import os
import shutil
import subprocess
import sys
import tempfile
from ctypes.util import find_library
from functools import cache
from pathlib import Path

HERE = Path(__file__).resolve().parent
VENV = HERE / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
SCREEN_PACKAGES = (
    "xvfb xauth xdotool libgl1 libglx-mesa0 libgl1-mesa-dri libegl1 libegl-mesa0 libfontconfig1 "
    "fonts-dejavu-core libxi6 libxrender1 libxrandr2 libopenal1"
)
BROWSERS = ("chromium", "chromium-browser", "google-chrome")


def main(arguments):
    if sys.version_info < (3, 11):  # noqa: UP036 (this file is what tells an older Python)
        sys.exit("Auriga needs Python 3.11 or later.")
    if arguments[:1] == ["--test"]:
        install_test_programs()
        install_auriga("[dev]")
        unpack_nginx()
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


def install_test_programs():
    """On Linux the tests use an X server with no screen, OpenGL in software, Chromium and OpenSSL."""
    has_screen = shutil.which("Xvfb") and shutil.which("xdotool") and find_library("GL") and find_library("GLX_mesa")
    missing = [
        *([] if has_screen else SCREEN_PACKAGES.split()),
        *([] if any(map(shutil.which, BROWSERS)) else ["chromium"]),
        *([] if shutil.which("openssl") else ["openssl"]),
    ]
    if sys.platform != "linux" or not missing:
        return
    if update_package_lists():
        say("Installing what the window and browser tests need: " + " ".join(missing))
        if run(*apt(), "install", "--yes", "--no-install-recommends", *missing):
            return
    sys.exit(
        "The tests need Xvfb, xdotool, Mesa's OpenGL, Chromium and OpenSSL. Install them, and run this again. "
        "On Debian:\n    sudo apt-get install " + " ".join(missing)
    )


def unpack_nginx():
    """Into .venv. Installing its package would also start a web server on port 80."""
    path = os.pathsep.join([os.environ.get("PATH", ""), "/usr/sbin", str(PYTHON.parent)])
    if sys.platform != "linux" or shutil.which("nginx", path=path):
        return
    say("Unpacking nginx for the test of a reverse proxy.")
    update_package_lists()
    with tempfile.TemporaryDirectory() as name:
        program = Path(name, "usr/sbin/nginx")
        # On older systems the program is in the second.
        for package in ("nginx", "nginx-light") if shutil.which("apt-get") else ():
            run("apt-get", "-qq", "download", package, folder=name)
            for archive in Path(name).glob("*.deb"):
                run("dpkg-deb", "--extract", archive, name)
            if program.exists():
                shutil.copy(program, PYTHON.parent)
                return
    sys.exit("One test needs nginx. Install it, and run this again.")


def apt():
    as_root = [] if os.geteuid() == 0 else ["sudo", "--non-interactive"]
    return [*as_root, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]


@cache
def update_package_lists():
    """Whether apt is there to be used. Old lists may still do, so a failure to update them is passed over."""
    if is_there := all(map(shutil.which, ["apt-get", apt()[0]])):
        run(*apt(), "update")
    return is_there


def run(*command, folder=HERE):
    """Whether it worked. What it prints goes to standard error, which leaves standard output to the results."""
    return subprocess.call(command, cwd=folder, stdin=subprocess.DEVNULL, stdout=sys.stderr) == 0


def say(text):
    print(text, file=sys.stderr, flush=True)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
