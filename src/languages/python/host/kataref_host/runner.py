"""Forks once for each run of a program. docs/adding-a-language.md has the protocol."""

from __future__ import annotations

import _signal  # type: ignore[import]  # The signal module would slow every start.
import fcntl
import gc
import os
import resource
import sys
from types import CodeType

from .data_files import MOST_BYTES, read_file, write_file
from .program import Program, compile_main
from .quick_json import decode, encode

TYPE_CHECKING = False  # Importing typing would slow every start.
if TYPE_CHECKING:
    from typing import Any

    Fields = dict[str, Any]

TICK_SECONDS = 0.02
STREAMS = ("input", "output", "errors", "notes")


class Runner:
    def __init__(self, folder: str, is_sandbox: bool) -> None:
        self._folder = folder
        self._is_sandbox = is_sandbox
        self._compiled: dict[str, CodeType | Exception] = {}

    def serve(self) -> None:
        _signal.pthread_sigmask(_signal.SIG_BLOCK, [_signal.SIGCHLD])
        for line in sys.stdin:
            request = decode(line)
            print(encode({"id": request["id"], **self._answer(request)}), flush=True)

    def _answer(self, request: Fields) -> Fields:
        if "write" in request:
            write_file(_text_of(request["write"]), _text_of(request["text"]))
        if "read" in request:
            text = read_file(_text_of(request["read"]))
            return {} if text is None else {"text": text.encode().hex()}
        return {**(self._run(request) if "input" in request else {}), "stamp": self._stamp()}

    def _run(self, request: Fields) -> Fields:
        code = self._prepare(request["config"])
        streams = [os.memfd_create(name) for name in STREAMS]
        os.pwrite(streams[0], bytes.fromhex(request["input"]), 0)
        for stream in streams[1:]:
            fcntl.fcntl(stream, fcntl.F_SETFL, os.O_APPEND)
        gc.freeze()
        child = os.fork()
        if child == 0:
            try:
                _become_program(request, code, streams)
            finally:
                os._exit(1)
        reply = _await_end(child, request["seconds"])
        self._end_leftovers()
        for name, stream in zip(STREAMS[1:], streams[1:]):
            reply[name] = os.pread(stream, min(os.fstat(stream).st_size, MOST_BYTES + 1), 0).hex()
        for stream in streams:
            os.close(stream)
        return reply

    def _prepare(self, config: Fields) -> CodeType | Exception:
        """What every run would do alike is done once, before the first."""
        if config["main"] not in self._compiled:
            self._compiled[config["main"]] = compile_main(config["main"])
            for module in config["preloaded"]:
                __import__(module)
        return self._compiled[config["main"]]

    def _end_leftovers(self) -> None:
        """In the sandbox, every other process is one that the program has left behind."""
        try:
            if self._is_sandbox and os.getppid() == 1:
                os.kill(-1, _signal.SIGKILL)
        except ProcessLookupError:
            pass  # There is none.

    def _stamp(self) -> str:
        paths = ["/tmp"] if self._is_sandbox else []
        for folder, _, files in os.walk(self._folder):
            paths += [folder, *(os.path.join(folder, name) for name in files)]
        try:
            stats = [os.lstat(path) for path in paths]
        except OSError:
            return "out of reach"
        return str(hash(tuple((one.st_mtime_ns, one.st_size, one.st_mode) for one in stats)))


def _text_of(digits: str) -> str:
    return bytes.fromhex(digits).decode()


def _become_program(request: Fields, code: CodeType | Exception, streams: list[int]) -> None:
    for descriptor, stream in enumerate(streams):
        os.dup2(stream, descriptor)
    resource.setrlimit(resource.RLIMIT_FSIZE, (MOST_BYTES + 1, MOST_BYTES + 1))
    _signal.signal(_signal.SIGXFSZ, _signal.SIG_DFL)
    _signal.pthread_sigmask(_signal.SIG_UNBLOCK, [_signal.SIGCHLD])
    args = _text_of(request["args"]).split("\0")[:-1]
    Program(request["config"], _text_of(request["cover"])).run(code, args)


def _await_end(child: int, seconds: float) -> Fields:
    """Time that it spends running or asleep counts, and time that it waits for a core does not."""
    asleep, is_late = 0.0, False
    while True:
        ended, status = os.waitpid(child, os.WNOHANG)
        if ended:
            return {"status": os.waitstatus_to_exitcode(status), "isLate": is_late}
        if _signal.sigtimedwait([_signal.SIGCHLD], TICK_SECONDS):
            continue
        with open(f"/proc/{child}/stat", "rb") as stat:
            fields = stat.read().rpartition(b")")[2].split()
        asleep += 0 if fields[0] in b"RD" else TICK_SECONDS
        if asleep + (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK") >= seconds:
            is_late = True
            os.kill(child, _signal.SIGKILL)
