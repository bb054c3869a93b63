import os

from ratscrew.profile.players import id_for
from ratscrew.profile.settings import Settings
from ratscrew.storage.folders import games_folder
from ratscrew.storage.history import latest_games
from ratscrew.storage.search import latest_game, unfinished_game
from ratscrew.storage.steps import finish
from tests.support import cpu_game, record


def test_the_latest_game_is_the_one_played_last():
    setup, rulings = cpu_game(1)
    resumed, left, finished = (record(setup, rulings[:moves]) for moves in (5, 6, None))
    broken = games_folder() / "broken.jsonl"
    broken.write_text("no")
    for when, path in enumerate((left, resumed, finished, broken)):
        os.utime(path, (when, when))
    warnings = []
    assert finish(latest_game(warnings.append)).path == finished
    assert finish(unfinished_game(Settings(), warnings.append)).path == resumed
    assert ["broken.jsonl" in str(warning) for warning in warnings] == [True, True]


def test_the_rival_starts_at_the_speed_of_the_player_it_faces():
    record(*cpu_game(1, levels=("expert", "expert"), names=("Ana", "Ben")))
    record(*cpu_game(2, levels=("easy", "easy"), names=("Di", "Cy")))
    assert 350 < latest_games(Settings()).career(id_for("Ana")).rival_ms < 480
    assert 950 < latest_games(Settings()).career(id_for("Cy")).rival_ms < 1400
    assert latest_games(Settings()).career(id_for("Stranger")).rival_ms is None
