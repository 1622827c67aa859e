"""Makes the whole package: this folder, protoc's stubs, and typed classes and methods for them.

Usage: generate.py FOLDER. A new message or RPC needs nothing here: its types, its names and its
help all come from the .proto files.
"""

import keyword
import re
import shutil
import subprocess
import sys
import textwrap
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from google.protobuf.descriptor_pb2 import FieldDescriptorProto, FileDescriptorSet

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
PACKAGE = ".oddswright.v1"
EXACT = f"{PACKAGE}.ExactNumber"

# The RPCs that need more than their shape gives.
WRITTEN_IN_CLIENT = {"MergeSimulations"}
FOLLOWED = {"RunSimulation"}
SESSION_BASES = {"WatchTable": "Table"}

# As the C++ SDK names them.
SESSION_NAMES = {"WatchTable": "TableSession", "WatchBingoRoom": "BingoRoom"}

SCALARS = {
    FieldDescriptorProto.TYPE_DOUBLE: "float",
    FieldDescriptorProto.TYPE_FLOAT: "float",
    FieldDescriptorProto.TYPE_BOOL: "bool",
    FieldDescriptorProto.TYPE_STRING: "str",
    FieldDescriptorProto.TYPE_BYTES: "bytes",
}

HEADER = '''"""{purpose} Generated from the .proto files."""

from __future__ import annotations

'''


def indented(text: str) -> str:
    return textwrap.indent(text, "    ")


def snake_case(name: str) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "_", name).lower()


def attribute(field: Any) -> str:
    return f"{field.name}_" if keyword.iskeyword(field.name) else str(field.name)


def is_list(field: Any) -> bool:
    return bool(field.label == field.LABEL_REPEATED)


def record(type_name: str) -> str:
    return type_name.removeprefix(f"{PACKAGE}.")


def typed_dict(type_name: str) -> str:
    return record(type_name).replace(".", "_")


def session_name(method: Any) -> str:
    return SESSION_NAMES.get(method.name, f"{method.name}Session")


class Api:
    """The descriptors by their full names, with their comments."""

    def __init__(self, files: Any) -> None:
        self.files = [file for file in files if f".{file.package}" == PACKAGE]
        self.types: dict[str, Any] = {}
        self.comments: dict[str, str] = {}
        for file in self.files:
            comments = {
                tuple(at.path): at.leading_comments for at in file.source_code_info.location
            }
            self._index(file, PACKAGE, (), comments)

    def _index(self, part: Any, name: str, path: tuple[int, ...], comments: dict[Any, str]) -> None:
        self.types[name] = part
        self.comments[name] = textwrap.dedent(comments.get(path, "")).strip()
        for kind, children in part.ListFields():
            if kind.name in (
                "message_type",
                "nested_type",
                "enum_type",
                "field",
                "service",
                "method",
            ):
                for index, child in enumerate(children):
                    self._index(
                        child, f"{name}.{child.name}", (*path, kind.number, index), comments
                    )

    def docstring(self, name: str, fields_of: str | None = None) -> str:
        lines = [self.comments[name], ""]
        for field in self.types[fields_of].field if fields_of else []:
            comment = self.comments[f"{fields_of}.{field.name}"]
            lines.append(f"{attribute(field)}: {indented(comment).lstrip()}")
        text = "\n".join(lines).strip().replace("\\", "\\\\")
        return f'"""{text}\n"""\n'

    def output_type(self, field: Any) -> str:
        if field.type == field.TYPE_MESSAGE:
            one = "Fraction" if field.type_name == EXACT else record(field.type_name)
            return f"list[{one}]" if is_list(field) else f"{one} | MaybeNone"
        if field.type == field.TYPE_ENUM:
            zero, *values = (value.name for value in self.types[field.type_name].value)
            prefix = zero.removesuffix("UNSPECIFIED")
            one = f"Literal{[value.removeprefix(prefix).lower() for value in values]} | None"
            return f"list[{one}]" if is_list(field) else one
        one = SCALARS.get(field.type, "int")
        if is_list(field):
            return f"list[{one}]"
        return f"{one} | None" if field.HasField("oneof_index") else one

    def input_type(self, field: Any, module: str = "inputs.") -> str:
        if field.type == field.TYPE_MESSAGE:
            one = self.message_input(field.type_name, module)
        elif field.type == field.TYPE_ENUM:
            one = "str"
        else:
            one = SCALARS.get(field.type, "int").replace("str", "Text")
        return f"Iterable[{one}]" if is_list(field) else one

    def message_input(self, name: str, module: str = "inputs.") -> str:
        if name == EXACT:
            return "Fraction"
        forms = [module + typed_dict(name), f"messages.{record(name)}"]
        for first in self.types[name].field[:1]:
            if first.type != first.TYPE_MESSAGE and not is_list(first):
                forms.append(self.input_type(first))
        return " | ".join(forms)

    def methods(self) -> Iterator[tuple[str, Any]]:
        for file in self.files:
            for service in file.service:
                for method in service.method:
                    yield f"{PACKAGE}.{service.name}.{method.name}", method


def record_class(api: Api, name: str, module: str) -> str:
    message = api.types[name]
    body = [api.docstring(name, name), f"_proto: ClassVar[Any] = {module}.{record(name)}\n"]
    body += [record_class(api, f"{name}.{each.name}", module) for each in message.nested_type]
    for field in message.field:
        is_bytes = field.type == field.TYPE_BYTES
        default = "dataclasses.field(default=UNSET, repr=False)" if is_bytes else "UNSET"
        body.append(f"{attribute(field)}: {api.output_type(field)} = {default}")
    # A later release may add a field between two others, so none is given by its position.
    heading = f"@dataclasses.dataclass(slots=True, kw_only=True)\nclass {message.name}(Record):\n"
    return heading + indented("\n".join(body)) + "\n"


def messages_module(api: Api) -> Iterator[str]:
    yield HEADER.format(purpose="The API's messages, as answers hold them.") + (
        "import dataclasses\nfrom fractions import Fraction\n"
        "from typing import Any, ClassVar, Literal\n\n"
        "from oddswright._records import UNSET, MaybeNone, Record"
    )
    modules = {f"{Path(file.name).stem}_pb2": file for file in api.files}
    yield f"from oddswright.v1 import {', '.join(modules)}\n"
    public = []
    for module, file in modules.items():
        for message in file.message_type:
            if (name := f"{PACKAGE}.{message.name}") != EXACT:
                public.append(message.name)
                yield record_class(api, name, module)
    yield f"__all__ = {sorted(public)}\n"


def inputs_module(api: Api) -> Iterator[str]:
    yield HEADER.format(purpose="The API's messages as dicts, for type checkers.") + (
        "from collections.abc import Iterable\nfrom fractions import Fraction\n"
        "from typing import TypedDict\n\n"
        "from oddswright import messages\nfrom oddswright._requests import Text\n"
    )
    names = [method.input_type for _, method in api.methods()]
    for name in names:
        fields = api.types[name].field
        for field in fields:
            if field.type == field.TYPE_MESSAGE and field.type_name not in [*names, EXACT]:
                names.append(field.type_name)
        types = {field.name: f"{api.input_type(field, '')} | None" for field in fields}
        yield f"{typed_dict(name)} = TypedDict({typed_dict(name)!r}, {types}, total=False)\n"
    yield f"__all__ = {sorted(map(typed_dict, names))}\n"


def method_of(
    api: Api,
    name: str,
    about: str,
    message: str,
    first: str,
    extra: list[str],
    result: str,
    call: str,
) -> str:
    """A method whose keywords are the fields of `message`. `call` finds them in `fields`."""
    fields = api.types[message].field
    keywords = [f"{attribute(f)}: {api.input_type(f)} | None = None" for f in fields] + extra
    parameters = ["self", f"request: {first} | None = None", "/", *(["*"] if keywords else [])]
    values = ", ".join(f"{field.name!r}: {attribute(field)}" for field in fields)
    signature = indented("".join(f"{each},\n" for each in parameters + keywords))
    body = api.docstring(about, message) + f"fields: dict[str, object] = {{{values}}}\n{call}\n"
    return f"def {name}(\n{signature}) -> {result}:\n{indented(body)}"


def session_class(api: Api, name: str, method: Any) -> str:
    result = f"messages.{record(method.output_type)}"
    body = [api.docstring(name)]
    for field in api.types[method.input_type].field:
        about = f"{method.input_type}.{field.name}"
        if field.type == field.TYPE_MESSAGE:
            call = f"return self._command({field.name!r}, request, fields)"
            first = api.input_type(field)
            body.append(
                method_of(api, attribute(field), about, field.type_name, first, [], result, call)
            )
        elif field.name != "sequence":
            body.append(
                f"def {attribute(field)}(self, value: {api.input_type(field)}, /) -> {result}:\n"
                + indented(api.docstring(about) + f"return self.send({{{field.name!r}: value}})\n")
            )
    base = SESSION_BASES.get(method.name, f"Session[{result}]")
    return f"class {session_name(method)}({base}):\n" + indented("\n".join(body))


def client_method(api: Api, name: str, method: Any) -> str:
    path = "/{}/{}".format(*name[1:].rsplit(".", 1))
    request, result = (f"messages.{record(t)}" for t in (method.input_type, method.output_type))
    rpc = f"rpc = Rpc({path!r}, {request}, {result})\n"
    extra = ["timeout: float | None = None"]
    if method.client_streaming and method.server_streaming:
        session = session_name(method)
        body = api.docstring(name) + f"{rpc}return {session}(self._connection, rpc, timeout)\n"
        heading = f"def {snake_case(method.name)}(self, *, {extra[0]}) -> {session}:\n"
        return heading + indented(body)
    first = api.message_input(method.input_type)
    if method.name in FOLLOWED:
        extra.append("progress: Progress = None")
        call = f"{rpc}return simulate(self._connection, rpc, request, fields, progress, timeout)"
    elif method.client_streaming:
        fields = api.types[method.input_type].field
        parts = [f" | messages.{record(f.type_name)}" for f in fields if f.type == f.TYPE_MESSAGE]
        first = "{0} | Iterable[{0}]".format(first + "".join(parts))
        call = f"{rpc}return self._connection.upload(rpc, request, fields, timeout)"
    else:
        call = f"{rpc}return self._connection.ask(rpc, request, fields, timeout)"
    return method_of(
        api, snake_case(method.name), name, method.input_type, first, extra, result, call
    )


def methods_module(api: Api) -> Iterator[str]:
    yield HEADER.format(purpose="A method for each RPC, and for each live command.") + (
        "from collections.abc import Iterable\n\n"
        "from oddswright import inputs, messages\n"
        "from oddswright._connection import Connection, Rpc\n"
        "from oddswright._live import Session, Table\n"
        "from oddswright._requests import Text\n"
        "from oddswright._simulation import Progress, simulate\n"
    )
    for name, method in api.methods():
        if method.client_streaming and method.server_streaming:
            yield session_class(api, name, method)
    yield "class Methods:\n    _connection: Connection\n"
    for name, method in api.methods():
        if method.name not in WRITTEN_IN_CLIENT:
            yield indented(client_method(api, name, method))


def compile_protos(folder: Path) -> Api:
    protos = ROOT / "proto"
    descriptors = folder / "descriptors"

    def protoc(pattern: str, *options: str) -> None:
        files = sorted(protos.glob(f"oddswright/{pattern}.proto"))
        subprocess.run(["protoc", f"--proto_path={protos}", *options, *files], check=True)

    plugin = f"--plugin=protoc-gen-grpc={shutil.which('grpc_python_plugin')}"
    protoc("v1/*", f"--python_out={folder}", f"--pyi_out={folder}", f"--grpc_out={folder}", plugin)
    protoc("internal/v1/error_details", f"--python_out={folder}", f"--pyi_out={folder}")
    protoc("v1/*", f"--descriptor_set_out={descriptors}", "--include_source_info")
    api = Api(FileDescriptorSet.FromString(descriptors.read_bytes()).file)
    descriptors.unlink()
    return api


def main(folder: Path) -> None:
    shutil.copytree(HERE, folder, ignore=shutil.ignore_patterns("generate.py", "__pycache__"))
    shutil.copy(ROOT / "docs/python.md", folder / "README.md")
    api = compile_protos(folder)
    package = folder / "oddswright"
    for marker in ("py.typed", "v1/__init__.py", "internal/__init__.py", "internal/v1/__init__.py"):
        (package / marker).touch()
    (version,) = re.findall(r"^  VERSION (\S+)", (ROOT / "CMakeLists.txt").read_text(), re.M)
    for name, parts in {
        "_version": [f'__version__ = "{version}"\n'],
        "messages": messages_module(api),
        "inputs": inputs_module(api),
        "_methods": methods_module(api),
    }.items():
        (package / f"{name}.py").write_text("\n".join(parts), encoding="utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
