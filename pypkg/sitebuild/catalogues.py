"""The messages in `site/messages/`: a folder for each language, and a file for each area."""

import json
import re
from pathlib import Path

from .cache import cached
from .late import late_ids
from .project import SITE, BuildError, output_of, program

DEFAULT_LANGUAGE = "en"
# The build words these areas into static pages, so the game never fetches them.
STATIC_AREAS = ("guide", "pages", "solutions")

# Messages by id, which is `AREA.key`.
Catalogue = dict[str, str]


def read_catalogues(source: Path) -> dict[str, Catalogue]:
    """Each language's messages, by its code and with English first."""
    folders = sorted(path for path in (source / "messages").iterdir() if path.is_dir())
    folders.sort(key=lambda folder: folder.name != DEFAULT_LANGUAGE)
    return {folder.name: _read_folder(folder) for folder in folders}


def _read_folder(folder: Path) -> Catalogue:
    catalogue: Catalogue = {}
    for path in sorted(folder.glob("*.json")):
        try:
            messages = json.loads(path.read_text("utf-8-sig"))
        except ValueError as error:
            raise BuildError(f"{path} is not JSON: {error}") from None
        catalogue |= {f"{path.stem}.{key}": text for key, text in messages.items()}
    return catalogue


def late_messages(source: Path) -> set[str]:
    """The game's messages that come with the first late script that needs any of them."""
    return late_ids(source, _in_game(read_catalogues(source)[DEFAULT_LANGUAGE]))


def language_modules(source: Path) -> dict[str, object]:
    """`generated/languages`, and two chunks for each language. English fills any gap in another."""
    catalogues, late = read_catalogues(source), late_messages(source)
    modules: dict[str, object] = {}
    entries = []
    for code, own in catalogues.items():
        parsed = json.loads(_parsed(_in_game(catalogues[DEFAULT_LANGUAGE] | own), code))
        fields = [f"name: {json.dumps(own.get('pages.ownName', code))}"]
        for part, module in (("first", f"messages-{code}"), ("late", f"late-messages-{code}")):
            messages = {id: tree for id, tree in parsed.items() if (id in late) == (part == "late")}
            modules[module] = f"export default {json.dumps(messages)};"
            fields.append(f'{part}: () => import("./{module}.js")')
        entries.append(f'"{code}": {{{", ".join(fields)}}}')
    return modules | {"languages": f"export default {{{', '.join(entries)}}};"}


def _in_game(messages: Catalogue) -> Catalogue:
    return {id: text for id, text in messages.items() if id.split(".")[0] not in STATIC_AREAS}


def _parsed(catalogue: Catalogue, code: str) -> str:
    """The catalogue as JSON, with each message that takes values as its syntax tree."""
    tool, texts = SITE / "tools/parse.mjs", json.dumps(catalogue).encode()

    def parse(folder: Path) -> None:
        (folder / "texts.json").write_bytes(texts)
        trees = output_of(program("node"), tool, folder / "texts.json", code)
        (folder / "trees.json").write_text(trees, "utf-8")

    inputs = {code: texts} | {p.name: p.read_bytes() for p in (tool, SITE / "package.json")}
    return (cached("messages", inputs, parse) / "trees.json").read_text("utf-8")


def chunk_language(name: str) -> str | None:
    """The language whose messages a bundled file holds, if it holds any."""
    found = re.fullmatch(r"(?:late-)?messages-(.+)-\w+\.js", name)
    return found[1] if found else None
