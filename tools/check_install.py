"""Install Auriga as a user would, into a fresh environment outside the checkout, and use every part of it.

python tools/check_install.py        from a wheel that is built here
python tools/check_install.py --git  from the checkout's git URL, so from its last commit
"""

import json
import os
import subprocess
import sys
import tempfile
import venv
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parent.parent
GAMES = ("chariots", "karts", "robots", "road")


def main(from_git: bool) -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        venv.create(folder / "env", with_pip=True)
        scripts = folder / "env" / ("Scripts" if os.name == "nt" else "bin")
        source = f"git+{CHECKOUT.as_uri()}" if from_git else built_wheel(folder)
        output(scripts / "python", "-m", "pip", "install", "--quiet", "--no-compile", source, folder=folder)
        use(scripts / "auriga", folder)
    print(f"Installed from {'git' if from_git else 'a wheel'}: every game, the lab and printing work.")


def built_wheel(folder: Path) -> Path:
    output(sys.executable, "-m", "build", "--outdir", folder / "dist", CHECKOUT, folder=folder)
    return next((folder / "dist").glob("*.whl"))


def use(program: Path, folder: Path) -> None:
    def auriga(*arguments: str) -> str:
        return output(program, *arguments, folder=folder)

    for game in GAMES:
        results = json.loads(auriga("simulate", game, "--games", "1", "--seed", "1", "--save", game, "--json"))
        expect(len(results["results"]) == 1, f"{game}: no race was simulated")
        save = str(next((folder / game).glob("*.json")))
        expect("Ronda 1" in auriga("replay", save, "--lang", "es"), f"{game}: the log is not in Spanish")
        auriga("render", save, "-o", f"{game}.png")
        auriga("print", "--game", game, "-o", f"{game}.pdf")
        expect((folder / f"{game}.pdf").read_bytes().startswith(b"%PDF"), f"{game}: no PDF was printed")
    verdict = json.loads(auriga("arena", "test", "minimus", "--games", "4", "--report", "report.html", "--json"))
    expect(verdict["raceable"] and verdict["games"] == 4, "the lab did not race minimus")


def output(*command: str | Path, folder: Path) -> str:
    environment = {**os.environ, "AURIGA_HOME": str(folder / "home"), "PYTHONPATH": "", "PYTHONUTF8": "1"}
    done = subprocess.run(command, cwd=folder, env=environment, capture_output=True, encoding="utf-8", check=False)
    expect(done.returncode == 0, f"{' '.join(map(str, command))} failed:\n{done.stdout}{done.stderr}")
    return done.stdout


def expect(holds: bool, otherwise: str) -> None:
    if not holds:
        sys.exit(otherwise)


if __name__ == "__main__":
    main(from_git="--git" in sys.argv[1:])
