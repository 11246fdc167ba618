"""Declare that the project's records stand for the code as it is now. Run it after an edit that changes no result.

A notebook compares the code that a redrawn run would execute with these hashes, and tells the user of any edit.
"""

import json
from pathlib import Path

import helpers
from helpers.course.fingerprint import source_hash
from helpers.paths import CODE_HASHES

if __name__ == "__main__":
    package = Path(helpers.__file__).parent
    modules = {".".join(path.relative_to(package.parent).with_suffix("").parts): path for path in package.rglob("*.py")}
    hashes = {name.removesuffix(".__init__"): source_hash(path) for name, path in sorted(modules.items())}
    CODE_HASHES.write_text(json.dumps(hashes, indent=2) + "\n", encoding="utf-8")
