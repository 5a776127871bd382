"""Leagues and knock-outs."""

from collections import Counter
from datetime import timedelta

import pytest
from clubs import PEOPLE, about, address, recipients
from harness import sent_to

pytestmark = pytest.mark.slow


def start(club, *options, people=PEOPLE):
    club.home.herald("league", "new", "cup", "--scenario", "ritter-ford", *options,
                     *(f"--player={address(who)}" for who in people))
    return club.home.run()


def table(club, *fields):
    return [(row["address"].split("@")[0], *(row[field] for field in fields))
            for row in club.json("league", "show", "cup")]


def play_out(club, winner_of):
    """Returns the pairs in the order in which they met."""
    met = []
    while games := club.playing():
        assert max(Counter(who for pair in games.values() for who in pair).values()) <= 2
        for name, (red, blue) in games.items():
            winner = {red: "red", blue: "blue", None: "DRAW"}[winner_of(red, blue)]
            club.home.umpire(f"FINISH {winner}", name)
            met.append((red, blue))
        club.home.run()
    return met


def test_each_pair_plays_from_both_sides_and_sonneborn_berger_parts_a_tie(club):
    start(club)
    wins = {("ann", "bob"): "ann", ("bob", "ann"): "ann", ("cat", "dan"): "cat",
            ("dan", "cat"): "cat", ("bob", "dan"): "bob", ("dan", "bob"): "bob"}
    met = play_out(club, lambda red, blue: wins.get((red, blue)))
    assert sorted(met) == [(red, blue) for red in PEOPLE for blue in PEOPLE if red != blue]
    assert table(club, "points", "sonneborn_berger") == [
        ("ann", 8, 22), ("cat", 8, 18), ("bob", 6, 12), ("dan", 2, 8)]
    finals = about(club.home.mails, "cup: the final table")
    assert recipients(finals) == list(PEOPLE) and "won by Ann" in finals[0]


def test_the_table_follows_a_rollback_and_is_mailed_as_it_changes(timed_club):
    club, home = timed_club, timed_club.home
    assert recipients(about(start(club, "--at-once", "1"), "has begun")) == list(PEOPLE)
    (first, pair), (second, others) = club.playing().items()
    home.umpire("FINISH red", first)
    assert recipients(about(home.run(), "cup: the table")) == list(PEOPLE)
    home.umpire("ROLLBACK TO TURN 1", first)
    assert {points for _, points in table(club, "points")} == {0}
    assert recipients(about(home.run(), "cup: the table")) == sorted(pair)
    later = home.wait(hours=25, every=timedelta(hours=25))
    assert recipients(about(later, "cup: the table")) == sorted(others)


def test_a_drop_out_forfeits_and_stalls_nobody(timed_club):
    club, home = timed_club, timed_club.home
    start(club, "--deadline", "1d", "--grace", "0", "--misses", "1", "--at-once", "1",
          people=("ann", "bob", "cat"))
    (name, (absent, present)), = club.playing().items()
    mails = home.wait(hours=25, every=timedelta(hours=5))
    assert club.games()[name]["winner"] == "blue" and not about(mails, "a seat is open")
    assert [mail.subject.split(" [")[0] for mail in sent_to(mails, present)
            if name in mail.subject] == [f"{name}: you have won"]
    assert "You are withdrawn" in about(sent_to(mails, absent), "cup: the table")[0]
    assert len(play_out(club, lambda red, blue: present)) == 2
    assert table(club, "points")[0] == (present, 8) and table(club, "points")[2] == (absent, 0)


def test_a_knock_out_gives_the_best_a_bye_and_replays_a_draw(club):
    club.duel("friendly", "cat", "dan", "red")
    start(club, "--knockout", people=("ann", "bob", "cat"))
    met = play_out(club, lambda red, blue: None if red == "ann" else "bob")
    assert met == [("ann", "bob"), ("bob", "ann"), ("cat", "bob")]
    assert table(club, "place") == [("bob", 1), ("cat", 2), ("ann", 3)]


def test_members_open_and_enter_one_by_mail(club):
    offers = about(club.send("ann", "Open league spring ritter-ford players 3"), "A league")
    assert recipients(offers) == ["bob", "cat", "dan"]
    club.home.reply("bob", "Yes")
    assert club.games() == {}
    club.send("cat", "ENTER spring")
    assert len(club.playing()) == 3
    assert "has begun" in club.home.reply("dan", "Yes")
    club.send("bob", "LEAVE spring")
    assert "Bob has withdrawn" in club.ask("dan", "LEAGUE spring")
    club.send("bob", "JOIN spring")
    assert "withdrawn" not in club.ask("dan", "LEAGUE")


def test_a_rollback_undoes_a_forfeit(timed_club):
    start(timed_club, "--knockout", "--deadline", "1d", "--grace", "0", "--misses", "1",
          people=("ann", "bob"))
    timed_club.home.wait(hours=25, every=timedelta(hours=5))
    assert table(timed_club, "withdrawn") == [("bob", False), ("ann", True)]
    timed_club.home.umpire("ROLLBACK TO TURN 1", "cup-1")
    assert table(timed_club, "withdrawn") == [("ann", False), ("bob", False)]


def test_its_games_stay_in_this_home_and_only_the_host_can_call_it_off(club):
    club.shell("OPEN LEAGUE cup ritter-ford players=2", "ann")
    club.shell("JOIN cup", "bob")
    moving = club.home.herald("export", "cup-1", "--move-to", "other@example.org", code=65)
    assert "its result is needed here" in moving.stderr
    assert "has begun" in club.shell("CLOSE cup", "ann", code=65)
    club.shell("CLOSE cup")
    assert recipients(about(club.home.run(), "cup is called off")) == ["ann", "bob"]
    assert club.json("league", "list") == [] and len(club.playing()) == 2
