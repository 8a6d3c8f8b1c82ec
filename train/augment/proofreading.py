"""Give a line that was put together from phrases the capitals and stops of a written one."""

import re
from collections.abc import Collection
from functools import cache

from .phrasings import load_phrasings
from .sorts import load_sorts

WORD = re.compile(r"(?<![\w@.'-])[^\W\d_][\w']*")
ASKS = re.compile(r"(?:^|[.?!] )(?:can|could|do you|does|is (?:it|there)|what|which|how about|would)\b[^.?!]*$", re.I)


@cache
def _common_words() -> frozenset[str]:
    """The words that the phrasings open with or write in lower case."""
    texts = [text for texts in load_phrasings().values() for text in texts]
    lower = {word for text in texts for word in WORD.findall(text) if word.islower()}
    openers = {match[0].lower() for text in texts if (match := WORD.match(text))}
    return frozenset(word for word in lower | openers if word.split("'")[0] not in ("i", "ok", "may"))


def proofread(line: str, verbatim: Collection[str]) -> str:
    """The characters of `verbatim` values stay as they are."""
    kept = [match.span() for value in verbatim for match in re.finditer(re.escape(value), line)]

    def recase(match: re.Match[str]) -> str:
        word, before = match[0], line[: match.start()]
        if any(start <= match.start() < end for start, end in kept):
            return word
        if not before or before.endswith((". ", "? ", "! ")) or word.lower() in load_sorts()["day"].values:
            return word[0].upper() + word[1:]
        in_name = re.match(r" [A-Z][a-z]", line[match.end() :]) or re.search(r"[a-z] [A-Z]\w+ $", before)
        return (
            word.lower() if word[1:] == word[1:].lower() and word.lower() in _common_words() and not in_name else word
        )

    line = WORD.sub(recase, line)
    return line if not line or line[-1] in '.?!)"' else line + ("?" if ASKS.search(line) else ".")
