import pytest

from auriga.games.registry import GAMES, open_box
from tests.conformance import Conformance


class TestEveryGame(Conformance):
    @pytest.fixture(params=GAMES)
    def box(self, request):
        return open_box(request.param)
