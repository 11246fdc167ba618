"""`sentiment-lab download`: fetch what a profile needs, ahead of a room with no network."""

from collections.abc import Callable
from functools import partial

from helpers.course.aspects.unlabelled_reviews import locate_reviews
from helpers.course.downloads import DOWNLOADS, data_folder, locate
from helpers.course.profiles import Profile, load_profile
from helpers.course.word_vectors import load_vectors
from helpers.encoders.pretrained import pretrained
from helpers.errors import LabError
from helpers.progress import notify
from helpers.reviews.model.storage import find_model


def download(profile: Profile) -> None:
    """Try everything, so that one failure does not hide the next."""
    data_folder()
    wanted: dict[str, Callable[[], object]] = {}
    if not profile.on_sample:
        wanted |= {corpus: partial(locate, corpus) for corpus in DOWNLOADS}
        wanted |= {f"{domain} reviews": partial(locate_reviews, domain) for domain in profile.domains}
    encoders = [profile.encoder, profile.sweep_encoder, profile.tweet_encoder, profile.multilingual_encoder]
    shipped = [find_model(size).encoder.partition("@")[0] for size in ("small", profile.shipped_model)]
    encoders += [profile.curve_encoder, *shipped, load_profile("quick").tweet_encoder]  # notebook 06 always shows that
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
