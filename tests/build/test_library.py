"""The site's trimmed Python library has all that the wheel can come to need."""

import ast
import base64
import gzip
import io
import json
import re
import zipfile

from sitebuild.project import PYODIDE, ROOT, output_of


def library(dist):
    return gzip.decompress(next(dist.glob("assets/pyodide-*/python_stdlib.bin")).read_bytes())


def imported_modules(wheel):
    """Of Python's library, also within functions. Commands do not run in the page."""
    with zipfile.ZipFile(wheel) as archive:
        names = [name for name in archive.namelist() if name.endswith(".py")]
        trees = [
            ast.parse(archive.read(name)) for name in names if not re.search("/cli/|/make", name)
        ]
    nodes = [node for tree in trees for node in ast.walk(tree)]
    plain = {alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names}
    return plain | {n.module for n in nodes if isinstance(n, ast.ImportFrom) and n.level == 0}


def test_the_library_is_bytecode_with_the_wheels_codecs_and_without_unused_modules(dist):
    names = set(zipfile.ZipFile(io.BytesIO(library(dist))).namelist())
    assert {"dataclasses.pyc", "encodings/cp1252.pyc"} <= names
    assert [name for name in names if name.startswith("unittest") or name.endswith(".py")] == []


def test_the_trimmed_library_serves_every_import_and_each_kind_of_request(dist, tmp_path):
    game = {"start": "./oo/ooo/oooo/ooooo", "jumps": ["4-1", "6-4", "1-6", "7-2", "13-4"]}
    searches = ("board", "check", "judge", "review", "finishes", "complements", "count", "export")
    searches += ("plan", "explain", "hint", "put-back")
    codecs = ("utf-8-sig", "utf-16", "utf-16-be", "utf-16-le", "utf-32", "cp1252")
    texts = ("Lösung: d2-d4".encode(codec) for codec in codecs)
    requests = [
        *({"op": op, "game": game, "seconds": 0.1} for op in searches),
        *({"op": "read", "bytes": base64.b64encode(text).decode()} for text in texts),
        {"op": "solve", "game": game, "fewest_moves": True},
        {"op": "puzzle", "difficulty": "easy", "seed": 1},
        {"op": "daily", "date": "2026-01-05"},
    ]
    (tmp_path / "library.zip").write_bytes(library(dist))
    wheel = next(dist.glob("assets/wheel-*/*.whl"))
    command = ("node", ROOT / "tests/build/trimmed.mjs", PYODIDE, tmp_path / "library.zip", wheel)
    replies = json.loads(output_of(*command, *imported_modules(wheel), text=json.dumps(requests)))
    assert len(replies) == len(requests)
    assert [reply for reply in replies if reply["type"] != "done"] == []
