"""Reading the forms of a page, as a browser would send them."""

from html.parser import HTMLParser


class _Fields(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.names, self.sent, self._open = set(), {}, None
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        name = attrs.get("name")
        if tag in ("input", "select", "textarea") and name:
            self.names.add(name)
            self._open = tag, name
        if tag == "input" and name:
            if attrs.get("type") not in ("radio", "checkbox"):
                self.sent[name] = attrs.get("value", "")
            elif "checked" in attrs:
                self.sent[name] = attrs.get("value", "on")
        elif tag == "option" and ("selected" in attrs or self._open[1] not in self.sent):
            self.sent[self._open[1]] = attrs["value"]

    def handle_data(self, data):
        if self._open and self._open[0] == "textarea":
            self.sent[self._open[1]] = data.removeprefix("\n")
            self._open = None


def filled_in(response):
    """What the page would send if nothing were changed."""
    return _Fields(response.text).sent


def field_names(response):
    return _Fields(response.text).names
