"""Says what was thrown, where, and whether the code or its adapter is to answer for it."""

from __future__ import annotations

import errno
import os
from types import TracebackType

from .names import IsNothing, Missing

#: What Python raises by itself at a slip in the code.
SLIPS = (
    *(AttributeError, NameError, UnboundLocalError, TypeError),
    *(IndexError, KeyError, ZeroDivisionError),
)


class Errors:
    def __init__(self, folder: str, adapter: str | None) -> None:
        self._folder = folder
        self._adapter = adapter and os.path.join(folder, adapter)

    def result_of(self, error: BaseException, calls_returned: int) -> dict[str, object]:
        if isinstance(error, Missing):
            return {"missing": str(error), "advice": error.advice}
        if isinstance(error, IsNothing):
            return {"isNothing": str(error)}
        if isinstance(error, ImportError):
            return {"missing": self.explain_load_error(error)}
        file, trace = self._innermost_own(error)
        if trace and file == self._adapter and not _is_raise(trace):
            return {"missing": f"The adapter does not fit this code. {self._line_of(error)}"}
        types = [kind.__name__ for kind in type(error).__mro__[:-1] if kind is not BaseException]
        thrown = {
            "types": types,
            "message": _message_of(error),
            "where": _where(file, trace),
            "isCrash": type(error) in SLIPS and not (trace and _is_raise(trace)),
            "isOutOfRoom": _is_out_of_room(error) or _is_out_of_room(error.__context__),
        }
        return {"threw": thrown, "after": calls_returned}

    def explain_load_error(self, error: BaseException) -> str:
        advice = ""
        if isinstance(error, ModuleNotFoundError):
            advice = (
                f"\nIf {error.name} is part of the project, give the project's whole folder. "
                "If it is a library, install it or do without it. "
                'A course gives its own with --lib, or under "libraries" in its kata.yaml.'
            )
        elif "relative import" in _message_of(error):
            advice = "\nGive the project's whole folder."
        return f"The code cannot be imported. {self._line_of(error)}{advice}"

    def _line_of(self, error: BaseException) -> str:
        where = _where(*self._innermost_own(error))
        return f"{type(error).__name__}: {_message_of(error)}{where and f' ({where})'}"

    def _innermost_own(self, error: BaseException) -> tuple[str, TracebackType | None]:
        traces, trace = [], error.__traceback__
        while trace:
            traces.append(trace)
            trace = trace.tb_next
        for trace in reversed(traces):
            file = trace.tb_frame.f_code.co_filename
            if file.startswith(self._folder):
                return file, trace
        return "", None


def _is_out_of_room(error: BaseException | None) -> bool:
    return isinstance(error, OSError) and error.errno in (errno.ENOSPC, errno.EFBIG, errno.EMFILE)


def _is_raise(trace: TracebackType) -> bool:
    """Whether the line raised it on purpose."""
    from opcode import opname  # Most code never needs it.

    return opname[trace.tb_frame.f_code.co_code[trace.tb_lasti]] in ("RAISE_VARARGS", "RERAISE")


def _where(file: str, trace: TracebackType | None) -> str:
    return f"{file.rpartition(os.sep)[2]}:{trace.tb_lineno}" if trace else ""


def _message_of(error: BaseException) -> str:
    try:
        return str(error)[:2000]
    except Exception:
        return ""
