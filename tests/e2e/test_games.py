import re
import shlex

from ratscrew.engine.cards import deal, format_cards
from tests.e2e.program import ENTER
from tests.support import CASES, EXAMPLE, recorded


def test_the_example_game(table):
    game = table(EXAMPLE).place("akak")
    game.send("l").wait(r"Sandwich 5♦ 2♣ 5♠: Ben takes 4 cards")
    game.place("ka").wait("(?s)Ana's.*3 chances.*challenge")
    game.place("kkk", 2).wait("Ana takes 5 cards")
    game.place("ak").wait("1 chance for")
    game.place("ak", 2).send("s").wait("Double A♦ A♠: Ana takes 4 cards")
    hands = [format_cards(recorded().game.hand(player)) for player in (1, 2)]
    assert hands == CASES["games"][0]["then"]["hands"]


def test_two_players_to_a_winner_and_two_rematches(table, tmp_path):
    game = table("5H / 5S", "--record", tmp_path / "final.jsonl").place("ak")
    game.send("l").wait("Ben wins")
    game.send("lq").wait("Tab more")
    game.send("d").wait("Ana starts")
    game.place("ak").send("s").wait("Double 5♠ 5♥")
    game.wait(r"(?s)Ana wins.*games.*rematch")
    game.send(ENTER).wait(r"(?s) 26 .* 26 ")
    assert game.quit() == 0
    [line] = game.shell_lines
    assert line.startswith("Ana wins (series 1-1). Same deal: ")
    assert line.endswith(' --deal "5S / 5H"')
    assert sorted(path.name for path in tmp_path.glob("*.jsonl")) == [
        "final-2.jsonl",
        "final.jsonl",
    ]


def test_the_cpu_places_and_slaps_by_itself(table):
    game = table("5H / 5S", "--cpu", "expert", "--seed", 1).place("a")
    game.wait(r"Double 5♥ 5♠: Horus takes 2 cards")
    game.wait(r"(?s)Horus wins.*Tab more")
    assert game.send("q").exit_status() == 0


def test_the_line_in_the_shell_deals_the_game_again(launch):
    first = launch("-y", "--tens", "--swap")
    first.wait("starts")
    assert first.quit() == 0
    seed = int(re.search(r"--seed (\d+)", first.shell_lines[0])[1])
    flags = shlex.split(first.shell_lines[0].split("ratscrew ")[-1])
    second = launch("-y", *flags)
    second.wait("starts")
    second.place("a")
    assert recorded().setup.hands == deal(seed)[::-1]
    assert recorded().setup.rules.tens
