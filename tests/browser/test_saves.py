"""Nothing is lost: to damage, to a full disk, to another tab, or to a later version."""

import json

import pytest
from playwright.sync_api import expect

from pegsolitaire import to_link
from sitebuild.project import SITE
from tests.browser.player import (
    ENGLISH,
    FIXTURES,
    TRIANGLE,
    TRIANGLE_LOSS,
    TRIANGLE_WIN,
    button,
    change_board,
    choose,
    fixture,
    hears,
    labels,
    open_backup,
    open_screen,
    press,
    sees,
    store,
    stored,
    tap,
)

BLOCK = """Object.defineProperty(window, "localStorage", {
  get() { throw new DOMException("denied", "SecurityError"); }})"""
FILL = """() => {
  for (let size = 1 << 20, key = 0; size >= 1; size >>= 1) {
    try { for (;;) localStorage.setItem(`f${key++}`, "x".repeat(size)); } catch {}
  }
}"""
PICK_HUGE_FILE = """(input) => {
  const picked = new DataTransfer();
  picked.items.add(new File([new Uint8Array(32 * 2 ** 20 + 1)], "huge.json"));
  input.files = picked.files;
  input.dispatchEvent(new Event("change"));
}"""


@pytest.fixture
def page(open_page):
    return open_page(solver=False)


def another_tab(page):
    tab = page.context.new_page()
    tab.goto(page.url)
    return tab


def import_file(page, file):
    if isinstance(file, str):
        file = {"name": "export.json", "mimeType": "application/json", "buffer": file.encode()}
    page.get_by_label("Import a file").set_input_files(file)


def check_released_contents(page):
    """What both the released saves and the released export hold."""
    sees(page, ENGLISH.play("d2-d4", "f3-d3"))
    press(page, "Redo")
    sees(page, ENGLISH.play("d2-d4", "f3-d3", "e1-e3"))
    expect(page.locator(".hole-name")).to_have_count(14)
    open_screen(page, "Your progress")
    expect(page.locator(".best")).to_contain_text(["1 peg · "])
    press(page, "Close")
    change_board(page, "Kite")
    expect(page.get_by_role("heading", name="Kite")).to_be_visible()
    assert len(labels(page)) == 16
    hears(page, "after 1 jump")
    expect(page.get_by_role("alert")).to_have_count(0)


def test_the_saves_of_format_1_still_open(open_page, server):
    page = open_page("guide.html", solver=False)
    store(page, fixture("saves-1.json"))
    page.goto(server.url)
    check_released_contents(page)


def test_the_export_of_format_1_still_imports_and_exports_again(open_page):
    page = open_page()
    open_backup(page)
    # The triangle's record is also that of the course's puzzle with the same start.
    for news in ["Imported 3 games, 1 board, and 2 records.", "nothing new"]:
        import_file(page, FIXTURES / "export-1.json")
        hears(page, news)
    with page.expect_download() as download:
        press(page, "Export all")
    ours = json.loads(download.value.path().read_text("utf-8"))["shelves"]
    theirs = fixture("export-1.json")["shelves"]
    for kind, fields in [("board", ["link"]), ("record", ["link", "name", "unaided", "helped"])]:
        for id, value in theirs[kind].items():
            assert [ours[kind][id][field] for field in fields] == [value[field] for field in fields]
    assert ours["game"].keys() == theirs["game"].keys()
    press(page, "Close")
    check_released_contents(page)


@pytest.mark.parametrize("source", ["saves", "export"])
def test_the_saves_and_the_export_of_format_2_still_open(source, open_page, server):
    page = open_page("guide.html", solver=False)
    if source == "saves":
        store(page, fixture("saves-2.json"))
    page.goto(server.url)
    if source == "export":
        open_backup(page)
        import_file(page, FIXTURES / "export-2.json")
        hears(page, "Imported 7 games, 1 board, and 5 records.")
        press(page, "Close")
    sees(page, ENGLISH.play("d2-d4", "f3-d3", "e1-e3", "f5-f3"))
    hears(page, "Step 2 of 29")
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    open_screen(page, "Your progress")
    for title in ["Two hops", "Haystack", "Triangle 15", "Drawn board"]:
        expect(page.locator(".bests").get_by_text(title)).to_be_visible()
    press(page, "Close", "Learn")
    # That release's English method is now the second on the screen.
    page.get_by_text("With arrows", exact=True).last.click()
    sees(page, ENGLISH.play("d2-d4", "f3-d3"))
    expect(page.get_by_role("alert")).to_have_count(0)


def test_an_import_takes_nothing_away_and_refuses_what_it_cannot_read(page):
    tap(page, "f4-d4")
    open_backup(page)
    before, export = stored(page), fixture("export-1.json")
    refusals = [
        (json.dumps(export)[:-9], "not an export"),
        ("null", "not an export"),
        (json.dumps(export | {"shelves": []}), "not an export"),
        (json.dumps(export | {"version": 3}), "later version"),
    ]
    for text, message in refusals:
        import_file(page, text)
        expect(page.get_by_role("alert")).to_contain_text(message)
    page.get_by_label("Import a file").evaluate(PICK_HUGE_FILE)
    expect(page.get_by_role("alert")).to_contain_text("limit of 32 MiB")
    assert stored(page) == before

    our_id = next(key for key in before if ":game:" in key).rpartition(":")[2]
    theirs = next(iter(export["shelves"]["game"].values())) | {"redo": []}
    games = {our_id: theirs | {"link": to_link(ENGLISH.play("b4-d4"))}, "a": None}
    games["b"] = theirs | {"link": to_link(ENGLISH), "redo": ["a3-a5"]}
    import_file(page, json.dumps(export | {"shelves": {"game": games}}))
    hears(page, "Imported 1 game. Left out 2 damaged items.")
    expect(page.get_by_role("listitem")).to_have_count(2)
    press(page, "Close")
    sees(page, ENGLISH.play("f4-d4"))


@pytest.mark.parametrize(
    "spoil",
    [
        lambda text: text[:40],
        lambda text: text.replace('"redo":[]', '"redo":["1-4","1-4"]'),
        lambda text: text.replace(".m1.", ".m2."),
    ],
    ids=["cut", "illegal", "altered"],
)
def test_a_damaged_save_is_set_aside_and_takes_no_other_with_it(page, spoil):
    tap(page, "d2-d4")
    change_board(page, "Triangle 15")
    tap(page, "4-1")
    key, text = next(item for item in stored(page).items() if "1.triangle." in item[1])
    store(page, {key: spoil(text)})
    page.reload()
    expect(page.get_by_role("alert")).to_contain_text("set aside")
    sees(page, ENGLISH.play("d2-d4"))
    change_board(page, "Triangle 15")
    tap(page, "6-1")
    assert spoil(text) in stored(page).values()


def test_play_goes_on_with_storage_blocked(new_profile, server):
    profile = new_profile(solver=False)
    profile.add_init_script(BLOCK)
    page = profile.new_page()
    page.goto(server.url)
    expect(page.get_by_role("alert")).to_contain_text("not saving")
    tap(page, "d2-d4")
    change_board(page, "Triangle 15")
    change_board(page, "English 33")
    press(page, "Restart", "Undo")
    sees(page, ENGLISH.play("d2-d4"))


def test_play_goes_on_with_storage_full_and_is_saved_once_there_is_room(page):
    tap(page, "d2-d4")
    page.evaluate(FILL)
    change_board(page, "Triangle 15")
    tap(page, "4-1")
    expect(page.get_by_role("alert")).to_contain_text("not saving")
    change_board(page, "English 33")
    page.evaluate("localStorage.removeItem('f0')")
    tap(page, "f3-d3")
    expect(page.get_by_role("alert")).to_have_count(0)
    page.reload()
    change_board(page, "Triangle 15")
    sees(page, TRIANGLE.play("4-1"))


def test_two_tabs_keep_their_own_games_and_share_their_records(page):
    sees(page, ENGLISH)
    other = another_tab(page)
    sees(other, ENGLISH)
    tap(page, "d2-d4")
    tap(other, "f4-d4")
    tap(page, "f3-d3")
    for tab, jumps in [(page, ["d2-d4", "f3-d3"]), (other, ["f4-d4"])]:
        tab.reload()
        sees(tab, ENGLISH.play(*jumps))
        change_board(tab, "Triangle 15")
    tap(page, *TRIANGLE_WIN)
    tap(other, *TRIANGLE_LOSS)
    open_screen(other, "Your progress")
    expect(other.locator(".best")).to_contain_text(["1 peg · "])
    press(page, "Boards")
    choose(page, "Triangle 15")
    sees(page, TRIANGLE.play(*TRIANGLE_WIN))


def test_a_later_versions_save_is_left_where_it_is(page):
    tap(page, "d2-d4")
    key, text = next(item for item in stored(page).items() if ":game:" in item[0])
    store(page, {key: (later := json.dumps(json.loads(text) | {"version": 99}))})
    page.reload()
    expect(page.get_by_role("alert")).to_contain_text("later version")
    tap(page, "f4-d4")
    assert stored(page)[key] == later


def test_thousands_of_games_all_stay_and_one_is_deleted_with_undo(page):
    tap(page, "d2-d4")
    save = next(json.loads(text) for key, text in stored(page).items() if ":game:" in key)
    store(page, {f"pegsolitaire:game:{n}": json.dumps(save | {"updated": n}) for n in range(5000)})
    page.reload()
    open_screen(page, "Your games")
    expect(page.get_by_role("listitem")).to_have_count(30)

    def games():
        return page.evaluate("Object.keys(localStorage).filter((key) => /:game:/.test(key)).length")

    button(page, "Delete English 33").first.dblclick(delay=75)
    assert games() == 5000
    press(page, "Put it back")
    assert games() == 5001


def test_an_export_carries_the_turned_view_and_its_result_is_told_in_its_language(open_page):
    page = open_page(solver=False)
    turned = {"version": 1, "degrees": 90, "isMirrored": False}
    shelves = {
        "orientation": {"english.free": turned},
        "settings": {"all": {"version": 1, "language": "de"}},
    }
    text = json.dumps({"format": "pegsolitaire-export", "version": 2, "shelves": shelves})
    open_backup(page)
    file = {"name": "a.json", "mimeType": "application/json", "buffer": text.encode()}
    page.locator("input[type=file]").set_input_files(file)
    expect(page.locator("html")).to_have_attribute("lang", "de")
    german = json.loads((SITE / "messages/de/saved.json").read_bytes())
    hears(page, german["importedOthers"])
    assert json.loads(stored(page)["pegsolitaire:orientation:english.free"]) == turned
