"""The protocol: one JSON line in, one JSON line out."""

from __future__ import annotations

import os

from .console import flush_printed, take_console
from .quick_json import decode, encode
from .submission import Submission
from .workbench import Workbench, describe_error

PROTOCOL_VERSION = 1

READS_AT_IMPORT = (
    "The code reads input while it is being imported. "
    'Move the game under: if __name__ == "__main__":'
)


def serve(config: dict) -> None:
    requests, replies = open(os.dup(0), encoding="utf-8"), os.dup(1)
    submission = Submission(config)
    workbench = Workbench(submission)

    def reply(fields: str) -> None:
        flush_printed()
        os.write(replies, f'{{"id":{request["id"]},{fields}}}\n'.encode())

    def on_input() -> None:
        # An exception will not do while loading: a game's loop may catch it and ask again.
        if submission.is_loading:
            reply(f'"error":{encode(READS_AT_IMPORT)}')
            os._exit(1)

    take_console(on_input)
    for line in requests:
        request = decode(line)
        if "hello" in request:
            reply(f'"protocol":{PROTOCOL_VERSION}')
            continue
        try:
            if request["fresh"]:
                workbench.clear()
                submission.refresh()
        except Exception as error:
            reply(f'"error":{encode(explain_load_error(error, submission))}')
        else:
            reply(f'"results":[{",".join(map(workbench.perform, request["do"]))}]')


def explain_load_error(error: Exception, submission: Submission) -> str:
    thrown = describe_error(error, submission)
    where = f" ({thrown['where']})" if thrown["where"] else ""
    return f"The code cannot be imported. {thrown['types'][0]}: {thrown['message']}{where}"
