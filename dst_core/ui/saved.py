"""Find the schema and the tracker that a saved chat or a link names."""

from ..chat.marks import Settings
from .shelf import Shelf
from .visit import Visit


def find_shelf(shelf: Shelf, saved: Settings) -> Shelf:
    """A served schema of that name, or the one that came with the chat, or one that has its tracker, or this one."""
    served = shelf.for_schema(saved.schema_name) if saved.schema_name in shelf.schema_names else None
    if served and saved.schema_text in ("", served.schema_text):
        return served
    if saved.schema_text and shelf.takes_schemas:
        return shelf.for_schema(text=saved.schema_text)
    shelves = (shelf, *map(shelf.for_schema, shelf.schema_names))
    return served or next((one for one in shelves if saved.tracker in one.names), shelf)


def follow_settings(visit: Visit, saved: Settings, *, tracker: bool = True) -> list[str]:
    """Choose what the chat was saved with. Gives a sentence for each thing that this server lacks."""
    shelf, lacking = find_shelf(visit.shelf, saved), []
    if shelf is not visit.shelf:
        visit.choose_schema(shelf.schema_name, "" if shelf.schema_name else shelf.schema_text)
    if shelf.schema_name and (saved.schema_name or saved.schema_text) and saved.schema_name != shelf.schema_name:
        wanted = f"the schema {saved.schema_name[:60]}" if saved.schema_name else "a schema of its own"
        lacking.append(f"This chat was made in {wanted}, which this server lacks, so it opens in {shelf.schema_name}.")
    if tracker and saved.tracker in shelf.names:
        visit.choose_tracker(saved.tracker)
    elif tracker and saved.tracker:
        name = visit.page.tracker
        lacking.append(f"This chat was made with {saved.tracker[:60]}, which is not here, so it opens with {name}.")
    return lacking
