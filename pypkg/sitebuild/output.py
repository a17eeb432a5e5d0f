"""Writes the site over an earlier build, and leaves alone whatever its owner has added."""

import re
from pathlib import Path

from .cache import Files, locked, write_files
from .project import BuildError
from .static.page import PREVIEW

SERVICE_WORKER = "sw.js"
# Tells GitHub Pages to serve the files as they are. Pages does not serve this one.
_NO_JEKYLL = ".nojekyll"
_LISTED = re.compile(r'\bpath:"([^"]+)",size:')


def write_site(out: Path, files: Files) -> None:
    with locked("out"):
        earlier = _built_files(out)
        if not earlier and out.exists() and (not out.is_dir() or any(out.iterdir())):
            raise BuildError(f"{out} holds something other than a built site, so it was left alone")
        if added := [name for name in files if name not in earlier and (out / name).exists()]:
            raise BuildError(f"no build wrote {out / added[0]}, so the folder was left alone")
        for name in earlier - files.keys():
            _remove(out, out / name)
        # The list goes first, so that the next build knows the files of an interrupted one.
        first = {name: files[name] for name in (SERVICE_WORKER, "index.html")}
        write_files(out, first | {_NO_JEKYLL: b""} | files)


def _built_files(out: Path) -> set[str]:
    """Every release's service worker lists its files, but for those that only other sites read."""
    listed = set(_LISTED.findall(_text(out / SERVICE_WORKER)))
    if not any(name.startswith("assets/pyodide-") for name in listed):
        return set()
    # A build writes a sitemap only if it knows the site's address.
    sitemap = {"sitemap.xml"} if 'rel="canonical"' in _text(out / "index.html") else set()
    inside = {name for name in listed if (out / name).resolve().is_relative_to(out.resolve())}
    return inside | sitemap | {SERVICE_WORKER, PREVIEW}


def _text(path: Path) -> str:
    return path.read_text("utf-8", "replace") if path.is_file() else ""


def _remove(out: Path, path: Path) -> None:
    """The file, and the folders that it leaves empty."""
    path.unlink(missing_ok=True)
    for folder in path.parents:
        if folder == out or not folder.is_dir() or any(folder.iterdir()):
            break
        folder.rmdir()
