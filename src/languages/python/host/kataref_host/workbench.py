"""Holds one scenario's objects, and performs instructions on them."""

from __future__ import annotations

from .annotations import as_declared, parameter_types
from .console import Console
from .coverage import cover
from .data_files import read_file, write_file
from .double import Double
from .finder import PlainMethod
from .names import (
    IsNothing,
    Missing,
    find_member,
    is_method,
    is_public_or_method,
    members_named,
    no_member,
)
from .quick_json import ChangedList, encode, encode_result
from .submission import Submission
from .values import Writer, from_value
from .watch import Watch

NOTHING = '{"value":null}'
# What Python spells as an operator or a built-in function.
IDIOMS = {
    "equals": lambda target: lambda other: target == other,
    "toString": lambda target: target.__str__,
}


class Workbench:
    def __init__(self, submission: Submission, watch: Watch, console: Console, version: int):
        self._submission = submission
        self._watch = watch
        self._objects: dict[str, object] = {}
        self._spellings: dict[str, dict[str, str]] = {}
        self._calls_returned = 0
        # Version 1 has plain JSON for values. Version 2 has more forms, and heeds annotations.
        to_value = Writer(submission.most_levels, self._read_object).to_value
        self._write = encode_result if version == 1 else lambda one: encode_result(to_value(one))
        self._pass = self._invoke_plainly if version == 1 else self._invoke_as_declared
        verbs = "new call each get set double calls apply value keep sequence invoke length".split()
        self._verbs = {verb: getattr(self, "_" + verb) for verb in verbs}
        self._verbs.update(cover=cover, listen=console.listen, printed=console.heard)
        self._verbs.update(write=write_file, read=read_file)
        self._verbs.update(constant=submission.finder.find_constant)

    def bind(self, instructions: list) -> list:
        """Each as a function and its arguments, to be performed any number of times."""
        return [(self._verbs[one[0]], tuple(one[1:])) for one in instructions]

    def perform(self, bound: list, is_fresh: bool) -> str:
        """Each result becomes JSON at once, since a later move may change the value."""
        if is_fresh:
            self._objects.clear()
        watch, write, results = self._watch, self._write, []
        watch.is_on = True
        for verb, operands in bound:
            if watch.stopped_at:
                break
            watch.ticks = 0
            try:
                value = verb(*operands)
                results.append(NOTHING if value is None else write(value))
            except (MemoryError, SystemExit):
                raise
            except BaseException as error:
                failure = self._submission.errors.result_of(error, self._calls_returned)
                results.append(encode(failure))
                self._calls_returned = 0
        watch.is_on = False
        return f"[{','.join(results)}]"

    def _new(self, ref: str, class_name: str, args: list) -> None:
        self._objects.pop(ref, None)
        self._objects[ref] = self._submission.finder.find_class(class_name)(*self._resolve(args))

    def _apply(self, name: str, args: list) -> object:
        found = self._submission.finder.find_callable(name)
        if isinstance(found, PlainMethod):
            ref = f"the {found.owner.__name__}"  # No call can bind a name with a space.
            if ref not in self._objects:
                self._objects[ref] = found.owner()
            found = getattr(self._objects[ref], found.name)
        return self._pass(found, args)

    def _call(self, ref: str, name: str, args: list) -> object:
        """One language's getter is another's field, so with no arguments a call is a read."""
        if not args:
            return self._get(ref, name, is_call=True)
        return self._pass(self._method(ref, name), args)

    def _invoke(self, ref: str, args: list) -> object:
        return self._pass(self._something(ref), args)

    def _length(self, ref: str) -> int:
        return len(self._something(ref))

    def _read_object(self, target: object) -> tuple[str, dict] | None:
        listed = self._submission.finder.listed_as(type(target))
        return listed and (listed[0], {name: self._read(target, name) for name in listed[1]})

    def _invoke_plainly(self, function: object, args: list) -> object:
        lists = [(arg, arg.copy()) for arg in args if type(arg) is list]
        value = function(*self._resolve(args))
        return ChangedList(value) if lists and any(now != was for now, was in lists) else value

    def _invoke_as_declared(self, function: object, args: list) -> object:
        passed = [self._value(arg) for arg in args]
        for at, declared in enumerate(parameter_types(function, len(args))):
            is_kept = isinstance(args[at], dict) and "ref" in args[at]
            if declared is not None and not is_kept:
                passed[at] = as_declared(passed[at], declared, self._submission.is_model)
        return function(*passed)

    def _value(self, value: object) -> object:
        return from_value(value, self._object)

    def _keep(self, ref: str, instruction: list) -> None:
        self._objects[ref] = self._sequence([instruction])

    def _sequence(self, script: list) -> object:
        result = None
        for verb, *operands in script:
            result = self._verbs[verb](*operands)
        return result

    def _each(self, ref: str, name: str, values: list) -> None:
        method = self._method(ref, name)
        watch, left = self._watch, iter(values)
        try:
            for value in left:
                watch.ticks = 0
                method(value)
        except BaseException:
            self._calls_returned = len(values) - left.__length_hint__() - 1
            raise

    def _get(self, ref: str, name: str, is_call: bool = False) -> object:
        return self._read(self._something(ref), name, is_call)

    def _read(self, target: object, name: str, is_call: bool = False) -> object:
        member = self._member(target, name, is_call, may_be_field=True)
        return member() if callable(member) else member

    def _set(self, ref: str, name: str, value: object) -> None:
        target, names = self._something(ref), self._submission.finder.names_of(name)
        setter = find_member(target, *("set_" + one for one in names))
        if setter:
            self._pass(getattr(target, setter), [value])
            return
        field = find_member(target, *names)
        if field is None:
            raise no_member(target, name)
        declared = getattr(type(target), field, None)
        if is_method(target, field) or isinstance(declared, property) and declared.fset is None:
            raise Missing(f"{type(target).__name__} has no way to set {name}.")
        if isinstance(declared, property):
            self._pass(declared.fset.__get__(target), [value])
        else:
            self._pass(lambda passed: setattr(target, field, passed), [value])

    def _double(self, ref: str, script: dict) -> None:
        self._objects[ref] = Double(script)

    def _calls(self, ref: str) -> object:
        return self._object(ref)._calls

    def _method(self, ref: str, name: str) -> object:
        member = self._member(self._something(ref), name, is_call=True, may_be_field=False)
        if not callable(member):
            raise Missing(f"{name} of {type(self._object(ref)).__name__} is not a method.")
        return member

    def _member(self, target: object, name: str, is_call: bool, may_be_field: bool) -> object:
        try:
            return getattr(target, self._spellings[type(target).__name__][name])
        except (KeyError, AttributeError):
            pass
        if name in IDIOMS and find_member(target, name) is None:
            return IDIOMS[name](target)
        spelling = self._spelling(target, name, is_call, may_be_field)
        self._spellings.setdefault(type(target).__name__, {})[name] = spelling
        return getattr(target, spelling)

    def _spelling(self, target: object, name: str, is_call: bool, may_be_field: bool) -> str:
        names = self._submission.finder.names_of(name)
        getters = [getter for one in names for getter in _getters(one)] if may_be_field else []
        found = members_named(target, *names, *getters, is_call=is_call)
        if not found:
            raise no_member(target, name)
        if not may_be_field:
            return next((one for one in found if is_method(target, one)), found[0])
        for one in found:
            is_free = name not in self._submission.public_members or one in names
            if is_free or is_public_or_method(target, one):
                return one
        raise Missing(
            f"{type(target).__name__} has no method {name}.",
            f"The assignment asks for one, and the field {found[0]} does not count."
        )

    def _resolve(self, args: list) -> list:
        return args and [self._object(arg["ref"]) if isinstance(arg, dict) else arg for arg in args]

    def _something(self, ref: str) -> object:
        target = self._object(ref)
        if target is None:
            raise IsNothing(ref)
        return target

    def _object(self, ref: str) -> object:
        try:
            return self._objects[ref]
        except KeyError:
            raise Missing(f"The {ref} could not be made.") from None


def _getters(name: str) -> list[str]:
    return [] if name.startswith("__") else ["get_" + name, "get_" + name.removeprefix("is")]
