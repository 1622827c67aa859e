"""Answers as plain Python: dataclasses that hold Fractions, ints, words, lists and None."""

from collections.abc import Callable, Iterable
from decimal import Decimal
from fractions import Fraction
from functools import cache
from operator import attrgetter
from typing import Any, ClassVar, TypeAlias

# Protobuf's messages and descriptors, whose attributes differ by their type.
Proto: TypeAlias = Any

# Stands beside the type of a part that may be None. Most such parts are always there, so a type
# checker is not made to demand a test of each.
MaybeNone: TypeAlias = Any

# Every field's default, so that a program which makes a record outlives the fields added to it.
UNSET: Any = None

EXACT = "oddswright.v1.ExactNumber"

_KINDS: dict[str, type["Record"]] = {}


class Record:
    """The base of the dataclasses in `oddswright.messages`. Fields are in the proto's order."""

    __slots__ = ()
    _proto: ClassVar[Proto]

    def __init_subclass__(cls) -> None:
        _KINDS[cls._proto.DESCRIPTOR.full_name] = cls


class Rows(list[Record]):
    """A list that knows the kind of its records even when it is empty, and prints briefly."""

    _PRINTED = 20

    def __init__(self, rows: Iterable[Record] = (), kind: type[Record] | None = None) -> None:
        super().__init__(rows)
        self.kind = kind

    def __repr__(self) -> str:
        if len(self) <= self._PRINTED:
            return super().__repr__()
        return f"{repr(self[: self._PRINTED])[:-1]}, ... {len(self) - self._PRINTED:,} more]"


def kind_of(descriptor: Proto) -> type[Record]:
    return _KINDS[descriptor.full_name]


def is_list(field: Proto) -> bool:
    # Protobuf 7 has only the first, and protobuf 4 only the second.
    if hasattr(field, "is_repeated"):
        return bool(field.is_repeated)
    return bool(field.label == field.LABEL_REPEATED)


@cache
def words_of(enum: Proto) -> dict[int, str | None]:
    """WINNER_BANKER is "banker", and WINNER_UNSPECIFIED is None."""
    prefix = enum.values[0].name.removesuffix("UNSPECIFIED")
    return {
        v.number: v.name.removeprefix(prefix).lower() if v.number else None for v in enum.values
    }


def decode(message: Proto) -> Any:
    """The message's record, or its Fraction."""
    return _decoder(message.DESCRIPTOR)(message)


def _fraction(exact: Proto) -> Fraction:
    # int() refuses text of over 4,300 digits, which the odds of a large deck have.
    return Fraction(int(Decimal(exact.numerator)), int(Decimal(exact.denominator)))


@cache
def _decoder(descriptor: Proto) -> Callable[[Proto], Any]:
    if descriptor.full_name == EXACT:
        return _fraction
    kind: Any = kind_of(descriptor)
    readers = list(zip(kind.__slots__, map(_reader, descriptor.fields), strict=True))

    def decode_record(message: Proto) -> Any:
        record = kind.__new__(kind)  # Quicker than passing every field as a keyword.
        for name, read in readers:
            setattr(record, name, read(message))
        return record

    return decode_record


def _reader(field: Proto) -> Callable[[Proto], Any]:
    name, get = field.name, attrgetter(field.name)
    if field.enum_type:
        # A newer server's value stays a number.
        word = words_of(field.enum_type).get
        if is_list(field):
            return lambda message: [word(number, number) for number in get(message)]
        return lambda message: word(get(message), get(message))
    if field.message_type:
        if not is_list(field):
            return lambda message: decode(get(message)) if message.HasField(name) else None
        if field.message_type.full_name == EXACT:
            return lambda message: [_fraction(each) for each in get(message)]
        return lambda message: Rows(map(decode, get(message)), kind_of(field.message_type))
    if is_list(field):
        return lambda message: get(message)[:]
    if field.containing_oneof:
        return lambda message: get(message) if message.HasField(name) else None
    return get
