#!/usr/bin/env python3
"""The manual: each guide's commands run as they are written, and every link leads somewhere."""
import os
import re
import subprocess
import tempfile
import textwrap
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PROGRAM = Path(os.environ.get("DUELDOKU", ROOT / "build/dueldoku")).resolve()
PAGES = [ROOT / "README.md", ROOT / "corpus/README.md", *sorted(ROOT.glob("docs/**/*.md"))]


def anchors_of(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}


class Manual(unittest.TestCase):
    def test_every_command_of_a_guide_succeeds(self):
        guides = sorted(ROOT.glob("docs/guides/*.md"))
        self.assertEqual(len(guides), 3)
        for guide in guides:
            with self.subTest(guide.name), tempfile.TemporaryDirectory() as folder:
                # The folder stands in for a checkout in which the program is already built.
                for name, target in (("scripts/run", PROGRAM), ("build/dueldoku", PROGRAM), ("corpus", ROOT / "corpus")):
                    (Path(folder) / name).parent.mkdir(exist_ok=True)
                    (Path(folder) / name).symlink_to(target)
                commands = textwrap.dedent("".join(re.findall(r"^    .*\n", guide.read_text("utf-8"), re.MULTILINE)))
                result = subprocess.run(["bash", "-exc", commands], cwd=folder, capture_output=True, encoding="utf-8", check=False)
                self.assertEqual(result.returncode, 0, result.stderr)
                self.assertNotIn("dueldoku: ", result.stderr)

    def test_every_link_has_its_target(self):
        for page in PAGES:
            prose = re.sub(r"`[^`\n]*`", "", page.read_text("utf-8"))
            for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
                with self.subTest(f"{page.name}: {path}#{anchor}"):
                    target = page.parent / path if path else page
                    self.assertTrue(target.exists())
                    if anchor:
                        self.assertIn(anchor, anchors_of(target))


if __name__ == "__main__":
    unittest.main()
