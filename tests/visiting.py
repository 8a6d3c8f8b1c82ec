"""A visitor with no browser: it sends events as the page's script does."""

import json

from dst_core.ui.events import answer


class Visitor:
    def __init__(self, shelf, **page):
        self.shelf, self.page, self.shown = shelf, {"tracker": shelf.default, **page}, {}

    def send(self, event, /, **arguments):
        """The answer, which may be a refusal."""
        answered = answer(self.shelf, {"do": event, "page": self.page, "arguments": arguments})
        answered = json.loads(json.dumps(answered, allow_nan=False))
        if "page" in answered:
            self.page, self.shown = answered["page"], answered
        return answered

    def do(self, event, /, **arguments):
        answered = self.send(event, **arguments)
        assert "error" not in answered, (event, answered["error"])
        return answered

    def say(self, *lines):
        return [self.do("say", line=line) for line in lines][-1]

    def html(self, panel):
        return self.shown["html"][panel]
