"""A club of twelve runs for a season from cron and mail alone."""

import re
from datetime import timedelta

import pytest
from clubs import Club, about, address, recipients
from harness import sent_to
from sites import walk

pytestmark = pytest.mark.slow

FOUNDERS = "ann bob cat dan eve fay gus hal ivy jon kim".split()
LEAGUE, CAMPAIGN = ("ann", "bob", "cat", "lea"), ("dan", "eve", "fay")
VANISHES = {"cat": 3, "fay": 3}  # on that day


class Season:
    """Each person reads his new mail twice a day. He plays by hints, and says yes to what he
    wants."""

    def __init__(self, home):
        self.home, self.read, self.began = home, 0, home.now

    def day(self):
        return (self.home.now - self.began).days

    def answer(self, who, mail):
        wanted = {"asks to join": who == "host", "Welcome": who == "lea",
                  "A league to enter": who in LEAGUE, "An open table": who in CAMPAIGN,
                  "a seat is open": who == "hal"}
        if any(wants and words in mail.subject for words, wants in wanted.items()):
            return "Yes please"
        if "a seat is open" in mail.subject and who == "gus":
            return "No thanks"
        if mail.subject.startswith("roses-") and "your move" in mail.subject:
            return "DELEGATE"
        if "your move" in mail.subject:
            return "HINT"
        return "YES" if "To give these orders, reply YES" in mail else None

    def pass_time(self, hours=0):
        """With a run after each round of replies, until nobody has more to say or an hour is up."""
        self.home.now += timedelta(hours=hours)
        self.home.run()
        for _ in range(4):
            mails, self.read = self.home.mails[self.read:], len(self.home.mails)
            replies = [(who, self.answer(who, mail), mail) for mail in mails
                       if self.day() < VANISHES.get(who := mail.to.split("@")[0], 999)]
            for who, text, mail in replies:
                if text:
                    self.home.write(who, text, mail, quote=False)
            self.home.now += timedelta(minutes=15)
            if not any(text for _, text, _ in replies):
                return
            self.home.run()


def test_a_club_of_twelve_runs_itself_for_a_season(timed, browser, tmp_path):
    home, site = timed, tmp_path / "www"
    club = Club(home, FOUNDERS)
    home.configure("herald", site=site, digest="yes", club="The Border Club")
    home.configure("games", deadline="2d")
    season = Season(home)
    season.pass_time()
    home.write("lea", "Hello! I would like to join.", subject="Your club")
    season.pass_time(1)
    home.write("lea", "NAME Lea", about(sent_to(home.mails, "lea"), "Welcome")[0])
    for who, text in (("gus", "RESERVE"), ("hal", "RESERVE"),
                      ("dan", "OPEN campaign-roses AS roses"),
                      ("ann", "OPEN LEAGUE spring ritter-ford players=4")):
        home.write(who, text, club.welcomes[who])
    while season.day() < 91:
        season.pass_time(23)

    games = club.games()
    assert {game["state"] for game in games.values()} == {"finished"}
    assert games["ritter-ford-1"]["seats"] == {"red": [address("lea")], "blue": []}
    assert sorted(sum(games["roses"]["seats"].values(), [])) == [
        address(who) for who in ("dan", "eve", "hal")]
    assert recipients(about(home.mails, "a seat is open")) == ["gus", "hal"]
    assert any("THE STORY SO FAR" in mail for mail in sent_to(home.mails, "hal"))

    rows = club.json("league", "show", "spring")
    assert [row["played"] for row in rows] == [6] * 4 and sum(row["points"] for row in rows) == 24
    assert [row["name"] for row in rows if row["withdrawn"]] == ["Cat"]
    assert recipients(about(home.mails, "the final table")) == list(LEAGUE)
    assert set(club.ratings()) == {*LEAGUE, *CAMPAIGN, "hal"}
    records = {row["name"]: row for row in club.json("members")}
    assert len(records) == 12 and records["Fay"]["missed"] >= 3
    assert records["Ann"]["on_time"] == records["Ann"]["turns"] > 10

    digests = about(sent_to(home.mails, "host"), "The week")
    assert len(digests) >= 12 and any("fay@example.org" in digest for digest in digests)
    assert all("That game is over" in mail for mail in about(home.mails, "NOT taken"))

    pages = walk(browser, site)
    assert all(f"games/{name}.html" in pages for name in games)
    assert "Won by" in pages["leagues/spring.html"] and "Lea" in pages["ratings.html"]
    published = "".join(path.read_text() for path in site.rglob("*.html"))
    assert "@example" not in published
    assert not set(re.findall(r"hk\w{13}", published)) & {mail.key for mail in home.mails}
