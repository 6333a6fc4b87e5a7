#!/usr/bin/env python3
"""The program on links, other people's files and failing outputs. The argument names one class of tests."""
import json
import os
import re
import resource
import shutil
import signal
import subprocess
import sys
import tempfile
import time
import unittest
import urllib.parse
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PROGRAM = str(Path(os.environ.get("DUELDOKU", ROOT / "build/dueldoku")).resolve())
DATA = ROOT.parent / "shared/data"
LZ_STRING = ROOT / "tests/browser/node_modules/lz-string"
CORPUS = ROOT / "corpus"
LINE = "1.3..4.2.1.3...."
SKIPPED = 77


def run(*arguments, text="", **options):
    options.setdefault("stdout", subprocess.PIPE)
    return subprocess.run([PROGRAM, *map(str, arguments)], input=text, stderr=subprocess.PIPE, encoding="utf-8",
                          check=False, **options)


def fields(record):
    return dict(line.split(": ", 1) for line in record.splitlines())


def digits_of(cells):
    return "".join(str(cell.get("value") or ".") for row in cells for cell in row)


def lettered(regions):
    """As the program writes regions that SudokuPad lists."""
    owner = {tuple(cell): index for index, region in enumerate(regions) for cell in region}
    letters = {}
    return "".join(letters.setdefault(owner[cell], chr(ord("A") + len(letters))) for cell in sorted(owner))


@unittest.skipUnless((DATA / "outside").is_dir(), "../shared is absent")
class Outside(unittest.TestCase):
    def lines(self, path):
        result = run("convert", "--to", "line", DATA / "outside" / path)
        self.assertEqual(result.returncode, 0, result.stderr)
        return result.stdout.split()

    def payloads(self, name):
        return [json.loads(line) for line in (DATA / "outside/sudokupad" / name).read_text("utf-8").splitlines()]

    def test_files_of_other_programs(self):
        paths = [path for suffix in ("sdk", "sdm", "ss", "opensudoku") for path in DATA.glob("outside/files/*." + suffix)]
        self.assertGreaterEqual(len(paths), 10)
        for path in paths:
            with self.subTest(path.name):
                text = path.read_text("utf-8")
                rows = re.findall(r"^[\d.X|]{9,11}$", text, re.MULTILINE)
                expected = re.findall(r"\d{81}", text) or ["".join(rows).replace("|", "")]
                self.assertEqual(self.lines(path), [re.sub("[0X]", ".", each) for each in expected])

    def test_lists(self):
        for name in ("hardest.txt", "human-times.csv", "rated.txt", "solution-counts.txt", "top1465.sdm"):
            with self.subTest(name):
                text = (DATA / "outside/classic" / name).read_text("latin-1")
                expected = re.findall(r"^(?:\d{1,5},)?([\d.]{81})", text, re.MULTILINE)
                self.assertEqual(self.lines("classic/" + name), [each.replace("0", ".") for each in expected])

    def test_pencil_marks_are_a_position(self):
        for name in ("pencilmarks-hodoku-frame.txt", "sudocue-example.sdx"):
            with self.subTest(name):
                path = DATA / "outside/files" / name
                puzzle = fields(run("convert", path).stdout)
                facts = dict(fact.split("=") for fact in (puzzle["givens"] + " " + puzzle["marks"]).split())
                read = [re.sub(r"\D", "", facts[f"r{row}c{column}"]) for row in range(1, 10) for column in range(1, 10)]
                self.assertEqual(read, re.findall(r"\d+", path.read_text("utf-8")))
                self.assertEqual(json.loads(run("check", "--format", "json", path).stdout)["solutions"], "one")
        self.assertEqual(self.lines("files/sudocue-example.sdx"), self.lines("files/sudocue-example.sdk"))

    def test_other_variants_are_refused_by_their_rule(self):
        for name in ("fpuzzles-example.json", "fpuzzles-url.txt"):
            result = run("convert", DATA / "outside/files" / name)
            self.assertEqual((result.returncode, result.stdout), (2, ""))
            self.assertRegex(result.stderr, r'not understood: the rule "[a-z]+"')

    def test_classic_and_irregular_links(self):
        refused = []
        for each in self.payloads("ctc-classic.jsonl") + self.payloads("ctc-irregular.jsonl"):
            drawing = each["decoded"]
            for text in (each["payload"], json.dumps(drawing)):
                result = run("convert", "--to", "line", "-", text=text)
                if result.returncode != 0:
                    refused.append(each)
                    continue
                regions = [lettered(drawing["regions"])] if "Irregular" in each["tags"] else []
                self.assertEqual(result.stdout.split(), [digits_of(drawing["cells"]), *regions], each["id"])
        self.assertLessEqual(len({each["id"] for each in refused}), 3)
        for each in refused:
            self.assertTrue(each["decoded"].get("lines") or each["decoded"].get("underlays"), each["id"])

    def test_variant_links_are_refused_for_what_they_hold(self):
        for each in self.payloads("marks-and-formats.jsonl"):
            with self.subTest(each["id"]):
                drawing = each["decoded"]
                result = run("convert", "-", text=each["payload"])
                self.assertEqual(result.stdout, run("convert", "-", text=json.dumps(drawing)).stdout)
                shapes = ("lines", "arrows", "overlays", "underlays", "thermometer", "circle", "arrow", "line")
                if not any(drawing.get(key) for key in shapes):
                    self.assertEqual(result.returncode, 0)
                    continue
                self.assertEqual(result.returncode, 2)
                self.assertIn("not understood: ", result.stderr)
                words = set(re.findall(r"[a-z]+", json.dumps(drawing).replace("\\n", " ").lower()))
                for rule in re.findall(r'the rule "([A-Za-z]+)[ "]', result.stderr):
                    self.assertIn(rule.lower(), words)

    def test_chaos_links_are_read_rightly_or_refused(self):
        def clues_of(record):
            # The order of a clue's cells or directions is the transcriber's.
            facts = " ".join(fields(record).get(key, "") for key in ("sights", "counts", "cages")).split()
            return sorted(sorted(re.split(r"[(),]", fact)) for fact in facts)

        def links_in(name):
            return map(json.loads, (DATA / "outside/chaos" / name).read_text("utf-8").splitlines())

        records = run("convert", DATA / "outside/chaos/set-by-people.duel").stdout.split("---\n")
        transcribed = {fields(record)["title"].lower(): record for record in records}
        read = 0
        for each in [*links_in("links.jsonl"), *links_in("other-links.jsonl")]:
            with self.subTest(each["title"]):
                unexplained = "rules_not_in_the_link" in each
                choices = ["--read", "grid=chaos,numbers=border-sums,dots=one-region"] if unexplained else []
                result = run("convert", *choices, "-", text=each["link"])
                if "equation" in each.get("kinds", ["equation"]):
                    self.assertEqual((result.returncode, result.stdout), (2, ""))
                    lenient = run("convert", "--ignore-unknown", "-", text=each["link"])
                    self.assertNotIn("rules: classic", lenient.stdout)
                    continue
                read += 1
                self.assertEqual(result.returncode, 0, result.stderr)
                self.assertNotIn("own answer breaks", result.stderr)
                if each["title"].lower() in transcribed:
                    self.assertEqual(clues_of(result.stdout), clues_of(transcribed[each["title"].lower()]))
                if unexplained:
                    self.assertEqual(run("check", "--verdict-only", "-", text=result.stdout).returncode, 0)
                link = run("convert", "--to", "sudokupad", "--search-limit", 1, "-", text=result.stdout).stdout
                self.assertLessEqual(set(result.stdout.split()), set(run("convert", "-", text=link).stdout.split()))
        self.assertEqual(read, 11)

    def test_three_styles_draw_one_puzzle(self):
        model = fields(run("convert", "--puzzle", "direct-6x6-12-1", CORPUS / "direct-6x6.duel").stdout)
        del model["solution"], model["solution-regions"]
        result = run("convert", DATA / "duelling/sudokupad-links.txt")
        self.assertEqual([fields(record) for record in result.stdout.split("---\n")], [model] * 3)


@unittest.skipUnless(LZ_STRING.is_dir() and shutil.which("node"), "lz-string is not installed")
class Compression(unittest.TestCase):
    def package(self, function, texts):
        script = ("const texts = JSON.parse(require('fs').readFileSync(0, 'utf8'));"
                  f"console.log(JSON.stringify(texts.map((text) => require(process.argv[1]).{function}(text))))")
        return json.loads(subprocess.check_output(["node", "-e", script, LZ_STRING], input=json.dumps(texts), encoding="utf-8"))

    def test_links_are_what_the_package_makes(self):
        puzzles = "---\n".join((CORPUS / f"direct-{size}.duel").read_text("utf-8") for size in ("4x4", "6x6", "9x9"))
        links = run("convert", "--to", "sudokupad", "-", text=puzzles.replace("direct", "Rätsel 数独 🧩")).stdout.split()
        packed = [urllib.parse.unquote(urllib.parse.urlsplit(link).path.removeprefix("/scl")) for link in links]
        texts = self.package("decompressFromBase64", packed)
        self.assertEqual(len(texts), puzzles.count("title:"))
        self.assertTrue(all(json.loads(text)["metadata"]["title"].startswith("Rätsel 数独 🧩") for text in texts))
        self.assertEqual(self.package("compressToBase64", texts), packed)

    def test_what_the_package_makes_is_read(self):
        titles = [f"{'a' * length}ß→🧩{'ab' * length}" for length in range(200)]
        drawings = [json.dumps({"size": 4, "title": title, "grid": [[{}] * 4] * 4}, ensure_ascii=False) for title in titles]
        for function in ("compressToBase64", "compressToEncodedURIComponent"):
            links = "".join(f"https://f-puzzles.com/?load={each}\n" for each in self.package(function, drawings))
            self.assertEqual(re.findall("title: (.*)", run("convert", "-", text=links).stdout), titles)


class Program(unittest.TestCase):
    def setUp(self):
        self.folder = Path(tempfile.mkdtemp())
        self.addCleanup(shutil.rmtree, self.folder)
        self.kept = self.folder / "kept.txt"
        self.kept.write_text("precious", "utf-8")

    def assert_nothing_written(self):
        self.assertEqual([(path, path.read_text("utf-8")) for path in self.folder.iterdir()], [(self.kept, "precious")])

    def test_a_link_is_an_argument_and_has_an_answer_check(self):
        model = run("convert", "--puzzle", "1", CORPUS / "direct-6x6.duel").stdout
        unanswered = re.sub("solution.*\n", "", model)
        result = run("convert", run("convert", "--to", "sudokupad", "-", text=unanswered).stdout.strip())
        self.assertEqual(result.stdout, re.sub("solution-regions.*\n", "", model))
        self.assertIn("read as duelling-regions, 6x6, with ", result.stderr)
        self.assertIn("no answer check, as it has more than one", run("convert", "--to", "sudokupad", "1" + "." * 15).stderr)

    def test_unknown_rules_can_be_ignored(self):
        drawing = json.dumps({"size": 4, "grid": [[{}] * 4] * 4, "antiknight": True})
        self.assertEqual(run("convert", drawing).returncode, 2)
        result = run("convert", "--ignore-unknown", "--to", "line", drawing)
        self.assertEqual(result.stdout, "." * 16 + "\n")
        self.assertIn('left out: the rule "antiknight"', result.stderr)

    def test_a_form_refuses_a_clue_that_it_cannot_carry(self):
        puzzles = "rules: classic\nsize: 4\nknown: r1c1!=2\n"
        for form in ("line", "sudokupad", "svg"):
            result = run("convert", "--to", form, "-", text=puzzles)
            self.assertEqual((result.returncode, result.stdout), (2, ""))
            self.assertIn("cannot carry the clue r1c1!=2", result.stderr)

    def test_a_catalogue_is_read_in_any_encoding(self):
        catalogue = self.folder / "nl.json"
        for encoding in ("utf-8-sig", "utf-16", "cp1252"):
            catalogue.write_text('{"ending-title.solved": "Eén oplossing"}', encoding)
            self.assertIn("Eén oplossing", run("solve", "--lang", catalogue, "123434122143432.").stdout)

    def test_a_picture_is_of_one_puzzle(self):
        self.assertTrue(run("convert", "--to", "svg", LINE).stdout.startswith("<svg"))
        result = run("convert", "--to", "svg", CORPUS / "direct-4x4.duel")
        self.assertEqual((result.returncode, result.stdout), (2, ""))

    def test_a_failed_write_leaves_the_file_as_it_was(self):
        def limit_size():
            resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))

        for count in (30, 30_000):
            result = run("convert", "-o", self.kept, "-", text=f"{LINE}\n" * count, preexec_fn=limit_size)
            self.assertEqual((result.returncode, "cannot write" in result.stderr), (2, True))
            self.assert_nothing_written()

    def test_an_interrupt_leaves_the_file_as_it_was(self):
        with subprocess.Popen([PROGRAM, "convert", "-o", self.kept, "-"], stdin=subprocess.PIPE) as process:
            process.stdin.write(f"{LINE}\n".encode() * 100)
            process.stdin.flush()
            deadline = time.monotonic() + 60
            while len(list(self.folder.iterdir())) < 2:
                self.assertLess(time.monotonic(), deadline, "no draft appeared")
                time.sleep(0.01)
            process.terminate()
            self.assertEqual(process.wait(), -signal.SIGTERM)
        self.assert_nothing_written()

    def test_a_full_disk_is_named(self):
        with open("/dev/full", "w", encoding="utf-8") as full:
            for result in (run("convert", LINE, stdout=full), run("convert", "-o", "/dev/full", LINE)):
                self.assertEqual((result.returncode, "cannot write" in result.stderr), (2, True))

    def test_a_closed_pipe_ends_the_program_quietly(self):
        reading, writing = os.pipe()
        os.close(reading)
        self.addCleanup(os.close, writing)
        result = run("convert", LINE, stdout=writing)
        self.assertEqual((result.returncode, result.stderr), (-signal.SIGPIPE, ""))


if __name__ == "__main__":
    outcome = unittest.main(exit=False).result
    sys.exit(SKIPPED if outcome.skipped else not outcome.wasSuccessful())
