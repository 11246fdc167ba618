"""Where each corpus comes from: `SENTIMENT_LAB_DATA` alone if it is set, else the cache, else a pinned download."""

import os
import tomllib
from dataclasses import dataclass
from pathlib import Path

import pooch
import requests

from helpers.errors import LabError
from helpers.hashing import sha256
from helpers.paths import PROJECT

TIMEOUT = (4, 30)  # seconds to connect, and to wait for the next bytes


class Unavailable(LabError):
    """A corpus is neither on this machine nor within reach."""


@dataclass(frozen=True)
class Download:
    path: str
    url: str
    sha256: str
    rebuilt: str = ""


_LISTED = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
DOWNLOADS = {corpus: [Download(**file) for file in files] for corpus, files in _LISTED.items()}


def data_folder() -> Path | None:
    """The folder that `SENTIMENT_LAB_DATA` names, if any."""
    if not (name := os.environ.get("SENTIMENT_LAB_DATA")):
        return None
    # JupyterLab starts a kernel in notebooks/, so a relative path may be meant from the project's root.
    for folder in (Path(name).expanduser(), PROJECT / name):
        if folder.is_dir():
            return folder.resolve()
    raise LabError(f"SENTIMENT_LAB_DATA is {name}, which is not a folder. Correct it, or unset it to download.")


def cache_folder() -> Path:
    return Path(os.environ.get("SENTIMENT_LAB_CACHE") or pooch.os_cache("sentiment-lab")).expanduser().resolve()


def fetch(download: Download, folder: Path) -> None:
    """Bring one file into `folder`, unless it is there with the right hash. pooch names it only once it is whole."""
    target = folder / download.path
    if download.rebuilt and target.is_file() and sha256(target) == download.rebuilt:
        return
    pooch.get_logger().setLevel("WARNING")
    try:
        downloader = pooch.HTTPDownloader(timeout=TIMEOUT)
        pooch.retrieve(download.url, f"sha256:{download.sha256}", target.name, target.parent, downloader=downloader)
    except requests.HTTPError as error:
        reason = f"the server answered {error.response.status_code}"
    except requests.RequestException:
        reason = "the connection failed"
    except ValueError:
        reason = "what arrived has the wrong hash"
    else:
        return
    raise Unavailable(f"Could not download {download.path}: {reason}. Save {download.url} as {target}.")


def locate(corpus: str) -> Path:
    """The data folder that holds every file of `corpus`."""
    own = data_folder()
    for download in DOWNLOADS[corpus]:
        if own is None:
            fetch(download, cache_folder())
        elif not (own / download.path).is_file():
            raise Unavailable(
                f"SENTIMENT_LAB_DATA lacks {download.path}. Save {download.url} as {own / download.path}."
            )
    return own or cache_folder()
