from ratscrew import Rules
from ratscrew.storage.folders import settings_file
from ratscrew.storage.settings import Answers, Settings
from tests.e2e.program import BACKSPACE, DOWN, ENTER, ESC, LEFT, RIGHT, UP
from tests.support import recorded


def answer(program, *pairs):
    for question, keys in pairs:
        program.wait(f"▶ .*{question}")
        program.send(keys)


def test_the_questions_in_order_and_their_answers_next_time(launch):
    game = launch("--seed", 7)
    game.wait("ratscrew learn")
    answer(
        game,
        ("Sums of ten", "y"), ("Red sevens", "N"), ("King and queen", "y"),
        ("Player 1's place key", "Z"), ("Player 1's slap key", " "), ("Multiplayer", "y"),
        ("Player 2's place key", LEFT), ("Player 2's slap key", "ж"), ("House rules", ENTER),
    )  # fmt: skip
    game.wait(r"(?s)seed 7.*Z +place.*Left place.*Space slap.*Ж +slap.*sandwich · tens · marriage")
    assert game.quit() == 0
    expected = Answers(Rules(tens=True, marriage=True), ("z", "space", "left", "ж"))
    assert Settings().answers == expected

    again = launch()
    again.wait(r"Sums of ten\? \(y/n\)  Enter: yes")
    again.send(ENTER * 9).wait("press Z")
    launch("-y", "--no-tens").wait(r"(?s)press Z.*sandwich · marriage")
    assert Settings().answers == expected


def test_bad_keys_are_refused_in_place_and_backspace_goes_back(launch):
    game = launch("--no-tens", "--no-red-sevens", "--marriage")
    answer(game, ("Player 1's place key", "?"))
    game.wait(r"\? is reserved")
    game.send("\t").wait("Tab is reserved")
    game.send(ESC).wait("Esc is reserved")
    game.send("s").wait("slap key  Enter: A")
    game.send("S").wait("S is taken: it is Player 1's place key")
    answer(game, ("slap key", BACKSPACE), ("place key", "dfx"))
    game.wait("Press Y or N")
    game.send("n").wait(r"(?s)easy.*1100 ms.*expert.*380 ms.*rival")
    answer(game, ("CPU level", "3"), ("House rules", "n"))
    game.wait("hard CPU")
    assert Settings().answers == Answers(Rules(), ("d", "f", "k", "l"), False, "hard")


def test_the_checklist(launch):
    flags = ("--tens", "--no-red-sevens", "--no-marriage", "--two-player", "--keys", "a,s,k,l")
    game = launch(*flags)
    answer(game, ("House rules", "y"))
    game.wait(r"\[ \] top-bottom +the top card has the first card's rank +8♣ 3♦ J♠ 8♥")
    game.send(" " + DOWN * 6 + " ").wait(r"\[x\] no-sandwich")
    game.send(DOWN * 3 + RIGHT * 2).wait("a wrong slap burns three cards")
    game.send(DOWN + RIGHT * 4 + LEFT + UP).wait("more cards after 10 piles")
    game.send(ENTER).wait(r"(?s)10 piles left.*double · tens · top-bottom · penalty burn-3")
    game.place("a")
    chosen = {"top_bottom": True, "sandwich": False, "penalty": "burn-3", "piles": 10}
    assert recorded().setup.rules == Rules(tens=True, **chosen)
    assert Settings().answers.rules == Rules(**chosen)

    again = launch(*flags)
    again.wait("On: top-bottom, no-sandwich, penalty burn-3, piles 10")
    again.send("n").wait("Slap: double · sandwich · tens\n")


def test_esc_leaves_and_damaged_settings_get_a_notice(launch, home):
    home.mkdir()
    settings_file().write_text("{oops")
    game = launch()
    game.wait("Damaged settings were set aside")
    assert game.send(ESC).exit_status() == 0
    assert [path.read_text() for path in home.iterdir()] == ["{oops"]
