from ratscrew import Rules
from ratscrew.profile.settings import Settings
from ratscrew.storage.folders import settings_file
from ratscrew.storage.settings import SettingsFile
from ratscrew.ui.kit.events import Key
from tests.driver import Driver

FLAGS = ("--tens", "--no-red-sevens", "--no-marriage", "--two-player", "--keys", "a,s,k,l")


def remembered():
    settings = SettingsFile().settings
    return settings.rules, settings.keys, settings.multiplayer, settings.level


def test_the_questions_in_order_and_their_answers_next_time():
    game = Driver("--seed", 7).sees("L teaches it")
    for question, key in (
        ("Sums of ten", "y"), ("Red sevens", "n"), ("King and queen", "y"),
        ("Player 1's place key", "z"), ("Player 1's slap key", "space"), ("Multiplayer", "y"),
        ("Player 2's place key", "left"), ("Player 2's slap key", "ж"), ("House rules", "enter"),
    ):  # fmt: skip
        game.sees(f"▶ .*{question}").press(key)
    game.sees(r"(?s)seed 7.*Z +place.*Left place.*Space slap.*Ж +slap.*sandwich · tens · marriage")
    expected = Rules(tens=True, marriage=True), ("z", "space", "left", "ж"), True, "medium"
    assert remembered() == expected

    Driver().sees(r"Sums of ten\? \(y/n\)  Enter: yes").press("enter " * 9).sees("press Z")
    Driver("-y", "--no-tens").sees(r"(?s)press Z.*sandwich · marriage")
    assert remembered() == expected


def test_bad_keys_are_refused_in_place_and_backspace_goes_back():
    game = Driver("--no-tens", "--no-red-sevens", "--marriage")
    game.press("?").sees(r"\? is reserved").press("tab").sees("Tab is reserved")
    game.press("s").sees("(?s)slap key.*Enter: A").lacks("reserved")
    game.press("s").sees("S is taken: it is Player 1's place key")
    game.press("backspace d f x").sees("Press Y or N")
    game.press("n").sees(r"(?s)easy.*1100 ms.*expert.*380 ms.*rival")
    game.press("x").sees("Press a number").press("down down up").sees("Enter: hard")
    game.press("#4 n").sees("expert")
    assert remembered() == (Rules(), ("d", "f", "k", "l"), False, "expert")


def test_the_checklist():
    game = Driver(*FLAGS).press("y")
    game.sees(r"\[ \] top-bottom +the top card has the first card's rank +8♣ 3♦ J♠ 8♥")
    game.press("space backspace").sees("House rules\\?").press("y").lacks(r"\[x\]")
    game.press("space" + " down" * 6 + " space").sees(r"\[x\] no-sandwich")
    game.press("down down down right right").sees("a wrong slap burns three cards")
    game.press("down right right right right left up").sees("more cards after 10 piles")
    game.press("enter").sees(r"(?s)10 piles left.*double · tens · top-bottom · penalty burn-3")
    chosen = {"top_bottom": True, "sandwich": False, "penalty": "burn-3", "piles": 10}
    assert game.game.setup.rules == Rules(tens=True, **chosen)
    assert remembered()[0] == Rules(**chosen)

    again = Driver(*FLAGS).sees("On: top-bottom, no-sandwich, penalty burn-3, piles 10")
    again.press("n").sees("Slap: double · sandwich · tens\\s")


def test_esc_leaves_from_every_question():
    for answered in range(9):
        assert Driver().press("enter " * answered + "escape").ended
    assert SettingsFile().settings == Settings()


def test_damaged_settings_get_a_notice(home):
    home.mkdir()
    settings_file().write_text("{oops")
    Driver().sees("Damaged settings were set aside")
    assert (home / "settings.damaged-1.json").read_text() == "{oops"


def test_the_rules_show_the_answers_so_far():
    Driver().press("y ?").sees("tens +A♥ 9♣").press("enter").sees("▶ Red sevens")


def test_a_key_question_looks_different_and_the_choice_is_shown_large():
    game = Driver().press("n n")
    assert "on_p1" not in str(game.frame)
    assert "on_p1" in str(game.press("n").frame)
    game.press("n").sees("█▄  █")


def test_an_arrow_is_not_taken_for_the_keypads_digit():
    game = Driver().press("n n n a s n")
    game.send(Key("left", game.now, alternatives=("4",))).sees("Press a number")
