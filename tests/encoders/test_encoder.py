import shutil
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st

from helpers.course.aspects.bert_dk import PairClassifier, PostTrainer
from helpers.course.tweets.classifiers import LabelWords, MaskHead, SentenceClassifier
from helpers.encoders.encoder import dropout
from helpers.encoders.hardware import cut_batches, two_at_a_time
from helpers.encoders.packing import pack
from helpers.encoders.pretrained import pretrained
from helpers.errors import LabError
from helpers.training.inference import forward, predict
from helpers.training.losses import weighted_loss

WORDS = {"negative": ["terrible"], "positive": ["great"]}


@pytest.mark.parametrize(
    ("encoder", "build"),
    [
        ("tiny_bert", PairClassifier),
        ("tiny_bert", PostTrainer),
        ("tiny_roberta", PairClassifier),
        ("tiny_roberta", partial(MaskHead, suffix=" It was <mask>")),
        ("tiny_roberta", partial(LabelWords, suffix=" It was <mask>.", words=WORDS)),
        ("tiny_xlmr", SentenceClassifier),
    ],
)
def test_packed_and_padded_batches_give_the_same_loss_and_gradients(request, laptops, encoder, build):
    model = build(request.getfixturevalue(encoder), train_embeddings=True).eval()
    rows = laptops["train"].sample(24, random_state=0).assign(second="it is fine", mask_seed=range(24))
    rows["text"] = [" ".join(text.split()[:length]) for text, length in zip(rows["text"], [1, 2, 40] * 8, strict=True)]
    assert len(model.batch(rows)["grid"]) < len(rows), "some examples must share a row"
    results = []
    for model.encoder.pad_to in (None, 160):  # packed, then the library's own padded forward
        model.zero_grad()
        logits, extra, _ = forward(model, rows, bf16=False)
        loss = weighted_loss(logits, torch.arange(24) % 2, torch.arange(1.0, 25)) + extra
        loss.backward()
        results.append({"loss": loss} | {name: p.grad for name, p in model.named_parameters() if p.grad is not None})
    assert len(results[0]) > 35
    torch.testing.assert_close(*results, rtol=1e-4, atol=1e-5)


@pytest.mark.parametrize("examples", [1, 7])
def test_the_rows_that_round_up_a_bf16_batch_change_nothing(tiny_bert, laptops, monkeypatch, examples):
    model, rows, results = PairClassifier(tiny_bert).eval(), laptops["train"].head(examples), []
    for multiple in (1, 32):
        monkeypatch.setattr("helpers.encoders.encoder.ROUND", multiple)
        model.zero_grad()
        logits = forward(model, rows, bf16=True).logits
        logits.float().square().sum().backward()
        results.append([logits, *(p.grad for p in model.parameters() if p.grad is not None)])
    torch.testing.assert_close(*results, rtol=0.02, atol=1e-4)


@given(st.lists(st.integers(1, 40), min_size=1, max_size=40))
def test_every_token_has_a_cell_of_its_own_in_its_examples_row(lengths):
    batch = pack([[7] * length for length in lengths])
    assert len(batch["ids"]) == len(batch["cell"].unique()) == (batch["grid"] >= 0).sum() == sum(lengths)
    assert batch["grid"].flatten()[batch["cell"]].equal(batch["example"])
    row = batch["cell"] // max(lengths)
    assert row.equal(row[batch["first"]][batch["example"]])
    assert batch["position"].tolist() == [place for length in lengths for place in range(length)]


def test_dropout_keeps_its_rate_its_scale_and_torchs_seed():
    torch.manual_seed(1)
    first, second = dropout(torch.ones(200_001), 0.1), dropout(torch.ones(200_001), 0.1)
    assert (first == 0).float().mean().item() == pytest.approx(0.1, abs=0.003)
    assert first.max().item() == pytest.approx(1 / 0.9)
    assert ((first == 0) & (second == 0)).float().mean().item() == pytest.approx(0.01, abs=0.001)
    torch.manual_seed(1)
    assert dropout(torch.ones(200_001), 0.1).equal(first)


def test_the_packed_encoder_drops_out_wherever_the_library_does(tiny_bert, laptops):
    model = PairClassifier(tiny_bert).train()
    batch = model.batch(laptops["dev"].head(4))
    dropouts = [module for module in model.encoder.modules() if isinstance(module, torch.nn.Dropout)]
    assert len(dropouts) == 7
    for active in [*dropouts, None]:
        for module in dropouts:
            module.p = 0.5 * (module is active)
        same = model.encoder(batch, batch["first"]).equal(model.encoder(batch, batch["first"]))
        assert same == (active is None)


def test_bf16_gives_nearly_the_same_answers(tiny_bert, laptops):
    model = PairClassifier(tiny_bert)
    exact, rough = (predict(model, laptops["dev"], bf16)["confidence"] for bf16 in (False, True))
    assert 0 < (exact - rough).abs().max() < 0.02


def test_a_text_past_the_encoders_limit_is_refused_not_cut(tiny_bert, laptops):
    with pytest.raises(LabError, match="this encoder reads 512"):
        predict(PairClassifier(tiny_bert), laptops["dev"].head(1).assign(text="the " * 600))


def test_pickled_weights_are_never_loaded(tiny_bert, tmp_path):
    folder = shutil.copytree(tiny_bert.folder, tmp_path / "model")
    (folder / "model.safetensors").rename(folder / "pytorch_model.bin")
    with pytest.raises(LabError, match="pickled weights are never loaded"):
        pretrained(str(folder))


@given(st.lists(st.integers(0, 3_000), max_size=60))
def test_batches_hold_every_text_in_order_and_exceed_their_size_by_one_text_at_most(lengths):
    batches = cut_batches(lengths, torch.device("cpu"), 1_000)
    assert [number for batch in batches for number in batch] == list(range(len(lengths)))
    assert all(sum(lengths[number] for number in batch[1:]) <= 1_000 for batch in batches)


def test_two_workers_get_equal_shares():
    assert list(map(len, cut_batches([90] * 28, torch.device("cpu"), 1_000))) == [7, 7, 7, 7]


def test_two_batches_at_a_time_keep_their_order_their_errors_and_the_callers_threads():
    before, cpu = torch.get_num_threads(), torch.device("cpu")
    torch.set_num_threads(2)
    try:
        read = list(two_at_a_time(lambda number: (number, torch.get_num_threads()), range(5), cpu))
        assert read == [(number, 1) for number in range(5)]
        with pytest.raises(ZeroDivisionError):
            list(two_at_a_time(lambda number: 1 / number, [1, 0, 1], cpu))
        with ThreadPoolExecutor() as pool:
            assert torch.get_num_threads() == pool.submit(torch.get_num_threads).result() == 2
    finally:
        torch.set_num_threads(before)
