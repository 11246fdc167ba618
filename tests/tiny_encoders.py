"""Save an encoder with random weights that is small enough for unit tests."""

from pathlib import Path

import torch

from helpers.encoders.pretrained import pretrained

SIZES = {"hidden_size": 32, "num_hidden_layers": 2, "num_attention_heads": 4, "intermediate_size": 64}


def save_tiny(folder: Path, model_class, tokenizer, **settings):
    torch.manual_seed(0)
    config = model_class.config_class(vocab_size=len(tokenizer), initializer_range=0.1, **SIZES, **settings)
    model_class(config).save_pretrained(folder)
    tokenizer.save_pretrained(folder)
    return pretrained(str(folder))
