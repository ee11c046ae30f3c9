"""The C core of the json module. The rest of it takes a third of our start-up to import."""

from __future__ import annotations

from _json import encode_basestring_ascii, make_encoder, make_scanner


class _Defaults:
    strict = True
    object_hook = object_pairs_hook = None
    parse_float = parse_constant = float
    parse_int = int


class ChangedList:
    """What a call returned, where it has also changed a list that it was given."""

    def __init__(self, value: object) -> None:
        self.value = value


def _plain(value: object) -> object:
    """Arrays of other kinds become lists; any other object is described."""
    if hasattr(value, "tolist"):
        return value.tolist()
    if hasattr(value, "__len__") and hasattr(value, "__getitem__"):
        return list(value)
    return {"object": type(value).__name__}


_scan = make_scanner(_Defaults)
_write = make_encoder(None, _plain, encode_basestring_ascii, None, ":", ",", False, False, False)


def decode(text: str) -> dict:
    return _scan(text, 0)[0]


def encode(value: object) -> str:
    return "".join(_write(value, 0))


def encode_result(value: object) -> str:
    if value is True or value is False:
        return '{"value":true}' if value else '{"value":false}'
    if type(value) is ChangedList:
        return encode_result(value.value)[:-1] + ',"hasChangedList":true}'
    try:
        return "".join(['{"value":', *_write(value, 0), "}"])
    except (ValueError, TypeError, RecursionError):
        return encode({"value": {"object": type(value).__name__}})
