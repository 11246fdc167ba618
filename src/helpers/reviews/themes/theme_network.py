"""A small sentence encoder, fine-tuned to say which kind of problem an opinion in its context is about.

`scripts/train_themes.py` trains its adapters and heads.
"""

from collections.abc import Iterable, Sequence
from functools import cache, partial

import numpy as np
import pandas as pd
import torch
from safetensors.torch import load_file
from torch import Tensor, nn
from transformers import AutoModel

from helpers.encoders import lora
from helpers.encoders.encoder import Encoder
from helpers.encoders.hardware import cut_batches, prepare_for_inference, two_at_a_time
from helpers.encoders.packing import Batch
from helpers.encoders.pretrained import find_pretrained
from helpers.process import best_device
from helpers.reviews.cleaning import clean
from helpers.reviews.model import windows
from helpers.reviews.themes.context import WORDS, Passage
from helpers.reviews.themes.kinds import theme_of_kind, weights_file
from helpers.training.classifier import Classifier

RANK, SHARPNESS = 16, 8.0  # of the adapters, and the length of a vector as the heads see it
FADING = 40  # characters from the opinion, at which a word of the context weighs about a third


class ThemeNetwork(Classifier):
    """An opinion is three vectors: the means over its own words, over its aspect, and over the words around them."""

    reads_once = True

    def __init__(self, encoder: str, kinds: Sequence[str]) -> None:
        super().__init__(kinds)
        start = find_pretrained(encoder)
        self.encoder = Encoder(start.load(AutoModel), start.tokenizer())
        self.remove_dropout()
        lora.add_adapters(self.encoder.transformer, RANK)
        self.kind, self.bare = nn.Linear(3 * self.encoder.width, len(kinds)), nn.Linear(self.encoder.width, 1)

    def batch(self, rows: pd.DataFrame) -> Batch:
        """Each text once. `weights` says how much each token counts in each of a row's three vectors."""
        texts = {text: number for number, text in enumerate(dict.fromkeys(each.text for each in rows["passage"]))}
        batch = windows.tokenize_in_windows(
            self.encoder, [windows.Passage(n, clean(text)) for text, n in texts.items()]
        )
        is_own = batch["text"] == torch.tensor([texts[each.text] for each in rows["passage"]])[:, None]
        start, end = torch.tensor([(each.words, each.aspect) for each in rows["passage"]])[..., None].unbind(2)
        gaps = torch.maximum(start + 1 - batch["end"], batch["start"] + 1 - end).clamp(min=0)
        weights = torch.cat([gaps == 0, torch.exp(gaps.amin(1, keepdim=True).clamp(max=20 * FADING) / -FADING)], dim=1)
        return batch | {"weights": (weights + 1e-3) * is_own[:, None]}

    def read(self, batch: Batch) -> tuple[Tensor, Tensor, Tensor]:
        """The unit vectors, the logits of the kinds, and the logit that the words are bare of any reason."""
        vectors = nn.functional.normalize((batch["weights"] @ self.encoder(batch, batch["wanted"])).float(), dim=-1)
        return vectors, self.kind(SHARPNESS * vectors.flatten(1)), self.bare(SHARPNESS * vectors[:, WORDS])[:, 0]


@cache
def _load(encoder: str) -> ThemeNetwork:
    with torch.random.fork_rng(devices=[]):
        network = ThemeNetwork(encoder, list(theme_of_kind().index))
    network.load_state_dict(load_file(weights_file(encoder)), strict=False)
    prepare_for_inference(network.eval().requires_grad_(False).to(best_device()).encoder, None)
    return network


@torch.inference_mode()
def _read(network: ThemeNetwork, rows: pd.DataFrame) -> list[np.ndarray]:
    batch = {name: values.to(network.kind.weight.device) for name, values in network.batch(rows).items()}
    return [each.cpu().numpy() for each in network.read(batch)]


def read_passages(passages: Iterable[Passage], network: ThemeNetwork | str) -> list[np.ndarray]:
    """What `read` gives, for each. A shipped network goes by the name of its encoder."""
    network = _load(network) if isinstance(network, str) else network
    number, distinct = pd.Series(list(passages), dtype=object).factorize()
    order = np.array(sorted(range(len(distinct)), key=lambda at: (len(distinct[at].text), distinct[at].text)))
    rows = pd.DataFrame({"passage": distinct[order]})
    texts = pd.Series([each.text for each in rows["passage"]], dtype=object)
    lengths, device = texts.map(len).mask(texts.duplicated(), 0).tolist(), network.kind.weight.device
    parts = two_at_a_time(partial(_read, network), [rows.iloc[some] for some in cut_batches(lengths, device)], device)
    return [np.concatenate(each)[order.argsort()[number]] for each in zip(*parts, strict=True)]
