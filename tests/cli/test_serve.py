import re
import signal
import socket
import subprocess
import sys
from types import SimpleNamespace

import pytest

from auriga.core.errors import BadInput
from auriga.host.links import Link
from auriga.server import addresses
from tests.servers import call

TOKEN = "0123456789abcdefABCDEF01"


@pytest.mark.skipif(sys.platform == "win32", reason="it sends signals")
@pytest.mark.parametrize(("stop", "status"), [(signal.SIGINT, 130), (signal.SIGTERM, 0)])
def test_serve_prints_the_hosts_link_on_loopback_and_stops_cleanly(stop, status):
    command = [sys.executable, "-m", "auriga", "serve", "--port", "0", "--lang", "es"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "utf-8"}
    with subprocess.Popen(command, **pipes, preexec_fn=lambda: signal.signal(stop, signal.SIG_DFL)) as server:
        try:
            assert "clave del anfitrión" in server.stdout.readline()
            link = Link.parse(server.stdout.readline())
            assert re.fullmatch(r"http://127\.0\.0\.1:\d+", link.server)
            assert call(link.server, "tables", link.token, "GET") == {"tables": []}
        finally:
            server.send_signal(stop)
        assert "Traceback" not in server.communicate()[1]
    assert server.returncode == status


def test_serve_says_why_it_cannot_start(auriga, tmp_path):
    (tmp_path / "file").touch()
    (tmp_path / "junk").mkdir()
    (tmp_path / "junk/tables.sqlite").write_text("not a database, " * 20)
    with socket.create_server(("127.0.0.1", 0)) as taken:
        for flags, words in (
            (["--port", taken.getsockname()[1]], "is in use"),
            (["--port", 0, "--data", tmp_path / "file"], "cannot be written"),
            (["--port", 0, "--data", tmp_path / "junk"], "cannot be opened"),
            (["--public-url", "example.org/auriga"], "is not an address"),
        ):
            ran = auriga("serve", *flags)
            assert (ran.status, ran.out) == (2, "")
            assert words in ran.err


def test_join_refuses_what_is_no_link_before_it_opens_a_window(auriga):
    ran = auriga("join", "http://127.0.0.1:8077/")
    assert ran.status == 2
    assert "the part after the #" in ran.err


@pytest.mark.parametrize(
    ("text", "server"),
    [
        (f"https://example.org/auriga/#{TOKEN}", "https://example.org/auriga"),
        (f"  «¡Ven!» “HTTP://[::1]:80#{TOKEN}”\r\n", "http://[::1]:80"),
        (f"example.org/?from=chat#{TOKEN}.", "http://example.org"),
    ],
)
def test_a_link_is_read_as_people_paste_it(text, server):
    assert Link.parse(text) == (server, TOKEN)


@pytest.mark.parametrize("text", ["", TOKEN, f"http://a:99999/#{TOKEN}", f"http://me@a/#{TOKEN}", "http://a/#short"])
def test_what_is_no_link_is_refused(text):
    with pytest.raises(BadInput):
        Link.parse(text)


def test_the_address_that_a_phone_can_reach_comes_first(monkeypatch):
    found = {
        "lo": "127.0.0.1",
        "docker0": "172.17.0.1",
        "eth0": "10.0.0.7",
        "wlan0": "192.168.1.5",
        "usb0": "169.254.1.1",
    }
    adapters = [SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip)]) for name, ip in found.items()]
    monkeypatch.setattr(addresses.ifaddr, "get_adapters", lambda: adapters)
    assert addresses.local_addresses() == ["192.168.1.5", "10.0.0.7", "172.17.0.1"]
    del adapters[1:]
    assert addresses.local_addresses() == ["127.0.0.1"]
