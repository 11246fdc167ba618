"""Fill the README and docs/results.md with figures from the run records. With --check, fail if they are out of date.

A function below writes the text between `<!-- figures: its_name -->` and `<!-- end -->`.
"""

import json
import re
import sys
import textwrap
from collections.abc import Callable, Sequence
from typing import Any

import pandas as pd
from helpers.course.one_pass.scorecard import scorecard, scorecard_table, with_arts_groups
from helpers.course.opinions.scorecard import given_aspects, opinion_scores, side_by_side

from helpers.course.benchmark import rates, spread
from helpers.course.runs.records import Run, curves, ledger, predictions, project_runs
from helpers.evaluation.formatting import with_interval
from helpers.evaluation.intervals import difference, mean_gap, score
from helpers.evaluation.metrics import by_rewrite_group
from helpers.evaluation.opinions import MEASURES
from helpers.evaluation.pooling import pooled_gain
from helpers.paths import PROJECT, PUBLISHED

RUNS = project_runs("full")
DOMAINS = {"laptop": "Laptops", "rest": "Restaurants"}
RECURRENT, DK, FREE = ["RAM", "AOA", "MGAN", "TNet"], "bert-base-uncased DK", "ARW without Contra"
METHODS = ["plain", "manual weights", "focal loss", "control", "ARW", "ARW, manual start", FREE]
EMBEDDINGS, SIZES = "roberta-large embeddings", ["small", "base", "large"]
TABLE4 = pd.read_csv(PUBLISHED / "arw_table4.csv").set_index(["domain", "published model", "method", "split"])
OPINION_ROWS = ["tags alone", "span head", "longer training", "all corpora", "corpus tokens"]
OPINION_ROWS += ["single sentences", "weight averaging", "distillation"]
OPINION_MODELS, EARLIER_BASE = ["small", "base", "large", "multilingual"], "base of notebook 08"
used: list[Run] = []  # by the block that is being written


def runs(domain: str, method: str, *models: str) -> list[Run]:
    found = [run for run in RUNS if (run.tags["domain"], run.tags["method"]) == (domain, method)]
    found = [run for run in found if not models or run.tags["model"] in models]
    used.extend(found)
    return found


def judged(own: list[Run], split: str) -> pd.DataFrame:
    return predictions(own).query("split == @split")


def accuracy(own: list[Run], split: str) -> str:
    return with_seeds(score(judged(own, split)))


def with_seeds(result: dict[str, Any]) -> str:
    each = ", ".join(f"{value:.1f}" for value in result["seeds"])
    return with_interval(result) + f"<br><sub>{each}</sub>" * (len(result["seeds"]) > 1)


def gap(first: list[Run], second: list[Run], split: str) -> str:
    return with_interval(difference(judged(first, split), judged(second, split)), signed=True)


def seeds(*groups: list[Run]) -> str:
    """How many seeds the runs have, in words. One sentence speaks for all the groups, so they have to agree."""
    [count] = {len({run.tags["seed"] for run in own}) for own in groups}
    return {1: "one seed", 2: "two seeds", 3: "three seeds"}.get(count, f"{count} seeds")


def fall(own: list[Run]) -> str:
    sides = [judged(own, split).drop(columns=["run", "settings"]) for split in ("full", "contrastive")]
    return with_interval(mean_gap(*(s.assign(right=100 * (s["prediction"] == s["label"])) for s in sides), "right"))


def published(domain: str, model: str, method: str) -> str:
    figures = [TABLE4["published accuracy"].get((domain, model, method, split)) for split in ("full", "contrastive")]
    return " / ".join(f"{figure:.2f}" for figure in figures if figure)


def table(heads: Sequence[str], rows: Sequence[Sequence[Any]], caption: bool = True) -> str:
    lines = ["| " + " | ".join(map(str, row)) + " |" for row in [heads, ["---"] * len(heads), *rows]]
    if caption:
        runs_table = ledger(used)
        sizes = " to ".join(dict.fromkeys(f"{size:,}" for size in runs_table["examples"].agg(["min", "max"])))
        cpus = " and ".join(sorted({re.sub(r"( [\d.]+GHz)?,.*", "", name) for name in runs_table["hardware"]}))
        lines += ["", f"<sub>{', '.join(runs_table['model'].unique())}. {sizes} examples. {cpus}.</sub>"]
    return "\n".join(lines)


def recurrent() -> str:
    rows = [
        [name, model, accuracy(own, "full"), accuracy(own, "contrastive"), published(domain, model, "plain")]
        for domain, name in DOMAINS.items()
        for model in RECURRENT
        for own in [runs(domain, "plain", model)]
    ]
    return table(["Domain", "Model", "Full test", "Contrastive", "Published: full / contrastive"], rows)


def recurrent_recipes() -> str:
    rows = []
    for domain, name in DOMAINS.items():
        theirs, ours = (runs(domain, method, *RECURRENT) for method in ("ABSA-PyTorch", "plain"))
        dev, full = (
            [judged(own, split).drop(columns=["run", "settings"]) for own in (theirs, ours)]
            for split in ("dev", "full")
        )
        best = 100 * curves(theirs).groupby(["model", "seed"])["watched_accuracy"].max().mean()
        gaps = [with_interval(gap, signed=True) for gap in (difference(*dev, "paper_mf1"), difference(*full))]
        rows.append([name, *gaps, f"{best - score(full[0])['value']:+.1f}"])
    heads = ["Development MF1, theirs minus ours", "Full test, theirs minus ours"]
    return table(["Domain", *heads, "What picking on the test set would add to theirs"], rows)


def bert_dk() -> str:
    rows = []
    for domain, name in DOMAINS.items():
        for method in METHODS:
            own, control = runs(domain, method, DK), runs(domain, "control", DK)
            seen = judged(own, "contrastive train")
            row = [name, method, len(own), accuracy(own, "full"), accuracy(own, "contrastive")]
            row.append("" if method == "control" else gap(own, control, "contrastive"))
            rows.append(
                [
                    *row,
                    round((seen["prediction"] != seen["label"]).sum() / len(own)),
                    published(domain, "BERT-DK", method),
                ]
            )
    heads = ["Domain", "Method", "Seeds", "Full test", "Contrastive", "Contrastive, minus the control"]
    return table([*heads, "Unlearnt", "Published: full / contrastive"], rows)


def tweet_table(first_head: str, rows: dict[str, tuple[list[Run], Any]]) -> str:
    cells = [
        [name, accuracy(own, "test"), accuracy(own, "held-out"), f"{theirs:.2f}" if theirs else ""]
        for name, (own, theirs) in rows.items()
    ]
    return table([first_head, "Test", "Held-out", "Published test"], cells)


def svms() -> str:
    paper = pd.read_csv(PUBLISHED / "tweets_table1.csv").query("text == 'cleaned' and positions")
    theirs = paper.set_index(["features", "tweets"])["published accuracy"]
    rows = {"word2vec, 10,000": (runs("tweets", "SVM, 10000 cleaned", "word2vec-1024"), theirs["word2vec", 10_000])}
    for size, figure in theirs["embeddings"].sort_index().items():
        rows[f"Embedding layer, {size:,}"] = runs("tweets", f"SVM, {size} cleaned", EMBEDDINGS), figure
    return tweet_table("Features and tweets", rows | {"TF-IDF, all": (runs("tweets", "SVM, all cleaned"), None)})


def fine_tuning() -> str:
    theirs = pd.read_csv(PUBLISHED / "tweets_table2.csv")["published accuracy"]
    models = zip(["roberta-large", "xlm-roberta-large"], theirs, strict=True)
    return tweet_table("Encoder", {name: (runs("tweets", "fine-tuning, raw", name), figure) for name, figure in models})


def prompts() -> str:
    theirs = pd.read_csv(PUBLISHED / "tweets_table3.csv").set_index("method")["published accuracy"]
    methods = [
        *theirs.index,
        "prompt, label words",
        "AutoPrompt",
        "zero-shot, the paper's prompt",
        "zero-shot, plain prompt",
    ]
    return tweet_table(
        "Method", {name: (runs("tweets", name, "roberta-large", EMBEDDINGS), theirs.get(name)) for name in methods}
    )


def learning_curve() -> str:
    methods = ["fine-tuning", "prompt, new head", "prompt, label words"]
    rows = [
        [f"{size:,}", *(accuracy(runs("tweets", f"curve, {size}, {method}"), "test") for method in methods)]
        for size in (20, 100, 1_000)
    ]
    return table(
        ["Tweets", *methods],
        [[0, "", "", accuracy(runs("tweets", "zero-shot, plain prompt", "roberta-base"), "test")], *rows],
    )


def one_pass() -> str:
    own = [run for method in [*SIZES, "base, SemEval only"] for run in runs("both", method)]
    scores = scorecard_table(scorecard(predictions(own))).fillna("")
    best = TABLE4["published accuracy"].groupby(["split", "domain"]).max()
    theirs = [" / ".join(f"{figure:.2f}" for figure in best[split]) for split in ("full", "contrastive")]
    return table(
        ["Model", *scores.columns], [*scores.itertuples(), ["The paper's best, published", *theirs, *[""] * 4]]
    )


def pooled() -> str:
    rows = []
    for method in METHODS[4:]:
        own = [run for name in (method, "control") for domain in DOMAINS for run in runs(domain, name, DK)]
        for split, title in [("contrastive", "Contrastive"), ("full", "Full test")]:
            gain = pooled_gain(judged(own, split), method, "control")
            wide = with_interval(gain["with training"], signed=True) if gain["with training"] else "too few seeds"
            rows.append([method, title, with_interval(gain, signed=True), wide])
    return table(["Minus the control, both domains", "Test set", "Luck of the sentences", "And of training"], rows)


def arts() -> str:
    def on_arts(domain: str, method: str) -> pd.DataFrame:
        return by_rewrite_group(judged(runs(domain, method, DK), "ARTS"))

    rows = []
    for domain, name in DOMAINS.items():
        recorded = {
            run.tags["method"] for run in RUNS if run.tags["domain"] == domain and "ARTS" in run.record["predictions"]
        }
        for method in filter(recorded.__contains__, METHODS):
            own, compared = on_arts(domain, method), method != "control" and "control" in recorded
            lead = with_interval(difference(own, on_arts(domain, "control")), signed=True) if compared else ""
            rows.append([name, method, own["seed"].nunique(), with_seeds(score(own)), lead])
    return table(["Domain", "Method", "Seeds", "ARTS score", "Minus the control"], rows)


def ablation() -> str:
    def both_domains(method: str, kind: str) -> pd.DataFrame:
        own = predictions(runs("both", method)).query("split.str.endswith(@kind)")
        own = own.assign(sentence_id=own["split"] + own["sentence_id"])
        return with_arts_groups(own)

    pairs = [("one pass", "pair input"), ("joined sentences", "LoRA"), ("ARW", "careless typing")]
    rows = [
        [
            f"{new}, minus {old}",
            *(
                with_interval(difference(both_domains(new, kind), both_domains(old, kind)), signed=True)
                for kind in ("contrastive", "ARTS")
            ),
        ]
        for new, old in pairs
    ]
    return table(["Step", "Contrastive", "ARTS score"], rows)


def control_judged() -> dict[str, list[pd.DataFrame]]:
    """For each kind of test set, the predictions of one pass and those of the pair model."""
    sides = [with_arts_groups(predictions(runs("laptop", method))) for method in ("one pass", "pair input")]
    return {kind: [own[own["split"] == f"laptop {kind}"] for own in sides] for kind in ("full", "contrastive", "ARTS")}


def one_pass_control() -> str:
    test_sets, rows = control_judged().values(), []
    for side, method in enumerate(["one pass", "pair input"]):
        cost = ledger(runs("laptop", method))
        figures = [with_seeds(score(sides[side])) for sides in test_sets]
        kept = ", ".join(f"{epoch:g}" for epoch in cost["kept epoch"])
        rows.append([method, *figures, kept, f"{cost['seconds'].median() / 60:.0f}"])
    rows.append(["difference", *(with_interval(difference(*sides), signed=True) for sides in test_sets), "", ""])
    return table(["Input", "Full test", "Contrastive", "ARTS score", "Kept epochs", "Minutes on one core"], rows)


def tested(*names: str) -> list[Run]:
    """The models' tests on whole reviews. A caption describes their training runs instead."""
    for name in names:
        runs("opinions" if name in OPINION_MODELS else "both", name.split()[0])
    return [run for name in names for run in RUNS if run.tags["method"] == f"{name}, tested"]


def whole_reviews() -> str:
    scores = opinion_scores(tested("small of notebook 08", EARLIER_BASE, "large of notebook 08", *OPINION_MODELS))
    scores = scores.query("measure != 'accuracy'")
    scores = scores[scores["method"].isin(OPINION_MODELS) | ~scores["measure"].str.contains("triplet")]
    scores = pd.concat(rows for _, rows in scores.groupby("set", sort=False))
    cells = side_by_side(scores.assign(row=scores["set"] + ", " + scores["method"]), "row", "measure")
    rows = list(cells[list(MEASURES)].fillna("").itertuples())
    return table(["Test set and model", *map(str.capitalize, MEASURES)], rows)


def opinion_models_on_given_aspects() -> str:
    scores = scorecard_table(given_aspects(tested(*OPINION_MODELS))).fillna("")
    return table(["Model", *scores.columns], list(scores.itertuples()))


def opinion_ablation() -> str:
    own = [run for method in OPINION_ROWS for run in runs("opinions", method)]
    scores = opinion_scores(own).assign(column=lambda rows: rows["set"] + ": " + rows["measure"])
    heads = {"unseen dev: triplet": "Triplets", "unseen dev: complaint": "Complaints"}
    heads |= {"oats dev: complaint": "Complaints, hotels and courses", "given dev: accuracy": "Given aspects"}
    return table(["Row", *heads.values()], list(side_by_side(scores, "method", "column")[list(heads)].itertuples()))


def speed_ratios(job: str, ours: str = "ours, bf16") -> pd.DataFrame:
    measured = rates(*runs("speed", job))
    return spread(measured.rdiv(measured[ours], axis=0))


def speed_table(job: str, heads: list[str], ours: str = "ours, bf16") -> str:
    each, ratios = spread(rates(*runs("speed", job))), speed_ratios(job, ours)
    rows = [[name, with_interval(each.loc[name]), with_interval(ratios.loc[name])] for name in each.index]
    return table(heads, rows)


def training_speed() -> str:
    return speed_table("training", ["Training", "Examples a second", "Ours in bf16 ÷ this"])


def judging_speed() -> str:
    return speed_table("judging", ["Judging", "Aspects a second", "Ours in bf16 ÷ this"])


def precision() -> str:
    def scores(method: str) -> pd.Series:
        return scorecard(predictions(runs("both", method))).set_index("split")["value"]

    rows = [
        [size, *(f"{(scores(size) - scores(f'{size} in {name}')).max():.2f}" for name in ("bf16", "int8"))]
        for size in SIZES
    ]
    return table(["Model", "Largest loss in bf16", "Largest loss in int8"], rows, caption=False)


def opinion_precision() -> str:
    def f1(method: str) -> pd.Series:
        return opinion_scores(runs("opinions", method)).query("set == 'unseen'").set_index("measure")["value"]

    rows = [
        [
            size,
            *(f"{max(0, *f1(f'{size}, tested') - f1(f'{size}, tested in {name}')):.2f}" for name in ("bf16", "int8")),
        ]
        for size in ("small", "base")
    ]
    return table(["Finding opinions", "Largest loss of F1 in bf16", "In int8"], rows, caption=False)


def opinion_speed() -> str:
    return speed_table("opinions", ["Finding opinions", "Reviews a second", "`small` in fp32 ÷ this"], "small, fp32")


def onnx_runtime() -> str:
    measured = json.loads((PROJECT / "benchmarks" / "onnx_runtime.json").read_bytes())
    rows = [
        [encoder, who, f"{run['speed']:.2f}", f"{run['error']:.1f}", f"{run['by_batch']:.1f}"]
        for encoder, own in measured["encoders"].items()
        for who, run in own.items()
    ]
    heads = ["Encoder", "Run by", "Speed ÷ ours in fp32", "Error, %", "Change with the batch, %"]
    note = f"{measured['reviews']} reviews. ONNX Runtime {measured['onnxruntime']}. {measured['hardware']}."
    return table(heads, rows, caption=False) + f"\n\n<sub>{note}</sub>"


def analyze_profile() -> str:
    measured = json.loads((PROJECT / "benchmarks" / "analyze_profile.json").read_bytes())
    ratios = [[name, with_interval(ratio | {"seeds": []})] for name, ratio in measured["ratios"].items()]
    tables = [table(["Precision", "The command's rate ÷ the pipeline's"], ratios, caption=False)]
    tables.append(table(["Stage", "Share of the time, %"], list(measured["shares"].items()), caption=False))
    note = f"<sub>{measured['model']}. {measured['examples']:,} examples. {measured['hardware']}.</sub>"
    return "\n\n".join([*tables, note])


def large_files() -> str:
    measured = json.loads((PROJECT / "benchmarks" / "analyze_scale.json").read_bytes())
    rows = [
        [
            f"{run['reviews']:,}",
            round(run["seconds"]),
            round(run["seconds_without_model"]),
            run["peak_mb"],
            run["report_kb"],
        ]
        for run in measured["runs"]
    ]
    words = measured["runs"][-1]["mean_words"]
    note = f"<sub>{measured['model']}. Reviews of {words} words. {measured['hardware']}.</sub>"
    return (
        table(["Reviews", "Seconds", "Without the model", "Peak memory, MB", "Report, kB"], rows, caption=False)
        + f"\n\n{note}"
    )


def themes() -> str:
    measured = json.loads((PROJECT / "benchmarks" / "themes.json").read_bytes())
    rows = [
        [name, measured[part]["named"]["of"], *map(with_interval, measured[part].values())]
        for part, name in {"dev": "Development", "test": "Test"}.items()
    ]
    note = f"<sub>{measured['encoder']}, not trained. {measured['hardware']}.</sub>"
    return table(["Set", "Opinions", "Named", "Three named", "Discovered"], rows, caption=False) + f"\n\n{note}"


def svm_solver() -> str:
    measured = json.loads((PROJECT / "benchmarks" / "svm_solver.json").read_bytes())
    rows = [
        [
            name,
            run["seconds"],
            f"{run['seconds'] / measured['Newton']['seconds']:.1f}",
            f"{100 * run['best_dev_accuracy']:.1f}",
        ]
        for name, run in measured.items()
        if isinstance(run, dict)
    ]
    note = f"<sub>{measured['features']}. {measured['examples']:,} examples. {measured['hardware']}.</sub>"
    return table(["Solver", "Seconds", "÷ Newton", "Best development accuracy"], rows, caption=False) + f"\n\n{note}"


def headlines() -> str:
    plain, free, control = (runs("laptop", method, DK) for method in ("plain", FREE, "control"))
    rest_plain, *rest_longer = (runs("rest", method, DK) for method in ("plain", FREE, "control"))
    rest = [gap(own, rest_plain, "contrastive") for own in rest_longer]
    manual_start = runs("rest", "ARW, manual start", DK)
    larger, smaller = (runs("tweets", f"SVM, {size} cleaned", EMBEDDINGS) for size in (50_000, 10_000))
    curve = {
        size: gap(
            *(runs("tweets", f"curve, {size}, {name}") for name in ("prompt, label words", "fine-tuning")), "test"
        )
        for size in (20, 1000)
    }
    ours = [score(judged(runs("both", "base"), f"{domain} contrastive"))["value"] for domain in DOMAINS]
    once = with_interval(difference(*control_judged()["contrastive"]), signed=True)
    pair, one_pass = (runs("laptop", method) for method in ("pair input", "one pass"))
    cheaper = ledger(pair)["seconds"].median() / ledger(one_pass)["seconds"].median()
    theirs = TABLE4["published accuracy"].groupby(["split", "domain"]).max()["contrastive"]
    training, judging = (speed_ratios(job)["value"] for job in ("training", "judging"))
    papers_recipe = training["the paper's recipe, fp32"]
    baselines = [runs(domain, "plain", *RECURRENT) for domain in DOMAINS]
    falls = list(map(fall, baselines))
    unaided = opinion_scores(tested(EARLIER_BASE, "base")).set_index(["method", "set", "measure"])
    old, new = (unaided.loc[name, "unseen", "complaint"] for name in (EARLIER_BASE, "base"))
    points = f"""
    **The failure is real.** On sentences with two opinions, the paper's four recurrent models lose {falls[0]} points on
    laptops and {falls[1]} on restaurants. BERT-DK loses {fall(plain)} on laptops. Each is the mean of
    {seeds(*baselines, plain)}.

    **Training longer gains about as much as re-weighting.**
    On those laptop sentences, the paper's ARW without Contra gains
    {gap(free, plain, "contrastive")} points on BERT-DK. But it trains for ten epochs against four, and ten epochs with
    no weights gain {gap(control, plain, "contrastive")}. On restaurants the two gain {rest[0]} and {rest[1]}. Each is
    the mean of {seeds(plain, free, control, rest_plain, *rest_longer)}. Of ARW's three variants, only the manual start
    clearly leads that control, and only on restaurants, by {gap(manual_start, rest_longer[1], "contrastive")}.

    **More data does not confuse the SVM.** With RoBERTa-large's embeddings, going from 10,000 tweets to 50,000 changes
    held-out accuracy by {gap(larger, smaller, "held-out")} points, in the mean of {len(larger)} samples.

    **Prompts help when tweets are few.** With 20 tweets, roberta-base with label words leads fine-tuning by {curve[20]}
    test points, and with 1,000 by {curve[1000]}. That is one seed.

    **Our own design does not clearly beat its control either.** A model that reads the sentence once leads a pair model
    by {once} points on contrastive laptop sentences, when both are roberta-base at their best epoch
    ({seeds(pair, one_pass)}). It trains {cheaper:.1f} times as fast.
    With extra training data, notebook 08's `base` (one seed)
    scores {ours[0]:.1f} on laptops and {ours[1]:.1f} on restaurants. The paper's best published figures are
    {theirs["laptop"]:.1f} and {theirs["rest"]:.1f}.

    **Judging given aspects is the easy part.** Left to read real reviews of unseen products, that model finds
    {old["recall"]:.0f}% of the sentences with a complaint, for an F1 of {with_interval(old)}. The shipped
    `base` (one seed), which finds whole opinions, finds {new["recall"]:.0f}%, for {with_interval(new)}.

    **A CPU is enough.** With both in bf16, we train BERT-base {training["Trainer, bf16"]:.1f} times as fast as the
    `Trainer` of transformers, and judge {judging["sorted pipeline, bf16"]:.1f} times as fast as its `pipeline` with
    sorted batches. Against the paper's padded recipe in fp32, training is {papers_recipe:.0f} times as fast.
    """
    wrapper = textwrap.TextWrapper(120, "- ", "  ", break_on_hyphens=False)
    return "\n".join(wrapper.fill(" ".join(point.split())) for point in points.split("\n\n"))


def filled(block: re.Match[str]) -> str:
    used.clear()
    write: Callable[[], str] = globals()[block[1]]
    return f"<!-- figures: {block[1]} -->\n{write()}\n<!-- end -->"


if __name__ == "__main__":
    for page in (PROJECT / "README.md", PROJECT / "docs" / "results.md"):
        old = page.read_text(encoding="utf-8")
        new = re.sub(r"<!-- figures: (\w+) -->.*?<!-- end -->", filled, old, flags=re.DOTALL)
        if "--check" not in sys.argv:
            page.write_text(new, encoding="utf-8")
        elif new != old:
            sys.exit(f"{page.name} differs from the run records. Run: python scripts/results.py")
