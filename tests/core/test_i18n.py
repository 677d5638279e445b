import asyncio
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest

from auriga.core.background import in_background
from auriga.core.i18n import _, language, set_language, speaking, system_language


def test_two_threads_speak_two_languages_at_once():
    both_have_chosen = Barrier(2)

    def heading(code):
        set_language(code)
        both_have_chosen.wait()
        return _("Round {number}", number=1)

    with ThreadPoolExecutor(2) as threads:
        assert list(threads.map(heading, ["es", "en"])) == ["Ronda 1", "Round 1"]
    assert language() == "en"


def test_two_tasks_on_one_loop_keep_their_own_languages():
    async def heading(code):
        with speaking(code):
            await asyncio.sleep(0)
            return _("Round {number}", number=1)

    async def both():
        return await asyncio.gather(heading("es"), heading("en"))

    assert asyncio.run(both()) == ["Ronda 1", "Round 1"]


def test_work_in_the_background_speaks_its_callers_language():
    with speaking("es"):
        assert in_background(language).result() == "es"


@pytest.mark.parametrize(
    ("variables", "code"),
    [
        ({"LANGUAGE": "ca:es"}, "es"),
        ({"LANGUAGE": "ca_ES:en_GB:es"}, "en"),
        ({"LANGUAGE": "gl", "LANG": "es_ES.UTF-8"}, "es"),
        ({"LANGUAGE": "ca", "LANG": "ca_ES.UTF-8"}, "en"),
        ({"LC_ALL": "C", "LANG": "es_MX"}, "en"),
        ({"LANG": "es@euro"}, "es"),
        ({"LANG": "es-419"}, "es"),
        ({"LANG": "Spanish_Spain.1252"}, "es"),
    ],
)
def test_the_system_s_language_is_the_first_of_the_user_s_that_we_have(monkeypatch, variables, code):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.setenv(name, variables.get(name, ""))
    assert system_language() == code
