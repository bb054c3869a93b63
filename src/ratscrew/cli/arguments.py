"""The command line. Scripts rely on these names: add to them, and never rename one."""

import argparse
import re
from collections.abc import Callable, Sequence
from difflib import get_close_matches
from functools import partial
from typing import Any, NoReturn

from ratscrew.cli import values
from ratscrew.cli.output import USAGE, Failure, say
from ratscrew.engine.cards import parse_deal
from ratscrew.engine.patterns import PATTERNS
from ratscrew.engine.rules import BASIC, PENALTIES, SWITCHES
from ratscrew.match.cpu import SIMULATED
from ratscrew.match.levels import OPPONENTS
from ratscrew.profile.flags import (
    USUAL_PORT,
    Flags,
    GivenDeal,
    changes_for,
    changes_for_whoever_plays,
)
from ratscrew.profile.options import LOOK, OPTIONS, RULES, Option
from ratscrew.profile.settings import Settings

COMMANDS = {
    "learn": "learn the game by playing it, in two minutes",
    "ladder": "ten CPU opponents, one after another",
    "tournament": "three to eight people, two at a time",
    "drill": "a minute's practice, on the patterns that you are worst at",
    "daily": "today's drill, the same for everybody",
    "host": "play a friend on another machine, who needs only ssh",
    "rules": "print the rules in force",
    "resume": "go on with an unfinished game",
    "replay": "watch a recorded game",
    "stats": "results and reaction times over the saved games",
    "simulate": "play CPU against CPU with no screen, to see what a rule does",
}
PRINTING = ("rules", "stats", "simulate")
_GAMES = ("play", "host", "tournament")  # the commands that take the flags of a game
_ABOUT = (
    "Egyptian Ratscrew, for two on one keyboard or against the CPU.\n\ncommands:\n"
    + "\n".join(f"  {command:<12}{purpose}" for command, purpose in COMMANDS.items())
)
_EXAMPLES = {
    "play": """ratscrew                               choose who plays, then Space deals
  ratscrew -y --cpu rival                play at once, against your equal
  ratscrew --seed 7 --names Ana,Ben      the same deal every time
  ratscrew -y --minutes 2                a two-minute game
  ratscrew simulate --help               each command has its own help""",
    "tournament": "ratscrew tournament --names Ana,Ben,Jo",
    "rules": "ratscrew rules --tens --penalty burn-3",
    "replay": "ratscrew replay --speed 4\n  ratscrew replay final.jsonl --json",
    "simulate": "ratscrew simulate --players gambler,hard --penalty burn-3 --seed 1",
}


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        message = message.removeprefix("argument ")
        raise Failure(
            message if ";" in message else f"{message[:200]}; see {self.prog} --help", USAGE
        )


class _Version(argparse.Action):
    def __call__(self, parser: argparse.ArgumentParser, *_: object, **__: object) -> None:
        from importlib.metadata import version

        say(f"ratscrew {version('ratscrew')}")
        parser.exit()


def parse(argv: Sequence[str]) -> tuple[str, argparse.Namespace]:
    """The command and its flags. Flags may come before the command too."""
    words = list(argv)
    command = "play"
    if words and words[0] in COMMANDS:
        command = words.pop(0)
    elif not set(words).isdisjoint(COMMANDS):
        rest = _parser("play").parse_known_args(words)[1]
        command = next((word for word in rest if word in COMMANDS), "play")
        if command != "play":
            words.remove(command)
    parser = _parser(command)
    args, rest = parser.parse_known_args(words, argparse.Namespace(command=command))
    if rest:
        raise Failure(_not_understood(rest[0], words, parser), USAGE)
    if getattr(args, "minutes", None) and getattr(args, "piles", None):
        raise Failure("--minutes and --piles can't be used together; choose one length", USAGE)
    return command, args


def _not_understood(word: str, words: list[str], parser: argparse.ArgumentParser) -> str:
    is_flag = word.startswith("-")
    at = words.index(word) if word in words else 0
    if not is_flag and at >= 2 and words[at - 2] in ("--names", "--keys"):
        joined = f"{words[at - 1].rstrip(',')},{word}"[:60]
        return f"put a comma between them, and no space: {words[at - 2]} {joined}"
    known = re.findall(r"--[\w-]+", parser.format_help()) if is_flag else COMMANDS
    cure = [f"did you mean {near}?" for near in get_close_matches(word[:40], known, 1, 0.8)]
    what = "flag" if is_flag else "command"
    return f"unknown {what} {word[:40]!r}; {cure[0] if cure else f'see {parser.prog} --help'}"


def flags_of(args: argparse.Namespace, saved: Settings) -> Flags:
    # A rule or an option is there only if it was given, and may be given as None.
    given = {
        name: value
        for name, value in vars(args).items()
        if value is not None or name in (*BASIC, *OPTIONS)
    }
    if "cpu" in given:
        given |= {"multiplayer": False, "level": given["cpu"]}
    elif given.get("two_player"):
        given["multiplayer"] = True
    flags = Flags(
        list(changes_for(given, saved)),
        list(changes_for_whoever_plays(given, saved)),
        GivenDeal(given.get("seed"), given.get("deal"), given.get("swap", False)),
        given.get("bind"),
        given.get("port"),
    )
    names = given.get("names", ())
    return flags._replace(guest_name=names[1]) if names[1:] else flags


def _parser(command: str) -> _Parser:
    playing = command == "play"
    parser = _Parser(
        prog="ratscrew" if playing else f"ratscrew {command}",
        usage="%(prog)s [command] [flags]" if playing else None,
        description=_ABOUT if playing else f"ratscrew {command}: {COMMANDS[command]}",
        epilog=f"examples:\n  {_EXAMPLES[command]}" if command in _EXAMPLES else None,
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,  # or a new flag could break a script that abbreviates an old one
    )
    _add_own_flags(parser, command)
    if command in (*_GAMES, "learn", "drill", "daily", "ladder"):
        _add_players(parser.add_argument_group("players"), command)
    if command in (*_GAMES, "simulate"):
        _add_deal(parser.add_argument_group("deal"))
    if command in (*_GAMES, "simulate", "rules"):
        _add_rules(group := parser.add_argument_group("rules"))
        _add_options(group, RULES)
    group = parser.add_argument_group("sound and look")
    group.add_argument("--ascii", action="store_true", help="draw with ASCII only")
    group.add_argument(
        "--no-color", action="store_true", help="draw without colour, as NO_COLOR does"
    )
    if command not in PRINTING:
        _add_options(group, LOOK)
        about = "leave the kitty keyboard protocol off"
        group.add_argument("--no-key-releases", action="store_true", help=about)
    return parser


def _add_own_flags(parser: _Parser, command: str) -> None:
    add = parser.add_argument
    path = _checked(values.path)
    if command == "play":
        add("--version", action=_Version, nargs=0, help="show the version and exit")
        add("-y", "--yes", action="store_true", help="deal at once, without the first screen")
    if command in ("play", "host"):
        _option(
            parser,
            "--port",
            "N",
            values.port,
            f"when hosting (default: {USUAL_PORT}, or a free one)",
        )
        _option(
            parser,
            "--bind",
            "ADDRESS",
            values.address,
            "when hosting (default: the one in the line)",
        )
    if command in _GAMES:
        _option(parser, "--record", "FILE", values.path, "record there; never overwrites")
    if command in ("resume", "replay"):
        add("file", nargs="?", type=path, metavar="FILE", help="default: the latest")
    if command == "replay":
        _option(parser, "--speed", "X", values.speed, "times the real speed", 1.0)
    if command == "host":
        about = "go on with a saved game (default: the last unfinished one with a guest)"
        add("--resume", nargs="?", const=True, type=path, metavar="FILE", help=about)
    if command == "drill":
        _option(parser, "--seconds", "N", values.seconds, "how long (default: 60)")
        _option(parser, "--pattern", "NAME", values.pattern, f"just one of {', '.join(PATTERNS)}")
        _option(parser, "--seed", "N", values.whole_number, "the same cards and timing for N")
    if command == "daily":
        _option(parser, "--date", "YYYY-MM-DD", values.day, "another day's, as practice")
    if command == "simulate":
        _option(parser, "--games", "N", values.positive, "how many (default: 1000)", 1000)
        about = f"two of {', '.join(SIMULATED)} (default: medium,medium)"
        _option(parser, "--players", "A,B", values.players, about, ("medium", "medium"))
    if command in ("replay", "stats", "simulate", "ladder", "tournament"):
        add("--json", action="store_true", help="print JSON")


def _add_options(group: Any, name: str) -> None:
    for option in OPTIONS.values():
        if option.group == name:
            _add_option(group, option)


def _add_option(group: Any, option: Option) -> None:
    flag = f"--{option.flag}"
    unset = argparse.SUPPRESS
    default = getattr(Settings(), option.name)
    about = option.meaning[0].lower() + option.meaning[1:]
    if option.limits is None:
        group.add_argument(flag, action=argparse.BooleanOptionalAction, default=unset, help=about)
        return
    about += f"; {option.wanted}"
    if default is not None:
        about += f" (default: {default})"
    name = "MS" if option.unit == "ms" else "N"
    _option(group, flag, name, partial(values.option, option), about, unset)
    if option.can_be_off:
        off = {"dest": option.name, "action": "store_const", "default": unset}
        group.add_argument(f"--no-{option.flag}", help="turn that off", **off)


def _add_players(group: Any, command: str) -> None:
    if command == "play":
        opponent = group.add_mutually_exclusive_group()
        opponent.add_argument("--two-player", action="store_true", help="two on one keyboard")
        _option(opponent, "--cpu", "LEVEL", values.level, f"play the CPU: {', '.join(OPPONENTS)}")
    about = "place and slap keys, such as a,s,k,l or space,left"
    _option(group, "--keys", "KEYS", values.keys, about, ())
    if command == "tournament":
        about = "start a new one for these; without them, the last one goes on"
        _option(group, "--names", "A,B,C", values.entrants, about, ())
    else:
        _option(group, "--names", "A,B", values.names, "shown, and kept in the statistics", ())
    if command in _GAMES:
        about = "place their cards for them: 1, 2 or a name, or both like 1,2"
        read = _checked(values.names)
        group.add_argument("--auto-place", metavar="PLAYER", type=read, action="extend", help=about)
        group.add_argument(
            "--no-auto-place", dest="auto_place", action="store_const", const=[], help="for nobody"
        )
        about = "point out a pattern after a moment; such games set no records"
        group.add_argument("--hints", action=argparse.BooleanOptionalAction, help=about)


def _add_deal(group: Any) -> None:
    _option(group, "--seed", "N", values.whole_number, "the deal for N, a whole number from 0")
    _option(group, "--deal", "HANDS", parse_deal, 'both hands, top card first: "3H 2C / 5D 5S"')
    group.add_argument("--swap", action="store_true", help="give each player the other's hand")
    about = "that player's slaps land later, such as 1:150"
    _option(group, "--handicap", "PLAYER:MS", values.handicap, about)


def _add_rules(group: Any) -> None:
    unset = argparse.SUPPRESS
    for switch in SWITCHES.values():
        action = argparse.BooleanOptionalAction
        group.add_argument(f"--{switch.name}", action=action, default=unset, help=switch.meaning)
    about = f"for a wrong slap: {', '.join(PENALTIES)}"
    _option(group, "--penalty", "KIND", values.penalty, about, unset)
    about = "a short game: more cards after N piles wins"
    _option(group, "--piles", "N", values.positive, about, unset)
    group.add_argument(
        "--no-piles", dest="piles", action="store_const", default=unset, help="the full game"
    )


def _option(
    group: Any, flag: str, name: str, read: Callable[[str], Any], about: str, default: Any = None
) -> None:
    group.add_argument(flag, metavar=name, type=_checked(read), help=about, default=default)


def _checked(read: Callable[[str], Any]) -> Callable[[str], Any]:
    def checked(text: str) -> Any:
        try:
            return read(text)
        except ValueError as error:  # argparse would hide the reason
            raise argparse.ArgumentTypeError(str(error)) from None

    return checked
