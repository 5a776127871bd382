"""The public site."""

import re
import stat

import pytest
from campaigns import War
from sites import files_of, walk

pytestmark = pytest.mark.slow


@pytest.fixture
def site(club, tmp_path):
    club.home.configure("herald", site=tmp_path / "www", club="The <Norwich> Club")
    return tmp_path / "www"


def stamps(site):
    return {str(path.relative_to(site)): path.stat().st_mtime_ns for path in files_of(site)}


def all_words(site):
    return "\n".join(path.read_text() for path in site.rglob("*.html"))


def test_a_run_rewrites_only_what_has_changed(club, site):
    club.duel("ford", "ann", "bob")
    club.duel("other", "cat", "dan")
    report, *_ = club.home.run()
    assert "the club's site shows it" in report
    before = stamps(site)
    club.home.run()
    club.home.herald("site", site)
    assert stamps(site) == before
    club.home.reply("ann", "PASS")
    assert {name for name, stamp in stamps(site).items() if before.get(name) != stamp} == {
        "index.html", "games/ford.html"}
    assert all(path.stat().st_mode & stat.S_IROTH for path in [site, *site.rglob("*")])


def test_a_private_game_is_not_there_and_one_that_becomes_so_is_taken_down(club, site):
    club.duel("hidden", "ann", "bob", None, "--private", "yes")
    club.duel("ford", "cat", "dan", "red")
    assert not any("site" in mail.body for mail in club.home.run() if "hidden" in mail.subject)
    assert "hidden" not in (site / "index.html").read_text()
    assert [path.name for path in (site / "games").iterdir()] == ["ford.html"]
    club.home.umpire("OPTION private on")
    club.home.umpire("OPTION private no", "hidden")
    club.home.run()
    assert [path.name for path in (site / "games").iterdir()] == ["hidden.html"]
    assert "ford.html" not in all_words(site)


def test_a_campaign_shows_no_secret_and_its_battles_only_when_it_is_over(club, site):
    war = War(club.home, "--review", "yes")
    war.umpire("BRIEF scots Poison the wells")
    war.umpire("FACT FOR england The king is a changeling")
    club.home.run()
    war.turn(scots="MARCH Douglas TO Lothian\nASK UMPIRE May I bribe the gatekeeper?",
             england="ARGUE SECRETLY a tunnel is dug\nBECAUSE miners came\nENDARGUE")
    war.umpire("APPROVE")
    assert "Turn 1" not in all_words(site)
    key = war.mail("scots").key
    war.umpire(f"NARRATE Write to <b>scots@example.org</b> with {key} about the haggis")
    war.umpire("APPROVE")
    war.umpire("RESULT war-lothian WINNER scots LOST Sp3")
    club.home.run()
    assert "about the haggis" in all_words(site) and not (site / "games/war-lothian.html").exists()
    for secret in ("Poison", "changeling", "gatekeeper", "tunnel", "Neville", "@example", key):
        assert secret not in all_words(site)
    war.umpire("FINISH scots")
    club.home.run()
    assert 'href="war-lothian.html"' in (site / "games/war.html").read_text()
    assert (site / "games/war-lothian.html").exists()
    for secret in ("Poison", "changeling", "gatekeeper", "@example", key):
        assert secret not in all_words(site)
    assert not re.search(r"<b>(&hellip;|scots)", all_words(site))


def test_chromium_walks_it_on_a_phone(club, site, browser):
    club.home.configure("herald", pictures="yes")
    club.shell("NAME <script>alert(1)", "ann")
    club.shell("OPEN siege-korth", "bob")
    club.home.herald("league", "new", "cup", "--scenario", "ritter-ford", "--player",
                     "ann@example.org", "bob@example.org")
    club.home.umpire("FINISH red", "cup-1")
    War(club.home, umpire=False)
    pages = walk(browser, site)
    assert {"games/cup-1.html", "games/cup-2.html", "games/war.html", "leagues/cup.html",
            "ratings.html", "finished.html"} < set(pages)
    for name in ("index.html", "ratings.html", "leagues/cup.html", "games/cup-1.html"):
        assert "<script>alert(1)" in pages[name] and "The <Norwich> Club" in pages[name]


def test_a_deleted_game_and_a_leavers_name_go_from_it(club, site):
    club.duel("ford", "ann", "bob", "red")
    club.duel("other", "bob", "cat")
    club.home.run()
    club.home.herald("delete", "ford")
    club.shell("LEAVE CLUB", "bob")
    club.home.run()
    assert "ford.html" not in all_words(site) and not (site / "games/ford.html").exists()
    assert "Bob" not in all_words(site) and "Ann" in (site / "ratings.html").read_text()


def test_it_writes_over_nothing_of_the_hosts(club, site):
    site.mkdir()
    (site / "index.html").write_text("mine")
    club.duel("ford", "ann", "bob")
    assert "did not write" in club.home.herald("site", site, code=73).stderr
    assert "full of secrets" in club.home.herald("site", club.home.path, code=73).stderr
    assert "did not write" in club.home.herald("doctor", code=78).stdout
    mails = club.home.run()
    assert [mail.to for mail in mails if "site fresh" in mail.subject] == ["host@example.org"]
    assert len(mails) == 3 and (site / "index.html").read_text() == "mine"
    (site / "index.html").unlink()
    club.home.herald("queue", "--retry")
    club.home.run()
    assert "games/ford.html" in (site / "index.html").read_text()
