from ratscrew.profile.players import id_for
from ratscrew.storage import drills
from ratscrew.storage.steps import finish
from tests.driver import Driver, seat_players
from tests.support import old_drills_file


def saved_drill():
    [drill] = finish(drills.read_all([]))
    return drill


def test_a_drill_reads_back_whole_and_is_finished_only_at_its_end():
    seat_players("Ana")
    game = Driver("drill", "--seconds", 8, "--seed", 3, "--pattern", "sandwich")
    game.press("enter 2500 s 1300 s")
    assert not saved_drill().finished
    game.press("20000")
    drill = saved_drill()
    assert (drill.player_id, drill.name) == (id_for("Ana"), "Ana")
    assert (drill.seconds, drill.pattern, drill.daily, drill.finished) == (
        8,
        "sandwich",
        None,
        True,
    )
    assert [attempt.kind for attempt in drill.attempts].count("wrong") == 2


def test_a_few_bad_lines_are_named_and_what_follows_them_is_read(home):
    Driver("drill", "--seconds", 8, "--seed", 3).press("enter 2500 s 20000")
    [own_file] = (home / "drills").iterdir()
    old_drills_file().write_text("no\n" * 20 + own_file.read_text())
    own_file.unlink()
    faults = []
    assert len(finish(drills.read_all(faults))) == 1
    assert [fault.rpartition(", ")[2] for fault in faults] == [
        f"line {number}: it is not valid JSON" for number in range(1, 6)
    ]
