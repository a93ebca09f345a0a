"""Matching free text to content by meaning, with a small sentence-embedding model."""

import logging
import os
import threading
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import cache, lru_cache
from hashlib import sha256
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from core.settings import settings
from core.values import Refused

if TYPE_CHECKING:
    from fastembed import TextEmbedding

MODEL = "Xenova/all-MiniLM-L6-v2"
REVISION = "751bff37182d3f1213fa05d7196b954e230abad9"
WEIGHTS = "onnx/model_quantized.onnx"
FILES = (WEIGHTS, "config.json", "special_tokens_map.json", "tokenizer.json", "tokenizer_config.json")
RETRY_SECONDS = 60

_loading = threading.Lock()
_failed_at: list[float] = []


class NoModel(Refused):
    def __init__(self) -> None:
        super().__init__(
            "Matching by meaning needs a one-time download of 24 MB from huggingface.co, "
            "which this server could not reach. Try again once it is online."
        )


@cache
def _load() -> "TextEmbedding":
    # onnxruntime reads this on import, and reports usage without it.
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
    os.environ.setdefault("HF_HUB_DISABLE_PROGRESS_BARS", "1")
    from fastembed import TextEmbedding
    from fastembed.common.model_description import ModelSource, PoolingType
    from huggingface_hub import hf_hub_download

    if MODEL not in [known["model"] for known in TextEmbedding.list_supported_models()]:
        TextEmbedding.add_custom_model(
            MODEL, PoolingType.MEAN, True, ModelSource(hf=MODEL), dim=384, model_file=WEIGHTS
        )

    def fetched(*, afresh: bool) -> TextEmbedding:
        # A file of a pinned revision that is already here is used without asking the network.
        cache_dir = str(settings().cache_dir / "models")
        paths = [
            hf_hub_download(MODEL, name, revision=REVISION, cache_dir=cache_dir, force_download=afresh)
            for name in FILES
        ]
        return TextEmbedding(MODEL, cache_dir, threads=1, specific_model_path=str(Path(paths[-1]).parent))

    try:
        return fetched(afresh=False)
    except Exception:  # A damaged file fails in any of several libraries.
        return fetched(afresh=True)


def _attempt() -> "TextEmbedding":
    with _loading:
        try:
            loaded = _load()
        except Exception as error:  # The download can fail in any of several libraries.
            logging.getLogger(__name__).warning("The embedding model is unavailable: %s", error)
            _failed_at[:] = [time.monotonic()]
            raise NoModel from error
        _failed_at.clear()
        return loaded


def model() -> "TextEmbedding":
    """A failing download takes many seconds, so after the first, nobody waits for another."""
    if not (failed := _failed_at[:]):
        return _attempt()
    if time.monotonic() - failed[0] > RETRY_SECONDS:
        _failed_at[:] = [time.monotonic()]
        ThreadPoolExecutor(1).submit(_attempt)
    raise NoModel


@lru_cache(maxsize=8192)
def vector_of(text: str) -> NDArray[np.float32]:
    # One text at a time: a quantised model gives slightly different vectors depending on the rest of the batch.
    return np.asarray(next(iter(model().embed([text]))), dtype=np.float32)


def kept_on_disk(recipe: object, work_out: Callable[[], NDArray[np.float32]]) -> NDArray[np.float32]:
    """Worked out once for each recipe, so that a later start does not pay for it again."""
    path = settings().cache_dir / "vectors" / f"{sha256(repr((MODEL, REVISION, recipe)).encode()).hexdigest()[:32]}.npy"
    with suppress(OSError, ValueError, EOFError):  # Absent, or cut short.
        return np.asarray(np.load(path))
    array = work_out()
    with suppress(OSError):  # On a full disk it is worked out again next time.
        path.parent.mkdir(parents=True, exist_ok=True)
        draft = path.with_name(f"{os.getpid()}-{threading.get_ident()}.npy")
        np.save(draft, array)
        draft.replace(path)
    return array


@lru_cache(maxsize=256)
def matrix_of(texts: tuple[str, ...]) -> NDArray[np.float32]:
    return kept_on_disk(texts, lambda: np.stack([vector_of(text) for text in texts]))


def closeness(text: str, phrasings: Sequence[str], *, shipped: bool = True) -> list[float]:
    """Cosine similarity of `text` to each phrasing. Only shipped content is kept on disk."""
    matrix = matrix_of(tuple(phrasings)) if shipped else np.stack([vector_of(each) for each in phrasings])
    return [float(score) for score in matrix @ vector_of(text)]
