"""The site as players meet it: in a browser, on a phone and a desktop, from a sub-path and from a stick."""

import json
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import unquote, urldefrag

import pytest
from playwright.sync_api import expect

from publisher.load.project import open_project
from publisher.render.html.addresses import calculator_path
from publisher.site.folder import update_folder
from publisher.site.pages import make_site
from tests.browser import DESKTOP, PHONE

DEVICES = pytest.mark.parametrize("device", [PHONE, DESKTOP], ids=["phone", "desktop"])
SKIRMISH = """
format: 1
language: en
title: {title}
sides: {{red: {red}, blue: Blue}}
pictures:
  die: {{file: die.svg, caption: {title}, cover: true}}
facts:
  kills: {{kind: count, label: {title}, per: side, range: 0-5}}
  holder: {{kind: side, label: Holder}}
values:
  leader: {{label: Leader, value: holder}}
impossible:
  wiped: {{when: red.kills + blue.kills == 10, text: Somebody survives.}}
scoring:
  kills: {{label: Kills, points: side.kills}}
outcomes:
  best: {{label: {title}, best: side.score}}
"""
SURVEY = """async () => {
  await document.fonts.ready;
  return {
    links: [...document.links].map((link) => link.href),
    ids: [...document.querySelectorAll("[id]")].map((each) => each.id),
    width: document.documentElement.scrollWidth,
    cramped: [...document.querySelectorAll(".grid")].filter((grid) => grid.scrollWidth > grid.clientWidth + 1).length,
    blank: [...document.images].filter((image) => !image.naturalWidth).length,
    fonts: [...document.fonts].filter((font) => font.status === "loaded").length,
  };
}"""


class Host(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass

    def end_headers(self):
        self.send_header("Cache-Control", "no-store")  # or the browser's own cache would pass for the offline copy
        super().end_headers()


@contextmanager
def served(folder):
    """The folder's address, two levels below the host's."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Host, directory=folder.parent.parent)) as server:
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/{folder.parent.name}/{folder.name}/"
        finally:
            server.shutdown()


def written(root, folder, languages=()):
    project = open_project(root)
    project.collection = project.collection.model_copy(update={"languages": languages})
    site = make_site(project, list(project.scenario_files))
    assert not site.problems
    update_folder(folder, site.files)
    return folder


@pytest.fixture(scope="module")
def skirmish(project, repo):
    def make(title="Skirmish", red="Red", id="skirmish", more=None):
        scenario = SKIRMISH.format(title=json.dumps(title), red=json.dumps(red))
        die = (repo / "templates/dice/3.svg").read_bytes()
        return project({f"content/scenarios/{id}.yaml": scenario, "content/scenarios/die.svg": die, **(more or {})})

    return make


@pytest.fixture(scope="module")
def club_site(skirmish, run):
    root = skirmish(id="брод", more={"content/scenarios/moulin.yaml": "format: 1\nlanguage: fr\ntitle: Le moulin\n"})
    result = run("-C", root, "site", "--jobs", 1)
    assert result.exit_code == 0, result.output
    return root / "build/site"


@pytest.fixture(scope="module")
def shipped_site(repo, tmp_path_factory):
    return written(repo, tmp_path_factory.mktemp("shipped"), ("fr", "ru"))


def crawl(page, start, root, fetch, wanted=lambda address: True):
    """Follows every link. Gives the pages and the other files that they lead to."""
    requests, pages, files, waiting = [], {}, set(), [start]
    page.on("request", lambda request: requests.append(request.url))
    while waiting:
        address = urldefrag(waiting.pop()).url
        assert address.startswith(root)
        if not (address.endswith(".html") and wanted(address)):
            files.add(address)
        elif address not in pages:
            assert page.goto(address).ok
            pages[address] = seen = page.evaluate(SURVEY)
            assert (seen["width"], seen["blank"], seen["cramped"]) == (page.viewport_size["width"], 0, 0), address
            assert seen["fonts"] and len(set(seen["ids"])) == len(seen["ids"]), address
            waiting += seen["links"]
    for address, anchor in (urldefrag(link) for seen in pages.values() for link in seen["links"]):
        assert not anchor or unquote(anchor) in pages[address]["ids"], (address, anchor)
    assert all(fetch(address) for address in files)
    assert [address for address in requests if not address.startswith(root)] == []
    return {unquote(address.removeprefix(root)) for address in (*pages, *files)}


def on_disk(folder):
    return lambda address: (folder / unquote(address.removeprefix(folder.as_uri() + "/"))).read_bytes()


@DEVICES
def test_every_page_and_download_is_reached_from_a_sub_path(club_site, open_page, device):
    page = open_page(device=device)
    with served(club_site) as root:
        reached = crawl(page, root + "en/index.html", root, lambda address: page.request.get(address).ok)
    offered = {path.relative_to(club_site).as_posix() for path in club_site.glob("??/**/*.*")}
    assert {"en/брод/score.html", "en/брод/брод-sheet-en-print.pdf", "fr/game-night-fr.zip"} <= offered <= reached


@pytest.mark.parametrize(("device", "language"), [(PHONE, "ru"), (DESKTOP, "fr")], ids=["phone", "desktop"])
def test_the_shipped_scenarios_fit_the_screen_and_work_from_a_stick(shipped_site, open_page, device, language):
    root = shipped_site.as_uri() + "/"
    own = root + language
    reached = crawl(open_page(device=device), own + "/index.html", root, on_disk(shipped_site), lambda a: own in a)
    assert {path.relative_to(shipped_site).as_posix() for path in shipped_site.glob("*/*/*.html")} <= reached


def test_the_filters_narrow_the_list_and_outlive_a_change_of_language(shipped_site, open_page):
    page = open_page((shipped_site / "index.html").as_uri(), PHONE, locale="fr-CA")
    titles = page.locator(".listing:visible h2")
    expect(titles).to_have_count(6)
    page.check("[name=game][value=oac-wargame]")
    expect(titles).to_have_count(2)
    page.check("[name=players][value='3']")
    page.click(".languages [lang=ru]")
    page.wait_for_url("**/ru/index.html#*")
    expect(titles.locator("a")).to_have_attribute("href", "keeping-order/index.html")
    page.check("[name=game][value=bolt-action]")
    expect(page.locator(".nothing")).to_be_visible()
    page.goto((shipped_site / "index.html").as_uri())
    expect(page.locator(".languages [aria-current]")).to_have_text("ru")


def test_the_language_switch_keeps_the_page_the_place_and_the_game(shipped_site, open_page):
    page = open_page((shipped_site / "fr/capture/index.html").as_uri() + "#capture-section-victory")
    page.click(".languages [lang=ru]")
    page.wait_for_url("**/ru/capture/index.html#capture-section-victory")
    page.click(".tabs a[href='score.html']")
    page.check("[name=leg][value='1']")
    page.fill("[name='fact:turns_played']", "7")
    page.click(".languages [lang=fr]")
    page.wait_for_url("**/" + calculator_path("capture", "fr"))
    expect(page.locator("[name='fact:turns_played']")).to_have_value("7")
    page.check("[name=leg][value='0']")
    expect(page.locator("[name='fact:turns_played']")).to_have_value("")


def test_a_player_taps_in_a_game_and_is_told_what_is_wrong(club_site, open_page):
    page = open_page(f"{club_site.as_uri()}/{calculator_path('брод', 'en')}", PHONE)
    result, red, blue = (page.locator(s) for s in ("#result", "[data-fact='red.kills']", "[data-fact='blue.kills']"))
    says = partial(expect(result).to_contain_text, use_inner_text=True)
    says("Still to enter: 3")
    for _ in range(6):
        red.get_by_role("button", name="One more").tap(force=True)
    expect(red.locator("input")).to_have_value("5")
    page.get_by_role("radio", name="Blue").tap()
    for typed, answer in [("9", "Check the number"), ("1.5", "Check the number"), ("5", "Somebody survives.")]:
        blue.locator("input").fill(typed)
        says(answer)
        expect(page.locator("[data-outcome]:visible")).to_have_count(0)
    blue.get_by_role("button", name="One less").tap()
    says("Winner: Red")
    expect(result).to_be_in_viewport(ratio=1)
    expect(page.locator("[data-value=leader] > b")).to_have_text("Blue")
    targets = page.locator("button, .stepper input, .options label, nav a").all()
    assert min(min(box["width"], box["height"]) for target in targets if (box := target.bounding_box())) >= 44
    page.reload()
    says("Winner: Red")
    page.once("dialog", lambda dialog: dialog.accept())
    page.click("#again")
    says("Still to enter: 3")


def test_the_calculator_is_renewed_online_and_outlives_the_connection(skirmish, open_page, tmp_path):
    folder = written(skirmish(), tmp_path / "clubs/otters")
    with served(folder) as root:
        page, opened_once = (open_page(root + calculator_path("skirmish", "en"), PHONE) for _ in range(2))
        for each in (page, opened_once):
            expect(each.locator("#kept")).to_be_visible()
        page.fill("[name='fact:red.kills']", "3")
        written(skirmish(title="Second edition"), folder)
        page.reload()
        expect(page.locator("h1")).to_have_text("Second edition")
        expect(page.locator("#kept")).to_be_visible()
    page.reload()
    expect(page.locator("h1")).to_have_text("Second edition")
    page.fill("[name='fact:blue.kills']", "4")
    expect(page.locator("#result [data-score]")).to_have_text(["3", "4"])
    opened_once.reload()
    expect(opened_once.locator("#missing")).to_have_text("3")
    assert opened_once.evaluate(SURVEY)["fonts"]


def test_the_calculator_works_where_nothing_can_be_stored(club_site, open_page):
    page = open_page()
    page.add_init_script("Object.defineProperty(window, 'localStorage', { get() { throw new Error('denied') } })")
    page.goto(f"{club_site.as_uri()}/{calculator_path('брод', 'en')}")
    page.fill("[name='fact:red.kills']", "2")
    expect(page.locator("#result [data-score=red]")).to_have_text("2")


def test_users_text_stays_text(skirmish, open_page, tmp_path):
    text = "</script></style></title><img src=x onerror=boom()> {{ 7*7 }} &amp; <!--"
    settings = f"title: {json.dumps(text)}\ntheme: {{club: {json.dumps(text)}}}"
    folder = written(skirmish(text, text, more={"content/collection.yaml": settings}), tmp_path)
    page = open_page()
    for name in ("index.html", "skirmish/index.html", "skirmish/score.html"):
        page.goto((folder / "en" / name).as_uri())
        expect(page.locator("h1")).to_have_text(text)
        assert text in " ".join(page.title().split())
        assert page.locator("img[src=x]").count() == 0
    page.check("[name='fact:holder'][value=red]")
    expect(page.locator("[data-value=leader] > b")).to_have_text(text)


@pytest.mark.parametrize("opened", ["fr/capture/", "fr/capture/index.html", "ru/capture/score.html"])
def test_any_page_keeps_the_whole_scenario_for_use_offline(shipped_site, open_page, opened):
    with served(shipped_site) as root:
        page = open_page(root + opened, PHONE)
        page.wait_for_selector("html[data-kept]")
    for language in ("fr", "ru"):
        for name in ("", "index.html#downloads", "score.html"):
            page.goto(f"{root}{language}/capture/{name}")
            seen = page.evaluate(SURVEY)
            assert (page.get_attribute("html", "lang"), seen["blank"], bool(seen["fonts"])) == (language, 0, True)
        expect(page.locator("#result")).to_be_visible()


def test_nobody_wins_before_anything_is_entered(shipped_site, open_page):
    page = open_page((shipped_site / "fr/keeping-order/score.html").as_uri())
    verdicts = page.locator("#result :is([data-outcome], [data-winner]):visible")
    expect(page.locator("#result")).to_be_visible()
    expect(verdicts).to_have_count(0)
    page.click("#result")
    expect(verdicts.first).to_be_visible()


def test_an_answer_that_a_new_edition_lacks_is_dropped(skirmish, open_page, tmp_path):
    root = skirmish()
    page = open_page((written(root, tmp_path) / "en/skirmish/score.html").as_uri())
    page.fill("[name='fact:red.kills']", "2")
    page.check("[name='fact:holder'][value=blue]")
    scenario = root / "content/scenarios/skirmish.yaml"
    scenario.write_bytes(scenario.read_bytes().replace(b"blue", b"green"))
    written(root, tmp_path)
    page.reload()
    expect(page.locator("#result")).to_contain_text("Still to enter: 2", use_inner_text=True)
    expect(page.locator("[name='fact:red.kills']")).to_have_value("2")


def test_a_tie_is_shown_in_place_of_two_winners(skirmish, open_page, tmp_path):
    ties = '<p id="best" data-tie="best">Tie</p><p id="other" data-tie="other">Tie</p>'
    template = '{% extends "shipped/site/calculator.html.j2" %}{% block tabs %}' + ties + "{% endblock %}"
    folder = written(skirmish(more={"templates/site/calculator.html.j2": template}), tmp_path)
    page = open_page((folder / "en/skirmish/score.html").as_uri())
    page.check("[name='fact:holder'][value=blue]")
    page.fill("[name='fact:red.kills']", "2")
    for kills, is_tie, winners in (("", False, 0), ("2", True, 0), ("3", False, 1)):
        page.fill("[name='fact:blue.kills']", kills)
        expect(page.locator("#best")).to_be_visible(visible=is_tie)
        expect(page.locator("#other")).to_be_hidden()
        expect(page.locator("#working [data-winner]:visible")).to_have_count(winners)


def test_the_list_keeps_its_filter_through_a_reload(shipped_site, open_page):
    with served(shipped_site) as root:
        page = open_page(root + "fr/index.html")
        page.check("[name=game][value=oac-wargame]")
        for address in (page.url, root + "fr/index.html#downloads"):
            page.evaluate("(address) => { location.href = address }", address)
            page.wait_for_function("location.hash !== '#downloads' || history.state")
            page.reload()
            expect(page.locator(".listing:visible")).to_have_count(2)
            expect(page.locator("[name=game][value=oac-wargame]")).to_be_checked()


def test_the_downloads_tab_is_marked_when_it_is_current(club_site, open_page):
    page = open_page((club_site / "en/брод/score.html").as_uri(), PHONE)
    for name in ("Downloads", "Rules", "Downloads"):
        page.locator(".tabs").get_by_text(name).click()
        expect(page.locator(".tabs [aria-current]")).to_have_text(name)
    page.evaluate("scrollTo(0, 0)")
    expect(page.locator(".tabs [aria-current]")).to_have_text("Rules")
