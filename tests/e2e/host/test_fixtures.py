"""Each release's home opens, whole, and its games play on from the mail that its players hold."""

import json
import shutil
from datetime import timedelta

import pytest
from harness import ROOT, Home, Mail, sent_to
from make_fixture import BATTLES, MADE_AT

RELEASES = sorted((ROOT / "tests/fixtures").iterdir())
assert RELEASES
# Of each game in each release: the turns played, all of which must replay, and the rolls.
PLAYED = {
    "1.0.0": {"ritter": (2, 0), "retinues": (2, 40), "siege": (2, 78), "bold": (2, 54),
              "war": (1, 0), "war-galloway": (1, 0), "war-lothian": (0, 0)},
    "2.0.0": {"bold": (2, 56), "cup-1": (0, 0), "cup-2": (0, 0), "retinues": (2, 35),
              "ritter": (2, 0), "roses": (0, 0), "siege": (2, 90), "war": (1, 0),
              "war-galloway": (1, 0), "war-lothian": (0, 0)},
}


@pytest.fixture(params=RELEASES, ids=lambda path: path.name)
def release(request):
    return request.param


@pytest.fixture
def old(release, tmp_path):
    home = Home(tmp_path / "home", now=MADE_AT + timedelta(hours=1))
    shutil.copytree(release / "home", home.path, dirs_exist_ok=True)
    return home


def held(release, who, game):
    return Mail((release / "replies" / f"{who}.{game}.eml").read_bytes())


def still_holds(now, then):
    """A later Herald may add fields, but not change or drop one."""
    if isinstance(then, dict):
        return all(name in now and still_holds(now[name], then[name]) for name in then)
    if isinstance(then, list):
        return len(now) == len(then) and all(map(still_holds, now, then))
    return now == then


def test_every_position_and_history_is_as_it_was(release, old):
    positions = json.loads((release / "positions.json").read_text())
    assert {position["rules"] for position in positions.values()} >= {*BATTLES, "campaign"}
    for name, position in positions.items():
        assert still_holds(old.position(name=name), position), name
        turns, rolls = PLAYED[release.name][name]
        verdict = old.herald("verify", name).stdout
        assert verdict.startswith(
            f"All matches. Turns: {turns}. Replayed: {turns}. Rolls checked: {rolls}.\n"), name
        assert ("No turn was replayed" in verdict) == (turns == 0), name
        assert "The start" in old.herald("chronicle", name).stdout


@pytest.mark.parametrize("name", BATTLES)
def test_a_battle_plays_on(release, old, name):
    position = old.position(name=name)
    [seat] = position["waiting"]
    old.send(f"{seat}-{name}", "PASS", held(release, f"{seat}-{name}", name))
    assert old.turn(name) == position["turn"] + 1


def test_a_campaign_plays_on(release, old):
    old.send("cumbria", "DELEGATE", held(release, "cumbria", "war-galloway"))
    old.send("umpire", "PROCESS", held(release, "umpire", "war"))
    for seat in old.position(name="war")["waiting"]:
        old.send(seat, "PASS", [mail for mail in sent_to(old.mails, seat)
                                if "war turn 2: your move" in mail.subject][-1])
    assert old.turn("war") == 3


def test_a_draft_and_queued_mail_are_not_lost(release, old):
    mails = old.send("blue-ritter", "CONFIRM", held(release, "blue-ritter", "ritter"))
    assert old.position(name="ritter")["winner"] == "red"
    assert "This is still in the outbox" in sent_to(mails, "red-bold")[0]


def test_an_export_can_be_imported(release, timed):
    timed.herald("import", release / "war.export.json")
    then = json.loads((release / "positions.json").read_text())
    for name in ("war", "war-galloway"):
        assert still_holds(timed.position(name=name)["sides"], then[name]["sides"])


def test_a_game_of_the_first_release_keeps_off_the_site_and_waits_for_its_umpire(timed, tmp_path):
    first = ROOT / "tests/fixtures/1.0.0"
    timed.herald("import", first / "war.export.json")
    opened = Home(tmp_path / "opened", now=MADE_AT)
    shutil.copytree(first / "home", opened.path, dirs_exist_ok=True)
    for home in timed, opened:
        options = home.umpire("OPTION", "war")
        assert "private yes" in options and "patience 0" in options and "rated yes" in options


@pytest.mark.parametrize("release", [path for path in RELEASES if (path / "club.json").exists()],
                         ids=lambda path: path.name)
def test_a_club_is_as_it_was_and_goes_on(release, old):
    for command, rows in json.loads((release / "club.json").read_text()).items():
        assert still_holds(json.loads(old.herald(*command.split(), "--json").stdout), rows), command
    old.send("dan", "YES", held(release, "dan", "an"))
    assert old.position(name="duel")["turn"] == 1
    assert "Eve" in sent_to(old.send("host", "YES", held(release, "host", "eve")), "eve")[0]
    old.umpire("FINISH red", "cup-2")
    assert any("won by Ann and Bob" in mail for mail in old.run())
