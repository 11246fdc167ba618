"""How much faster the training loop is than the paper's recipe. Run it on an idle machine.

Both contenders train the same encoder on the same random batches of 32 laptop examples, in turns.
"""

import argparse
import json
import statistics
import time
from pathlib import Path

import pandas as pd
import torch
from transformers import AutoModelForSequenceClassification

from helpers.data.aspects import POLARITIES
from helpers.lab.notebook import Lab
from helpers.lab.records import environment
from helpers.models.bert import PairClassifier
from helpers.models.pretrained import Pretrained, pretrained
from helpers.training.inference import describe_hardware, device_of
from helpers.training.loop import fit
from helpers.training.recipe import Recipe


def papers_recipe(start: Pretrained, rows: pd.DataFrame, device: torch.device) -> float:
    """Seconds for the library's own model in fp32, with every example padded to 100 tokens."""
    model = AutoModelForSequenceClassification.from_pretrained(start.folder, num_labels=3).to(device).train()
    tokenizer, optimizer = start.tokenizer(), torch.optim.AdamW(model.parameters(), 3e-5)
    started = time.perf_counter()
    for first in range(0, len(rows), 32):
        batch = rows.iloc[first : first + 32]
        pairs = batch["aspect"].tolist(), batch["text"].tolist()
        inputs = tokenizer(*pairs, padding="max_length", truncation=True, max_length=100, return_tensors="pt")
        labels = torch.tensor([POLARITIES.index(label) for label in batch["label"]])
        loss = model(**inputs.to(device), labels=labels.to(device)).loss
        loss.backward()
        torch.nn.utils.clip_grad_norm_(model.parameters(), 1.0)
        optimizer.step()
        optimizer.zero_grad()
        loss.item()  # waits for a GPU
    return time.perf_counter() - started


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--encoder", default="google-bert/bert-base-uncased")
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--steps", type=int, default=3, help="in each round")
    parser.add_argument("--out", type=Path, help="a JSON file for the result")
    options = parser.parse_args()
    start, train = (
        pretrained(options.encoder),
        Lab("quick", ["asc_failure"], require_real=True).data.splits("laptop")["train"],
    )

    rounds = []
    for seed in range(options.rounds):
        rows, model = train.sample(32 * options.steps, random_state=seed), PairClassifier(start)
        # Ours goes first, so that the baseline too has the allocator settings that the loop makes.
        ours = fit(model, rows, rows.head(1), Recipe(1, 3e-5, select="last")).seconds
        rounds.append({"ours": len(rows) / ours, "paper": len(rows) / papers_recipe(start, rows, device_of(model))})
    ratios = [turn["ours"] / turn["paper"] for turn in rounds]
    result = {"encoder": start.name, "hardware": describe_hardware(model), "steps": options.steps} | environment()
    result |= {"examples_per_second": rounds, "median_ratio": statistics.median(ratios), "ratios": ratios}
    print(json.dumps(result, indent=1))
    if options.out:
        options.out.write_text(json.dumps(result, indent=1) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
