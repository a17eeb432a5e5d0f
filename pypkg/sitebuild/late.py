"""What the page fetches after its first load, all of which goes through `site/js/late.js`."""

import json
import re
from collections.abc import Callable, Iterable
from pathlib import Path

from .bundle import Bundle

_MAIN = "main.js"
# import { follow } from "./store/store.js";
_STATIC_IMPORT = re.compile(r'^(?:import|export)\b[^;(]*?"(\.[^"]+)";', re.MULTILINE)
# As the bundler writes it: import("./menu-screen-5XQ2.js")
_LATE_IMPORT = re.compile(r'\bimport\("\./([\w.-]+)"\)')
# A whole id, as in t("home.hint"), or a stem, as in t(`home.entry.${name}`).
_ID = re.compile(r'"(\w+\.[\w.-]+)"|`(\w+\.[\w.-]*)\$\{')


def late_ids(source: Path, ids: Iterable[str]) -> set[str]:
    """The messages that no script of the first load names."""
    scripts = [(source / "js" / _MAIN).resolve()]
    for script in scripts:
        paths = _STATIC_IMPORT.findall(script.read_text("utf-8"))
        scripts.extend({(script.parent / path).resolve() for path in paths} - set(scripts))
    is_named = _named_in("".join(script.read_text("utf-8") for script in scripts))
    return {id for id in ids if not is_named(id)}


def with_late_imports(bundle: Bundle, late_messages: set[str]) -> Bundle:
    """Each `import()` becomes a call that lists its files, and says if they need late messages."""
    first = set(bundle.needed_by(_MAIN))

    def call(found: re.Match[str]) -> str:
        names = [found[1], *(name for name in bundle.needed_by(found[1]) if name not in first)]
        is_named = _named_in("".join(bundle.files[name].decode() for name in names))
        has_words = "messages-" not in found[1] and any(map(is_named, late_messages))
        return f"importLate({json.dumps(names, separators=(',', ':'))},{json.dumps(has_words)})"

    scripts = {
        name: _LATE_IMPORT.sub(call, content.decode()).encode()
        for name, content in bundle.files.items()
        if name.endswith(".js")
    }
    return Bundle(bundle.files | scripts, bundle.imports)


def _named_in(code: str) -> Callable[[str], bool]:
    found = _ID.findall(code)
    whole, stems = {id for id, _ in found}, tuple(stem for _, stem in found if stem)
    return lambda id: id in whole or id.startswith(stems)
