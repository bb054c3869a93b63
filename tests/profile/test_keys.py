import pytest

from ratscrew.match.setup import DEFAULT_KEYS
from ratscrew.profile.keys import fill_keys, fold, label, parse_keys
from ratscrew.profile.names import clean_name


@pytest.mark.parametrize(
    ("text", "keys"),
    [
        ("A,S", ("a", "s")),
        ("Space, comma,LEFT,Ö", ("space", ",", "left", "ö")),
        ("q,s,;,:", ("q", "s", ";", ":")),
        (" ,Ж", ("space", "ж")),
    ],
)
def test_keys_by_name(text, keys):
    assert parse_keys(text.split(",")) == keys


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("a,A", "A is taken: it is Player 1's place key"),
        ("a,enter", "Enter is reserved"),
        ("a,?", r"\? is reserved"),
        ("a,tab", "control key"),
        ("a,\x07", "can't play"),
        ("a,banana", "can't play"),
        ("a,", "can't play"),
        ("a,s,k", "one player or both"),
    ],
)
def test_bad_keys_are_refused_with_the_reason(text, cause):
    with pytest.raises(ValueError, match=cause):
        parse_keys(text.split(","))


@pytest.mark.parametrize("letters", ["aA", "öÖ", "жЖ", "σςΣ", "ßẞ", "iİ"])
def test_caps_lock_changes_no_key(letters):
    assert len({fold(letter) for letter in letters}) == 1
    assert len(label(fold(letters[0]))) == 1


def test_a_default_that_clashes_is_replaced():
    assert fill_keys(("k", "l"), DEFAULT_KEYS) == ("k", "l", "a", "s")
    assert fill_keys(("z", "x"), DEFAULT_KEYS) == ("z", "x", "k", "l")
    assert fill_keys(("s",), DEFAULT_KEYS) == ("s", "a", "k", "l")


def test_a_spare_key_is_never_one_that_is_wanted_later():
    assert fill_keys(("z", "x"), ("z", "x", "z", "a")) == ("z", "x", "s", "a")


def test_a_name_stays_text():
    assert clean_name(" A\x1b[2Jna\x07\x9b\u202e\udcff\n Zoe\u0308 ") == "A[2Jna Zoë"


def test_an_accent_saved_apart_from_its_letter_is_one_key():
    assert parse_keys(["o\u0308", "s"]) == ("ö", "s")
