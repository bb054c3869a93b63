"""From a take to the next card, when its winner has asked for it. Timed on a pty."""

from statistics import median

from benchmarks.rig import Rig
from tests.match.stand_ins import DOUBLES

RUNS = 15


def place(rig, key):
    rig.send(key)
    return rig.wait_for(b"in the pile")


def after_a_slap():
    rig = Rig.game(DOUBLES, "--pace", 500)
    place(rig, b"a")
    place(rig, b"k")
    rig.drain(300)
    slapped = rig.send(b"s")
    rig.send(b"a")
    gap = rig.wait_for(b" 1 in the pile") - slapped
    rig.close()
    return gap


def after_a_challenge():
    rig = Rig.game("JH 2C / 3S 4S", "--pace", 500)
    place(rig, b"a")
    last_card = place(rig, b"k")
    rig.send(b"a")
    gap = rig.wait_for(b" 1 in the pile") - last_card
    rig.close()
    return gap


def main():
    for name, timer in (("a slap", after_a_slap), ("a challenge's last card", after_a_challenge)):
        gaps = [timer() for _ in range(RUNS)]
        print(f"  after {name}: median {median(gaps):.0f} ms, at most {max(gaps):.0f} ms")
