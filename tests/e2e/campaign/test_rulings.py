"""An umpire rules on a turn in one mail, in the words that come to him."""

import pytest
from campaigns import War
from harness import sent_to

PLOT = "ARGUE SECRETLY A constable is bribed\nBECAUSE he is poor\nENDARGUE"
TRUCE = "I argue that a Christmas truce is sworn, because all are weary."


@pytest.fixture
def war(home):
    war = War(home)
    war.umpire("ADD TRACK gold START 10")
    home.run()
    return war


def ruled(war, text):
    mails = sent_to(war.send("umpire", text), "umpire")
    assert not any("NOT taken" in mail.subject for mail in mails), mails[0].body
    return mails[0]


def gold(war):
    return [side["tracks"]["gold"] for side in war.position()["sides"]]


def test_the_hearing_shows_the_state_of_play_and_takes_plain_rulings(war):
    war.turn(scots="Douglas to Perth\nDelegate all battles to the computer.\n\n" + TRUCE,
             isles=PLOT)
    hearing = war.mail("umpire")
    for words in ("Scots: MARCH Douglas TO Perth", "Percy (england), 3 at Lothian",
                  "Scots: Perth 2, Fife 2", "Isles has gold 10", "EVERY ARMY IN area"):
        assert words in hearing
    answer = ruled(war, """Rate 1 strong. Rate 2 weak.
If 1 succeeds, ON TURN 3 REMOVE FACT Christmas truce
If 1 succeeds, it lasts until turn 4
If 2 succeeds, isles pays 4 gold; Dacre SCOUTED
If 2 fails, SET isles gold -4
Percy LOSES STAND BECAUSE of the plague
Any army in Durham loses a stand.
england pays 2 gold
england gold -1
Every turn cumbria gains 2 gold
When Percy meets scots, Percy BREAK DOWN
Tell scots Beware.

Thanks,
Pat""")
    assert "BOOKS shows everyone the new number" in answer
    assert gold(war) == [10, 7, 6, 12]
    assert len(war.stands("Percy")) == 2 and len(war.stands("Neville")) == 1
    assert "Isles's gold" not in war.mail("scots") and '"Beware."' in war.mail("scots")
    assert '.".' not in war.mail("scots")
    war.home.herald("verify", "war")


def test_a_quiet_edit_is_plain_news_and_a_purse_is_its_owners_business(war):
    mails = war.send("umpire", "QUIETLY SET scots gold -4\nQUIETLY EVERY TURN scots pays 1 gold")
    assert not sent_to(mails, "england")
    assert "Scots's gold went from 10 to 6." in war.mail("scots")
    assert "The umpire" not in war.mail("scots")
    war.turn()
    assert gold(war)[0] == 5 and "Scots's gold" not in war.mail("england")


def test_an_edit_in_the_hearing_does_not_bring_back_the_last_turns_battles(war):
    war.turn(scots="MARCH Douglas TO Lothian")
    war.send("umpire", "RESULT war-lothian WINNER scots")
    assert "battle of Lothian" in war.mail("isles")
    war.turn(scots=TRUCE, isles="IF MET ALL DELEGATE\nMARCH Angus TO Galloway",
             cumbria="IF MET ALL DELEGATE\nPASS")
    ruled(war, "RATE 1 WEAK\nBRIEF scots Beware.")
    assert "battle of Galloway" in war.mail("scots")
    assert "battle of Lothian" not in war.mail("scots")


def test_a_guess_names_the_seat_that_would_go_unanswered(war):
    war.turn(scots=TRUCE + "\n\nASK UMPIRE May I hire ships?")
    assert "ASK UMPIRE of scots." in war.reply("umpire", "RATE 1 STRNG")


def test_a_line_that_is_not_read_gets_the_forms(war):
    war.turn(scots=TRUCE)
    assert "army LOSES STAND" in war.reply("umpire", "RATE 1 WEAK\nPercy has 2 fewer men")


def test_an_umpire_who_plays_sees_nothing_hidden_and_is_never_quiet(home):
    war = War(home, "--umpire=scots@example.org", umpire=False)
    [report] = [mail for mail in sent_to(home.mails, "scots") if "umpire" not in mail.subject]
    home.send("scots", "Douglas to Perth", report)
    for seat in ("england", "cumbria"):
        war.send(seat, "PASS")
    war.send("isles", "Angus to Islay\n\n" + TRUCE)
    [hearing] = [mail for mail in home.mails if "please rate" in mail.subject]
    assert "Scots: Perth 2" in hearing and "Angus" not in hearing
    [answer] = home.send("scots", "IF 1 SUCCEEDS QUIETLY Douglas GAINS STAND", hearing)
    assert "Leave out QUIETLY" in answer
