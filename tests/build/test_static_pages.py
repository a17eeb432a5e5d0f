import json
import posixpath
import re
from html import unescape

import pytest

from pegsolitaire import Game, from_link
from pegsolitaire.lessons import easy_steps
from sitebuild import generated
from sitebuild.catalogues import STATIC_AREAS
from sitebuild.project import SITE, BuildError
from sitebuild.static import draw_up, static_pages
from sitebuild.static.words import Words
from tests.build.source import copy_source
from tests.model import replayed

LANGUAGES = sorted(path.name for path in (SITE / "messages").iterdir() if path.is_dir())
BOARDS = ("english", "european", "triangle")
PAGES = ["guide.html", *(f"{kind}/{b}.html" for kind in ("solutions", "problems") for b in BOARDS)]


def messages(language):
    return {
        f"{area}.{key}"
        for area in STATIC_AREAS
        for key in json.loads((SITE / "messages" / language / f"{area}.json").read_bytes())
    }


@pytest.mark.parametrize(
    ("board", "starts"),
    [("english", ["d4"]), ("european", ["c1"]), ("triangle", ["1", "2", "4", "5", "1"])],
)
def test_each_solution_wins_has_a_picture_a_jump_and_links_to_its_start(dist, board, starts):
    text = (dist / f"solutions/{board}.html").read_text("utf-8")
    solutions = re.findall(r'data-line="([^"]+)"(.*?)</section>', text, re.DOTALL)
    for empty, (line, body) in zip(starts, solutions, strict=True):
        game, jumps = Game.named(board, empty), line.split()
        pegs = replayed(game, jumps)
        assert pegs == {"d4"} if board == "english" else len(pegs) == 1
        assert re.findall(r"</svg><p><b>\d+</b> (\S+)</p>", body) == jumps
        taught = [str(jump) for step in easy_steps(game) for jump in step.game.jumps]
        assert ("lessons teach" in body) == (taught == jumps)
        assert from_link(re.search(r'href="\.\./(#[^"]+)', body)[1]).start == game.start


def test_every_link_on_a_static_page_leads_somewhere(dist):
    for name in (f"{'' if code == 'en' else code + '/'}{p}" for code in LANGUAGES for p in PAGES):
        text = (dist / name).read_text("utf-8")
        for address in re.findall(r'(?:src|href)="([^":]+)"', text):
            path = re.split("[#?]", address)[0]
            assert not path.startswith("/")
            assert (dist / posixpath.dirname(name) / path).exists(), (name, address)
            assert not address.startswith("#") or f'id="{address[1:]}"' in text, (name, address)


@pytest.fixture(scope="module")
def used():
    words = Words(SITE)
    draw_up(words, SITE)
    return {id for id in words.used if id.startswith(STATIC_AREAS)} | {
        "pages.ownName",
        "pages.languages",
    }


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_language_has_just_the_messages_that_the_static_pages_use(used, language):
    assert messages(language) == used


def with_dutch(folder, **guide):
    source = copy_source(folder)
    (source / "messages/nl").mkdir()
    (source / "messages/nl/pages.json").write_text('{"ownName": "Nederlands"}')
    (source / "messages/nl/guide.json").write_text(json.dumps(guide))
    return source


def test_a_folder_of_messages_adds_a_linked_set_of_pages(tmp_path, monkeypatch):
    monkeypatch.setenv("PEG_SITE_URL", "https://pegs.example/play")
    pages = static_pages(with_dutch(tmp_path, lead='1 < 2 & "<triangle>drie</triangle>"'))
    assert {f"nl/{name}" for name in PAGES} <= pages.keys()
    guide, solution = pages["nl/guide.html"], pages["solutions/english.html"]
    assert '<html lang="nl">' in guide
    assert '1 &#60; 2 &#38; &#34;<a href="solutions/triangle.html">drie</a>&#34;' in guide
    assert 'hreflang="en" href="../guide.html">English</a>' in guide
    assert 'href="../nl/solutions/english.html">Nederlands</a>' in solution
    assert 'hreflang="nl" href="https://pegs.example/play/nl/solutions/english.html"' in solution


def test_a_malformed_message_fails_the_build_by_name(tmp_path):
    with pytest.raises(BuildError, match=r"guide\.lead in nl"):
        static_pages(with_dutch(tmp_path, lead="{unclosed"))


def test_the_guides_quickest_dead_end_is_one(dist):
    answer = re.search(r"In six jumps.*?</p>", unescape((dist / "guide.html").read_text("utf-8")))
    position = Game.named().play(re.findall(r"<code>(.*?)</code>", answer[0])).position
    assert (len(position.pegs), position.legal_jumps()) == (26, ())


@pytest.mark.parametrize(
    ("tracker", "site"),
    [
        ("https://github.com/Ann/pegs/issues", "https://ann.github.io/pegs/"),
        ("https://github.com/ann/ann.github.io/issues", "https://ann.github.io/"),
        ("https://git.example/ann/pegs/issues", None),
        (None, None),
    ],
)
def test_the_sites_address_follows_from_a_github_repository(monkeypatch, tracker, site):
    monkeypatch.delenv("PEG_SITE_URL", raising=False)
    monkeypatch.setattr(generated, "issues_url", lambda: tracker)
    assert generated.site_url() == site
