"""Bundles the page's scripts and styles with esbuild."""

import json
import tempfile
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path

from .cache import Files, cached, read_files, write_files
from .oldest import OLDEST_BROWSERS
from .project import NODE_MODULES, output_of
from .tools import node_tool

_TARGET = ",".join(name + version for name, version in OLDEST_BROWSERS.items())
_COPIED = (".svg", ".png", ".webp", ".woff2")


@dataclass(frozen=True)
class Bundle:
    """Files side by side in one folder: an entry `js/main.js` comes out as `main.js`."""

    files: Files
    imports: dict[str, list[str]]

    def needed_by(self, name: str) -> list[str]:
        """The chunks without which a script cannot start."""
        direct = self.imports.get(name, [])
        return sorted({*direct, *(chunk for other in direct for chunk in self.needed_by(other))})


def bundle_modules(source: Path, entries: Iterable[str], data: Mapping[str, object]) -> Bundle:
    """ES modules, with a chunk for each `import()`. `data` is imported as `generated/<key>`."""
    return _esbuild(source, data, *entries, "--format=esm", "--splitting")


def bundle_script(source: Path, entry: str, data: Mapping[str, object]) -> bytes:
    """One classic script."""
    return _esbuild(source, data, entry, "--format=iife").files[Path(entry).name]


def bundle_for_node(source: Path, entry: Path, data: Mapping[str, object]) -> bytes:
    """One module that Node can run, with its names kept for the sake of its error messages."""
    arguments = ("--format=esm", "--platform=node", "--target=esnext", "--minify=false")
    return _esbuild(source, data, str(entry), *arguments).files[entry.name]


def inline_script(source: Path, entry: str) -> str:
    """A classic script that even a browser too old for the rest can read."""
    bundle = _esbuild(source, {}, entry, "--format=iife", "--target=es2015")
    return bundle.files[Path(entry).name].decode().strip()


def _module(name: str, value: object) -> tuple[str, bytes]:
    """A string is JavaScript, and anything else is data."""
    if isinstance(value, str):
        return f"{name}.js", value.encode()
    return f"{name}.json", json.dumps(value).encode()


def _esbuild(source: Path, data: Mapping[str, object], *arguments: str) -> Bundle:
    modules = dict(_module(name, value) for name, value in data.items())
    # esbuild mixes paths into chunk names, so this one depends on the content alone.
    generated = cached("generated", modules, lambda folder: write_files(folder, modules))
    with tempfile.TemporaryDirectory() as scratch:
        out, report = Path(scratch, "out"), Path(scratch, "report.json")
        output_of(
            node_tool("esbuild"),
            *("--bundle", "--minify", "--charset=utf8", f"--target={_TARGET}"),
            # Newer syntax is rewritten or refused, but a newer pattern would only fail when run.
            "--log-override:unsupported-regexp=error",
            *("--entry-names=[name]", f"--outdir={out}", f"--metafile={report}"),
            *(f"--loader:{suffix}=file" for suffix in _COPIED),
            f"--alias:generated={generated}",
            *arguments,
            cwd=source,
            env={"NODE_PATH": str(NODE_MODULES)},
        )
        imports = {
            Path(path).name: [
                Path(other["path"]).name
                for other in output["imports"]
                if other["kind"] == "import-statement"
            ]
            for path, output in json.loads(report.read_bytes())["outputs"].items()
        }
        return Bundle(read_files(out), imports)
