"""What makes each baseline that model."""

import numpy as np
import pandas as pd
import pytest
import torch
from torch.nn.utils.rnn import pack_padded_sequence, pad_packed_sequence

from helpers.course.aspects.aoa import AOA, attention_over_attention
from helpers.course.aspects.bert_dk import PairClassifier, PostTrainer
from helpers.course.aspects.mgan import MGAN, position_weights
from helpers.course.aspects.post_training import segment_pairs
from helpers.course.aspects.ram import RAM
from helpers.course.aspects.recurrent import BiLSTM
from helpers.course.aspects.tnet import TNet, proximity
from helpers.course.aspects.unlabelled_reviews import read_reviews
from helpers.course.word_vectors import WordVectors, load_vectors, words
from helpers.encoders.pretrained import pretrained
from helpers.errors import LabError
from helpers.paths import SAMPLE
from helpers.training.inference import evaluate, forward
from helpers.training.loop import fit
from helpers.training.recipe import Recipe

FIVE, SECOND_WORD = torch.ones(1, 5, dtype=torch.bool), torch.tensor([[1, 1]])
VOCABULARY = ["lovely", "dreadful", "screen", "battery", "keys", "life", "and", "the", ",", "."]


@pytest.fixture
def vectors():
    torch.manual_seed(0)
    return WordVectors.from_matrix("random", VOCABULARY, np.random.default_rng(0).normal(size=(len(VOCABULARY), 12)))


def contrasts():
    """Every sentence praises one aspect and blames another, so a blind model gets exactly half."""
    rows = []
    for first, second in [
        (a, b) for a in ("screen", "keys", "battery life") for b in ("screen", "keys", "battery life") if a != b
    ]:
        for labels in (["positive", "negative"], ["negative", "positive"]):
            one, other = ({"positive": "lovely", "negative": "dreadful"}[label] for label in labels)
            text = f"{one} {first}, and the the {other} {second}."
            for aspect, label in zip((first, second), labels, strict=True):
                rows.append((text, aspect, text.index(aspect), text.index(aspect) + len(aspect), label, text, True))
    return pd.DataFrame(rows, columns=["text", "aspect", "start", "end", "label", "sentence_id", "contrastive"])


@pytest.mark.parametrize("architecture", [RAM, AOA, MGAN, TNet])
def test_it_can_learn_to_use_the_aspect_with_frozen_vectors(architecture, vectors):
    def learns(seed):
        torch.manual_seed(seed)
        model, table = architecture(vectors, size=16), contrasts()
        model.dropout.p, before = 0, model.embedding.weight.clone()
        fit(model, pd.concat([table] * 10), table, Recipe(30, 2e-2, batch_size=24, select="accuracy", patience=12))
        assert model.embedding.weight.equal(before)
        return evaluate(model, table)["accuracy"] > 0.9

    assert any(map(learns, range(4)))  # a start can stay on the plateau at one half, and no blind model can leave it


@pytest.mark.parametrize("architecture", [RAM, AOA, MGAN, TNet])
def test_padding_changes_nothing(architecture, vectors, laptops):
    model, rows = architecture(vectors, size=8).eval(), pd.concat([contrasts().head(4), laptops["dev"].head(8)])
    alone = torch.cat([forward(model, rows.iloc[[row]]).logits for row in range(len(rows))])
    torch.testing.assert_close(forward(model, rows).logits, alone)


@pytest.mark.parametrize("lengths", [[1], [3, 1, 3], [80, 2], [7, 60, 1, 31, 7, 12, 55]])
def test_the_bilstm_computes_and_learns_as_pytorchs_packed_one(lengths):
    torch.manual_seed(0)
    ours = BiLSTM(5, 4)
    torch.manual_seed(0)
    theirs = torch.nn.LSTM(5, 4, batch_first=True, bidirectional=True)
    vectors, aim = torch.randn(len(lengths), max(lengths), 5), torch.randn(len(lengths), max(lengths), 8)
    got = ours(vectors, torch.arange(max(lengths)) < torch.tensor(lengths)[:, None])
    packed = pack_padded_sequence(vectors, lengths, batch_first=True, enforce_sorted=False)
    expected = pad_packed_sequence(theirs(packed)[0], batch_first=True)[0]
    torch.testing.assert_close(got, expected)
    torch.testing.assert_close(
        torch.autograd.grad(got, list(ours.parameters()), aim),
        torch.autograd.grad(expected, list(theirs.parameters()), aim),
        atol=1e-4,
        rtol=1e-4,
    )


def test_ram_weights_its_memory_by_distance_and_adds_the_offset(vectors):
    memory = RAM(vectors, size=8).memory(torch.ones(1, 5, 1), FIVE, SECOND_WORD)[0]
    torch.testing.assert_close(memory.T, torch.tensor([[0.8, 1, 0.8, 0.6, 0.4], [-0.2, 0, 0.2, 0.4, 0.6]]))


def test_ram_joins_three_hops_with_a_gru_cell(vectors):
    model, calls = RAM(vectors, size=8).eval(), []
    model.gru.register_forward_hook(lambda module, inputs, output: calls.append((*inputs, output)))
    forward(model, contrasts())
    assert len(calls) == 3
    assert not calls[0][1].any() and calls[1][1].equal(calls[0][2]) and calls[2][1].equal(calls[1][2])
    assert not torch.allclose(calls[0][0], calls[1][0])


def test_attention_over_attention_by_hand():
    # Columns give (1/4, 3/4) and (1/2, 1/2). Rows give (1/2, 1/2) and (3/4, 1/4), whose mean is (5/8, 3/8).
    interaction, both = torch.tensor([[[1.0, 1], [3, 1]]]).log(), torch.ones(1, 2, dtype=torch.bool)
    assert attention_over_attention(interaction, both, both)[0].tolist() == pytest.approx([11 / 32, 21 / 32])


def test_mgan_position_weights_by_hand():
    assert position_weights(FIVE, torch.tensor([[1, 2]]))[0].tolist() == [0.75, 0, 0, 0.75, 0.5]


def test_mgan_scores_each_word_pair_from_h_q_and_their_product(vectors):
    model, context, aspect = MGAN(vectors, size=4), torch.randn(1, 5, 8), torch.randn(1, 2, 8)
    h, q = context[0, 3], aspect[0, 1]
    torch.testing.assert_close(
        model.pair_scores(context, aspect)[0, 3, 1], model.word_pair(torch.cat([h, q, h * q]))[0]
    )


def test_mgan_aligns_only_aspects_that_share_a_sentence_and_differ_in_polarity(vectors):
    model, pair = MGAN(vectors, size=8).train(), contrasts().head(2)
    assert forward(model, model.prepare(pair).head(1)).extra_loss < 0, "even if the rival is in another batch"
    assert forward(model, model.prepare(pair.assign(label="positive"))).extra_loss == 0
    assert forward(model, model.prepare(pair.assign(sentence_id=["a", "b"]))).extra_loss == 0
    assert forward(model.eval(), model.prepare(pair)).extra_loss == 0


def test_mgans_alignment_loss_pushes_attention_apart(vectors):
    model = MGAN(vectors, size=8)
    model.dropout.p, rows = 0, model.prepare(contrasts().head(2))

    def distance():
        batch = model.batch(rows)
        sentence, mask = model.embed(batch["sentence"])
        attention = model.look(model.reader(sentence, mask), mask, batch["aspect"], batch["span"])[3]
        return (attention[0] - attention[1]).abs().sum().item()

    before, optimizer = distance(), torch.optim.Adam(model.parameters(), 0.05)
    for _ in range(30):
        optimizer.zero_grad()
        forward(model, rows).extra_loss.backward()
        optimizer.step()
    assert before < 0.2 and distance() > 1


def test_tnet_tailors_the_aspect_to_each_word_and_forwards_the_word_losslessly(vectors):
    model, mixed = TNet(vectors, size=1), []
    model.mix.register_forward_hook(lambda module, inputs, output: mixed.append(inputs[0]) or torch.zeros_like(output))
    states, aspect = 50 * torch.eye(2)[None], torch.eye(2)[None]
    assert model.transform(states, aspect, torch.ones(1, 2, dtype=torch.bool)).equal(states)
    torch.testing.assert_close(mixed[0][..., 2:], aspect)
    forward(model, contrasts())
    assert len(mixed) == 1 + 2
    assert model.convolution.weight.shape == (50, 2, 3)
    assert proximity(FIVE, SECOND_WORD)[0].tolist() == pytest.approx([0.975, 1, 0.975, 0.95, 0.925])


@pytest.fixture(scope="module")
def pairs():
    return segment_pairs(read_reviews(SAMPLE / "reviews/laptop.jsonl").texts, 10**6)


def test_post_training_masks_as_bert_does(tiny_bert, pairs):
    model = PostTrainer(tiny_bert)
    batch, tokenizer = (
        model.batch(pd.concat([pairs] * 10).assign(mask_seed=range(10 * len(pairs)))),
        model.encoder.tokenizer,
    )
    shown = batch["ids"][batch["masked"]]
    assert len(shown) / len(batch["ids"]) == pytest.approx(0.15, abs=0.015)
    assert (shown == tokenizer.mask_token_id).float().mean().item() == pytest.approx(0.8, abs=0.03)
    assert (shown == batch["answers"]).float().mean().item() == pytest.approx(0.1, abs=0.03)
    assert not torch.isin(batch["answers"], torch.tensor([tokenizer.cls_token_id, tokenizer.sep_token_id])).any()


def test_post_training_lowers_both_losses_and_fine_tuning_starts_from_it(tiny_bert, pairs, tmp_path):
    model = PostTrainer(tiny_bert)
    first, *_, last = fit(model, pairs, pairs, Recipe(12, 5e-3, batch_size=8, select="last")).curve
    assert last["dev_loss"] < first["dev_loss"] - 0.1
    assert last["dev_extra_loss"] < first["dev_extra_loss"] - 0.5
    model.save(tmp_path)
    loaded = PairClassifier(pretrained(str(tmp_path))).encoder.transformer
    torch.testing.assert_close(loaded.state_dict(), model.bert.bert.state_dict())


def test_the_pair_input_with_and_without_the_aspect(tiny_bert):
    model = PairClassifier(tiny_bert)
    rows = pd.DataFrame({"text": "the screen", "aspect": ["screen", ""]})
    tokens = model.encoder.tokenizer.convert_ids_to_tokens(model.batch(rows)["ids"])
    assert " ".join(tokens) == "[CLS] screen [SEP] the screen [SEP] [CLS] [SEP] the screen [SEP]"


def test_only_bert_can_be_post_trained(tiny_roberta):
    with pytest.raises(LabError, match="next-sentence"):
        PostTrainer(tiny_roberta)


@pytest.mark.parametrize("header", ["", "2 3\n"])
def test_glove_and_word2vec_text_files_load(tmp_path, header):
    (tmp_path / "vectors.txt").write_text(f"{header}good 1 2 3\nbad 4 5 6\n")
    assert load_vectors(str(tmp_path / "vectors.txt")).only(set(words("Bad!"))).matrix.tolist() == [[4, 5, 6]]
