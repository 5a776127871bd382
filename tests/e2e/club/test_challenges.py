"""Members: listing, challenging and observing."""

import json

import pytest
from clubs import about, recipients
from harness import OPENING, sent_to

pytestmark = pytest.mark.slow


@pytest.fixture
def listed(ford):
    ford.configure("herald", members="member@example.org, red@example.org")
    return ford


def games(home):
    return {game["name"]: game for game in json.loads(home.herald("list", "--json").stdout)}


def test_only_members_can_list(listed):
    assert "ford: The Ford, turn 1" in listed.send("member", "LIST")[0]
    assert "members whom the host has listed" in listed.reply("blue", "LIST")


def test_nothing_starts_until_a_challenge_is_accepted(listed):
    draft, = listed.send("member", "CHALLENGE guest@example.org ritter-ford")
    assert "NOT taken" in draft
    listed.reply("member", "CONFIRM")
    invitation = listed.latest("guest")
    assert "member@example.org challenges you" in invitation
    listed.send("member", "ACCEPT", invitation)
    assert list(games(listed)) == ["ford"]
    listed.reply("guest", "Accept!")
    listed.reply("guest", "ACCEPT", invitation)
    assert list(games(listed)) == ["ford", "ritter-ford-1"]
    assert games(listed)["ritter-ford-1"]["seats"] == {"red": ["member@example.org"],
                                                       "blue": ["guest@example.org"]}


def test_one_address_sits_in_many_games(listed):
    first = listed.latest("red")
    mails = listed.send("red", "CHALLENGE bot ritter-hastings", first)
    second, = [mail for mail in mails if "hastings" in mail.subject]
    listed.reply("red", OPENING, first)
    listed.reply("red", "PASS", second)
    assert (listed.turn(), listed.turn("ritter-hastings-1")) == (2, 3)


def test_a_challenge_names_a_scenario_and_never_a_file(listed):
    assert "no scenario" in listed.reply("red", "CHALLENGE guest@example.org ../herald.conf")


def test_an_observer_gets_the_public_view_until_he_leaves(listed):
    listed.send("member", "LIST")
    listed.reply("member", "OBSERVE ford")
    listed.reply("blue", "IF BEATEN Wb1 DIE")
    report, = sent_to(listed.send("red", OPENING, listed.latest("red")), "member")
    assert "rides from E3" in report and "DIE" not in report.body.upper()
    listed.reply("member", "MOVE Pk1 D6")
    assert listed.turn() == 2
    listed.reply("member", "LEAVE", report)
    assert sent_to(listed.send("blue", "PASS", listed.latest("blue")), "member") == []


def test_a_challenge_has_terms_and_can_name_a_member(club):
    club.send("ann", "Challenge Bob to ritter-ford with a deadline of 2 days, blue=me, unrated")
    invitation = club.home.latest("bob")
    assert "Ann challenges you" in invitation and "You would play red" in invitation
    assert "deadline 2 days, unrated" in invitation
    assert "bob@" not in club.home.latest("ann").body and "ann@" not in invitation.body
    club.home.reply("bob", "Yes please")
    assert club.playing() == {"ritter-ford-1": ["bob", "ann"]}
    assert "rated no" in club.home.umpire("OPTION", "ritter-ford-1")
    assert club.games()["ritter-ford-1"]["deadline"]


@pytest.mark.parametrize("words", ["DECLINE", "No thanks", "No, I am away all month"])
def test_a_challenge_can_be_declined(club, words):
    club.send("ann", "CHALLENGE guest@example.org ritter-ford")
    invitation = club.home.latest("guest")
    mails = club.home.send("guest", words, invitation)
    assert recipients(about(mails, "guest@example.org has declined")) == ["ann"]
    club.home.send("guest", "ACCEPT", invitation)
    assert club.games() == {}


def test_a_signature_or_a_zone_below_a_challenge_is_not_one_of_its_terms(club):
    answer = club.ask("ann", "CHALLENGE Bob ritter-ford\nZONE Europe/Paris")
    assert "Times will be given in Europe/Paris" in answer
    assert "Paris" not in club.home.latest("bob")
    assert "expected a seat" not in club.ask("ann", "CHALLENGE Bob ritter-ford\nsee a.org/?p=1")


def test_one_member_cannot_challenge_the_world(club):
    refusal, = club.send("ann", "\n".join(f"CHALLENGE guest{number}@example.org ritter-ford"
                                          for number in range(21)))
    assert "which is the limit" in refusal
