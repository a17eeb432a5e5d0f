"""The files that keep their address (HTML and the manifest), and what they refer to."""

import re
from pathlib import Path, PurePosixPath

from .bundle import Bundle
from .catalogues import chunk_language
from .project import BuildError

# A path into a sub-folder of `site/`, in an HTML attribute or a manifest's "src". A link to another
# page is none: pages keep their addresses.
_REFERENCE = re.compile(
    r'(?P<before>\b(?:src=|href=|src": )")(?P<path>[\w-]+/[\w./-]+\.(?!html\b)\w+)'
)
_BUNDLED = (".js", ".css")


def read_pages(source: Path) -> dict[str, str]:
    return {path.name: path.read_text("utf-8") for path in sorted(source.glob("*.html"))}


def references(source: Path, pages: dict[str, str]) -> tuple[list[str], list[str]]:
    """The paths that the pages refer to: those to bundle, and those to copy."""
    paths = set()
    for name, text in pages.items():
        for found in _REFERENCE.finditer(text):
            if not (source / found["path"]).is_file():
                raise BuildError(f"{name} refers to {found['path']}, which does not exist")
            paths.add(found["path"])
    bundled = {path for path in paths if path.endswith(_BUNDLED)}
    return sorted(bundled), sorted(paths - bundled)


def point_at(folder: str, page: str, text: str, bundle: Bundle) -> str:
    """The page with its references moved into the hashed folder."""
    chunks: list[str] = []
    near = "../" * page.count("/") + folder

    def move(found: re.Match[str]) -> str:
        path = found["path"]
        if path.endswith(_BUNDLED):
            path = PurePosixPath(path).name
            chunks.extend(bundle.needed_by(path))
        return f"{found['before']}{near}/{path}"

    text = _REFERENCE.sub(move, text)
    for name in bundle.files:
        if name.startswith("messages-") and (language := chunk_language(name)):
            text = text.replace(f'href="catalogue:{language}"', f'href="{near}/{name}"')
    # Saves the round trip in which the browser would learn of the chunks from the script.
    preloads = "".join(f'<link rel="modulepreload" href="{near}/{name}">\n' for name in chunks)
    return text.replace("</head>", f"{preloads}</head>", 1)
