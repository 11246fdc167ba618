"""Where each corpus comes from: `SENTIMENT_LAB_DATA` alone if it is set, else the cache, else a pinned download."""

import os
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
    path: str  # below the data folder
    url: str
    sha256: str
    rebuilt: str = ""  # the hash of a known copy with the same content in other bytes


_ASC = "https://raw.githubusercontent.com/howardhsu/ASC_failure/380a817662d626ceecc2985d731efe633440ebca/asc"
_SEMEVAL = (
    "https://raw.githubusercontent.com/howardhsu/ABSA_preprocessing/"
    "2e62b4664e8c8dfa67191906cdf83642b6009c84/dataset/SemEval/14"
)
_MAMS = (
    "https://raw.githubusercontent.com/siat-nlp/MAMS-for-ABSA/"
    "cddcdb0f423b3fdb2c76b70744737abed3a00d17/data/MAMS-ATSA/raw"
)
_ARTS = (
    "https://raw.githubusercontent.com/zhijing-jin/ARTS_TestSet/"
    "bb725433ec49a89cfed221e8b0b72a6a1053282a/data/arts_testset"
)
DOWNLOADS = {
    "asc_failure": [
        Download(f"asc_failure/{name}", f"{_ASC}/{name}", digest)
        for name, digest in {
            "laptop/dev.json": "5f8ee7535f1d25fe6779df8e65bbe3f696ef2fae0c6ecb51ff005811bdbfbc5a",
            "laptop/test_contra.json": "916eb5a8711bbd9d7f037ebab8660aec4fa247e96f3c1750b8bfdf19da0ed19c",
            "laptop/test_full.json": "9d23f3d17de476dbeb77058be2232ef6caca7ee303021e20209dc6518b5c85ad",
            "laptop/train.json": "d2145051a118ddb86114554459c91ca247c7a48189f28b88b67c1e91251f61b8",
            "rest/dev.json": "5051f3c4b31c86c5d48ce3c654cc522194afacd8b87f2e0c90ebead04d8dafdd",
            "rest/test_contra.json": "0d1fdd024b2d022bb4db94e1ca3f6718ac99865ba0afe6c72b04359f7b9b5f3b",
            "rest/test_full.json": "7db632b9e004f4427341fbf66c9ee5303a5ffb10e05cb474e5d64dc46d190204",
            "rest/train.json": "c63942f9c384dc1c35a16e9cdd838622d610f1cb1ea58ef7fd095e966ed7aaa5",
        }.items()
    ],
    "semeval14": [
        Download(f"semeval14/{Path(name).name}", f"{_SEMEVAL}/{name}", digest)
        for name, digest in {
            "laptop/Laptop_Train_v2.xml": "efec2ed73b4efb83b47c697114d800149c558118884afa80362a6e975ba7248c",
            "laptop/Laptops_Test_Gold.xml": "aa3a30c9dd7e0eacf9b69e898eb4118a36c1b4f391a30a08dfc41a38d8b8745b",
            "rest/Restaurants_Test_Gold.xml": "f21509cfa37e16534cd5b2da043be487355b64ef48fe8d6aaacaeca6b49cc0fb",
            "rest/Restaurants_Train_v2.xml": "223601da1bded6caa4ef9cf91a7007578141ca6d8ed50d5a5c217565f89d2fc5",
        }.items()
    ],
    "mams": [
        Download(f"mams/{name}", f"{_MAMS}/{name}", digest)
        for name, digest in {
            "test.xml": "f1a5f53b785335e9c57a1f82b1415026f821040b9e9662a2e467d47a54f20aa9",
            "train.xml": "26ba39142b28169ebc80408294f4e27493bd1e127c6aa2e85ab4bc750bf8017a",
            "val.xml": "5b7d225e2f9482a3814f15aed04ff8323105171a47d22d9899d871c4e0ba86ca",
        }.items()
    ],
    "arts": [
        Download(f"arts/{name}", f"{_ARTS}/{name}", digest)
        for name, digest in {
            "laptop_test_enriched.json": "678c27d8f59dc5fb1c764da7691f0c965e64273642227b4e4882e27ff003b047",
            "rest_test_enriched.json": "c949b3b712fef3f1b746c77554f8ca4b086fe83b0b4a7d84313d191a3e9790f1",
        }.items()
    ],
    "sentiment140": [
        Download(
            "sentiment140/trainingandtestdata.zip",
            "https://cs.stanford.edu/people/alecmgo/trainingandtestdata.zip",
            "004a3772c8a7ff9bbfeb875880f47f0679d93fc63e5cf9cff72d54a8a6162e57",
            rebuilt="9615973fb539e1fd6894cb4d49eebb83132ba20e88411b082f842b81943d6707",
        )
    ],
}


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
        pooch.retrieve(
            download.url,
            f"sha256:{download.sha256}",
            fname=target.name,
            path=target.parent,
            downloader=pooch.HTTPDownloader(timeout=TIMEOUT),
        )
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
