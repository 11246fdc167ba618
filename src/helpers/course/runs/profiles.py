"""The profiles of `profiles.toml`, with a notebook's parameters laid over them."""

import math
import os
import re
import sys
import tomllib
from dataclasses import dataclass, field, fields, replace
from pathlib import Path
from types import GenericAlias
from typing import Any, get_args, get_origin

from helpers.errors import LabError

MAMS, SAMPLE_TWEETS = "mams", "sample tweets"
Defaults = dict[str, dict[str, Any]]  # for each setting, its value in `quick` and in any profile that has another


@dataclass(frozen=True)
class Profile:
    name: str
    purpose: str
    on_sample: bool  # read data/sample/ and nothing else
    may_fall_back: bool  # train on the sample where a corpus is out of reach
    recorded: bool  # show the committed records, and train only when asked to
    redraw: tuple[str, ...]  # long experiments that are shown from the `full` records instead
    estimate: str  # how long all of its training takes, if that calls for a warning
    max_sentences: int  # in each split; 0 keeps all
    seeds: tuple[int, ...]
    train_embeddings: bool  # whether an encoder's word embeddings learn too

    dataset: str  # "mams" or a labelled file, which then is the only domain; empty takes SemEval-2014
    domains: tuple[str, ...]
    reviews: str  # the user's own file of reviews; {domain} is filled in
    word_vectors: str  # a GloVe or word2vec text file, or a gensim download; empty trains word2vec on the reviews
    recurrent_size: int  # of LSTM states, and of word vectors that we train
    recurrent_epochs: int
    encoder: str
    domain_encoder: str  # weights that are post-trained already; {domain} is filled in
    post_training_words: int  # or all that the reviews hold
    post_training_rank: int  # of the adapters that post-training learns; 0 trains the encoder's own weights
    learning_rate: float
    epochs: int  # plain training, manual weights and focal loss
    arw_epochs: int  # ARW and its control
    one_seed: tuple[str, ...]  # the slow rows, as "domain: method", that get only the first of the seeds

    # Numbers of tweets include the tenth that is kept for development. 0 means all.
    tweet_encoder: str
    multilingual_encoder: str
    held_out_tweets: int
    svm_tweets: int  # in Table 1's main rows
    svm_samples: tuple[int, ...]  # the seeds that draw them
    word2vec_size: int
    word2vec_epochs: int
    fine_tune_tweets: int
    fine_tune_epochs: int
    fine_tune_rate: float
    fine_tune_batch: int  # over all processes together
    fine_tune_warmup: float  # the share of the steps over which the rate rises, to fall after; 0 keeps it constant
    fine_tune_checks: int  # on the development set, in each epoch
    fine_tune_seeds: tuple[int, ...]
    few_tweets: int  # in Table 3

    shipped_model: str  # that notebooks 08 to 10 and 13 try out
    rebuild: tuple[str, ...]  # the shipped models that notebooks 08 and 13 train afresh

    own: dict[str, Any] = field(hash=False)  # the notebook's own settings, which read like the others

    def __getattr__(self, name: str) -> Any:
        return self.own[name] if name != "own" and name in self.own else object.__getattribute__(self, name)

    def seeds_of(self, domain: str, method: str = "plain") -> tuple[int, ...]:
        """The seeds of a row, which `one_seed` may cut to the first."""
        return self.seeds[:1] if f"{domain}: {method}" in self.one_seed else self.seeds


SETTINGS: dict[str, Any] = {setting.name: setting.type for setting in fields(Profile)[1:-1]}
_ASSIGNED = re.compile(r"^(\w+) *[:=]", re.MULTILINE)
_CHOICES = {"domains": ("laptop", "rest"), "rebuild": ("small", "base", "large", "multilingual")}
_LONG_ASPECT_RUNS = ("recipes", "post_training", "bert_dk", "sweep", "ablation", "control", "opinions")
_CHOICES |= {"redraw": (*_LONG_ASPECT_RUNS, "large_svms", "learning_curve")}
# The least value of a setting, where "above 0" is not the rule. ARW first acts in its second epoch.
_LEAST = {
    r".*seeds|svm_samples|max_sentences|gammas|fine_tune_(tweets|warmup)|.*_rank|speed_examples|distilled_reviews": 0,
    r"epsilons": -1,
    r"(arw|sweep|demo)_epochs": 2,
    r"(svm|few|lexicon)_tweets|.*_sizes": 10,
}


def as_bool(name: str, value: object) -> bool:
    """papermill passes `true` and `no` as text, and any text but the empty one would count as true."""
    word = str(value).lower()
    if word not in ("true", "yes", "1", "false", "no", "0"):
        raise LabError(f"{name} must be true or false, not {value!r}.")
    return word in ("true", "yes", "1")


def _one(name: str, kind: type, value: object) -> Any:
    if kind is bool:
        return as_bool(name, value)
    try:
        parsed = kind(str(value).strip())
    except ValueError:
        raise LabError(f"{name} takes {'whole ' * (kind is int)}numbers, not {value!r}.") from None
    if name in _CHOICES and parsed not in _CHOICES[name]:
        raise LabError(f"{name} can hold {', '.join(_CHOICES[name])}; not {value!r}.")
    least = next((least for names, least in _LEAST.items() if re.fullmatch(names, name)), None)
    if kind is not str and not (math.isfinite(parsed) and (parsed > 0 if least is None else parsed >= least)):
        raise LabError(f"{name} must be {'above 0' if least is None else f'at least {least}'}, not {value!r}.")
    return parsed


def _parse(name: str, kind: Any, value: Any) -> Any:
    """A setting in its own type. A list may be typed as `1,2,3`."""
    if get_origin(kind) is not tuple:
        return _one(name, kind, value)
    items = value if isinstance(value, list | tuple | range) else str(value).strip("[]()").replace(",", " ").split()
    if not items and name not in ("redraw", "rebuild", "one_seed"):
        raise LabError(f"{name} needs at least one value.")
    return tuple(dict.fromkeys(_one(name, get_args(kind)[0], item) for item in items))


def _refuse_unknown_parameters() -> None:
    """papermill only warns of a misspelt parameter. It sets them in a cell that follows the notebook's defaults."""
    cells = getattr(sys.modules["__main__"], "In", [])  # IPython's list of the cells that have run
    for number, cell in enumerate(cells):
        if cell.startswith("# Parameters\n") and (known := _ASSIGNED.findall("\n".join(cells[:number]))):
            if unknown := [name for name in _ASSIGNED.findall(cell) if name not in known and "PAPERMILL" not in name]:
                raise LabError(
                    f"This notebook has no parameter {unknown[0]!r}. It has: {', '.join(dict.fromkeys(known))}."
                )
            return


def load_profile(
    name: str | None = None, defaults: Defaults | None = None, sample_tweets: bool = False, **changes: Any
) -> Profile:
    """The named profile, else `SENTIMENT_LAB_PROFILE`, else `quick`. A change of `None` changes nothing.

    With `sample_tweets`, the numbers of tweets in `quick` are those that the sample can supply.
    """
    _refuse_unknown_parameters()
    name, kinds = name or os.environ.get("SENTIMENT_LAB_PROFILE") or "quick", dict(SETTINGS)
    profiles = tomllib.loads(Path(__file__).with_name("profiles.toml").read_text(encoding="utf-8"))
    if name not in (names := [each for each in profiles if each != SAMPLE_TWEETS]):
        raise LabError(f"There is no profile {name!r}. Choose from: {', '.join(names)}.")
    for setting, own in (defaults or {}).items():
        usual = own["quick"]
        kinds[setting] = GenericAlias(tuple, type(usual[0])) if isinstance(usual, list) else type(usual)
        for each, value in own.items():
            profiles[each][setting] = value
    if unknown := [setting for setting in changes if setting not in kinds]:
        raise LabError(f"There is no setting {unknown[0]!r}. The settings are: {', '.join(kinds)}.")
    values = profiles[name] | (profiles[SAMPLE_TWEETS] if sample_tweets and name == "quick" else {})
    values |= {setting: value for setting, value in changes.items() if value is not None}
    if changes.get("seeds") is not None:  # seeds that are asked for go to every row
        values["one_seed"] = []
    while "like" in values:
        values = profiles[values.pop("like")] | values
    values = {setting: _parse(setting, kinds[setting], value) for setting, value in values.items()}
    profile = Profile(name, own={setting: values.pop(setting) for setting in defaults or {}}, **values)
    if not profile.dataset:
        return profile
    if changes.get("domains") is not None:
        raise LabError("domains chooses among SemEval's, and dataset replaces those. Set only one of the two.")
    dataset = MAMS if profile.dataset.lower() == MAMS else profile.dataset
    return replace(profile, dataset=dataset, domains=(Path(dataset).name,))


def check_request(
    profile: Profile, changes: dict[str, Any], recompute: object, require_real: object
) -> tuple[bool, bool]:
    """Refuse options that contradict the profile. Returns whether to redraw records, and whether data must be real."""
    redraws = not as_bool("recompute", recompute) and profile.recorded
    real = as_bool("require_real", require_real)
    changed = [name for name, value in changes.items() if value is not None and name not in ("domains", "seeds")]
    if redraws and changed:
        raise LabError(f"The {profile.name} profile shows recorded runs. To change {changed[0]}, add --train.")
    if real and profile.on_sample:
        raise LabError(f"The {profile.name} profile reads only the sample. Drop --require-real, or use quick.")
    return redraws, real
