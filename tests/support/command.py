"""The `coinrow` command, run in this process: a new process would cost a second each time."""

import gc
import io
import os
import sys
from contextlib import chdir, redirect_stderr, redirect_stdout
from importlib.metadata import entry_points
from subprocess import CompletedProcess
from unittest.mock import patch

from tests.support.processes import clean_environment


def run_command(*arguments, stdin="", folder=".", **variables):
    """Keywords are environment variables. Whatever the command changes in the process is undone."""
    main, argv = entry_points(group="console_scripts")["coinrow"].load(), list(map(str, arguments))
    typed = io.TextIOWrapper(io.BytesIO(stdin.encode()), "utf-8")
    digits, thresholds = sys.get_int_max_str_digits(), gc.get_threshold()
    with (
        patch.multiple(sys, argv=["coinrow", *argv], stdin=typed, path=sys.path[:]),
        patch.dict(os.environ, clean_environment(**variables), clear=True),
        redirect_stdout(io.StringIO()) as out,
        redirect_stderr(io.StringIO()) as errors,
        chdir(folder),
    ):
        try:
            main()
        except SystemExit as ending:
            status = ending.code or 0
        finally:
            sys.set_int_max_str_digits(digits)
            gc.set_threshold(*thresholds)
            sys.modules.pop("mine", None)  # the tests' name for a user's own module
    return CompletedProcess(argv, status, out.getvalue(), errors.getvalue())
