"""What makes one run the same as another: its settings, its data, and the code that it will execute.

Code is read from the objects in memory and not from their files. So a class written in a notebook cell counts, an
edit counts from the moment that it is loaded, and a changed comment does not count.
"""

import dataclasses
import hashlib
import inspect
import json
import sys
import sysconfig
from collections.abc import Iterator
from functools import cached_property, partial
from types import CodeType, FunctionType, MethodType, ModuleType
from typing import Any

import numpy as np
import pandas as pd

_LIBRARY_FOLDERS = tuple(sysconfig.get_path(name) for name in ("stdlib", "platstdlib", "purelib", "platlib"))
# These cannot change a result.
_PLUMBING = {"errors", "files", "team", "progress", "training.checkpoint", "training.hardware"}


def digest(value: Any) -> str:
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()


def table_hash(table: pd.DataFrame | pd.Series) -> str:
    return hashlib.sha256(pd.util.hash_pandas_object(table, index=False).to_numpy().tobytes()).hexdigest()


def describe(value: Any) -> Any:
    """Settings as JSON, for the record. A dataclass field that takes no part in comparisons is left out."""
    if value is None or isinstance(value, bool | int | float | str):
        return value
    if isinstance(value, type | FunctionType):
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
    if _is_editable(type(value).__module__) or hasattr(value, "state_dict"):  # or a torch loss, with its settings
        return dict(getattr(value, "__dict__", {}))
    return {}


def _is_editable(module: str) -> bool:
    """Ours or the user's, as opposed to a library's."""
    package, _, rest = module.partition(".")
    if package in ("helpers", "__main__"):
        return rest not in _PLUMBING
    file = getattr(sys.modules.get(module), "__file__", None)
    return file is not None and not file.startswith(_LIBRARY_FOLDERS) and "site-packages" not in file


def _nested(code: CodeType) -> Iterator[CodeType]:
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _nested(constant)


def _inside_function(function: FunctionType) -> list[Any]:
    codes = list(_nested(function.__code__))
    names = sorted({name for code in codes for name in code.co_names})
    used = [function.__globals__[name] for name in names if name in function.__globals__]
    for module in used:  # grows as it goes, to follow `package.module.function`
        if isinstance(module, ModuleType) and _is_editable(module.__name__):
            members = [vars(module)[name] for name in names if name in vars(module)]
            used += [member for member in members if not any(member is known for known in used)]
    steps = [(code.co_code.hex(), code.co_names) for code in codes]
    constants = [None if item == function.__doc__ else item for code in codes for item in code.co_consts]
    enclosed = [cell.cell_contents for cell in function.__closure__ or ()]
    return [steps, constants, function.__defaults__, function.__kwdefaults__, enclosed, used]


def _inside(value: Any) -> list[Any]:
    """The objects that `value` holds or uses."""
    if isinstance(value, FunctionType) and _is_editable(value.__globals__.get("__name__", "")):
        return _inside_function(value)
    if isinstance(value, type):
        members = vars(value).items() if _is_editable(value.__module__) else ()
        own = [item for item in members if not item[0].startswith("__") or inspect.isfunction(item[1])]
        return [value.__name__, value.__bases__, own]
    if isinstance(value, ModuleType | CodeType):
        return []
    if isinstance(value, partial):
        return [value.func, value.args, value.keywords]
    if isinstance(value, MethodType):
        return [value.__func__, value.__self__]
    if isinstance(value, property):
        return [value.fget]
    if isinstance(value, cached_property):
        return [value.func]
    if isinstance(value, classmethod) and _is_editable(value.__module__):
        return [value.__func__]
    if isinstance(value, dict):
        return list(value.items())
    if isinstance(value, list | tuple):
        return list(value)
    if callable(value) and hasattr(value, "__wrapped__"):
        return [value.__wrapped__]
    return [type(value), _state(value)] if _is_editable(type(value).__module__) or _state(value) else []


def fingerprint(*values: Any) -> str:
    """A hash of the values, and of all the code of ours or the user's that they can reach."""
    seen: dict[int, Any] = {}  # holds on to each object, so that its id is not used again

    def walk(value: Any) -> Any:
        if isinstance(value, ModuleType):
            return value.__name__
        if isinstance(value, type | FunctionType):
            if id(value) in seen:
                return value.__name__
            seen[id(value)] = value
        parts = _inside(value)
        return [walk(part) for part in parts] if parts else describe(value)

    return digest(walk(values))
