"""What makes one run the same as another: its settings, its data, and the code that it will execute.

Code is hashed by its syntax tree, so comments, layout and the version of Python do not count. An imported module
counts whole, with the modules that it imports. A notebook's own functions and classes count one by one.
"""

import ast
import dataclasses
import linecache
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

from helpers.errors import LabError
from helpers.hashing import digest, table_hash

_STARTED = time.time()
_WRAPPERS = ("__func__", "fget", "func", "__wrapped__")  # of methods, properties and decorated functions
_LIBRARIES = [Path(sysconfig.get_path(name)).resolve() for name in ("stdlib", "platstdlib", "purelib", "platlib")]
# These cannot change a result: the top level of the package and of `course`, and three modules of plumbing.
_PLUMBING = re.compile(r"helpers(\.course\.(?!word_vectors)\w+|\.\w+|.*\.(distributed|checkpoint|hardware))?")


def describe(value: Any) -> Any:
    """Settings as JSON, for the record. A dataclass field that takes no part in comparisons is left out."""
    if value is None or isinstance(value, bool | int | float | str):
        return value
    if isinstance(value, ModuleType | type | FunctionType):
        return value.__name__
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
    return {"type": type(value).__name__, **describe(_state(value))}


def _state(value: Any) -> dict[str, Any]:
    if dataclasses.is_dataclass(value):
        return {field.name: getattr(value, field.name) for field in dataclasses.fields(value) if field.compare}
    is_settings = _is_editable(type(value).__module__) or hasattr(value, "state_dict")  # as a torch loss has
    return dict(getattr(value, "__dict__", {})) if is_settings else {}


def _is_editable(module: str) -> bool:
    """Ours or the user's, as opposed to a library's. Homebrew reaches its libraries through symbolic links."""
    if module.partition(".")[0] in ("helpers", "__main__"):
        return not _PLUMBING.fullmatch(module)
    path = Path(getattr(sys.modules.get(module), "__file__", None) or "").resolve()
    return path.suffix == ".py" and not any(map(path.is_relative_to, _LIBRARIES)) and "-packages" not in str(path)


def _outline(node: Any) -> Any:
    """A syntax tree without its docstrings. `ast.dump` would not do: each release of Python prints it differently."""
    if isinstance(node, list):
        return [_outline(item) for item in node if not (type(item) is ast.Expr and type(item.value) is ast.Constant)]
    if isinstance(node, ast.AST):
        return [type(node).__name__, {name: _outline(item) for name, item in ast.iter_fields(node) if item != []}]
    return ascii(node)


@cache
def source_hash(path: Path) -> str:
    return digest(_outline(ast.parse(path.read_bytes())))[:16]


def loaded_modules() -> dict[str, str]:
    ours = [module for name, module in list(sys.modules.items()) if name.startswith("helpers.") and _is_editable(name)]
    return {module.__name__: source_hash(Path(module.__file__ or "")) for module in ours}


def _notebook_function(function: FunctionType) -> list[Any]:
    """Its code, and the values that it uses. Code typed at Python's own prompt has no source, only bytecode."""
    code = function.__code__
    found = [
        node
        for node in ast.walk(ast.parse("".join(linecache.getlines(code.co_filename))))
        if isinstance(node, ast.FunctionDef | ast.Lambda)
        and [*getattr(node, "decorator_list", []), node][0].lineno == code.co_firstlineno
    ]
    names = {node.id for own in found for node in ast.walk(own) if isinstance(node, ast.Name)} or set(code.co_names)
    used = [function.__globals__.get(name) for name in sorted(names - {*code.co_varnames, *code.co_cellvars})]
    enclosed = [cell.cell_contents for cell in function.__closure__ or ()]
    used += [function.__defaults__, function.__kwdefaults__, enclosed]
    return [digest(_outline(found)) if found else [code.co_code.hex(), code.co_consts], used]


def _parts(value: Any) -> list[Any]:
    """The objects that `value` holds or uses."""
    if isinstance(value, dict | list | tuple):
        return list(value.items() if isinstance(value, dict) else value)
    if isinstance(value, partial):
        return [value.func, value.args, value.keywords]
    if isinstance(value, ModuleType | type):
        if not _is_editable(getattr(value, "__module__", value.__name__)):
            return []
        own = {name: item for name, item in vars(value).items() if name[:2] != "__" or isinstance(item, FunctionType)}
        return [own, value.__bases__, sys.modules[value.__module__]] if isinstance(value, type) else [own]
    if inner := next(filter(callable, (getattr(value, name, None) for name in _WRAPPERS)), None):
        return [inner, getattr(value, "__self__", None)]
    if isinstance(value, FunctionType):
        return _notebook_function(value) if value.__module__ == "__main__" else [sys.modules.get(value.__module__)]
    return [type(value), _state(value)] if _is_editable(type(value).__module__) or _state(value) else []


def fingerprint(*values: Any) -> tuple[str, dict[str, str]]:
    """A hash of the values and of all the editable code that they can reach, and the parts of that code."""
    seen: list[Any] = []
    modules: dict[str, str] = {}

    def walk(value: Any) -> Any:
        if isinstance(value, ModuleType | type | FunctionType):
            if value in seen or value.__name__ == "__main__":
                return value.__name__
            seen.append(value)
            if getattr(value, "__module__", None) == "__main__":
                modules[f"{value.__name__} in the notebook"] = ""
        if isinstance(value, ModuleType) and _is_editable(value.__name__) and value.__file__:
            if _STARTED < (path := Path(value.__file__)).stat().st_mtime <= time.time():
                raise LabError(f"{path.name} was edited while the notebook ran. Restart the kernel to load the edit.")
            modules[value.__name__] = source_hash(path)
        return [getattr(value, "__name__", None), *map(walk, parts)] if (parts := _parts(value)) else describe(value)

    return digest([walk(values), modules]), modules
