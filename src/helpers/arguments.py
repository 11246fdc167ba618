"""The command line's grammar. It imports nothing heavy, so that `--help` answers at once."""

import argparse
from importlib.metadata import version
from pathlib import Path
from typing import Any, NoReturn

TEST_SETS = [f"{name}{domain}" for name in ("semeval", "contrastive", "arts") for domain in ("", "-laptop", "-rest")]
TEST_SETS += ["mams", "other-products"]
PRECISIONS = ("fp32", "bf16", "int8")
_OURS = "small, base, large, multilingual, or a folder made by `train`"
_FILES = "CSV, TSV, Excel, ODS, JSON, Parquet"


class _Parser(argparse.ArgumentParser):
    def __init__(self, **options: Any) -> None:
        super().__init__(allow_abbrev=False, **options)

    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message}. See `{self.prog} --help`.\n")


def _folder(name: str) -> Path:
    return Path(name).expanduser()


def _notebook_commands(commands: Any) -> None:
    run = commands.add_parser("run", help="execute notebooks, and write them out with their pages and figures")
    download = commands.add_parser("download", help="fetch a profile's corpora and models ahead of time")
    for command in (run, download):
        command.add_argument("--profile", help="test, quick, full or paper (default: SENTIMENT_LAB_PROFILE or quick)")
    run.add_argument("notebooks", nargs="*", metavar="NOTEBOOK", help="a number, a name or a path (default: all)")
    run.add_argument("--out", metavar="DIR", help="the folder for results and run records (default: runs)")
    pairs: dict[str, Any] = {"nargs": 2, "action": "append", "default": [], "metavar": ("NAME", "VALUE")}
    run.add_argument("-p", dest="parameters", help="set a notebook parameter, such as: -p seeds 1,2,3", **pairs)
    run.add_argument("--train", action="store_true", help="in the full profile, train instead of redrawing records")
    run.add_argument("--require-real", action="store_true", help="stop rather than fall back to the sample data")
    copy = commands.add_parser("copy", help="make your own copy of the notebooks, to edit in JupyterLab")
    copy.add_argument("folder", metavar="DIR", type=_folder, help="a folder that does not exist yet")


def _file_command(commands: Any, name: str, purpose: str, file: str, out: str, columns: list[str]) -> Any:
    command = commands.add_parser(name, help=purpose, description=f"{purpose.capitalize()}.")
    command.add_argument("file", metavar="FILE", help=file)
    command.add_argument("--out", metavar="DIR", type=_folder, required=True, help=f"the folder for {out}")
    reading = command.add_argument_group("reading the file", "Each is worked out if you leave it out.")
    for column in columns:
        none = ', or "" for none' * (column not in ("text", "label") and name != "audit")
        action, again = (
            ("append", "; repeat it for several") if (name, column) == ("analyze", "text") else ("store", "")
        )
        reading.add_argument(f"--{column}", action=action, metavar="COL", help=f"the column of {column}s{none}{again}")
    reading.add_argument("--sheet", metavar="NAME", help="the sheet of a workbook")
    reading.add_argument("--header", metavar="N", help="the line of the column names; 1-3 skips two more, 0 means none")
    reading.add_argument("--encoding", metavar="NAME", help="such as utf-8 or cp1251")
    return command


def _file_commands(commands: Any) -> None:
    purpose, file = "find out what your reviews praise and criticise", f"{_FILES}, or text with one review a line"
    columns = ["text", "title", "rating", "date", "aspect"]
    analyze = _file_command(commands, "analyze", purpose, file, "report.html and the other results", columns)
    analyze.add_argument("--model", metavar="M", help=f"{_OURS} (default: base for English, else multilingual)")
    analyze.add_argument("--themes", metavar="A,B|FILE", help="sort opinions into your own themes, by their meaning")
    analyze.add_argument("--aspects", metavar="A,B", help="judge these very words, instead of finding opinions")
    analyze.add_argument("--by", metavar="COL", help="compare the groups in this column; dates are grouped by month")
    for side, usual in [("likes", "pros"), ("dislikes", "cons")]:
        meaning = f'a column whose question asks for {side}, as "{usual}" does, or "" for none'
        analyze.add_argument(f"--{side}", action="append", metavar="COL", help=meaning)
    analyze.add_argument("--scale", choices=("5", "10", "100", "thumbs", "nps"), help="the ratings' (default: found)")
    analyze.add_argument("--since", metavar="DATE", help="compare the reviews from this day on with those before it")
    analyze.add_argument("--no-report", action="store_true", help="write only predictions.csv")

    purpose, file = "train a model on your own labels", f"{_FILES}, SemEval XML, or three lines with $T$"
    train = _file_command(commands, "train", purpose, file, "the model", ["text", "aspect", "opinion", "label"])
    start = train.add_mutually_exclusive_group()
    start.add_argument("--model", metavar="M", help=f"continue from {_OURS} (default: as for analyze)")
    start.add_argument("--encoder", metavar="M", help="start afresh from a Hugging Face encoder")
    train.add_argument("--epochs", metavar="N", type=int, help="default: 3, or more for a small file")
    train.add_argument("--seed", metavar="N", type=int, default=1, help="also chooses the held-out texts (default: 1)")

    purpose, file = "test whether a model really looks at the aspect", f"labelled examples, or: {', '.join(TEST_SETS)}"
    columns = ["text", "aspect", "label", "prediction"]
    audit = _file_command(commands, "audit", purpose, file, "audit.json and report.html", columns)
    audit.add_argument("--model", metavar="M", help=f"{_OURS}, or a Hugging Face pair classifier's name or folder")
    audit.add_argument("--classes", metavar="A,B,C", help="what a pair classifier's outputs mean, if it does not say")
    audit.add_argument("--aspect-first", action="store_true", help="give it (aspect, text) in place of (text, aspect)")
    for command in (analyze, audit):
        default = "default: bf16 on a CPU or GPU that has it, else fp32"
        command.add_argument("--precision", choices=PRECISIONS, help=f"int8 is faster and less exact ({default})")


def parser() -> argparse.ArgumentParser:
    main = _Parser(prog="sentiment-lab", description="Does a sentiment model really read the sentence?")
    main.add_argument("--version", action="version", version=version("sentiment-lab"))
    commands = main.add_subparsers(dest="command", required=True, metavar="COMMAND")
    _file_commands(commands)
    _notebook_commands(commands)
    return main
