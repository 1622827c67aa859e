"""What the package's tests share. .ci/clients runs them, against the installed package."""

import json
import tempfile
import unittest
from unittest import mock

from google.protobuf.json_format import Parse
from processes import ROOT, run, scratch_folder

import oddswright

EXAMPLES = ROOT / "docs/examples"


class WithClient(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.client = cls.enterClassContext(oddswright.local())
        cls.folder = scratch_folder(cls.enterClassContext)
        cls.enterClassContext(mock.patch.object(tempfile, "tempdir", str(cls.folder)))


def comparable(message):
    """Less all that depends on the clock."""
    if hasattr(message, "timing"):
        message.ClearField("timing")
    return message


def answer_of(record):
    return comparable(oddswright.to_message(record))


def sdk_answers(rpc, kind, requests):
    """What the C++ SDK gives: messages of that kind, and the code and field of each error."""
    lines = run("sdk_answers", rpc, input="".join(json.dumps(each) + "\n" for each in requests))
    return [
        tuple(line.split(" ")[1:]) if line.startswith("!") else comparable(Parse(line, kind()))
        for line in lines.splitlines()
    ]
