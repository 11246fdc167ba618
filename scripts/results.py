"""Fill the pages of results with figures from the run records. With --check, fail if they are out of date.

A function below writes the text between `<!-- figures: its_name -->` and `<!-- end -->`. A sentence that draws a
conclusion first `require`s it of the records, so a new run stops this script and cannot make the sentence false.
"""

import json
import re
import sys
import textwrap
from collections.abc import Callable, Sequence
from math import inf
from typing import Any

import pandas as pd

from helpers.course.benchmark import rates, spread
from helpers.course.claims import FAILS, HOLDS, rule
from helpers.course.models.scorecard import matches, scorecard, scorecard_table, side_by_side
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
EMBEDDINGS = "roberta-large embeddings"
ASPECT_MODELS = [f"aspects, {name}" for name in ("MiniLM", "RoBERTa-base", "RoBERTa-large")]
TABLE4 = pd.read_csv(PUBLISHED / "arw_table4.csv").set_index(["domain", "published model", "method", "split"])
OPINION_ROWS = ["tags alone", "span head", "longer training", "all corpora", "corpus tokens"]
OPINION_ROWS += ["single sentences", "weight averaging", "distillation"]
OPINION_MODELS = ["small", "base", "large", "multilingual"]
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
    rows = {}
    for name, figure, most in zip(["roberta-large", "xlm-roberta-large"], theirs, ["all", "half the"], strict=True):
        for own in (runs("tweets", f"fine-tuning, {method}", name) for method in ("raw", f"{most} tweets")):
            rows[f"{name}, {ledger(own)['examples'].max():,}"] = own, figure
    return tweet_table("Encoder and training tweets", rows)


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
    own = [run for method in [*ASPECT_MODELS, "aspects, SemEval only"] for run in runs("both", method)]
    scores = scorecard_table(scorecard(own)).fillna("")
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
        for method in METHODS:
            own, control = on_arts(domain, method), on_arts(domain, "control")
            lead = "" if method == "control" else with_interval(difference(own, control), signed=True)
            rows.append([name, method, with_seeds(score(own)), lead])
    return table(["Domain", "Method", "ARTS score", "Minus the control"], rows)


def ablation() -> str:
    def both_domains(method: str, kind: str) -> pd.DataFrame:
        own = matches(runs("both", method)).query("split.str.endswith(@kind)")
        return own.assign(sentence_id=own["split"] + own["sentence_id"])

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
    sides = [matches(runs("laptop", method)) for method in ("one pass", "pair input")]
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


def tested(*names: str, how: str = "") -> pd.DataFrame:
    """The models' scores in their tests. A caption describes their training runs instead."""
    for name in names:
        runs("opinions" if name in OPINION_MODELS else "both", name)
    return scorecard([run for name in names for run in RUNS if run.tags["method"] == f"{name}{how or ', tested'}"])


def whole_reviews() -> str:
    scores = tested(*ASPECT_MODELS, *OPINION_MODELS).query("measure in @MEASURES")
    scores = scores[scores["method"].isin(OPINION_MODELS) | ~scores["measure"].str.contains("triplet")]
    scores = pd.concat(rows for _, rows in scores.groupby("set", sort=False))
    cells = side_by_side(scores.assign(row=scores["set"] + ", " + scores["method"]), "row", "measure")
    rows = list(cells[list(MEASURES)].fillna("").itertuples())
    return table(["Test set and model", *map(str.capitalize, MEASURES)], rows)


def opinion_models_on_given_aspects() -> str:
    scores = scorecard_table(tested(*OPINION_MODELS)).fillna("")
    return table(["Model", *scores.columns], list(scores.itertuples()))


def opinion_ablation() -> str:
    scores = scorecard([run for method in OPINION_ROWS for run in runs("opinions", method)])
    heads = {"unseen dev: triplet": "Triplets", "unseen dev: complaint": "Complaints"}
    heads |= {"oats dev: complaint": "Complaints, hotels and courses", "given dev": "Given aspects"}
    return table(["Row", *heads.values()], list(side_by_side(scores, "method", "split")[list(heads)].itertuples()))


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
    exact, rows = tested(*OPINION_MODELS).set_index(["method", "split"])["value"], []
    for name in OPINION_MODELS:
        coarse = [tested(name, how=f", tested in {bits}").set_index("split")["value"] for bits in ("bf16", "int8")]
        rows.append([name, *(f"{max(0, (exact[name] - scores).max()):.2f}" for scores in coarse)])
    return table(["Model", "Largest loss in bf16", "Largest loss in int8"], rows, caption=False)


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


def _speed(part: str) -> tuple[Any, str]:
    measured = json.loads((PROJECT / "benchmarks" / "speed.json").read_bytes())
    return measured[part], f"\n\n<sub>{measured['hardware']}.</sub>"


def whole_jobs() -> str:
    names = {"encoder": "`predict` on whole reviews", "given": "Given aspects, against the `pipeline`"}
    names["demo"] = "The demo, seconds"
    rows = [
        [name, measure, with_interval(result)]
        for part, name in names.items()
        for measure, result in _speed(part)[0].items()
    ]
    return table(["Job", "Measure", "Median (lowest to highest)"], rows, caption=False) + _speed("demo")[1]


def sizes() -> str:
    tools = ["analyze", "audit", "train", "predict", "analyze_reviews"]
    rows = [
        [
            row["texts"],
            f"{row['rows']:,}",
            round(row["words"]),
            *(f"{row[tool]:.1f}" for tool in tools),
            f"{row['peak_mb'] / 1024:.1f}",
        ]
        for part in ("small_files", "large_file")
        for row in _speed(part)[0]
    ]
    heads = ["Texts", "Rows", "Words in each", *(f"`{tool}`" for tool in tools), "GB for `analyze`"]
    return table(heads, rows, caption=False) + _speed("large_file")[1]


def themes() -> str:
    measured = json.loads((PROJECT / "benchmarks" / "themes.json").read_bytes())
    rows = [
        [
            name,
            own.get("complaints", ""),
            *map(own["default"].get, ["placed", "b_cubed", "other"]),
            own["taught"]["placed"],
        ]
        for name, own in (measured["files"] | {"Mean": measured["mean"]}).items()
    ]
    heads = [
        "File",
        "Complaints",
        "Placed, %",
        "B-cubed F1",
        "In `other`, %",
        f"Placed with {measured['examples']} examples, %",
    ]
    return table(heads, rows, caption=False) + f"\n\n<sub>{measured['hardware']}.</sub>"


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


def require(holds: bool, sentence: str) -> str:
    if not holds:
        sys.exit(f"The records no longer bear this out, so reword it in scripts/results.py: {sentence}")
    return sentence


def aspect_findings() -> list[str]:
    def lead(first: str, second: str, domain: str) -> dict[str, Any]:
        return difference(*(judged(runs(domain, method, DK), "contrastive") for method in (first, second)))

    plain = runs("laptop", "plain", DK)
    sides = [judged(plain, split).drop(columns=["run", "settings"]) for split in ("full", "contrastive")]
    fall = mean_gap(*(side.assign(right=100 * (side["prediction"] == side["label"])) for side in sides), "right")
    weighted, longer = (lead(method, "plain", "laptop") for method in (FREE, "control"))
    level, elsewhere = (lead(FREE, "control", domain) for domain in DOMAINS)
    behind, ahead = (
        difference(*(by_rewrite_group(judged(runs(domain, method, DK), "ARTS")) for method in ("ARW", "control")))
        for domain in DOMAINS
    )
    rulings = [rule(each, 0, inf, papers_size=True).kind for each in (behind, ahead)]
    once = difference(*control_judged()["contrastive"])
    cost = [ledger(runs("laptop", method))["seconds"].median() for method in ("pair input", "one pass")]
    return [
        require(fall["low"] > 0, "**The failure is real.** ")
        + f"On laptop sentences with two opinions, the paper's BERT model loses {with_interval(fall)} points.",
        require(
            level["low"] < 0 < min(level["high"], longer["low"]),
            "**Training longer gains about as much there as re-weighting.** ",
        )
        + f"The paper's method, {FREE}, wins back {with_interval(weighted)} of those points. But it also trains "
        f"longer, and that alone wins back {with_interval(longer)}. On restaurants the method differs from "
        f"such training by {with_interval(elsewhere, signed=True)}"
        + (", and its seeds disagree." if min(elsewhere["seeds"]) < 0 < max(elsewhere["seeds"]) else "."),
        require(
            rulings == [FAILS, HOLDS], "**On a harder test, the weights help on restaurants and harm on laptops.** "
        )
        + "On rewritten sentences, ARW with Contra differs from training as long by "
        f"{with_interval(ahead, signed=True)} and {with_interval(behind, signed=True)} points. Every seed agrees, "
        f"but the restaurants' leads range from {min(ahead['seeds']):.0f} to {max(ahead['seeds']):.0f}.",
        require(
            once["low"] < 0 < once["high"] and cost[0] > cost[1],
            "**Reading a sentence once is faster, and not clearly better.** ",
        )
        + f"Our own design trains {cost[0] / cost[1]:.1f} times as fast as the paper's. On those sentences it differs "
        f"by {with_interval(once, signed=True)} points.",
    ]


def tweet_findings() -> list[str]:
    def lead(first: str, second: str, split: str, *model: str) -> dict[str, Any]:
        return difference(*(judged(runs("tweets", method, *model), split) for method in (first, second)))

    more = lead("SVM, 50000 cleaned", "SVM, 10000 cleaned", "held-out", EMBEDDINGS)
    prompt = lead("curve, 20, prompt, label words", "curve, 20, fine-tuning", "test")
    ours = score(judged(runs("tweets", "fine-tuning, all tweets"), "test"))
    theirs = pd.read_csv(PUBLISHED / "tweets_table2.csv")["published accuracy"][0]
    return [
        require(ours["low"] < theirs < ours["high"], "**The score on tweets repeats.** ")
        + f"RoBERTa-large, trained once on all the tweets, has an accuracy of {with_interval(ours)}. The "
        f"published figure is {theirs:.1f}.",
        require(more["low"] > 0, "**More data does not confuse the SVM**, though its paper says so. ")
        + f"Five times as many tweets add {with_interval(more)} points on held-out ones.",
        require(prompt["low"] > 0, "**Prompts help when examples are few.** ")
        + f"With 20 tweets, in one run, a prompt leads fine-tuning by {with_interval(prompt)} points.",
    ]


def product_findings() -> list[str]:
    old, new = tested(ASPECT_MODELS[1], "base").query("split == 'unseen: complaint'").to_dict("records")
    training = speed_ratios("training").loc["Trainer, bf16"]
    judging = speed_ratios("judging").loc["sorted pipeline, bf16"]
    return [
        require(old["high"] < new["low"], "**A model must find whole opinions, and not only aspects.** ")
        + f"In real reviews of products that are new to it, a model of aspects finds {old['recall']:.0f}% of the "
        f"complaints. The shipped `base` finds {new['recall']:.0f}%, for an F1 of {with_interval(new)}.",
        require(min(training["low"], judging["low"]) > 1, "**On a CPU we are faster than the usual tools.** ")
        + f"In bf16 we train {training['value']:.1f} times as fast as the `Trainer` of transformers, and judge "
        f"{judging['value']:.1f} times as fast as its `pipeline` with sorted batches.",
    ]


def headlines() -> str:
    wrapper = textwrap.TextWrapper(120, "- ", "  ", break_on_hyphens=False)
    return "\n".join(map(wrapper.fill, aspect_findings() + tweet_findings() + product_findings()))


def filled(block: re.Match[str]) -> str:
    used.clear()
    write: Callable[[], str] = globals()[block[1]]
    return f"<!-- figures: {block[1]} -->\n{write()}\n<!-- end -->"


if __name__ == "__main__":
    for page in (PROJECT / "README.md", PROJECT / "docs/results.md", PROJECT / "benchmarks/README.md"):
        old = page.read_text(encoding="utf-8")
        new = re.sub(r"<!-- figures: (\w+) -->.*?<!-- end -->", filled, old, flags=re.DOTALL)
        if "--check" not in sys.argv:
            page.write_text(new, encoding="utf-8")
        elif new != old:
            sys.exit(f"{page.relative_to(PROJECT)} differs from the run records. Run: python scripts/results.py")
