"""A card-reading shoe on a pseudo-terminal."""

import os
import select


class Shoe:
    """`path` is a link to its port, as in /dev/serial/by-id. The port echoes until a reader turns that off."""

    def __init__(self, path):
        self.path = path
        self.plug_in()

    def plug_in(self):
        self._wire, self._port = os.openpty()
        self.path.symlink_to(os.ttyname(self._port))

    def unplug(self):
        self.path.unlink()
        os.close(self._wire)
        os.close(self._port)

    def send(self, text):
        os.write(self._wire, text.encode("latin-1"))

    def deal(self, *cards):
        self.send("".join(f" [Game]<Card:{card}> " for card in cards))

    def was_written_to(self):
        return bool(select.select([self._wire], [], [], 0)[0])


def hear(process, words):
    """What the feed says, up to the first line with these words."""
    said = ""
    for line in process.stderr:
        said += line
        if words in line:
            return said
    raise AssertionError(f"The feed ended without saying {words!r}:\n{said}")
