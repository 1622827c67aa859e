"""Lists of records as pandas frames."""

import dataclasses
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Any

from oddswright._records import EXACT, Proto, Record, is_list, kind_of

if TYPE_CHECKING:
    import pandas


def frame(rows: Iterable[Record], *, exact: bool = False) -> "pandas.DataFrame":
    """A row for each record, and a column for each field. Nested fields are named as "chance.low".

    Exact numbers become floats, unless `exact` keeps them as Fractions. What is absent is missing.
    """
    try:
        import pandas
    except ImportError as missing:
        raise ImportError("frame() needs pandas: pip install 'oddswright[pandas]'") from missing

    records: list[Any] = list(rows)
    kind = type(records[0]) if records else getattr(rows, "kind", None)
    if kind is None:
        return pandas.DataFrame()
    if not issubclass(kind, Record) or any(type(record) is not kind for record in records):
        raise TypeError("frame() takes a list of records of one kind, such as a result's `points`")
    return pandas.DataFrame(
        {
            name: pandas.Series(values, dtype=_dtype(field, values, exact))
            for name, field, values in _columns(records, (kind,), "")
        }
    )


def _columns(
    records: list[Any], kinds: tuple[Any, ...], prefix: str
) -> Iterator[tuple[str, Proto, list[Any]]]:
    """`kinds` ends with that of the records, after those that hold them."""
    fields = kinds[-1]._proto.DESCRIPTOR.fields
    for field, attribute in zip(fields, dataclasses.fields(kinds[-1]), strict=True):
        values = [record and getattr(record, attribute.name) for record in records]
        if field.message_type and field.message_type.full_name != EXACT and not is_list(field):
            kind = kind_of(field.message_type)
            # A section that no row has is one empty column, but an empty table has every column.
            if any(values) or (not records and kind not in kinds):
                yield from _columns(values, (*kinds, kind), f"{prefix}{field.name}.")
                continue
        yield prefix + field.name, field, values


def _dtype(field: Proto, values: list[Any], exact: bool) -> str:
    if is_list(field) or field.enum_type or field.cpp_type == field.CPPTYPE_STRING:
        return "object"
    if field.message_type:
        return "float64" if field.message_type.full_name == EXACT and not exact else "object"
    if field.cpp_type in (field.CPPTYPE_DOUBLE, field.CPPTYPE_FLOAT):
        return "float64"
    if field.cpp_type == field.CPPTYPE_BOOL:
        return "boolean" if None in values else "bool"
    # Signed wherever they fit, so that the difference of two counts does not wrap round.
    nullable = "UInt64" if max(filter(None, values), default=0) >= 2**63 else "Int64"
    return nullable if None in values else nullable.lower()
