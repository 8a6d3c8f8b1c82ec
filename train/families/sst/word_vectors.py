"""SST's vocabulary and its first word vectors."""

from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path

import torch
from jaxtyping import Float
from torch import Tensor

from dst_core.compute.pretrained import load_token_embeddings, load_tokenizer
from dst_core.errors import InputError
from dst_core.families.gpt2.config import GPT2, GPT2_REVISION
from dst_core.families.sst.words import UNKNOWN
from dst_core.reading import open_text

from ...fitting.mixing import Turns


def choose_words(dialogues: Sequence[Turns], needed: Iterable[str]) -> tuple[str, ...]:
    """Words that several dialogues use, without the booking codes. Rare ones are left to their trigrams."""
    used = ({word for turn in turns for word in f"{turn.system} {turn.user}".split()} for turns in dialogues)
    counts, fewest = Counter(word for words in used for word in words), min(4, 1 + len(dialogues) // 1000)
    common = {word for word, count in counts.items() if count >= fewest and (word.isalpha() or len(word) <= 5)}
    return (UNKNOWN, *sorted(common.union(needed) - {UNKNOWN}))


def source_vectors(words: Sequence[str], source: str) -> Float[Tensor, "word feature"]:
    """From a file in GloVe's format, with zeros for the words that it lacks, or the mean of a GPT-2's tokens."""
    if Path(source).is_file():
        return _read_glove(words, Path(source))
    if source.endswith((".txt", ".txt.gz")):
        raise InputError(f"{source}: no such file of word vectors")
    revision = GPT2_REVISION if source == GPT2 else ""
    tokenizer, table = load_tokenizer(source, revision), load_token_embeddings(source, revision)
    return torch.stack([table[tokenizer.encode(f" {word}").ids].mean(0) for word in words])


def _read_glove(words: Sequence[str], path: Path) -> Tensor:
    wanted, found = set(words), {}
    with open_text(path) as lines:
        for number, line in enumerate(lines, 1):
            word, _, rest = line.partition(" ")
            try:
                if word in wanted and word not in found:
                    found[word] = torch.tensor([float(part) for part in rest.split()])
            except ValueError:
                raise InputError(f"{path}, line {number}: expected a word and then numbers") from None
    if len({len(vector) for vector in found.values()}) != 1:
        raise InputError(f"{path}: expected lines of a word and its numbers, all equally long")
    missing = torch.zeros_like(next(iter(found.values())))
    return torch.stack([found.get(word, missing) for word in words])


def reduced(vectors: Float[Tensor, "word feature"], width: int) -> Float[Tensor, "word width"]:
    """The principal components, at unit spread. Features that a small vocabulary cannot fill are 0."""
    centred = vectors - vectors.mean(0)
    components = centred @ torch.linalg.svd(centred, full_matrices=False).Vh[:width].T
    return torch.nn.functional.pad(components / components.std(), (0, width - components.shape[1]))


def extrapolated(vectors: Tensor, known: list[int], trained: Tensor) -> Tensor:
    """Vectors for all words, by the ridge regression that best turns the known words' vectors into trained ones."""
    centred = vectors - vectors[known].mean(0)
    gram = centred[known].T @ centred[known]
    ridge = 0.1 * gram.diagonal().mean() * torch.eye(len(gram))
    return centred @ torch.linalg.solve(gram + ridge, centred[known].T @ (trained - trained.mean(0))) + trained.mean(0)
