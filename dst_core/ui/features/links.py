"""Make a link to what is on screen, and open one."""

from ...chat import Chat
from ...chat.marks import Settings, without_other_keys
from ...link import read_link, write_link
from ...screen import Screen
from ..handlers import Answer, action, query
from ..saved import follow_settings
from ..visit import Visit


@query
def link(visit: Visit) -> Answer:
    screen = visit.page.model_copy(update={"schema_name": visit.shelf.schema_name})
    return {"fragment": write_link(without_other_keys(visit.chat.to_dialogue()), screen)}


@action
def open_link(visit: Visit, fragment: str) -> None:
    """Where this server lacks the link's tracker or schema, it opens the chat, and says so."""
    dialogue, screen = read_link(fragment)
    settings = Settings(tracker=screen.tracker, schema_name=screen.schema_name, schema_text=screen.schema_text)
    notices = follow_settings(visit, settings)
    visit.start(Chat.restore(visit.assistant, dialogue), screen.turn)
    if not notices:
        settled = {*Settings.model_fields, "compare"}
        visit.change(**{name: getattr(screen, name) for name in Screen.model_fields if name not in settled})
    elif screen.focus in visit.shelf.schema.positions:
        visit.page.focus = screen.focus
    if screen.compare and screen.compare not in visit.shelf.names:
        notices.append(f"It was compared with {screen.compare[:60]}, which is not here.")
    visit.page.compare = screen.compare if screen.compare in set(visit.shelf.names) - {visit.page.tracker} else ""
    visit.notice = " ".join(notices)
