"""Asking to join, being admitted, names, and leaving."""

import pytest
from campaigns import War
from clubs import about, recipients
from harness import OPENING, sent_to

pytestmark = pytest.mark.slow


def standing(club, who):
    return {row["address"]: row["standing"] for row in club.json("members")}[f"{who}@example.org"]


def test_a_stranger_hears_nothing_until_the_host_admits_him(club):
    request, = club.home.send("eve", "JOIN AS Eve Ward\n\nSent from my phone")
    assert request.to == "host@example.org" and "Eve Ward, of eve@example.org" in request
    assert club.home.send("eve", "JOIN") == club.home.send("eve", "LIST") == []
    welcome, = sent_to(club.home.send("host", "Yes", request), "eve")
    assert "You go by the name Eve Ward" in welcome
    club.home.reply("eve", "ok")
    assert club.games()["ritter-ford-1"]["seats"] == {"red": ["eve@example.org"], "blue": []}


@pytest.mark.parametrize("text, subject, asks", [
    ("Hello,\n\nI'd like to join your club, if there is room.", "Hello", True),
    ("", "join", True), ("Can I join?", "", True), ("Join the club please", "", True),
    ("Please could I become a member?", "", True), ("please add me to the club", "", True),
    ("I invite you to join my network", "", False),
    ("Join our webinar", "Join us today", False), ("We invite you to join", "Offer", False)])
def test_a_wish_to_join_is_told_from_an_advertisement(club, text, subject, asks):
    assert recipients(club.home.send("eve", text, subject=subject)) == ["host"] * asks


def test_a_refused_stranger_gets_no_mail_and_the_host_is_not_asked_again(club):
    request, = club.home.send("eve", "JOIN")
    assert recipients(club.home.send("host", "No", request)) == ["host"]
    assert standing(club, "eve") == "refused"
    assert club.home.send("eve", "JOIN") == []


def test_only_the_host_can_admit(club):
    request, = club.home.send("eve", "JOIN")
    club.home.send("eve", "YES", request)
    assert "Only the host" in club.ask("ann", "ADMIT eve@example.org")
    forged, = club.home.send("host", "ADMIT eve@example.org")
    assert "NOT taken" in forged and standing(club, "eve") == "asking"
    club.home.send("host", "Approve", request)
    assert standing(club, "eve") == "member"


def test_a_flood_of_requests_does_not_flood_the_host(club):
    for number in range(14):
        club.home.write(f"forged{number}", "JOIN")
    club.home.write("robot", "JOIN", Auto_Submitted="auto-replied")
    assert recipients(club.home.run()) == ["host"] * 10
    waiting = club.shell("MEMBERS")
    assert waiting.count("forged") == 14 and "robot" not in waiting


def test_with_no_host_address_a_request_waits_for_the_shell(home):
    home.write("eve", "JOIN")
    assert "herald club ADMIT eve@example.org" in " ".join(home.herald("run").stderr.split())
    home.herald("club", "ADMIT", "eve@example.org")
    assert recipients(about(home.run(), "Welcome")) == ["eve"]


def test_a_name_is_his_own_and_is_no_address(club):
    assert "You now go by Åsa O'Neil" in club.ask("ann", "name Åsa O’Neil")
    assert "is taken" in club.ask("bob", "NAME asa o'neil")
    assert "cannot be an address" in club.ask("bob", "NAME bob@example.org")
    assert "is taken" in club.ask("bob", "NAME Player 3")
    assert "one alphabet" in club.ask("bob", "NAME \N{CYRILLIC CAPITAL LETTER ES}at")
    members = club.ask("bob", "MEMBERS\n\nName: Robert Smith")
    assert "Åsa O'Neil" in members and "Bob" in members and "ann@" not in members.body


def test_a_listed_member_can_leave_and_is_offered_nothing_more(club):
    club.home.configure("herald", members="old@example.org")
    club.home.send("old", "LIST")
    assert "hard to undo" in club.home.reply("old", "Leave the club")
    assert "You have left" in club.home.reply("old", "yes")
    assert "old" not in recipients(club.send("ann", "OPEN ritter-ford"))
    assert club.home.send("old", "LIST") == []


def test_the_clubs_words_are_still_orders_in_a_game(club):
    club.duel("ford", "ann", "bob")
    club.home.run()
    answer = club.home.reply("ann", "Open fire")
    assert "scenario" not in answer.body and club.shell("LIST").count("TABLES") == 0
    assert "Game ford" not in club.ask("ann", "RATINGS")


def test_a_listed_member_who_was_expelled_cannot_let_himself_in_again(club):
    club.home.configure("herald", members="old@example.org")
    club.shell("EXPEL old@example.org")
    club.home.run()
    assert recipients(club.home.send("old", "JOIN")) == ["host"]
    assert club.home.send("old", "LIST") == []


def test_a_forged_request_names_nobody(club):
    club.duel("ford", "eve", "bob")
    club.home.run()
    club.home.send("eve", "JOIN AS Rude Name")
    assert "Rude Name" not in {row["name"] for row in club.json("members")}
    assert "You now go by Rude Name" in club.ask("ann", "NAME Rude Name")


def test_the_hosts_partner_is_not_sent_the_addresses(club):
    club.home.new(red="host@example.org,pal@example.org")
    club.home.run()
    mails = club.home.send("anyone", "MEMBERS", club.home.latest("host"))
    assert mails and not any("ann@" in mail.body for mail in mails)


@pytest.mark.parametrize("remark", ["Join as soon as you can", "Reserve all"])
def test_a_remark_in_a_game_is_no_command_of_the_clubs(club, remark):
    club.duel("ford", "ann", "bob")
    club.home.run()
    assert "NOT taken" in club.home.reply("ann", f"{OPENING}\n{remark}")


def test_a_league_does_not_take_an_armys_name_from_its_orders(club):
    war = War(club.home)
    club.shell("OPEN LEAGUE percy ritter-ford")
    club.shell("ADMIT england@example.org")
    assert "JOIN name" not in war.reply("england", "JOIN Percy Neville")
    assert "would be mistaken" in club.shell("OPEN ritter-ford AS table", code=65)


def test_a_member_takes_his_record_to_a_new_address(club):
    club.duel("first", "ann", "bob", "red")
    club.home.run()
    club.duel("ford", "ann", "bob")
    club.home.run()
    club.home.reply("ann", "ADDRESS new@example.org")
    club.home.reply("ann", "CONFIRM")
    club.home.reply("new", "CONFIRM")
    assert (standing(club, "ann"), standing(club, "new")) == ("left", "member")
    assert [(row["address"], row["name"]) for row in club.json("ratings")][0] == (
        "new@example.org", "Ann")


def test_after_a_restore_the_host_is_asked_again(club, tmp_path):
    club.home.herald("backup", tmp_path / "backup")
    request, = club.home.send("eve", "join")
    club.home.send("host", "yes", request)
    club.home.herald("restore", tmp_path / "backup")
    again, = about(club.home.run(), "asks to join")
    assert "eve@" in again.subject and "host@" not in club.shell("MEMBERS")
    club.home.send("host", "yes", again)
    assert standing(club, "eve") == "member"
