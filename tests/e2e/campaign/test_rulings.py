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


def test_lines_that_are_no_edit_are_offered_as_facts_for_one_yes(war):
    war.turn(scots=TRUCE, isles=PLOT)
    refusal = war.reply("umpire", """Thanks all. Here are my rulings.
1 strong, 2 strong
If 1 succeeds the bishops rejoice; scots gains 2 gold
If 1 fails, nothing happens.
If 1 fails the bishops sulk
If 2 succeeds the constable wavers
If 2 fails the constable blabs
If 2 fails Duglas loses a stand""")
    for words in ('"the bishops rejoice" is no edit', '"the constable blabs" is no edit',
                  "IF 1 succeeds FACT the bishops rejoice", "IF 1 succeeds scots gains 2 gold",
                  "IF 2 succeeds FACT FOR isles: the constable wavers",
                  "IF 2 fails Douglas loses a stand", "it will not enforce them"):
        assert words in refusal
    assert "FACT nothing" not in refusal
    assert "did not understand" not in refusal and war.position()["turn"] == 1
    assert ruled(war, "Yes").body.count("The turn is played now") == 1
    facts = {fact["claim"].split()[1]: fact.get("for") for fact in war.position()["facts"]
             if "by" not in fact}
    assert facts == {"bishops": None, "constable": ["isles"]}
    assert "constable" not in war.mail("england")
    war.home.herald("verify", "war")


def test_a_fact_whose_hearers_are_in_doubt_is_not_offered_to_all(war):
    war.turn(scots=TRUCE)
    assert "reply YES" not in war.reply("umpire", "IF 1 SUCCEEDS FACT FOR nobdy A spy lurks")
    assert "FACT FOR scots: a spy" in war.reply("umpire", "IF 1 SUCCEEDS QUIETLY a spy lurks")


def test_the_hearing_has_every_fact_and_the_receipt_says_when_one_ends(war):
    ruled(war, "FACT FOR isles A bribe is paid\n" + "".join(f"FACT Omen {n}\n" for n in "ABCD"))
    war.turn(scots=TRUCE + "\n\nQuestion for the umpire: may I hire ships?")
    hearing = war.mail("umpire")
    assert "(known only to isles): A bribe is paid" in hearing and "may I hire ships?" in hearing
    answer = ruled(war, """If 1 succeeds FACT Peace reigns for 2 turns
If 1 succeeds FACT No raids for 2 turns, on pain of death
If 1 succeeds every turn scots gains 1 gold""")
    assert "would end after turn 2" in answer and "would have no end" in answer
    assert "ON every" not in answer
    ruled(war, "VETO 1 BECAUSE it is June\nBRIEF scots No.")
    assert "Why the umpire vetoed Scots's argument: it is June" in war.mail("england")


@pytest.mark.parametrize("ending, asks", [
    ("Keep this secret.", True), ("(This is a secret argument.)", True),
    ("Do not tell the others.", True), ("He knows that secret tunnel.", False)])
def test_an_open_argument_that_asks_to_be_secret_is_not_taken_unasked(home, ending, asks):
    war = War(home)
    answer = war.reply("scots", f"I argue that I bribe Percy, because he is poor. {ending}")
    assert ("NOT taken yet" in answer) == ("ARGUE SECRETLY" in answer) == asks
    if asks:
        assert "Your orders were taken" in war.reply("scots", "YES")
    assert "Your orders were taken" in war.reply("scots", "HALT Douglas")
