"""The prompts, and AutoPrompt's two searches on a language model into which an answer was planted."""

import json
from functools import partial

import pytest
import torch
from transformers import AutoModelForMaskedLM

from helpers.course.tweets import autoprompt
from helpers.course.tweets.autoprompt import Search, find_label_words, find_triggers
from helpers.course.tweets.classifiers import LabelWords, MaskHead
from helpers.course.tweets.sentiment140 import as_table
from helpers.errors import LabError
from helpers.training.inference import evaluate, forward

WORDS = {"negative": ["terrible"], "positive": ["great"]}
TRIGGER = 321


def test_label_words_sum_the_language_models_own_probabilities(tiny_roberta):
    model = LabelWords(tiny_roberta, " It was <mask>.", {"negative": ["terrible"], "positive": ["great", "was"]}).eval()
    tokenizer = model.encoder.tokenizer
    ids = torch.tensor(
        [[0, *model.token_numbers("fine day It was"), tokenizer.mask_token_id, *model.token_numbers("."), 2]]
    )
    probability = tiny_roberta.load(AutoModelForMaskedLM)(ids).logits[ids == tokenizer.mask_token_id][0].softmax(-1)
    expected = torch.stack([probability[group].sum() for group in model.words])
    torch.testing.assert_close(
        forward(model, as_table(["fine day"], ["positive"], [1]), False).logits[0].exp(), expected
    )


def test_label_words_keep_full_precision_in_bf16(tiny_roberta, tweets):
    model, scores = LabelWords(tiny_roberta, " It was <mask>.", WORDS).eval(), []
    model.lm_head.decoder.register_forward_hook(lambda module, inputs, output: scores.append(output))
    forward(model, tweets.head(2), bf16=True)
    assert scores[0].dtype == torch.float32


def test_the_head_reads_the_prompts_mask_even_if_the_tweet_spells_one(tiny_roberta):
    model = MaskHead(tiny_roberta, "</s> this sentence sentiment is <mask>")
    batch = model.batch(as_table(["a <mask> b", ""], ["positive"] * 2, [1, 2]))
    ends = torch.tensor([batch["first"][1], len(batch["ids"])])
    assert (batch["suffix"] + model.mask_at).equal(ends - 2)
    assert batch["ids"][ends - 2].tolist() == [model.encoder.tokenizer.mask_token_id] * 2
    assert batch["ids"][batch["suffix"]].tolist() == [model.encoder.tokenizer.sep_token_id] * 2


@pytest.mark.parametrize(
    ("encoder", "suffix", "word", "cause"),
    [
        ("tiny_roberta", " It was.", "great", "exactly once"),
        ("tiny_roberta", " <mask>", "zyxwv", "a mask holds one"),
        ("tiny_bert", " <mask>", "great", "RoBERTa or XLM-R"),
    ],
)
def test_an_impossible_prompt_is_refused(request, encoder, suffix, word, cause):
    with pytest.raises(LabError, match=cause):
        LabelWords(request.getfixturevalue(encoder), suffix, WORDS | {"positive": [word]})


class Planted(LabelWords):
    """Along axis 0 the mask's vector holds the text's feeling, as loudly as the triggers' axis 1 lets it through."""

    def __init__(self, start, opened):
        super().__init__(start, " It was <mask>.", WORDS)
        self.opened, (self.terrible,), (self.great,) = opened, *self.words
        table = self.lm_head.decoder.weight.data  # tied to the input embeddings
        table[:, 1] = 0
        table[self.terrible, 0], table[self.great, 0], table[TRIGGER, 1] = -2, 2, 3

    def transformed(self, batch):
        embedded = self.encoder.transformer.get_input_embeddings()(batch["ids"])
        gate = sum(embedded[batch["suffix"] + slot, 1] for slot in range(self.mask_at)) + self.opened
        feeling = embedded[batch["first"] + 1, 0] * gate + 0.1  # with the gate shut, everything is positive
        return feeling[:, None] * torch.eye(32)[0]


@pytest.fixture
def table():
    return as_table([" great", " terrible"] * 24, ["positive", "negative"] * 24, list(range(48)))


def test_the_label_word_search_finds_the_planted_words(tiny_roberta, table):
    model = Planted(tiny_roberta, opened=1)
    model.words = [[10], [11]]
    negative, positive = find_label_words(model, table, 5)
    assert (negative[0], positive[0]) == (model.terrible, model.great)
    assert len({*negative, *positive}) == 10


@pytest.mark.parametrize("side", [-1, 1])
def test_label_words_that_the_model_would_never_write_are_passed_over(tiny_roberta, table, side):
    model, rare = Planted(tiny_roberta, opened=1), list(range(400, 405))
    model.lm_head.decoder.weight.data[rare, 0] = 3 * side
    model.lm_head.decoder.bias.data[rare] = -100
    model.words = find_label_words(model, table, 5)
    assert [group[0] for group in model.words] == [model.terrible, model.great]
    assert evaluate(model, table, False)["accuracy"] == 1


def test_the_gradient_finds_the_planted_trigger_among_hundreds_with_one_try(tiny_roberta, table):
    model = Planted(tiny_roberta, opened=0)
    frozen = {name: value.clone() for name, value in model.state_dict().items()}
    assert evaluate(model, table, False)["accuracy"] == 0.5
    trail = find_triggers(model, table, table, Search(rounds=3, candidates=1, batches=1))
    assert [line["dev_accuracy"] for line in trail] == [0.5, 1, 1, 1]
    assert model.suffix.count(TRIGGER) == 1 and trail[1]["suffix"] == trail[3]["suffix"], "only a strict gain counts"
    torch.testing.assert_close(model.state_dict(), frozen, rtol=0, atol=0)


def test_an_interrupted_search_carries_on(tiny_roberta, tweets, tmp_path, monkeypatch):
    def search(rounds, checkpoint=None):
        model = LabelWords(tiny_roberta, " It was <mask>.", WORDS)
        trail = find_triggers(model, tweets, tweets.head(20), Search(rounds, 4, 1), checkpoint)
        return [line | {"seconds": None} for line in trail]

    unbroken, _ = search(4), search(2, tmp_path / "trail")
    done, one_round = [], autoprompt._round
    monkeypatch.setattr(autoprompt, "_round", lambda *arguments: done.append(arguments[-1]) or one_round(*arguments))
    assert search(4, tmp_path / "trail") == unbroken
    assert done == [3, 4]


def test_a_resumed_search_counts_the_seconds_of_its_earlier_rounds(tiny_roberta, tweets, tmp_path):
    def search(rounds):
        splits = {"train": tweets, "dev": tweets.head(20)}
        build = partial(LabelWords, tiny_roberta, " It was <mask>.", WORDS)
        return autoprompt.autoprompt(splits, tmp_path, build, Search(rounds, 4, 1))[1]

    search(1)
    saved = tmp_path / "triggers.json"
    saved.write_text(json.dumps([line | {"seconds": 10**6} for line in json.loads(saved.read_text())]))
    assert search(2)["seconds"] // 10**6 == 2
