"""The `sentiment-lab` command. Heavy imports wait until a command needs them."""

import argparse
import ast
import sys
from collections.abc import Sequence
from importlib.metadata import version
from typing import Any, NoReturn

from helpers.errors import LabError


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message}. See `{self.prog} --help`.\n")


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(prog="sentiment-lab", description="Does a sentiment model really read the sentence?")
    parser.add_argument("--version", action="version", version=version("sentiment-lab"))
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")
    run = commands.add_parser("run", help="execute notebooks, and write them out with their pages and figures")
    download = commands.add_parser("download", help="fetch a profile's corpora and models ahead of time")
    for command in (run, download):
        command.allow_abbrev = False
        command.add_argument(
            "--profile", help="test, quick, full or paper (default: SENTIMENT_LAB_PROFILE, else quick)"
        )
    run.add_argument("notebooks", nargs="*", metavar="NOTEBOOK", help="a number, a name or a path (default: all)")
    run.add_argument("--out", metavar="DIR", help="the folder for results and run records (default: runs)")
    run.add_argument(
        "-p",
        dest="parameters",
        nargs=2,
        action="append",
        default=[],
        metavar=("NAME", "VALUE"),
        help="set a notebook parameter, such as: -p seeds 1,2,3",
    )
    run.add_argument("--train", action="store_true", help="in the full profile, train instead of redrawing records")
    run.add_argument("--require-real", action="store_true", help="stop rather than fall back to the sample data")
    return parser


def _typed(value: str) -> Any:
    """Numbers, `True`, `False` and `None` as papermill reads them; anything else stays text."""
    try:
        parsed = ast.literal_eval(value)
    except (ValueError, SyntaxError):
        return value
    return parsed if isinstance(parsed, int | float | None) else value


def _run(arguments: argparse.Namespace) -> int:
    from helpers.lab.runner import NotebookFailed, run

    flags = {"profile": arguments.profile, "out": arguments.out}
    flags |= {"recompute": arguments.train, "require_real": arguments.require_real}
    parameters: dict[str, Any] = {name: _typed(value) for name, value in arguments.parameters}
    try:
        index = run(arguments.notebooks, parameters | {name: value for name, value in flags.items() if value})
    except NotebookFailed as failure:
        print(f"sentiment-lab: {failure}", file=sys.stderr)
        return 1
    print(f"Open {index}")
    return 0


def _download(arguments: argparse.Namespace) -> int:
    from helpers.lab.download import download
    from helpers.lab.profiles import load_profile

    download(load_profile(arguments.profile))
    return 0


def main(argv: Sequence[str] | None = None) -> int:
    arguments = _parser().parse_args(argv)
    try:
        return {"run": _run, "download": _download}[arguments.command](arguments)
    except LabError as error:
        print(f"sentiment-lab: {error}", file=sys.stderr)
    except OSError as error:
        print(f"sentiment-lab: {error}. Check that the folder can be written and has room.", file=sys.stderr)
    except KeyboardInterrupt:
        print("\nsentiment-lab: stopped. The same command carries on from here.", file=sys.stderr)
        return 130
    return 2
