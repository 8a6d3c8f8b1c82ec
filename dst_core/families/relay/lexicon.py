"""The encoder as it was published: its word pieces, and its sentence vectors for descriptions and listed values."""

from collections.abc import Sequence
from functools import cache, lru_cache
from threading import Lock

import torch
import torch.nn.functional as F
from jaxtyping import Float
from tokenizers import Tokenizer
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence
from transformers import BertModel
from transformers.utils import logging

from ...compute.pretrained import pretrained_folder

PAD, UNKNOWN, CLS, SEP, MASK = 0, 100, 101, 102, 103  # of BERT's uncased vocabulary
LONGEST_TEXT = 64  # pieces of a description or a value that its vector is made from
TEXTS_AT_ONCE = {"cpu": 64, "cuda": 4096}
REMEMBERED = {"cpu": 20_000, "cuda": 60_000}  # vectors


class Pieces:
    """Words as the encoder's pieces. It holds no tensor, so a process that only prepares batches can use it."""

    def __init__(self, tokenizer: Tokenizer) -> None:
        tokenizer.no_padding()
        tokenizer.no_truncation()
        tokenizer.encode_special_tokens = True  # a typed [MASK] is text
        self._tokenizer = tokenizer
        self.of_word = lru_cache(maxsize=100_000)(self._split)

    def _split(self, word: str) -> tuple[int, ...]:
        return tuple(self._tokenizer.encode(word, add_special_tokens=False).ids) or (UNKNOWN,)

    def of_text(self, text: str) -> list[int]:
        return [piece for word in text.split() for piece in self.of_word(word)]


class Meanings:
    """For a text, its sentence vector, whose length is the root of its width, and its direction in the word table."""

    def __init__(self, bert: BertModel, pieces: Pieces) -> None:
        self._bert, self._pieces, self._lock = bert, pieces, Lock()
        self._centre = bert.embeddings.word_embeddings.weight.mean(0)
        self._rows: dict[str, int] = {}
        self._table = torch.empty(REMEMBERED[bert.device.type], 2, bert.config.hidden_size, device=bert.device)

    @torch.no_grad()
    def __call__(self, texts: Sequence[str]) -> Float[Tensor, "text 2 feature"]:
        """The texts must be distinct."""
        if len(texts) > len(self._table):
            return self._encode(texts)
        with self._lock:
            if len(self._rows) + len(texts) > len(self._table):
                self._rows.clear()
            if new := [text for text in texts if text not in self._rows]:
                first = len(self._rows)
                self._table[first : first + len(new)] = self._encode(new)
                self._rows.update(zip(new, range(first, first + len(new)), strict=True))
            return self._table[torch.tensor([self._rows[text] for text in texts])]

    def _encode(self, texts: Sequence[str]) -> Tensor:
        device = self._bert.device
        rows = [torch.tensor([CLS, *self._pieces.of_text(text)[:LONGEST_TEXT], SEP]) for text in texts]
        order, sums = torch.tensor([len(row) for row in rows]).argsort(), []
        for some in order.split(TEXTS_AT_ONCE[device.type]):
            pieces = pad_sequence([rows[index] for index in some.tolist()], batch_first=True).to(device)
            with torch.autocast(device.type, enabled=False):
                hidden = self._bert(pieces, pieces != PAD).last_hidden_state
            words = (self._bert.embeddings.word_embeddings(pieces) - self._centre) * (pieces > MASK)[..., None]
            sums.append(torch.stack([(hidden * (pieces != PAD)[..., None]).sum(1), words.sum(1)], 1))
        vectors = F.normalize(torch.cat(sums)[order.argsort()], dim=-1)
        vectors[:, 0] *= vectors.shape[-1] ** 0.5
        return vectors


@cache
def load_pieces(name: str, revision: str) -> Pieces:
    return Pieces(Tokenizer.from_file(str(pretrained_folder(name, revision) / "tokenizer.json")))


@cache
def load_published(name: str, revision: str, device: str) -> BertModel:
    """One frozen copy serves every tracker on this encoder."""
    logging.disable_progress_bar()  # transformers' own, for reading weights; the download has the Hub's
    folder = pretrained_folder(name, revision)
    bert = BertModel.from_pretrained(folder, use_safetensors=True, dtype=torch.float32, attn_implementation="sdpa")
    return bert.requires_grad_(False).eval().to(device)


@cache
def load_meanings(name: str, revision: str, device: str) -> Meanings:
    with torch.inference_mode(False):
        return Meanings(load_published(name, revision, device), load_pieces(name, revision))
