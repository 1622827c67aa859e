"""The tour and the manual's page, run as they are written."""

import contextlib
import doctest
import re
import sys
import unittest

from processes import ROOT, run


class Examples(unittest.TestCase):
    def test_the_tour_prints_known_figures(self):
        printed = run(sys.executable, ROOT / "sdk/examples/python/tour.py", cwd=ROOT)
        for figure in ["8491934/205275", "114753351728/10847218479825", "6.221883"]:
            self.assertIn(figure, printed)

    def test_the_manual_shows_what_python_prints(self):
        page = (ROOT / "docs/python.md").read_text()
        session = "\n".join(re.findall(r"^```pycon\n(.*?)^```", page, re.S | re.M))
        test = doctest.DocTestParser().get_doctest(session, {}, "python.md", None, None)
        with contextlib.chdir(ROOT):
            failed, tried = doctest.DocTestRunner(verbose=False).run(test)
        self.assertEqual((failed, tried), (0, session.count(">>> ")))
        self.assertGreater(tried, 0)
