"""What a notebook shows: its opening notice, computed sentences, source code, and captioned figures."""

import html
import inspect
import os
import textwrap
from collections.abc import Sequence
from importlib.metadata import version
from pathlib import Path
from typing import Any

import matplotlib.pyplot as plt
import pandas as pd
from IPython.display import HTML, Image, Markdown, display

from helpers.course.exports import save_figure, save_table
from helpers.course.plots import plain_log_ticks, use_style
from helpers.course.runs.lab import Lab, edit_notice
from helpers.course.runs.profiles import MAMS
from helpers.course.runs.records import Run, ledger
from helpers.paths import PUBLISHED
from helpers.progress import TEXT_PROGRESS, notify

DIAGRAMS = Path(__file__).with_name("diagrams")
STANDS_IN = "The project's own sample stands in for"
SAMPLE_NOTICE = "SAMPLE DATA (model-written and model-labelled): not comparable with the paper"
TRAINED, REDRAWN = "trained here", "redrawn from the project's records"
DOMAIN_NAMES = {"laptop": "laptops", "rest": "restaurants"}


def say(*paragraphs: str) -> None:
    display(Markdown("\n\n".join(paragraphs)))


def introduce(lab: Lab, *others: Lab) -> None:
    """Say which profile and data the notebook runs on, and set up tables and plots."""
    use_style()
    pd.set_option("display.max_columns", 30, "display.max_rows", 120, "display.max_colwidth", 160)
    pd.set_option("display.html.use_mathjax", False)  # a dollar sign is a dollar sign
    profile, notices = lab.profile, []
    if missing := {corpus: why for each in (lab, *others) for corpus, why in each.data.missing.items()}:
        reasons = " ".join(dict.fromkeys(missing.values()))
        scope = "Recorded runs still come from the real corpora." if lab.redraws else "Nothing here tests the paper."
        notices.append(f"{STANDS_IN} {', '.join(missing)}. {scope} {reasons}")
    if lab.data.own:
        notices.append(_own_dataset_notice(lab))
    if lab.redraws:
        notices.append("Every run below is redrawn from the project's records. Nothing is trained.")
    elif profile.estimate:
        notices.append(f"Training everything in this profile takes, as a rough estimate, {profile.estimate}.")
    libraries = ", ".join(f"{name} {version(name)}" for name in ("sentiment-lab", "torch", "transformers"))
    mixed = f" Each caption says whether its runs were {TRAINED} or {REDRAWN}." * (not lab.redraws)
    say(f"**Profile `{profile.name}`**: {profile.purpose}.{mixed} ({libraries})", *(f"> ⚠️ {text}" for text in notices))
    for notice in notices if TEXT_PROGRESS in os.environ else ():
        notify(notice)


def _own_dataset_notice(lab: Lab) -> str:
    (name,) = lab.profile.domains
    told = [f"This run reads {name}. The prose describes the paper's data, and no published figure is shown."]
    told += lab.data.own.notices if lab.data.own else []
    if not (lab.profile.dataset == MAMS or lab.profile.reviews or lab.profile.domain_encoder):
        told.append("No encoder is post-trained for it unless you set `reviews` to a file of unlabelled ones.")
    return html.escape(" ".join(told), quote=False).replace("[", "&#91;")  # it quotes the reader's headings


def show_source(*helpers: Any) -> None:
    """The real source of a helper, so that the notebook needs no copy of it."""
    code = "\n\n".join(textwrap.dedent(inspect.getsource(helper)) for helper in helpers)
    say(f"```python\n{code}```")


def show_diagram(name: str) -> None:
    """One of the pictures in `diagrams/`. The first line of its source describes it for a screen reader."""
    description = (DIAGRAMS / f"{name}.dot").read_text(encoding="utf-8").splitlines()[0].removeprefix("// ")
    picture = DIAGRAMS / f"{name}.png"
    display(Image(picture.read_bytes(), width=round(plt.imread(picture).shape[1] / 1.6), alt=description))


def on_sample(lab: Lab, runs: Sequence[Run] = ()) -> bool:
    """Whether these runs or, without any, the notebook's own data come from the sample."""
    return any(run.record["sample"] for run in runs) if runs else bool(lab.data.missing)


def comparable(lab: Lab, runs: Sequence[Run] = ()) -> bool:
    """Whether results come from the papers' data, and so may stand beside published figures."""
    return not on_sample(lab, runs) and not lab.profile.dataset


def published(name: str) -> pd.DataFrame:
    """A table of figures as a paper gives them."""
    return pd.read_csv(PUBLISHED / f"{name}.csv")


def by_domain(table: pd.DataFrame) -> pd.DataFrame:
    """A table whose rows start with their domain, as one with the domains side by side."""
    parts = {str(domain): part.droplevel("domain") for domain, part in table.groupby(level="domain", sort=False)}
    return pd.concat({DOMAIN_NAMES.get(domain, domain): part for domain, part in parts.items()}, axis=1)


def _origin(run: Run) -> str:
    return REDRAWN if run.origin == "project record" else "measured here" if run.tags["domain"] == "speed" else TRAINED


def _about(lab: Lab, runs: Sequence[Run]) -> dict[str, Any]:
    """The metadata of a table or a figure, from which a run's pages sum up where their results come from."""
    models = {
        origin: sorted({run.tags["model"] for run in runs if _origin(run) == origin}) for origin in map(_origin, runs)
    }
    return {"origins": models or {"counted here from the corpus files": []}, "sample": on_sample(lab, runs)}


def caption(lab: Lab, runs: Sequence[Run] = ()) -> str:
    """The profile, models, training size, seeds and hardware behind a result."""
    parts = [SAMPLE_NOTICE] if on_sample(lab, runs) else []
    parts += [f"Dataset {lab.profile.domains[0]}"] if lab.profile.dataset else []
    if not runs:
        return ". ".join([*parts, f"Profile {lab.profile.name}; counted from the corpus files."])
    table = ledger(runs)

    def listed(column: str, separator: str = ", ") -> str:
        return separator.join(dict.fromkeys(map(str, table[column])))

    sizes = table["examples"]
    size = f"{sizes.min():,}" + f" to {sizes.max():,}" * bool(sizes.max() > sizes.min())
    recorded, origins = table["origin"] == "project record", " and ".join(dict.fromkeys(map(_origin, runs)))
    parts += [f"Profile {listed('profile')}, {origins}", listed("model")]
    if recorded.any() and not recorded.all():
        models = ", ".join(table.loc[recorded, "model"].unique())
        parts[-1] += f" ({recorded.sum()} run{'s' * int(recorded.sum() > 1)} of {models} {REDRAWN})"
    if (table["domain"] == "speed").all():
        parts.append(f"Data: {size} examples")
    else:
        parts += [f"{size} training examples", f"Seed{'s' * (table['seed'].nunique() > 1)} {listed('seed')}"]
        if table["hardware"].nunique() > 1:  # the ledger and the records name each one
            table["hardware"] = table["hardware"].mask(table["hardware"].str.contains(" thread"), "On CPUs")
    edited = list(dict.fromkeys(part for run in runs for part in run.edited))
    return ". ".join([*parts, listed("hardware", "; ")]) + "." + f" {edit_notice(edited)}" * bool(edited)


def show_table(lab: Lab, table: pd.DataFrame, name: str, runs: Sequence[Run] = ()) -> None:
    """Show the table with its caption, and save it in `tables/`."""
    save_table(lab, table, name, caption(lab, runs))
    display(table.astype(object).where(table.notna(), "–"), metadata=_about(lab, runs))
    say(f"> ⚠️ {caption(lab, runs)}" if any(run.edited for run in runs) else f"<sub>{caption(lab, runs)}</sub>")


def show_ledger(lab: Lab, name: str, runs: Sequence[Run]) -> None:
    """One line that unfolds into each run's size, kept epoch, time and hardware. It is saved in `tables/` too."""
    table = ledger(runs)
    save_table(lab, table, name, caption(lab, runs))
    summary = html.escape(f"Show the ledger of {len(table)} run{'s' * (len(table) > 1)}. {caption(lab, runs)}")
    rows = table.to_html(index=False, na_rep="–", border=0)
    display(HTML(f"<details><summary>{summary}</summary>{rows}</details>"), metadata=_about(lab, runs))


def show_figure(lab: Lab, figure: Any, name: str, title: str, runs: Sequence[Run] = ()) -> None:
    """Give the figure its title and caption, save it in `figures/`, and show it."""
    letters = round(figure.get_figwidth() * 10.5)
    figure.suptitle(textwrap.fill(title, letters))
    plain_log_ticks(figure)
    figure.draw_without_rendering()
    figure.set_layout_engine("none")
    for legend in figure.legends:  # or it would follow the picture's edge down onto the caption
        legend.set_bbox_to_anchor((0, 0, 1, 1), figure.transFigure)
    colour = "#B00020" if on_sample(lab, runs) or any(run.edited for run in runs) else "#666666"
    note = textwrap.fill(caption(lab, runs), round(1.6 * letters))
    figure.text(0.01, -0.01, note, va="top", fontsize=7.5, color=colour)
    path = save_figure(lab, figure, name)
    plt.close(figure)
    metadata = _about(lab, runs) | {"figure": path.relative_to(lab.out / "figures").as_posix()}
    display(Image(path.read_bytes(), alt=title), metadata=metadata)
