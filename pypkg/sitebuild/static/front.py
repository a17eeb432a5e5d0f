"""The game's own page, with the words that it needs before its script runs, and its manifest."""

import base64
import hashlib
import json
from dataclasses import replace

from ..bundle import inline_script
from ..oldest import OLDEST_BROWSERS
from .page import Page


def front_page(page: Page) -> str:
    script = inline_script(page.source, "js/early.js")
    digest = base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()
    pages = [replace(page, language=language) for language in page.words.languages]
    parts = {
        "addresses": page.addresses(),
        "earlyScript": f"<script>{script}</script>",
        "earlyScriptHash": f"sha256-{digest}",
        "languages": "".join(map(_language, pages)),
        "withoutScript": "".join(map(_without_script, pages)),
    }
    return page.fill("../index.html", parts)


def manifest(page: Page) -> str:
    """An installed app opens in the language of the page that it was installed from."""
    fields = {
        "name": page.words.text(page.language, "pages.gameName"),
        "description": page.words.text(page.language, "pages.gameDescription"),
        "lang": page.language,
        "start_url": page.game_address(),
        "scope": page.root,
    }
    shared = json.loads((page.source / "templates" / page.name).read_bytes())
    return json.dumps(fields | shared, indent=2, ensure_ascii=False)


def _language(page: Page) -> str:
    parts = {"language": page.language, "tooOld": page.say("pages.tooOld", **OLDEST_BROWSERS)}
    return page.fill("language.html", parts)


def _without_script(page: Page) -> str:
    guide = f'<a href="{page.path_of("guide.html")}">{page.say("pages.readGuide")}</a>'
    return f'<p lang="{page.language}">{page.say("pages.needsScript")} {guide}</p>'
