"""A Matrix Game as people type it: no word is lost, and nobody is left untold."""

import json

import pytest
from campaigns import War, army, scenario
from harness import sent_to

pytestmark = pytest.mark.slow

DRILL = "ARGUE Douglas drills his men\nENDARGUE"
HERRING = "ARGUE The herring fail\nENDARGUE"


@pytest.fixture
def war(home):
    return War(home)


@pytest.fixture
def debate(home):
    war = War(home, "--debate", "2d")
    war.turn(scots=DRILL, isles=HERRING)
    return war


def cut(opening, last_word, name):
    """Two lines, of which the first is as full as a mail program leaves it."""
    filler = " very" * ((71 - len(opening) - len(last_word) - 1) // 5)
    return f"{opening}{filler} {last_word}\n{name}"


def is_taken(mail):
    return "NOT taken" not in mail.subject


@pytest.mark.parametrize("last_word, reviewing", [("denounce", False), ("against", True)])
def test_a_name_that_was_wrapped_off_an_umpires_words_is_joined(home, last_word, reviewing):
    war = War(home, "--review", "yes")
    war.turn(scots="PASS" if reviewing else DRILL)
    openings = ["Fact It is", "Fact for scots and isles: It is", "Brief scots It is", "Say It is",
                "Announce It is", "Dice 2d6 because it is", "On turn 3 fact So",
                "Narrate It is" if reviewing else "If 1 succeeds fact Thus",
                "Set Douglas attacks 3\nBecause it is"]
    names = [f"King {name}." for name in
             "Robert Edward Philip David James Henry John Richard Charles".split()]
    lines = []
    for opening, name in zip(openings, names):
        *above, opening = opening.split("\n")
        lines += [*above, cut(opening, last_word, name)]
    # The stray line makes Herald show all that it read.
    shown = war.reply("umpire", "\n".join(["Wibble wobble", *lines]))
    assert [name for name in names if f"{last_word} {name[:-1]}" not in shown] == []
    assert "could not tell whether" not in shown


@pytest.mark.parametrize("text", [
    "Ask umpire I should like to send a secret embassy with rich gifts to\nKing Philip.",
    "Ask umpire Is the pope really angry with\nBruce?",
    "Ask umpire Is the pope really angry with\nDouglas?",
    cut("Say It is", "denounce", "King Robert."),
    cut("Dispute It is", "by", "Edward."),
    cut("Argue It is", "by", "Douglas.\n") + cut("because it is", "with", "Edward.\nEndargue")])
def test_a_name_that_was_wrapped_off_a_players_words_is_joined(war, text):
    mails = war.send("scots", text)
    assert is_taken(sent_to(mails, "scots")[0])
    first, second = text.split("\n")[:2]
    assert any(f"{first.split()[-1]} {second}" in mail for mail in mails)


def test_a_name_that_was_wrapped_off_an_answer_in_a_debate_is_joined(debate):
    for verb in ("Support", "Oppose"):
        answer = debate.reply("england", cut(f"{verb} 2 because it is", "by", "Douglas."))
        assert is_taken(answer) and "by Douglas." in answer
    answer = debate.reply("england", cut("Counter 1 It is", "by", "Edward.\n")
                          + cut("because it is", "denounce", "King Robert."))
    assert is_taken(answer) and "by Edward" in answer and "denounce King Robert" in answer


def test_what_may_be_a_name_or_a_signature_is_asked_about(war):
    question = war.reply("umpire", cut("Fact It is", "denounce", "King Robert"))
    assert "could not tell whether" in question and "denounce King Robert" in question
    war.send("umpire", "yes")
    assert war.position()["facts"][-1]["claim"].endswith("denounce King Robert")
    for text in (cut("Fact He is", "ill", "Regards, Cath"), "Fact The king is ill\nCath",
                 cut("Fact She is", "ill.", "Catherine")):
        assert is_taken(war.reply("umpire", text))
        assert "Cath" not in war.position()["facts"][-1]["claim"]


def test_an_unread_line_is_no_part_of_what_a_yes_takes(war):
    question = war.reply("umpire", cut("Brief scots It is", "dear.", "Throw 2d6 for the fleet"))
    assert "did not understand this: Throw 2d6" in question
    assert question.body.count("Throw 2d6") == 1
    war.send("umpire", "yes")
    assert "very dear." in war.mail("scots") and "Throw" not in war.mail("scots")


def test_a_second_voice_or_counter_in_one_mail_is_refused(debate):
    assert "only one argument in a debate" in debate.reply(
        "england", "Support 2 because it is so\nOppose Scots because he is a boy")
    assert "only one counter-argument" in debate.reply(
        "england", "Counter 1 They desert\nCounter 2 The cod come")


def test_a_debate_takes_answers_as_people_put_them(debate):
    assert "You oppose 2: they never do" in debate.reply("england",
                                                         "I oppose 2 because they never do")
    answer = debate.reply("england", "Rate 1 weak because he is a boy")
    assert "You rate 1 (scots) weak" in answer and "goes without its reason" in answer
    answer = debate.reply("cumbria", "1 strong, 2 very weak")
    assert "You rate 1 (scots) strong" in answer and "You rate 2 (isles) very weak" in answer
    debate.send("scots", "PASS")
    debate.send("isles", "PASS")
    debate.send("umpire", "1 strong, 2 weak")
    assert debate.position()["turn"] == 2


def test_the_umpires_commands_are_taken_as_he_puts_them(war):
    war.turn(scots=DRILL)
    assert "cannot wait on an argument" in war.reply(
        "umpire", "If 1 succeeds, dice 1d6 because he may die")
    war.send("umpire", """Set seasons Spring, Summer
Add a secret track plague for the game
Brief isles Angus Og will hire you galleys for 2 gold, if you ask him.
Roll 2d6 because the fleet may be wrecked
Tell scots The pope is watching.
If 1 succeeds england allies with cumbria
If 1 succeeds tell england Beware; he drills.
ROLL argument 6
Rate 1 strong""")
    position = war.position()
    assert [season["name"] for season in position["seasons"]] == ["Spring", "Summer"]
    assert {"name": "plague", "of": "game", "secret": True}.items() <= position["books"][0].items()
    scots, england = position["sides"][:2]
    assert scots["briefings"] == ["The pope is watching."] and england["allies"] == ["cumbria"]
    assert england["briefings"] == ["Beware; he drills."]
    assert "rolled 2d6" in war.mail("cumbria")


def test_all_battles_can_be_delegated_before_there_are_any(war):
    assert "IF MET ALL DELEGATE" in war.reply("scots", "HALT Douglas\nDelegate all battles")


def test_a_levy_where_several_armies_stand_asks_which(home):
    position = scenario()
    position["sides"][1]["armies"].append(army("Clifford", "Durham", "Sp6"))
    position["sides"][1]["levies"] = 2
    war = War(home, position=position)
    question = war.reply("england", "Levy 2 spears at Durham")
    assert "1. LEVY Neville 2 SPEAR" in question and "2. LEVY Clifford 2 SPEAR" in question
    assert "LEVY Clifford 2 SPEAR" in war.reply("england", "2")


def test_an_army_that_the_umpire_delays_is_told_though_it_stands_still(war):
    war.turn(scots=DRILL)
    war.send("umpire", "ROLL argument 6\nIf 1 succeeds Percy is delayed\n"
                       "Effect 1 Neville hastened\nRate 1 strong")
    for who in ("england", "scots", "umpire"):
        assert "Percy (England) is delayed" in war.mail(who)
    assert "Neville (England) is hastened" in war.mail("england")
    assert "is hastened" not in war.mail("scots") and "is delayed" not in war.mail("isles")


def test_a_question_does_not_lapse_unnoticed(war):
    war.turn(scots="ASK UMPIRE May I?", isles="ASK UMPIRE And I?")
    question = war.reply("umpire", "BRIEF isles You may.\nAPPROVE")
    assert "no answer to the ASK UMPIRE of scots." in question and war.position()["turn"] == 1
    war.send("umpire", "yes")
    assert "sent you no answer" in war.mail("scots")
    assert "You may." in war.mail("isles") and "no answer" not in war.mail("isles")


def test_a_siege_ends_with_the_castles_fall(war):
    war.umpire("SET TABLE castle_stores 0")
    war.umpire("SET Stirling garrison 1 bow")
    war.umpire("PLACE Douglas Stirling")
    war.home.run()
    war.turn(scots="BESIEGE Douglas")
    assert war.holder("Stirling") == "scots"
    assert "besieging" not in war.mail("scots") and "besieges" not in war.army("Douglas")


def test_a_saving_argument_is_among_what_its_victim_can_do(war):
    war.turn(scots=DRILL)
    war.send("umpire", "ROLL argument 6\nSAVING 1 FOR england\nRATE 1 STRONG")
    report = war.mail("england")
    assert "England may ARGUE DEFENSIVELY in turn 2" in report
    assert "This hangs over you" in report.body.split("WHAT YOU CAN DO")[1]


def test_secret_tracks_are_quiet_in_mail_and_in_a_seats_record(war):
    mails = war.send("umpire", "ADD TRACK plague FOR THE GAME SECRET\nSET GAME plague 2")
    assert [mail.to for mail in mails] == ["umpire@example.org"]
    war.send("umpire", "ADD TRACK treachery SECRET")
    mails = war.send("umpire", "SET scots treachery 3")
    assert {mail.to.split("@")[0] for mail in mails} == {"umpire", "scots"}
    war.turn()
    record = json.loads(war.home.herald("export", "war", "--seat", "isles").stdout)["entry"]
    assert [(entry["number"], entry["parent"], entry["kind"]) for entry in record] == [
        (1, 0, "start"), (2, 1, "edit"), (3, 2, "turn")]


@pytest.mark.parametrize("agreed", [False, True])
def test_the_campaigns_report_follows_a_battles_last_mail(war, agreed):
    war.turn(scots="MARCH Douglas TO Lothian")
    if agreed:
        war.send("scots", "RESULT WINNER scots LOST 1 pike", "war-lothian")
        mails = war.send("england", "Yes", "war-lothian")
    else:
        mails = war.send("umpire", "RESULT Lothian WINNER scots LOST 1 pike")
    for seat in ("scots", "england"):
        subjects = [mail.subject for mail in sent_to(mails, seat)]
        assert subjects[0].startswith("war-lothian") and "your move" in subjects[-1]


def test_a_mail_of_edits_brings_the_umpire_one_mail_with_the_map(war):
    (answer,) = sent_to(war.send("umpire", "PLACE Douglas Perth\nFACT It rains."), "umpire")
    assert "It rains" in answer and "THE MAP" in answer
    assert "image/png" in [part.get_content_type() for part in answer.message.walk()]
    assert is_taken(war.reply("umpire", "PLACE Douglas Fife"))
    war.umpire("PLACE Douglas Perth")
    assert len(sent_to(war.home.run(), "umpire")) == 1


def test_a_fact_that_is_meant_as_a_secret_reaches_no_other_seat(war):
    assert "FACT FOR ALL" in war.reply("umpire", "FACT SECRET Mago is a spy.")
    assert "Douglas, the moves 23 should be" in war.reply("umpire", "SET Douglas moves +20")
    war.reply("umpire", "FACT TO scots Mago is a traitor.\nBRIEF scots and isles The Danes watch.")
    scots, isles = (war.home.herald("show", "war", "--seat", seat, "--json").stdout
                    for seat in ("scots", "isles"))
    assert "Mago is a traitor" in scots and "Mago" not in isles
    assert '"The Danes watch."' in scots and '"The Danes watch."' in isles
