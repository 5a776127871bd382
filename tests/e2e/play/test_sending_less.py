"""Mail that Herald keeps short, or does not send."""

import pytest
from campaigns import War
from harness import OPENING, sent_to
from pages import links_of, part

pytestmark = pytest.mark.slow


def test_a_reminder_is_a_few_lines_and_the_map(timed):
    timed.new("--deadline", "2d")
    timed.run()
    reminder, = timed.wait(hours=25)
    assert "THE FIELD" in reminder and part(reminder, "image/png")
    assert "THE FORCES" not in reminder and "WHAT YOU CAN DO" not in reminder
    assert {"Hint", "Pass", "Whole report"} <= set(links_of(reminder))


def test_an_edit_sends_a_report_only_to_those_who_can_see_it(home):
    war = War(home)
    report = war.mail("isles")
    war.umpire("SET Douglas moves 4")
    mails = home.run()
    assert "THE MAP" in sent_to(mails, "scots")[0]
    notice, = sent_to(mails, "isles")
    assert "something that you cannot see" in notice and "THE MAP" not in notice
    assert "Your orders were taken" in home.reply("isles", "PASS", report)


def test_the_umpire_gets_no_digest_of_a_turn_that_he_has_reviewed(ford):
    ford.umpire("REVIEW ON")
    ford.run()
    review, = sent_to(ford.send("red", OPENING, ford.latest("red")), "umpire")
    assert links_of(review)["Approve"][2] == "APPROVE"
    mails = ford.send("umpire", "APPROVE", review)
    answer, = sent_to(mails, "umpire")
    assert "approved" in answer and "your move" in sent_to(mails, "blue")[0].subject


def test_in_a_campaigns_battle_a_player_hears_only_when_it_is_his_move(home):
    war = War(home)
    war.two_battles()
    first, = war.position(game="war-lothian")["waiting"]
    second, = {"scots", "england"} - {first}
    assert [mail.to for mail in war.send(first, "PASS", "war-lothian")] == [f"{second}@example.org"]
    report, = war.send(second, "PASS", "war-lothian")
    assert "WHAT HAPPENED IN TURN 1" in report and "WHAT HAPPENED IN TURN 2" in report
    assert "Your orders for turn 1 were: PASS" in report


def test_games_lists_a_persons_games_and_whose_move_each_is(ford):
    ford.new(name="return", red="blue@example.org", blue="red@example.org")
    ford.new("--umpire", "red@example.org", name="other", red="ann@example.org")
    ford.new(name="old")
    ford.umpire("FINISH red", name="old")
    ford.run()
    answer, = ford.send("red", "GAMES")
    assert "ford YOUR MOVE. The Ford, turn 1. You play red." in answer
    assert "return waiting for red. The Ford, turn 1. You play blue." in answer
    assert "other waiting for red. The Ford, turn 1. You are the umpire." in answer
    assert "Over: old." in answer and "ann@" not in answer


def test_the_gazette_has_the_umpires_account(home):
    war = War(home)
    war.umpire("REVIEW ON")
    war.turn()
    war.umpire("NARRATE Snow closed the passes.")
    war.umpire("APPROVE")
    home.run()
    assert "Snow closed the passes." in war.reply("isles", "GAZETTE 1")


def test_the_gazette_names_allies_and_the_last_report_gives_the_score(home):
    war = War(home)
    war.turn(scots="ALLY isles", isles="ALLY scots")
    gazette = war.reply("england", "GAZETTE 1")
    assert "Scots and Isles have made an alliance." in gazette and "allied with Isles" in gazette
    war.umpire("FINISH scots")
    home.run()
    assert "By value: England 8" in war.mail("isles")


def test_a_late_joiner_is_not_said_to_be_out_of_the_war(home):
    war = War(home)
    war.umpire("ADD SEAT france BOT")
    home.run()
    assert "France: has no land and no army" in war.reply("scots", "STANDINGS")
