"""Word vectors and category centres from all-MiniLM-L6-v2. Needs requirements.txt."""

# The model's packages are optional, and onnxruntime has no types.
# mypy: disable-error-code="import-not-found, import-untyped"

import numpy as np
import onnxruntime
from huggingface_hub import hf_hub_download
from numpy.typing import NDArray
from tokenizers import Tokenizer

from database import Database, dealt_words

# An ONNX export of the model, at full precision, which spares us PyTorch.
EXPORT = "Xenova/all-MiniLM-L6-v2"

Vector = NDArray[np.float64]


def unit(vector: Vector) -> Vector:
    return vector / float(np.linalg.norm(vector))


def embed(words: list[str]) -> list[Vector]:
    """Each word's mean token vector at unit length, as sentence-transformers computes it."""
    tokenizer = Tokenizer.from_file(hf_hub_download(EXPORT, "tokenizer.json")).compile()
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    model = onnxruntime.InferenceSession(hf_hub_download(EXPORT, "onnx/model.onnx"), options)
    vectors = []
    for word in words:
        encoding = tokenizer.encode(word)
        # The export pads every text to 128 tokens, which would only cost time.
        ids = np.array([encoding.ids[: sum(encoding.attention_mask)]], dtype=np.int64)
        inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": ids * 0}
        vectors.append(unit(model.run(None, inputs)[0][0].mean(axis=0, dtype=np.float64)))
    return vectors


class Space:
    """The dealt words and the category centres, all at unit length."""

    def __init__(self, database: Database) -> None:
        words = sorted(dealt_words(database))
        vectors = embed(words)
        # Raw vectors share one large direction, which makes every pair look alike.
        mean = np.mean(vectors, axis=0)
        self.words = {word: unit(raw - mean) for word, raw in zip(words, vectors, strict=True)}
        self.centres = {
            name: unit(np.mean([self.words[word] for word in sorted(category.core)], axis=0))
            for name, category in database.items()
        }

    def similarity(self, category: str, other: str) -> float:
        return float(self.centres[category] @ self.centres[other])

    def closeness(self, word: str, category: str) -> float:
        return float(self.words[word] @ self.centres[category])
