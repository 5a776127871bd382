"""usage: python3 tests/e2e/support/make_fixture.py tests/fixtures/VERSION

Plays a game of each rule set to mid-play with build/herald, starts a club, and keeps the home
for test_fixtures.py. A release that changes what is stored adds a folder; none is ever changed."""

import json
import shutil
import sys
import tempfile
from pathlib import Path

from campaigns import ARGUMENT, War
from clubs import Club
from harness import Home, utc

MADE_AT = utc("2027-01-04 10:00")
BATTLES = {"ritter": "ritter-ford", "retinues": "retinues-mill", "siege": "siege-manor",
           "bold": "bold-blore-heath"}


def start_battle(home, name):
    """Two turns are played, and in the third all but one seat have their orders on file."""
    home.new("--deadline", "3d", "--umpire", "umpire@example.org", name=name,
             scenario=BATTLES[name], red=f"red-{name}@example.org", blue=f"blue-{name}@example.org")
    home.run()
    while (position := home.position(name=name))["turn"] < 3 or len(position["waiting"]) > 1:
        who = f"{position['waiting'][0]}-{name}"
        home.reply(who, home.reply(who, "HINT").hinted())


def start_campaign(home):
    """One battle has been counted, and another is being fought."""
    war = War(home, "--deadline", "sun 20:00", "--early", "yes")
    war.umpire("ROLL argument scots 6")
    war.turn(scots=ARGUMENT + "\nMARCH Douglas TO Lothian", isles="MARCH Angus TO Galloway")
    war.send("umpire", "RATE 1 STRONG")
    war.send("umpire", "RESULT war-lothian WINNER scots LOST Sp3")
    war.send("isles", "PASS", "war-galloway")


def start_club(home):
    """A league has one result, a table and a request to join wait for a yes, and a shared side is
    playing. One scenario with its own troops and books is being played too."""
    club = Club(home)
    home.herald("league", "new", "cup", "--scenario", "ritter-ford", "--at-once", "1",
                "--player", "ann@example.org", "--player", "bob@example.org")
    home.umpire("FINISH red", "cup-1")
    home.herald("new", "roses", "--scenario", "campaign-roses", "--seat", "lancaster=bot",
                "--seat", "warwick=bot", "--seat", "york=york@example.org",
                "--seat", "york.March=march@example.org")
    home.run()
    club.shell("RESERVE", "bob")
    club.send("cat", "OPEN ritter-ford AS duel")
    home.send("eve", "JOIN AS Eve")
    return {" ".join(command): club.json(*command) for command in (
        ("members",), ("ratings",), ("league", "show", "cup"))}


def keep(home, folder):
    (folder / "replies").mkdir(parents=True)
    for mail in home.mails:
        game = mail.subject.split()[0].rstrip(":").lower()
        (folder / "replies" / f"{mail.to.split('@')[0]}.{game}.eml").write_bytes(mail.raw)
    games = [game["name"] for game in json.loads(home.herald("list", "--json").stdout)]
    (folder / "positions.json").write_text(
        json.dumps({name: home.position(name=name) for name in games}))
    (folder / "war.export.json").write_text(home.herald("export", "war").stdout)
    (folder / "home").mkdir()
    shutil.copy(home.path / "herald.conf", folder / "home")
    shutil.copy(home.path / "herald.db", folder / "home")


def make(folder):
    with tempfile.TemporaryDirectory() as scratch:
        home = Home(Path(scratch), now=MADE_AT)
        home.configure("herald", pictures="no")
        for name in BATTLES:
            start_battle(home, name)
        start_campaign(home)
        club = start_club(home)
        home.reply("blue-ritter", "RESIGN")
        home.umpire("ANNOUNCE This is still in the outbox", "bold")
        keep(home, folder)
        (folder / "club.json").write_text(json.dumps(club))


if __name__ == "__main__":
    make(Path(sys.argv[1]).resolve())
