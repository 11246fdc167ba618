"""Declare that the project's records stand for the code as it is now. Run it only after an edit that changes no result.

A notebook compares the helpers with these hashes, and names any edit beside each redrawn result.
"""

import json

from helpers.course.runs.identity import code_hashes
from helpers.paths import CODE_HASHES

if __name__ == "__main__":
    CODE_HASHES.write_text(json.dumps(code_hashes(), indent=2) + "\n", encoding="utf-8")
