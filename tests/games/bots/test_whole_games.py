import subprocess
import sys

import pytest

from games.bots import Level
from games.bots.selfplay import play_game, shuffled_deals
from games.engine import PRESETS, Ruleset


@pytest.mark.parametrize("preset", PRESETS)
def test_every_level_finishes_a_game_under_every_preset(preset):
    rules = Ruleset.parse({"preset": preset, "max_hands": 3})
    levels = (Level.EASY, Level.NORMAL, Level.STRONG, Level.NORMAL)
    *_, (_, state) = play_game(rules, levels, shuffled_deals(rules.cards, preset), seed=1)
    assert state.sheet.winner


def test_the_server_can_use_bots_without_loading_numba():
    program = "import sys, games.bots, games.live.bots; print({'numba', 'numpy'} & sys.modules.keys())"
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == "set()"
