"""`sentiment-lab download`: fetch what a profile needs, ahead of a room with no network."""

from collections.abc import Callable
from functools import partial

from helpers.course.aspects.unlabelled_reviews import locate_reviews
from helpers.course.downloads import DOWNLOADS, data_folder, locate
from helpers.course.runs.profiles import Profile, load_profile
from helpers.course.word_vectors import load_vectors
from helpers.encoders.pretrained import pretrained
from helpers.errors import LabError
from helpers.progress import notify
from helpers.reviews.model.storage import DEFAULT, MULTILINGUAL, find_model

FOR_REBUILDS = ("apps", "mabsa")  # only the shipped models' teachers and tests read these


def download(profile: Profile) -> None:
    """Try everything, so that one failure does not hide the next."""
    data_folder()
    wanted: dict[str, Callable[[], object]] = {}
    if not profile.on_sample:
        rebuilds = profile.rebuild and not profile.recorded
        wanted |= {corpus: partial(locate, corpus) for corpus in DOWNLOADS if rebuilds or corpus not in FOR_REBUILDS}
        wanted |= {f"{domain} reviews": partial(locate_reviews, domain) for domain in profile.domains}
    models = ["small", profile.shipped_model, *[DEFAULT, MULTILINGUAL] * (not profile.on_sample)]
    encoders = [profile.encoder, profile.tweet_encoder, profile.multilingual_encoder]
    encoders += [find_model(name).encoder.partition("@")[0] for name in models]
    encoders += [load_profile("quick").tweet_encoder]  # notebook 06 always shows that
    wanted |= {name: partial(pretrained, name) for name in encoders}
    if profile.word_vectors:
        wanted[profile.word_vectors] = partial(load_vectors, profile.word_vectors)
    failed = []
    for name, fetch in wanted.items():
        try:
            fetch()
            notify(f"ready    {name}")
        except LabError as error:
            failed.append(name)
            notify(f"missing  {name}: {error}")
    if failed:
        raise LabError(f"Still missing: {', '.join(failed)}. The lines above say what to put where.")
