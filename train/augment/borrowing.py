"""The wording that a slot borrows from its sort, where its schema gives it none."""

import re
from collections.abc import Sequence

from dst_core.schema import Slot

from .sorts import MARK, Sort, Speech, role_of

LONGEST_NAME = 4  # words of a description that can still stand for the slot
FLAG_FRAME = re.compile(r"^(?:whether|if) (?:to add |an? )?| (?:is|are) (?:wanted|needed|required|included)$")
NO_NOUN = re.compile(
    r"\b(?:is|are|to|by|from|who|what|which|when|where|why|how|whether|if|should|being|do|does)\b|[?:]|(?<!of) the "
)


def spaced(identifier: str) -> str:
    return re.sub(r"(?<=[a-z])(?=[A-Z])|_", " ", re.sub(r"_\d+$", "", identifier)).lower()


def borrow(slot: Slot, sort: Sort, rivals: Sequence[tuple[Slot, Sort]]) -> Speech:
    """`rivals` are the domain's slots with values like this one's. What would fit them too is left out."""
    own = _speech(slot, sort, bool(rivals))
    theirs = [_speech(other, other_sort, True) for other, other_sort in rivals]
    taken = {text for each in theirs for text in (*each.names, *each.phrases, *each.references, *each.questions)}
    parts = (own.names, own.phrases, own.references, own.questions)
    names, *rest = (tuple(text for text in texts if text not in taken) for texts in parts)
    return Speech(names or (spaced(slot.part),), *rest)


def _speech(slot: Slot, sort: Sort, has_rivals: bool) -> Speech:
    plain, role = sort.speech[""], role_of(slot, has_rivals)
    names = slot.names or _names(slot, sort, role)
    if role and (end := sort.speech.get(role)):
        if has_rivals:
            return Speech(names, end.phrases, end.references, end.questions)
        return Speech(names, (*end.phrases, *plain.phrases), (*end.references, *plain.references), end.questions)
    if sort.name == "number" and not slot.kind.startswith(MARK) and names[0].endswith("s"):
        unit = names[0].split()[-1]
        phrases = (f"with {{}} {unit}", f"{{}} {unit}", f"for {{}} {unit}", f"There are {{}} {unit}.")
        return Speech(names, phrases, (), (f"How many {unit}?",))
    return Speech(names, plain.phrases, plain.references, plain.questions)


def _names(slot: Slot, sort: Sort, role: str) -> tuple[str, ...]:
    part = re.sub(r"^(?:has|is|needs?|wants?|with) ", "", spaced(slot.part))
    described = FLAG_FRAME.sub("", slot.description.lower().rstrip("."))
    described = described.removeprefix("the ").removeprefix(f"{spaced(slot.domain)} ")
    usual = sort.speech.get(role, sort.speech[""]).names[:3]
    names = [part, *(usual if part in usual and sort.name != "flag" else ())]
    if len(described.split()) <= LONGEST_NAME:
        names.append(described)
    return tuple(name for name in dict.fromkeys(names) if not NO_NOUN.search(name)) or (part,)
