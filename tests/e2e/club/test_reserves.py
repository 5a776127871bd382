"""Reserves, open seats, and who is on time."""

from datetime import timedelta

import pytest
from campaigns import War
from clubs import about, recipients
from harness import sent_to

pytestmark = pytest.mark.slow

DAILY = timedelta(days=1)


def offers(mails):
    return recipients(about(mails, "a seat is open"))


def test_an_empty_seat_goes_to_each_reserve_in_turn_and_then_to_all(timed_club):
    club, home = timed_club, timed_club.home
    war = War(home)
    club.send("ann", "RESERVE")
    club.send("bob", "Reserve for war")
    war.send("scots", "RESIGN")
    assert offers(war.send("scots", "YES")) == ["bob"]
    assert "offered to the reserves in turn" in club.ask("dan", "TAKEOVER war scots")
    assert offers(home.send("bob", "No, sorry", home.latest("bob"))) == ["ann"]
    assert offers(home.wait(DAILY, days=1)) == []
    assert offers(home.wait(DAILY, days=2)) == ["cat", "dan"]
    home.send("dan", "YES", home.latest("dan"))
    assert club.games()["war"]["seats"]["scots"] == ["dan@example.org"]
    assert "NOT taken" in home.reply("cat", "YES")


def test_whoever_takes_a_seat_is_caught_up(club):
    war = War(club.home)
    club.shell("RESERVE", "ann")
    war.umpire("BRIEF isles Take Carlisle before the thaw")
    war.umpire("SET isles allies ADD cumbria")
    war.umpire("BRIEF scots Burn Berwick")
    club.home.run()
    war.turn(england="MARCH Neville TO Tyne", isles="IF MET Angus DELEGATE")
    war.send("isles", "RESIGN")
    war.send("isles", "YES")
    report, = about(sent_to(club.home.send("ann", "yes", club.home.latest("ann")), "ann"), "move")
    story = report.body[report.body.index("THE STORY SO FAR"):]
    assert "Turn 1" in story[:100] and "Tyne" in story[:200]
    assert "Take Carlisle before the thaw" in report and "You are allied with Cumbria" in report
    assert "IF MET Angus DELEGATE" in report and "Burn Berwick" not in report


def test_the_computer_minds_a_seat_until_its_player_or_a_reserve_writes(timed_club):
    club, home = timed_club, timed_club.home
    club.duel("ford", "ann", "bob", None, "--deadline", "1d", "--grace", "0", "--misses", "1")
    club.shell("RESERVE ford", "cat")
    home.run()
    assert offers(home.wait(hours=25, every=timedelta(hours=5))) == ["cat"]
    home.reply("bob", "PASS")
    mails = home.wait(hours=25, every=timedelta(hours=5))
    assert "so the computer played it" in sent_to(mails, "bob")[-1]
    home.reply("bob", "PASS")
    home.reply("ann", "PASS")
    assert "is not open" in home.reply("cat", "YES")


def test_a_record_shows_how_often_he_is_on_time(timed_club):
    club, home = timed_club, timed_club.home
    club.duel("ford", "ann", "bob", None, "--deadline", "1d")
    home.run()
    home.reply("ann", "PASS")
    home.reply("bob", "PASS")
    home.wait(hours=30, every=timedelta(hours=6))
    home.reply("ann", "PASS")
    home.reply("bob", "PASS")
    home.wait(hours=54, every=timedelta(hours=6))
    assert "1 of 3 turns (33%), 1 late, 1 missed" in club.ask("cat", "RECORD ann")
    assert "Bob on time in 100% of 2 turns" in club.ask("cat", "MEMBERS")
    assert "No member goes by" in club.ask("cat", "RECORD ann@example.org")


def test_the_host_can_have_a_weekly_digest(timed_club):
    club, home = timed_club, timed_club.home
    club.duel("slow", "ann", "bob", None, "--deadline", "2d")
    club.duel("held", "cat", "dan")
    home.umpire("PAUSE", "held")
    home.send("eve", "JOIN")
    assert about(home.wait(DAILY, days=1), "The week") == []
    home.configure("herald", digest="yes")
    first, second = about(home.wait(DAILY, days=9), "The week")
    assert second.to == "host@example.org" and "as red: past the deadline" in first
    assert "held paused by its umpire" in second and "eve@example.org" in second
    assert "slow Ann, ann@example.org, as red: 2 turns missed in a row" in second
