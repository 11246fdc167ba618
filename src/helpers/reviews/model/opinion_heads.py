"""The two small networks that turn token vectors into opinions: where one stands, and what it is about."""

import torch
from torch import Tensor, nn

HIDDEN = 128
WIDEST = 14  # tokens in an opinion
REACH = 24  # tokens on each side of an opinion in which its aspect is looked for


class SpanScorer(nn.Module):
    """Scores every run of up to `WIDEST` tokens as an opinion, from its first token, its last and its width."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.ends = nn.Linear(width, 2 * HIDDEN)
        self.widths = nn.Parameter(torch.zeros(WIDEST, HIDDEN))
        self.score = nn.Linear(HIDDEN, 1)
        nn.init.constant_(self.score.bias, -5.0)  # about one run in two hundred is an opinion

    def forward(self, vectors: Tensor, text: Tensor) -> Tensor:
        """Logits of shape (tokens, WIDEST): row i, column w is the run from token i to token i + w."""
        first, last = self.ends(vectors).chunk(2, dim=-1)
        last = nn.functional.pad(last, (0, 0, 0, WIDEST)).unfold(0, WIDEST, 1)[: len(text)].mT
        logits = self.score((first[:, None] + last + self.widths.to(first.dtype)).relu_())[..., 0].float()
        text_of_last = nn.functional.pad(text, (0, WIDEST), value=-1).unfold(0, WIDEST, 1)[: len(text)]
        return logits.masked_fill(text_of_last != text[:, None], -1e4)


def neighbours(first: Tensor, last: Tensor, text: Tensor) -> tuple[Tensor, Tensor]:
    """The `REACH` tokens before and after each opinion, and which of them are in its own text."""
    steps = torch.arange(REACH, device=first.device)
    near = torch.cat([first[:, None] - REACH + steps, last[:, None] + 1 + steps], dim=1)
    inside = near.clamp(0, len(text) - 1)
    return inside, (inside == near) & (text[inside] == text[first, None])


class Linker(nn.Module):
    """Lets each opinion point to a token of its aspect, or say that it names none."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.as_opinion, self.as_aspect = nn.Linear(2 * width, 2 * HIDDEN + 1), nn.Linear(width, 2 * HIDDEN)
        self.distances = nn.Parameter(torch.zeros(2 * REACH, HIDDEN))
        self.score = nn.Linear(HIDDEN, 1)

    def forward(self, vectors: Tensor, first: Tensor, last: Tensor, text: Tensor) -> Tensor:
        """For each opinion, the log-probability of each of the `neighbours`, and last of "not named"."""
        near, in_text = neighbours(first, last, text)
        opinion = self.as_opinion(torch.cat([vectors[first], vectors[last]], dim=-1))
        own, query, unnamed = opinion[:, None].split(HIDDEN, dim=-1)
        other, key = nn.functional.embedding(near, self.as_aspect(vectors)).chunk(2, dim=-1)
        logits = self.score((own + other + self.distances).relu())[..., 0] + (query * key).sum(-1) / HIDDEN**0.5
        return torch.cat([logits.float().masked_fill(~in_text, -1e4), unnamed[:, 0].float()], dim=1).log_softmax(-1)
