"""The command line. Scripts rely on these names: add to them, and never rename one."""

import argparse
import re
from collections.abc import Callable, Sequence
from typing import Any, NoReturn

from ratscrew.cli import values
from ratscrew.cli.output import USAGE, Failure, say
from ratscrew.engine.cards import parse_deal
from ratscrew.engine.patterns import PATTERNS
from ratscrew.engine.rules import BASIC, PENALTIES, SWITCHES
from ratscrew.match.cpu import SIMULATED
from ratscrew.match.levels import OPPONENTS
from ratscrew.match.timing import PACE
from ratscrew.profile.flags import PORT, DrillOptions, Flags

COMMANDS = {
    "learn": "learn the game by playing it, in two minutes",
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
_OPTIONS = ("pace", "hints", "sound", "motion", "four_color")
_ABOUT = (
    "Egyptian Ratscrew, for two on one keyboard or against the CPU.\n\ncommands:\n"
    + "\n".join(f"  {command:<10}{purpose}" for command, purpose in COMMANDS.items())
)
_EXAMPLES = {
    "play": """ratscrew                               answer the questions, then play
  ratscrew -y --cpu rival                play at once, against your equal
  ratscrew --seed 7 --names Ana,Ben      the same deal every time
  ratscrew -y --handicap 1:300 --piles 10
  ratscrew simulate --help               each command has its own help""",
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
    words = list(argv)
    if words and words[0] in COMMANDS:
        command = words.pop(0)
    else:
        args, rest = _parser("play").parse_known_args(words)
        if not rest:
            return "play", args
        command = next((word for word in rest if word in COMMANDS), "play")
        if command != "play":
            words.remove(command)
    parser = _parser(command)
    args, rest = parser.parse_known_args(words)
    if rest:
        raise Failure(_not_understood(rest[0], words, parser), USAGE)
    return command, args


def _not_understood(word: str, words: list[str], parser: argparse.ArgumentParser) -> str:
    from difflib import get_close_matches

    is_flag, at = word.startswith("-"), words.index(word) if word in words else 0
    if not is_flag and at >= 2 and words[at - 2] in ("--names", "--keys"):
        joined = f"{words[at - 1].rstrip(',')},{word}"[:60]
        return f"put a comma between them, and no space: {words[at - 2]} {joined}"
    known = re.findall(r"--[\w-]+", parser.format_help()) if is_flag else COMMANDS
    cure = [f"did you mean {near}?" for near in get_close_matches(word[:40], known, 1, 0.8)]
    what = "flag" if is_flag else "command"
    return f"unknown {what} {word[:40]!r}; {cure[0] if cure else f'see {parser.prog} --help'}"


def rule_flags(args: argparse.Namespace) -> dict[str, Any]:
    return {rule: value for rule, value in vars(args).items() if rule in BASIC}


def flags_of(args: argparse.Namespace) -> Flags:
    given = {name: value for name, value in vars(args).items() if value is not None}
    options = {name: given[name] for name in _OPTIONS if name in given}
    if "cpu" in given or given.get("two_player"):
        options["multiplayer"] = "cpu" not in given
    if "cpu" in given:
        options["level"] = given["cpu"]
    same = {name: given[name] for name in Flags._fields if name in given}
    drill = DrillOptions(given.get("seconds"), given.get("pattern"), given.get("date"))
    return Flags(rule_flags(args), drill=drill, options=options, hands=given.get("deal"), **same)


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
    add = parser.add_argument
    if playing:
        add("--version", action=_Version, nargs=0, help="show the version and exit")
        add("-y", "--yes", action="store_true", help="ask nothing: flags, then the last answers")
    if command in ("play", "host"):
        _option(parser, "--port", "N", values.port, f"when hosting (default: {PORT})")
        _option(parser, "--bind", "ADDRESS", values.address, "when hosting (default: every one)")
        _option(parser, "--record", "FILE", values.path, "record there; never overwrites")
    if command in ("resume", "replay"):
        add(
            "file",
            nargs="?",
            type=_checked(values.path),
            metavar="FILE",
            help="default: the latest",
        )
    if command == "replay":
        _option(parser, "--speed", "X", values.speed, "times the real speed", 1.0)
    if command == "host":
        about = "go on with a saved game (default: the last unfinished one with a guest)"
        add(
            "--resume",
            nargs="?",
            const=True,
            type=_checked(values.path),
            metavar="FILE",
            help=about,
        )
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
    if command in ("replay", "stats", "simulate"):
        add("--json", action="store_true", help="print JSON")
    if command in ("play", "host", "learn", "drill", "daily"):
        _add_players(parser.add_argument_group("players"), command)
    if command in ("play", "host", "simulate"):
        _add_deal_and_timing(parser.add_argument_group("deal and timing"))
    if command in ("play", "host", "simulate", "rules"):
        _add_rules(parser.add_argument_group("rules"))
    add = parser.add_argument_group("display").add_argument
    add("--ascii", action="store_true", help="draw with ASCII only")
    add("--no-color", action="store_true", help="draw without colour, as NO_COLOR does")
    if command not in PRINTING:
        both_ways = argparse.BooleanOptionalAction
        add("--sound", action=both_ways, help="on by default, but not over SSH")
        add("--motion", action=both_ways, help="animate the cards and hands; on by default")
        add("--four-color", action=both_ways, help="a colour for each suit")
        add("--no-key-releases", action="store_true", help="leave the kitty keyboard protocol off")
    return parser


def _add_players(group: Any, command: str) -> None:
    if command == "play":
        opponent = group.add_mutually_exclusive_group()
        opponent.add_argument("--two-player", action="store_true", help="two on one keyboard")
        _option(opponent, "--cpu", "LEVEL", values.level, f"play the CPU: {', '.join(OPPONENTS)}")
    about = "place and slap keys, such as a,s,k,l or space,left"
    _option(group, "--keys", "KEYS", values.keys, about, ())
    _option(group, "--names", "A,B", values.names, "shown, and kept in the statistics", ())
    if command in ("play", "host"):
        about = "place their cards for them: 1, 2 or a name, or both like 1,2"
        read = _checked(values.names)
        group.add_argument("--auto-place", metavar="PLAYER", type=read, action="extend", help=about)
        group.add_argument(
            "--no-auto-place", dest="auto_place", action="store_const", const=[], help="for nobody"
        )
        about = "name a pattern that has lain for a while; such games set no records"
        group.add_argument("--hints", action=argparse.BooleanOptionalAction, help=about)


def _add_deal_and_timing(group: Any) -> None:
    _option(group, "--seed", "N", values.whole_number, "the deal for N, a whole number from 0")
    _option(group, "--deal", "HANDS", parse_deal, 'both hands, top card first: "3H 2C / 5D 5S"')
    group.add_argument("--swap", action="store_true", help="give each player the other's hand")
    about = f"the least time a card stays on top (default: {PACE})"
    _option(group, "--pace", "MS", values.delay, about)
    about = "that player's slaps land later, such as 1:150"
    _option(group, "--handicap", "PLAYER:MS", values.handicap, about)


def _add_rules(group: Any) -> None:
    unset = argparse.SUPPRESS
    for switch in SWITCHES.values():
        about = f"--{switch.house_name}: " * switch.default + switch.meaning
        action = argparse.BooleanOptionalAction
        group.add_argument(f"--{switch.name}", action=action, default=unset, help=about)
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
