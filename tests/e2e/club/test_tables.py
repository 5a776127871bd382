"""Open tables."""

from datetime import timedelta

import pytest
from clubs import about, recipients
from harness import sent_to

pytestmark = pytest.mark.slow


def test_a_table_is_offered_to_the_members_and_starts_when_full(club):
    club.send("dan", "OFFERS OFF")
    mails = club.send("ann", "OPEN ritter-ford deadline 2d\numpire Cat\nprivate")
    offer, = about(mails, "An open table")
    assert offer.to == "bob@example.org" and "deadline 2d, private" in offer
    assert club.games() == {}
    assert "You play blue" in about(club.home.send("bob", "Yes please", offer), "your answer")[0]
    game = club.games()["ritter-ford-1"]
    assert game["seats"] == {"red": ["ann@example.org"], "blue": ["bob@example.org"]}
    assert game["umpire"] == "cat@example.org" and game["deadline"]


def test_whoever_is_too_late_is_told_so(club):
    mails = club.send("ann", "OPEN ritter-ford AS blue")
    club.home.send("bob", "yes", sent_to(mails, "bob")[0])
    assert "its seats are taken" in club.home.reply("cat", "yes")
    assert club.playing() == {"ritter-ford-1": ["bob", "ann"]}


def test_only_its_opener_can_fill_a_campaign_with_the_computer(club):
    club.send("ann", "OPEN campaign-roses AS roses umpire=me")
    assert "Bob has joined" in sent_to(club.send("bob", "JOIN roses york"), "ann")[0].subject
    assert "You can have lancaster or warwick" in club.ask("cat", "JOIN roses york")
    club.send("cat", "join roses")
    club.send("cat", "LEAVE roses")
    assert "Only Ann, who opened roses" in club.ask("bob", "FILL roses")
    club.send("ann", "Fill roses with the computer")
    assert club.games()["roses"]["seats"] == {"lancaster": [], "york": ["bob@example.org"],
                                              "warwick": []}


def test_a_side_can_be_shared_and_is_led_by_a_person(club):
    club.shell("OPEN siege-korth AS korth red=shared blue=bot")
    club.shell("JOIN korth Simon", "bob")
    club.shell("JOIN korth red.Elsworth", "cat")
    club.shell("FILL korth")
    seats = club.games()["korth"]["seats"]
    assert seats["red"] == ["cat@example.org"] and seats["red.Simon"] == ["bob@example.org"]
    assert seats["red.Pritt"] == seats["blue"] == []


def test_a_table_that_nobody_joins_closes(timed_club):
    timed_club.send("ann", "OPEN ritter-ford")
    offer = timed_club.home.latest("bob")
    assert timed_club.home.wait(days=13, every=timedelta(days=13)) == []
    assert recipients(timed_club.home.wait(days=2, every=timedelta(days=2))) == ["ann"]
    assert "It may have closed" in timed_club.home.reply("bob", "YES", offer)


def test_calling_it_off_tells_those_who_joined(club):
    club.shell("OPEN campaign-roses AS roses", "ann")
    club.shell("JOIN roses", "bob")
    club.home.run()
    assert recipients(about(club.send("ann", "CLOSE roses"), "called off")) == ["bob"]
    assert "roses: a table" not in club.shell("LIST")


@pytest.mark.parametrize("command, cause", [
    ("OPEN ritter-fjord", "ritter-ford"), ("OPEN ritter-ford deadline=soon", "deadline 'soon'"),
    ("OPEN ritter-ford red=shared", "no leaders"), ("OPEN ritter-ford umpire=Zed", "'Zed'"),
    ("OPEN ritter-ford green=bot", "The seats are red and blue"),
    ("OPEN ritter-ford blue=Bob umpire=me", "choose their own seats"),
    ("START GAME trap FROM ritter-ford red=me blue=Bob", "'Bob' is not a mail address"),
    ("OPEN LEAGUE cup campaign-roses", "for two players"),
    ("OPEN LEAGUE cup ritter-ford missed=pause", "would stall the league")])
def test_bad_terms_open_nothing_and_name_the_cause(club, command, cause):
    refusal, = club.send("ann", command)
    assert "NOT taken" in refusal and cause in refusal


def test_a_yes_to_an_old_offer_does_not_join_a_new_table_of_that_name(club):
    offer, = sent_to(club.send("ann", "OPEN ritter-ford AS duel"), "bob")
    club.send("ann", "CLOSE duel\nOPEN siege-korth AS duel")
    assert "another now has its name" in club.home.reply("bob", "Yes", offer)


@pytest.mark.parametrize("words, seat", [
    ("I'm in!", "lancaster"), ("join as warwick", "warwick"), ("York please", "york"),
    ("Yes, I'll take York", "york"), ("yes\n\nJoin us at the fair!", None)])
def test_an_offer_is_answered_in_plain_words(club, words, seat):
    club.shell("OPEN roses")
    club.home.run()
    assert (f"You play {seat}" if seat else "NOT taken yet") in club.home.reply("bob", words)


def test_a_member_is_understood_without_the_commands(club):
    club.send("ann", "open the ford")
    assert "no longer tell you" in club.home.reply("bob", "unsubscribe")
    assert "You now go by Bob Jones" in club.ask("bob", "My name is Bob Jones.")
    assert "You are a reserve for any game" in club.ask("bob", "Please put me down as a reserve")
    assert "Your challenge has gone" in club.ask("bob", "challenge cat to Hastings")
    assert "You have declined" in club.home.reply("cat", "sorry, not this week")
    assert "LEAVE ritter-ford-1" in club.ask("ann", "I withdraw")
