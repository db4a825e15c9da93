"""A shoe's serial port, which is only ever read."""

import errno
import os
import termios

import serial

USUAL_BAUD = 9600

_MENDS = {
    errno.ENOENT: "There is no such device. Plug the shoe in, or look for its name in /dev/serial/by-id.",
    errno.EACCES: "This user may not use it. Add the user to the device's group, which is often dialout.",
    **dict.fromkeys((errno.EAGAIN, errno.EBUSY), "Another program is using it. Stop that one first."),
}


class BadPort(Exception):
    """The port cannot be opened."""


class Port:
    """pyserial makes it raw, with no echo and no flow control, and drops whatever came before it was opened."""

    def __init__(self, device: str, baud: int) -> None:
        self.device, self.baud = device, baud
        # Locked, since two readers would each get some of the cards.
        self._serial = serial.Serial(baudrate=baud, exclusive=True)
        self._serial.port = device
        self.open()

    def open(self) -> None:
        try:
            self._serial.open()
        except OSError as error:
            # pyserial gives no number when a file takes no terminal settings.
            why = "It is no serial port."
            if error.errno:
                why = _MENDS.get(error.errno, f"{os.strerror(error.errno)}.")
            raise BadPort(f"Cannot open {self.device}. {why}") from None
        except (ValueError, NotImplementedError, termios.error):
            raise BadPort(f"Cannot set {self.device} to {self.baud} baud. Check --baud.") from None

    def fileno(self) -> int:
        return self._serial.fileno()

    def close(self) -> None:
        self._serial.close()
