"""The page. The browser holds the chat and sends it with each event; the server answers with panels to show.

    event -> features (change the page) -> panels and tabs (draw it)

The server keeps nothing for a visitor, only a cache of traces by content, so a restart loses no chat.
"""
