"""A worker process: it reads pickled calls, and writes back each one's result or error.

It ends when its input does, so it cannot outlive the server, however that ends.
"""

import os
import pickle
import signal
import sys
import traceback
from collections.abc import Callable
from contextlib import suppress

READY = b"coinrow worker ready\n"  # on standard output, and followed only by replies
_STDOUT, _STDERR = 1, 2


def main() -> None:
    # An interrupt can still reach a worker, as on Windows. The server finishes its requests first.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    with suppress(EOFError, BrokenPipeError), os.fdopen(os.dup(_STDOUT), "wb") as replies:
        os.dup2(_STDERR, _STDOUT)  # so that nothing printed from now on lands among the replies
        replies.write(READY)
        replies.flush()
        while True:
            work = pickle.load(sys.stdin.buffer)
            pickle.dump(_result_and_error(work), replies)
            replies.flush()


def _result_and_error(work: Callable[[], object]) -> tuple[object, Exception | None]:
    try:
        return work(), None
    except Exception as error:
        error.add_note(traceback.format_exc())  # for the log, as a pickle loses the traceback
        return None, error


if __name__ == "__main__":
    main()
