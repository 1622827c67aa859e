"""Dicts and records as messages. Whatever would be dropped or bent on the way is an error, since
ignoring a rule would give the odds of another game."""

import base64
import dataclasses
import reprlib
from collections.abc import Callable, Iterable, Mapping
from decimal import Decimal
from fractions import Fraction
from functools import cache, partial
from numbers import Integral, Real
from typing import Any, TypeAlias

from oddswright._errors import InvalidArgument
from oddswright._records import EXACT, Proto, Record, is_list, words_of

# Amounts of money and card ids are text in the API.
Text: TypeAlias = str | int | float | Fraction | Decimal


def to_message(record: Record) -> Proto:
    """The protobuf message of an answer, or of any part of one."""
    return encode(type(record), record)


def encode(kind: type[Record], *layers: object) -> Proto:
    """A new message of that kind. Each layer replaces the fields that it gives; None gives none."""
    return fill(kind._proto(), "", *layers)


def fill(message: Proto, path: str, *layers: object) -> Proto:
    for layer in layers:
        if layer is not None:
            _fill(message, layer, path)
    return message


def is_one(value: object) -> bool:
    """Whether the value is one thing, rather than a list of them."""
    return isinstance(value, str | bytes | Mapping) or not isinstance(value, Iterable)


def _fill(message: Proto, value: Any, path: str) -> None:
    descriptor = message.DESCRIPTOR
    if isinstance(value, type(message)):
        message.CopyFrom(value)
        return
    given: dict[Proto, str] = {}
    for name, item in _fields_in(value, descriptor, path).items():
        field = _fields_by_name(descriptor).get(name)
        if field is None:
            known = ", ".join(descriptor.fields_by_name) or "none"
            raise InvalidArgument(f"no such field; {descriptor.name} has {known}", _at(path, name))
        if item is None:
            continue
        choice = field.containing_oneof or field
        if choice in given:
            raise InvalidArgument(f"give only one of {given[choice]} and {name}", _at(path, name))
        given[choice] = name
        _set(message, field, item, _at(path, field.name))


def _at(path: str, name: object) -> str:
    return f"{path}.{name}" if path else str(name)


@cache
def _fields_by_name(descriptor: Proto) -> dict[str, Proto]:
    """With the names of JSON, and `not_` for `not`."""
    return {name: f for f in descriptor.fields for name in (f.name, f.json_name, f"{f.name}_")}


def _fields_in(value: Any, descriptor: Proto, path: str) -> Mapping[str, Any]:
    if isinstance(value, Mapping):
        return value
    if isinstance(value, Record):
        kind = value._proto.DESCRIPTOR
        if kind is descriptor:
            return {field.name: getattr(value, field.name) for field in dataclasses.fields(value)}
        places = [field.name for field in descriptor.fields if field.message_type is kind]
        if len(places) == 1:
            return {places[0]: value}
    elif descriptor.full_name == EXACT and isinstance(value, Fraction):
        numerator, denominator = (f"{Decimal(part):f}" for part in value.as_integer_ratio())
        return {"numerator": numerator, "denominator": denominator, "value": float(value)}
    elif value is not None and is_one(value) and descriptor.fields:
        first = descriptor.fields[0]
        if not first.message_type and not is_list(first):
            return {first.name: value}
    raise InvalidArgument(f"{reprlib.repr(value)} is not a dict of a {descriptor.name}", path)


def _set(message: Proto, field: Proto, value: Any, path: str) -> None:
    message.ClearField(field.name)
    if not is_list(field):
        if field.message_type:
            getattr(message, field.name).SetInParent()
            _fill(getattr(message, field.name), value, path)
        else:
            setattr(message, field.name, _scalar(field, value, path))
        return
    if is_one(value):
        raise InvalidArgument(f"{reprlib.repr(value)} is not a list", path)
    items, values = getattr(message, field.name), list(value)
    if field.message_type:
        for index, each in enumerate(values):
            _fill(items.add(), each, f"{path}[{index}]")
    elif _are_plain_integers(field, values):
        items.extend(values)
    else:
        items.extend([_scalar(field, each, f"{path}[{i}]") for i, each in enumerate(values)])


def _range_of(field: Proto) -> range | None:
    return {
        field.CPPTYPE_INT32: range(-(2**31), 2**31),
        field.CPPTYPE_UINT32: range(2**32),
        field.CPPTYPE_INT64: range(-(2**63), 2**63),
        field.CPPTYPE_UINT64: range(2**64),
    }.get(field.cpp_type)


def _are_plain_integers(field: Proto, values: list[Any]) -> bool:
    """A set of cards is millions of numbers, which are checked together."""
    allowed = _range_of(field)
    if allowed is None or set(map(type, values)) != {int}:
        return False
    return min(values) in allowed and max(values) in allowed


def _scalar(field: Proto, value: Any, path: str) -> Any:
    expected, convert = _converter(field)
    try:
        # NumPy's scalars become Python's.
        converted = convert(value.item() if hasattr(value, "item") else value)
    except (ValueError, TypeError, OverflowError):
        converted = None
    if converted is None:
        raise InvalidArgument(f"{reprlib.repr(value)} is not {expected}", path)
    return converted


@cache
def _converter(field: Proto) -> tuple[str, Callable[[Any], Any]]:
    """What the field takes, and a function that gives None or raises for anything else."""
    if field.enum_type:
        words = words_of(field.enum_type)
        numbers = {word: number for number, word in words.items()}
        numbers |= {value.name.lower(): value.number for value in field.enum_type.values}
        choices = f"one of {', '.join(filter(None, words.values()))}"
        return choices, lambda v: 0 if v is None else numbers.get(str.lower(v).replace("-", "_"))
    if allowed := _range_of(field):
        return f"a whole number from {allowed[0]} to {allowed[-1]}", partial(_integer, allowed)
    if field.type == field.TYPE_BOOL:
        return "True or False", lambda value: value if isinstance(value, bool) else None
    if field.type == field.TYPE_BYTES:
        return "bytes, or their base 64", _bytes
    return ("text", _text) if field.type == field.TYPE_STRING else ("a number", _real)


def _is_number(value: Any) -> bool:
    return isinstance(value, Real | Decimal) and not isinstance(value, bool)


def _integer(allowed: range, value: Any) -> int | None:
    # JSON holds 64-bit integers as text. A float above 2**53 may have lost digits already.
    whole = isinstance(value, str) or (_is_number(value) and value == int(value))
    if not whole or (isinstance(value, float) and abs(value) > 2**53):
        return None
    return int(value) if int(value) in allowed else None


def _real(value: Any) -> float | None:
    return float(value) if _is_number(value) or isinstance(value, str) else None


def _bytes(value: Any) -> bytes:
    if isinstance(value, str):
        return base64.b64decode(value, validate=True)
    return bytes(memoryview(value))


def _text(value: Any) -> str | None:
    if isinstance(value, str):
        return value.encode().decode()  # Half of a surrogate pair is not text.
    if not _is_number(value):
        return None
    if isinstance(value, Integral | Fraction):
        return str(value)
    # 0.1 is a tenth, and pandas makes the id 7 into 7.0.
    return str(int(value)) if value == int(value) else f"{Decimal(str(value)):f}"
