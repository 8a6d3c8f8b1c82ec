"""Take a chat away: its numbers as CSV or JSON, or the chat with its attention as one offline HTML file."""

from .numbers import numbers_csv, numbers_json
from .viewer import chat_html

__all__ = ["chat_html", "numbers_csv", "numbers_json"]
