"""Install Auriga as a user would, into a fresh environment outside the checkout, and use every part of it.

python tools/check_install.py        from a wheel that is built here
python tools/check_install.py --git  from the checkout's git URL, so from its last commit
"""

import io
import json
import os
import subprocess
import sys
import tempfile
import venv
import wave
from pathlib import Path
from urllib.request import ProxyHandler, Request, build_opener

CHECKOUT = Path(__file__).resolve().parent.parent
STATIC = CHECKOUT / "src/auriga/server/static"
GAMES = ("chariots", "karts", "robots", "road")


def main(from_git: bool) -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        venv.create(folder / "env", with_pip=True)
        scripts = folder / "env" / ("Scripts" if os.name == "nt" else "bin")
        source = f"git+{CHECKOUT.as_uri()}" if from_git else built_wheel(folder)
        output(scripts / "python", "-m", "pip", "install", "--quiet", "--no-compile", source, folder=folder)
        use(scripts / "auriga", folder)
        serve(scripts / "auriga", folder)
    origin = "git" if from_git else "a wheel"
    print(f"Installed from {origin}: every game and arena, the lab, printing, the server and its sounds work.")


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
    for board in (CHECKOUT / "arenas").glob("*.toml"):
        expect(json.loads(auriga("check", board.stem, "--json"))["ok"], f"the arena {board.stem} has a fault")
    data = next((folder / "env").rglob("auriga/data"))
    for name in ("arenas", "templates"):
        expect(contents(data / name) == contents(CHECKOUT / name), f"the installed {name} are not the checkout's")
    verdict = json.loads(auriga("arena", "test", "minimus", "--games", "4", "--report", "report.html", "--json"))
    expect(verdict["raceable"] and verdict["games"] == 4, "the lab did not race minimus")


def contents(folder: Path) -> dict[Path, str]:
    return {path.relative_to(folder): path.read_text(encoding="utf-8") for path in folder.rglob("*.toml")}


def serve(program: Path, folder: Path) -> None:
    """It must serve every file of the client, and its workers must find the package."""
    command = [program, "serve", "--port", "0", "--json"]
    with subprocess.Popen(command, cwd=folder, env=environment(folder), stdout=subprocess.PIPE) as server:
        try:
            started = json.loads(server.stdout.readline())

            def fetch(path: str, token: str = started["host_key"], body: object = None) -> bytes:
                data = json.dumps(body).encode() if body else None
                request = Request(f"{started['url']}/{path}", data, {"Authorization": f"Bearer {token}"})
                with build_opener(ProxyHandler({})).open(request, timeout=60) as reply:
                    return reply.read()

            expect(fetch("") == (STATIC / "index.html").read_bytes(), "the client's page is not served")
            for path in (path for path in STATIC.iterdir() if path.suffix != ".ts"):
                expect(fetch(f"static/{path.name}") == path.read_bytes(), f"{path.name} is not served")
            expect(all(fetch(f"static/{font}.ttf") for font in ("regular", "bold", "title")), "a font is not served")
            expect(b"Reintentar" in fetch("static/shared.json"), "the client's words are not in Spanish")
            for name in ("hooves", "whip", "crash", "dice", "cheer"):
                with wave.open(io.BytesIO(fetch(f"static/{name}.wav"))) as sound:
                    expect(any(sound.readframes(sound.getnframes())), f"the sound of {name} is silent")
            board = {"text": (CHECKOUT / "arenas/minimus.toml").read_text(encoding="utf-8")}
            table = json.loads(fetch("api/tables", body={"game": "chariots", "seats": ["human"], "board": board}))
            expect(json.loads(fetch("api/seat", table["tokens"][0]))["decision"] == 0, "no table was opened")
        finally:
            server.terminate()


def environment(folder: Path) -> dict[str, str]:
    return {**os.environ, "AURIGA_HOME": str(folder / "home"), "PYTHONPATH": "", "PYTHONUTF8": "1"}


def output(*command: str | Path, folder: Path) -> str:
    done = subprocess.run(
        command, cwd=folder, env=environment(folder), capture_output=True, encoding="utf-8", check=False
    )
    expect(done.returncode == 0, f"{' '.join(map(str, command))} failed:\n{done.stdout}{done.stderr}")
    return done.stdout


def expect(holds: bool, otherwise: str) -> None:
    if not holds:
        sys.exit(otherwise)


if __name__ == "__main__":
    main(from_git="--git" in sys.argv[1:])
