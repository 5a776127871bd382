"""The umpire, by mail and at the shell."""

import json

import pytest
from harness import OPENING, sent_to


def test_the_umpire_gets_a_digest_with_the_full_view_and_all_orders(ford):
    assert "you are the umpire" in ford.latest("umpire").subject
    ford.reply("blue", "IF BEATEN Wb1 DIE")
    ford.reply("red", OPENING)
    digest = ford.latest("umpire")
    assert "IF BEATEN Wb1 DIE" in digest and "ATTACK Kn1 Ps1" in digest
    assert "Wb1 DIE" not in ford.latest("red")


def test_an_umpire_who_plays_sees_no_secret(home):
    home.new("--umpire", "red@example.org")
    own, = [mail for mail in home.run() if "umpire" in mail.subject]
    home.reply("blue", "IF BEATEN Wb1 DIE")
    assert "Wb1 DIE" not in home.reply("red", "STATUS", own)
    assert "You play in this game too" in home.reply("red", "PREVIEW", own)
    assert len(sent_to(home.send("red", OPENING, home.mails[0]), "red")) == 1


@pytest.mark.parametrize("command", [
    "PLACE Kn1 D8", "process", "ROLLBACK TO TURN 1", "set red moves 9", "REMOVE Ps1",
    "ORDERS FOR blue PASS", "FINISH red", "REPLACE blue bot", "APPROVE", "DEADLINE +9d",
])
@pytest.mark.slow
def test_a_player_who_tries_an_umpires_command_is_refused(ford, command):
    before = ford.game_state()
    assert "Only the umpire" in ford.reply("red", command)
    assert ford.game_state() == before


BAD = [
    ("PLACE Kn1 E5", "Ps1 is on E5"), ("PLACE Kn1 A5", "water"), ("PLACE Kn1 Z99", "Z99"),
    ("PLACE Kn9 D4", "Did you mean PLACE Kn1 D4?"), ("PLACE Kn1", "PLACE unit cell"),
    ("PLACE Kn1 E3", "change nothing"), ("REMOVE Zz1", "no Zz1"),
    ("ADD green Kn5 knight D4", "red, blue"), ("ADD red Kn2 knight D4", "Kn2"),
    ("ADD red Kn5 dragon D4", "dragon"), ("SET Kn1 facng E", "facing"),
    ("SET red moves many", "whole number"), ("SET GAME turn 5", "must stay"),
    ("SET TABLE troops.knight.move -9", "tables.troops.knight.move"),
    ("LOAD {\"rules\": \"ritter\"}", "sides is missing"), ("ROLL strike Kn1 4", "no dice"),
    ("ROLLBACK TO TURN 7", "from 1 to 1"), ("ROLLBACK", "TO TURN"), ("ROLLFORWARD", "no ROLLBACK"),
    ("AMEND red PASS", "No turn has been played"), ("APPROVE", "No turn is held"),
    ("NARRATE Alas", "No turn is held"), ("RESUME", "not paused"), ("REVIEW maybe", "yes or no"),
    ("DEADLINE 31 Feb", "no such day"), ("DEADLINE 2001-01-01", "has passed"),
    ("OPTION colour red", "no option"), ("ORDERS FOR red MOVE Kn1 E9", "E9"),
    ("ORDERS FOR green PASS", "no seat"), ("ORDERS FOR red", "Give the orders"),
    ("REPLACE red game@example.org", "own address"), ("REPLACE red nobody", "not a mail address"),
    ("SET TABLE " + "a." * 20 + "a 1", "16 parts"),
    ("FINISH green", "no seat"), ("ANNOUNCE", "ENDANNOUNCE"), ("WAIT", "not a command for"),
]


def test_each_bad_command_gets_a_clear_answer_and_changes_nothing(ford):
    before = ford.game_state()
    for command, complaint in BAD + [("PALCE Kn1 D4", "Did you mean PLACE"), ("hi", "HELP"),
                                     ("PAUSE tomorrow", "stands alone")]:
        assert complaint in ford.umpire(command, code=65)
    answer, = ford.send("umpire", "\n".join(["PAUSE"] + [
        command for command, _ in BAD if command not in ("ANNOUNCE", "RESUME")]),
        ford.latest("umpire"))
    assert answer.body.count("  Line ") == len(BAD) - 2
    assert ford.game_state() == before and ford.run() == []


def test_edits_are_announced_logged_and_give_new_keys(ford):
    old = ford.latest("red")
    ford.reply("red", OPENING)
    mails = ford.send("umpire", "\n".join([
        "place Ps1 at C5 facing west because the ford was dry", "REMOVE Sp1", "SET red moves 4",
        "ADD blue Cv1 cavalry A9 S", "SET TABLE troops.knight.move 3",
        "SET GAME terrain.works D7, E7"]), ford.latest("umpire"))
    report, = sent_to(mails, "red")
    for told in ("Ps1's status from destroyed to ready", "put Ps1 at C5", "the ford was dry",
                 "The umpire changed Red's moves from 3 to 4.", "Cv1 (cavalry) for Blue at A9",
                 "tables.troops.knight.move from 2 to 3"):
        assert told in report and told in ford.reply("blue", "LOG")
    position = ford.position()
    assert position["terrain"]["works"] == ["D7", "E7"] and report.key != old.key
    assert ford.unit("Sp1")["status"] == "withdrawn" and ford.unit("Ps1")["facing"] == "W"


def test_an_edit_of_a_secret_is_announced_without_it(ford):
    ford.umpire("SET Wb1 beaten die")
    ford.run()
    assert "set Wb1's beaten to die" in ford.latest("blue")
    assert "something that you cannot see" in ford.latest("red")
    assert "Wb1" not in ford.reply("red", "LOG")


def test_an_edit_that_breaks_an_army_ends_the_game(ford):
    ford.umpire("REMOVE Ps1 DESTROYED; REMOVE Pk1 DESTROYED; SET Pk2 status destroyed")
    assert "You have won" in sent_to(ford.run(), "red")[0]
    assert "ROLLBACK or AMEND" in ford.umpire("PLACE Ps1 E5", code=65)


def test_an_edit_carries_orders_forward_checked_again(ford):
    ford.umpire("PAUSE")
    ford.reply("red", OPENING + "\nSp1 B3")
    ford.umpire("PLACE Ps1 A9; RESUME")
    report, = sent_to(ford.run(), "red")
    assert "no longer work" in report and "without them: ATTACK Kn1 Ps1" in report
    assert ford.turn() == 1
    ford.reply("red", "PASS")
    assert (ford.unit("Kn1")["at"], ford.unit("Sp1")["at"]) == ("E4", "B3")


def test_an_edited_position_loads_from_a_file_and_by_mail(ford, tmp_path):
    position = ford.position()
    position["sides"][0]["units"][0]["at"] = "A1"
    (tmp_path / "edited.json").write_text(json.dumps(position, indent=1), encoding="utf-16")
    ford.herald("umpire", "ford", "load", tmp_path / "edited.json", "because", "why not")
    assert ford.unit("Kn1")["at"] == "A1" and "why not" in ford.run()[0]
    position["sides"][0]["units"][0]["at"] = "B1"
    ford.reply("umpire", f"LOAD\n{json.dumps(position, indent=1)}\nPAUSE")
    assert ford.unit("Kn1")["at"] == "B1" and "paused" in ford.herald("list").stdout


def test_orders_for_a_seat_preview_and_process(ford):
    ford.umpire("PAUSE")
    ford.reply("umpire", f"ORDERS FOR red\n{OPENING}\nBECAUSE he telephoned")
    assert any("MOVE Kn1 E4" in mail for mail in sent_to(ford.mails, "red")[1:])
    assert not any("MOVE Kn1 E4" in mail for mail in sent_to(ford.mails, "blue"))
    assert "rides from E3 to E4" in ford.umpire("PREVIEW") and ford.turn() == 1
    ford.umpire("PROCESS")
    ford.umpire("PROCESS")
    assert ford.turn() == 3 and ford.sql("SELECT max(misses) FROM seat") == [(0,)]


def test_replace_revokes_the_old_player(ford):
    old = ford.latest("blue")
    ford.umpire("REPLACE blue with heir@example.org")
    mails = ford.run()
    assert "THE FORD" in sent_to(mails, "heir")[0] and "no longer" in ford.latest("blue").subject
    assert ford.send("blue", "STATUS", old) == []
    ford.umpire("REPLACE red bot")
    assert ford.turn() == 2


def test_a_new_umpire_has_a_key_that_the_old_one_never_sees(ford):
    ford.reply("umpire", "REPLACE umpire judge@example.org")
    assert ford.reply("umpire", "CONFIRM").key != ford.latest("judge").key
    ford.send("umpire", "PAUSE", ford.latest("umpire"))
    assert "paused" not in ford.herald("list").stdout
    assert "paused" in ford.reply("judge", "PAUSE")


def test_finish_by_mail_needs_confirm(ford):
    assert "NOT taken" in ford.reply("umpire", "FINISH blue BECAUSE red has emigrated")
    ford.reply("umpire", "CONFIRM")
    assert "You have won" in ford.latest("blue") and "emigrated" in ford.latest("red")


def test_rollback_cancels_unsent_reports_and_rollforward_undoes_it(ford):
    first = ford.latest("red")
    ford.umpire(f"ORDERS FOR red {OPENING}")
    ford.umpire("ROLLBACK TO TURN 1")
    mails = ford.run()
    assert not any("WHAT HAPPENED" in mail for mail in mails)
    assert ford.unit("Ps1")["status"] == "ready"
    assert "old mail" in ford.reply("red", "PASS", first)
    ford.umpire("ROLLFORWARD")
    assert ford.turn() == 2 and ford.unit("Ps1")["status"] == "destroyed"
    ford.umpire("ROLLBACK TO TURN 1")
    ford.run()
    ford.reply("red", "PASS")
    assert "PLAYED AFRESH" in ford.latest("blue")
    assert "no ROLLBACK" in ford.umpire("ROLLFORWARD", code=65)
    assert ford.sql("SELECT count(*) FROM entry") == [(6,)]


def test_amend_keeps_the_other_orders_and_works_on_a_finished_game(ford):
    ford.reply("blue", "IF BEATEN Wb1 DIE")
    ford.reply("red", OPENING)
    ford.reply("blue", "PASS")
    ford.umpire("FINISH red")
    ford.reply("umpire", "AMEND red\nKn1 to D4\nBECAUSE a slip of the thumb")
    ford.reply("umpire", "CONFIRM")
    assert ford.turn() == 2 and ford.position()["winner"] is None
    assert ford.unit("Kn1")["at"] == "D4" and ford.unit("Wb1")["beaten"] == "die"
    assert "AMENDED" in ford.latest("blue") and "slip of the thumb" in ford.latest("blue")
    assert "turn 1 was amended" in ford.herald("verify", "ford").stdout
    ford.umpire("ROLLFORWARD")
    assert ford.position()["winner"] == "red"


def test_a_turn_in_review_is_hidden_until_approved(ford):
    ford.umpire("REVIEW ON")
    mails = ford.send("red", OPENING, ford.latest("red"))
    assert "rides from E3" in sent_to(mails, "umpire")[-1]
    ford.reply("umpire", "PLACE Ps1 H9\nNARRATE\nThe psiloi swam for it.\nENDNARRATE")
    for who in ("red", "blue"):
        ford.reply(who, "STATUS\nHISTORY\nLOG")
        assert "No turn has been played" in ford.reply(who, "HISTORY 1")
        assert "turn is closed" in ford.reply(who, "IF BEATEN ALL DIE")
        assert not any(leak in mail for mail in sent_to(ford.mails, who)
                       for leak in ("rides from", "H9", "swam"))
    assert ford.position("--seat", "blue")["turn"] == 1
    ford.reply("umpire", "APPROVE")
    for told in ("rides from E3", "The psiloi swam for it", "put Ps1 at H9"):
        assert told in ford.latest("blue")
    ford.reply("blue", "PASS")
    assert ford.position("--seat", "red")["turn"] == 2


def test_a_command_that_crossed_with_a_turn_is_not_applied_to_the_next(ford):
    ford.write("red", OPENING, ford.latest("red"))
    assert "crossed with turn 1" in ford.reply("umpire", "PROCESS") and ford.turn() == 2


def test_a_rollback_forgets_an_agreed_draw(ford):
    ford.reply("red", "DRAW")
    ford.reply("blue", "DRAW")
    ford.umpire("ROLLBACK TO TURN 1")
    ford.run()
    ford.reply("blue", "DRAW")
    assert ford.position()["winner"] is None


def test_with_no_umpire_the_host_hears_of_a_turn_in_review(home):
    home.configure("herald", host="host@example.org")
    home.new("--review", "yes")
    home.run()
    home.reply("red", OPENING)
    assert "APPROVE" in home.latest("host") and "Kn1" not in home.latest("host")


def test_a_wrapped_reason_is_published_whole(ford):
    ford.reply("red", "PASS")
    ford.reply("umpire", "Please roll back to turn 1 because the map was wrong and I should have\n"
               "noticed it before")
    ford.reply("umpire", "CONFIRM")
    assert ford.turn() == 1 and "I should have noticed it before" in ford.latest("blue")
