"""What makes two runs the same: equal descriptions of their settings and data, and equal hashes of the code.

Code is hashed by its syntax tree, so comments, layout and the version of Python do not count. Nothing here asks which
code a run can reach. All the helpers count, and so does all of a reader's own code once a run uses any of it.
"""

import ast
import dataclasses
import re
import sys
import sysconfig
import time
from functools import cache, partial
from pathlib import Path
from types import FunctionType, ModuleType
from typing import Any

import numpy as np
import pandas as pd

import helpers
from helpers.errors import LabError
from helpers.hashing import digest, table_hash

_STARTED, _PACKAGE = time.time(), Path(helpers.__file__).parent
_LIBRARIES = [Path(sysconfig.get_path(name)).resolve() for name in ("stdlib", "platstdlib", "purelib", "platlib")]
# These only show a result or serve the commands, and cannot change what a run records.
_AFTERWARDS = re.compile(
    r"\w+\.py|course/(display|exports|pages|plots|prefetch|results_table|runner)\.py"
    r"|reviews/(analyze|audit|findings|fine_tuning|report|themes)\b.*"
)


def describe(value: Any) -> Any:
    """Settings as JSON, for the record. A dataclass field that takes no part in comparisons is left out."""
    if value is None or isinstance(value, bool | int | float | str):
        return value
    if isinstance(value, type | FunctionType):
        return {"name": value.__name__, "code": _own_code()} if _is_own(value.__module__) else value.__name__
    if isinstance(value, partial):
        return {"type": describe(value.func), "arguments": describe(value.args), **describe(value.keywords)}
    if isinstance(value, dict):
        return {str(name): describe(item) for name, item in value.items()}
    if isinstance(value, list | tuple):
        return [describe(item) for item in value]
    if isinstance(value, set | frozenset):
        return sorted(map(repr, value))
    if isinstance(value, pd.DataFrame | pd.Series):
        return {"rows": len(value), "sha256": table_hash(value)}
    if hasattr(value, "tolist"):  # arrays, tensors and their scalars
        return value.tolist() if np.size(value.tolist()) < 20 else digest(value.tolist())
    state = getattr(value, "__dict__", {})
    if dataclasses.is_dataclass(value):
        state = {field.name: getattr(value, field.name) for field in dataclasses.fields(value) if field.compare}
    own = {"code": _own_code()} if _is_own(type(value).__module__) else {}
    return {"type": type(value).__name__, **describe(state), **own}


@cache
def _is_own(module: str) -> bool:
    """The reader's, as opposed to ours or a library's. Homebrew reaches its libraries through symbolic links."""
    path = Path(getattr(sys.modules.get(module), "__file__", None) or "").resolve()
    is_installed = "-packages" in str(path) or any(map(path.is_relative_to, [_PACKAGE.resolve(), *_LIBRARIES]))
    return module == "__main__" or (path.suffix == ".py" and path.exists() and not is_installed)


def _own_code() -> str:
    """A hash of the cells that have run, of the numbers and strings that they set, and of the reader's modules."""
    variables = vars(sys.modules["__main__"])
    plain = {name: value for name, value in variables.items() if name[0] != "_" and type(value) in (int, float, str)}
    files = [getattr(module, "__file__", None) for name, module in sorted(sys.modules.items()) if _is_own(name)]
    return digest([variables.get("In"), plain, [source_hash(Path(file)) for file in files if file]])[:16]


def _outline(node: Any) -> Any:
    """A syntax tree without its docstrings. `ast.dump` would not do: each release of Python prints it differently."""
    if isinstance(node, list):
        return [_outline(item) for item in node if not (type(item) is ast.Expr and type(item.value) is ast.Constant)]
    if isinstance(node, ast.AST):
        return [type(node).__name__, {name: _outline(item) for name, item in ast.iter_fields(node) if item != []}]
    return ascii(node)


@cache
def _hash(source: bytes) -> str:
    return digest(_outline(ast.parse(source)))[:16]


def source_hash(path: Path) -> str:
    if _STARTED < path.stat().st_mtime <= time.time():
        raise LabError(f"{path.name} was edited while the notebook ran. Restart the kernel to load the edit.")
    return _hash(path.read_bytes())


def code_hashes() -> dict[str, str]:
    """A hash of each helper, by its path. A cell that assigns to a part of a helper counts as an edit of it."""
    paths = {path.relative_to(_PACKAGE).as_posix(): path for path in sorted(_PACKAGE.rglob("*.py"))}
    hashes = {name: source_hash(path) for name, path in paths.items() if not _AFTERWARDS.fullmatch(name)}
    variables = vars(sys.modules["__main__"])
    for name in re.findall(r"(?m)^ *(\w+)\.[\w.]+ *[-+*|]?=[^=]", "\n".join(variables.get("In", []))):
        home = getattr(variables.get(name), "__module__", getattr(variables.get(name), "__name__", ""))
        if isinstance(variables.get(name), ModuleType | type) and home.startswith("helpers"):
            hashes[f"{name} in the notebook"] = _own_code()
    return hashes
