"""Words from which augmentation makes up names."""

from tokenizers import Tokenizer

from dst_core.compute.pretrained import pretrained_file
from dst_core.families.gpt2.config import GPT2, GPT2_REVISION

NOT_NAMES = ("an", "ans", "ic", "ish", "ese", "ism", "day")


def proper_nouns() -> list[str]:
    """Words that GPT-2 knows only with a capital, which make likely names once they are lower-cased."""
    vocabulary = Tokenizer.from_file(str(pretrained_file(GPT2, GPT2_REVISION, "tokenizer.json"))).get_vocab()
    titled = (token[1:] for token in vocabulary if token[0] == "Ġ" and token[1:].isalpha() and token[1:].istitle())
    words = (word.lower() for word in titled if len(word) > 4 and word.isascii())
    return sorted(word for word in words if f"Ġ{word}" not in vocabulary and not word.endswith(NOT_NAMES))
