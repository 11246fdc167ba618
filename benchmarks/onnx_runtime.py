"""Our CPU kernels against ONNX Runtime, on the same encoders and reviews. Run it when idle, with the `peers` extra.

Both get token ids and give every token's last vector. ONNX Runtime gets sorted batches, padded to their longest.
"""

import json
import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np
import onnxruntime
import torch
from onnxruntime.quantization import QuantType, quantize_dynamic
from transformers import AutoModel

from helpers.course.benchmark import seconds
from helpers.course.models.written import read_marked
from helpers.encoders.encoder import Encoder
from helpers.encoders.hardware import describe_device, prepare_for_inference
from helpers.encoders.pretrained import Pretrained, find_pretrained, short_name
from helpers.paths import WRITTEN

ENCODERS = ["sentence-transformers/all-MiniLM-L6-v2", "FacebookAI/roberta-base"]
BATCH, ROUNDS = 16, 3
Reader = Callable[[list[list[int]]], np.ndarray]  # from texts' token ids to their tokens' vectors, end to end


def ours(start: Pretrained, precision: str) -> Reader:
    encoder = Encoder(start.load(AutoModel), start.tokenizer()).eval()
    prepare_for_inference(encoder, precision)
    return torch.inference_mode()(lambda ids: encoder(encoder.pack(ids), torch.arange(sum(map(len, ids)))).numpy())


def export(start: Pretrained, folder: Path) -> dict[str, Path]:
    files, example = {name: folder / f"{name}.onnx" for name in ("fp32", "int8")}, torch.ones(2, 9, dtype=torch.long)
    inputs = {"input_ids": example * 9, "attention_mask": example}
    shapes = {name: {0: "texts", 1: "tokens"} for name in inputs}
    model = start.load(AutoModel, attn_implementation="eager").eval()
    program = torch.onnx.export(model, kwargs=inputs, dynamic_shapes=shapes, verbose=False)
    program.save(files["fp32"])
    quantize_dynamic(files["fp32"], files["int8"], ["MatMul"], per_channel=True, weight_type=QuantType.QUInt8)
    return files


def onnx(file: Path, padding: int) -> Reader:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = torch.get_num_threads()
    options.add_session_config_entry("session.force_spinning_stop", "1")  # or its idle threads would slow ours
    session = onnxruntime.InferenceSession(file, options)

    def read(ids: list[list[int]]) -> np.ndarray:
        padded = np.array([own + [padding] * (max(map(len, ids)) - len(own)) for own in ids])
        mask = padded != padding
        return session.run(None, {"input_ids": padded, "attention_mask": mask.astype(np.int64)})[0][mask]

    return read


def in_batches(read: Reader, ids: list[list[int]], size: int = BATCH) -> np.ndarray:
    return np.concatenate([read(ids[first : first + size]) for first in range(0, len(ids), size)])


def percent_off(vectors: np.ndarray, exact: np.ndarray) -> float:
    return round(float(100 * np.linalg.norm(vectors - exact) / np.linalg.norm(exact)), 2)


def measure(name: str, texts: list[str]) -> dict[str, dict[str, float]]:
    """`error` is against our fp32, and `by_batch` is how far the vectors move when each text is read alone."""
    start = find_pretrained(name)
    ids = sorted(start.tokenizer()(texts)["input_ids"], key=len)
    with tempfile.TemporaryDirectory() as scratch:
        readers = {}
        for precision, file in export(start, Path(scratch)).items():
            readers[f"ours, {precision}"] = ours(start, precision)
            readers[f"ONNX Runtime, {precision}"] = onnx(file, start.tokenizer().pad_token_id)
    vectors = {who: in_batches(read, ids) for who, read in readers.items()}
    rounds = [{who: seconds(partial(in_batches, read, ids)) for who, read in readers.items()} for _ in range(ROUNDS)]
    return {
        who: {
            "speed": round(float(np.median([each["ours, fp32"] / each[who] for each in rounds])), 2),
            "error": percent_off(vectors[who], vectors["ours, fp32"]),
            "by_batch": percent_off(in_batches(read, ids, 1), vectors[who]),
        }
        for who, read in readers.items()
    }


if __name__ == "__main__":
    reviews = read_marked(WRITTEN / "test")["text"].unique().tolist()
    result = {"reviews": len(reviews), "hardware": describe_device(torch.device("cpu"))}
    result |= {"onnxruntime": onnxruntime.__version__}
    result |= {"encoders": {short_name(name): measure(name, reviews) for name in ENCODERS}}
    Path(__file__).with_suffix(".json").write_text(json.dumps(result, indent=2) + "\n", encoding="utf-8")
    print(json.dumps(result, indent=2))
