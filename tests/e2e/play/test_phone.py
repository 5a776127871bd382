"""A report at a glance, and a turn at a tap."""

import re
import subprocess
import sys

import pytest
from campaigns import War
from harness import ADDRESS, OPENING, ROOT, Home, sent_to, utc
from pages import SCREEN, links_of, page_of, part, visit, words_of

pytestmark = pytest.mark.slow

SCENARIOS = sorted(path.stem for path in ROOT.glob("rules/*/scenarios/*"))
MEASURE = """
const sizes = [...document.querySelectorAll('body *')].map(
    each => parseFloat(getComputedStyle(each).fontSize));
const maps = document.querySelectorAll('img');
return {height: document.body.scrollHeight, width: document.documentElement.scrollWidth,
        smallest: Math.min(...sizes), maps: maps.length, top: maps[0].offsetTop};
"""


def tap(home, who, label, mail=None):
    """A link makes a new mail, which quotes nothing and is in no thread."""
    to, subject, body = links_of(mail or home.latest(who))[label]
    home.write(who, body, subject=subject, To=to)


def attached(mail):
    return {each.get_filename(): each.get_content() for each in mail.message.iter_attachments()}


def play_by_taps(home, scenario, rounds):
    """Everyone sends what his report suggests. The computer fights a campaign's battles."""
    seats = re.findall(r'"seat": "(\w+)"', home.herald("check", scenario, "--json").stdout)
    home.herald("new", "game", "--scenario", scenario,
                *(f"--seat={seat}={seat}@example.org" for seat in dict.fromkeys(seats)))
    fresh = home.run()
    for _ in range(rounds):
        for mail in fresh:
            if "your move" in mail.subject:
                own = mail.subject.startswith("game ")
                tap(home, mail.to.split("@")[0], "Send that" if own else "DELEGATE", mail)
        fresh = home.run() + home.run()


def test_every_scenario_fits_three_screens_and_its_first_report_four(browser, tmp_path):
    for scenario in SCENARIOS:
        home = Home(tmp_path / scenario, now=utc("2027-01-04 10:00"))
        rounds = 10 if scenario.startswith("ritter") else 2 if "campaign" in scenario else 5
        play_by_taps(home, scenario, rounds)
        assert home.turn("game") > 1, scenario
        seen = set()
        for mail in home.mails:
            assert "NOT taken" not in mail.subject, mail
            if "cid:" not in part(mail, "text/html").get_content():
                continue
            reader = mail.to, mail.subject.split()[0].rstrip(":")
            visit(browser, tmp_path, page_of(mail))
            page = browser.execute_script(MEASURE)
            assert page["height"] <= SCREEN * (3 if reader in seen else 4), (scenario, mail.subject)
            assert page["top"] < SCREEN - 100 and page["maps"] == 1, (scenario, mail.subject)
            assert page["width"] <= 390 and page["smallest"] >= 14, (scenario, mail.subject)
            seen.add(reader)


def test_a_page_uses_nothing_that_mail_programs_drop(home):
    home.configure("herald", pictures="no")
    home.new(scenario="bold-grandson")
    page = page_of(home.run()[0])
    assert not re.search(r"min\(|white-space|<svg|<script|<style|<pre|class=", page)
    assert "A10" in page and "<table" in page


def test_a_report_answers_the_players_questions_in_their_order(ford):
    ford.reply("red", OPENING)
    report = ford.latest("blue")
    parts = ["IT IS YOUR MOVE", "Red is ahead.", "Blue lost Ps1.", "WHAT THREATENS YOU",
             "WHAT YOU CAN DO", "WHAT HAPPENED IN TURN 1"]
    for text in words_of(report), " ".join(report.body.split()):
        assert sorted(parts, key=text.index) == parts
    assert "rides from E3 to E4" in report and "rides from" not in words_of(report)


def test_the_weightiest_fight_is_told_first_and_whole(ford):
    ford.umpire("PLACE Wb1 F5 FACE S")
    ford.run()
    ford.reply("blue", "IF BEATEN Ps1 DIE")
    report = ford.reply("red", "MOVE Bw1 F3\nSHOOT Bw1 Wb1\n" + OPENING)
    story = report.body.split("WHAT HAPPENED IN TURN 1\n\n")[1].replace("\n\n", "|").split("|")
    first, second = (" ".join(paragraph.split()) for paragraph in story[:2])
    assert "Kn1 attacks" in first and "Ps1 stands its ground and is destroyed" in first
    assert "Bw1 shoots" in second and "Blue lost Ps1." in report
    assert re.search(r"<b>lost ", page_of(report))


def test_ritter_warns_of_a_flank_and_of_more_moves_and_so_does_a_preview(home):
    home.new(scenario="ritter-hastings")
    home.run()
    assert "Blue has 5 moves and 3 attacks a turn, to your 3 and 1" in home.latest("red")
    assert "Bw1" not in home.latest("red").body.split("THREATENS YOU")[1].split("WHAT YOU")[0]
    home.umpire("PLACE Wb1 D5 FACE E")
    home.run()
    preview = home.reply("red", "PREVIEW\nMOVE Bw1 E5")
    assert "WHAT WOULD THEN THREATEN YOU" in preview and "Wb1 can beat Bw1 in the flank" in preview


def test_a_siege_says_beforehand_that_horse_cannot_storm(home):
    home.new(scenario="siege-korth")
    home.run()
    assert "Mk1, Mk2 and Mk3 cannot ASSAULT or BATTER" in words_of(home.latest("red"))
    assert "cannot ASSAULT" not in home.latest("blue")


def test_a_hint_and_its_yes_play_a_turn_with_no_typing(ford):
    to, subject, _ = links_of(ford.latest("red"))["Hint"]
    assert to == ADDRESS and ford.latest("red").key in subject
    for who, label in ("red", "Hint"), ("red", "Yes, give these orders"), ("blue", "Pass"):
        tap(ford, who, label)
        ford.run()
    assert ford.turn() == 3


@pytest.mark.parametrize("typed, label, spear", [
    ("MOVE Sp1 C3\nand be quick", "Yes", "Sp1"), ("The spear to C3", "2", "Sp2")])
def test_a_question_is_answered_with_a_tap(ford, typed, label, spear):
    ford.reply("red", typed)
    tap(ford, "red", label)
    ford.run()
    assert ford.unit(spear)["at"] == "C3"


def test_a_fight_that_is_offered_is_played_by_its_link(ford):
    assert links_of(ford.latest("red"))["Kn1 beats Ps1"][2] == "MOVE Kn1 E4; ATTACK Kn1 Ps1"
    tap(ford, "red", "Kn1 beats Ps1")
    assert "Kn1 attacks the psiloi Ps1" in sent_to(ford.run(), "red")[0]


def test_the_dice_are_attached_where_check_dice_reads_them_unless_the_format_is_full(home):
    home.new(scenario="retinues-mill")
    home.run()
    first = home.latest("red")
    home.reply("blue", "FORMAT FULL\nPASS")
    report = home.reply("red", "PASS")
    assert "THE DICE" not in words_of(report) and "THE WORKING" not in words_of(report)
    assert attached(report) == {"full-report.txt": report.body}
    for name, mail in ("first", first), ("next", report):
        (home.path / name).write_text(attached(mail)["full-report.txt"])
    subprocess.run([sys.executable, ROOT / "scripts/check-dice", "first", "next"], cwd=home.path,
                   check=True)
    full = home.latest("blue")
    assert not attached(full)
    assert all(words in words_of(full) for words in ("THE DICE OF TURN 1", "THE WORKING", "HOW TO"))


def test_how_to_write_orders_is_shown_at_first_and_after_a_mistake(ford):
    def shown_next(typed):
        ford.reply("red", typed)
        ford.reply("blue", "PASS")
        return "HOW TO WRITE ORDERS" in ford.latest("red")

    assert "HOW TO WRITE ORDERS" in words_of(ford.latest("red")) and not shown_next("PASS")
    ford.reply("red", "MOVE Kn1 Z9")
    assert [shown_next("PASS"), shown_next("PASS")] == [True, False]


def test_the_last_report_sums_the_battle_up(ford):
    ford.reply("blue", "IF BEATEN Ps1 DIE")
    ford.reply("red", OPENING)
    ford.umpire("FINISH red")
    last, = sent_to(ford.run(), "red")
    assert ("THE BATTLE IN SUM You lost no stand Blue lost Ps1 The turning points: "
            "Turn 1 Blue lost Ps1.") in words_of(last)


def test_a_hosts_own_sections_are_still_used(home):
    (home.path / "templates/office").mkdir(parents=True)
    (home.path / "templates/office/battle.txt").write_text(
        "=== field\nOUR FIELD\n\n{{picture}}\n{{#map}}\n {{.}}\n{{/map}}\n\n"
        "{{> ~/report:forces}}\n")
    (home.path / "templates/office/report.txt").write_text(
        "=== turns\n{{#turns}}Hark! {{told}}{{/turns}}\n")
    (home.path / "templates/html").mkdir()
    (home.path / "templates/html/blocks.html").write_text(
        "{{#blocks}}<div title='{{kind}}'>{{text}}</div>{{/blocks}}")
    home.new()
    home.run()
    report = home.reply("red", OPENING)
    assert "Hark! Red's knight Kn1 rides" in report and report.body.count("Kn1  knight") == 1
    assert "<div title='heading'>OUR FIELD</div>" in page_of(report)


def test_a_charge_that_meets_another_enemy_is_explained(home):
    home.new(scenario="retinues-kerreton")
    home.run()
    for edit in "PLACE Mk1 A1", "PLACE Fk4 A2", "PLACE Ma4 B2", "PLACE Mk4 B1":
        home.umpire(edit)
    home.umpire("SET TABLE strike_cost 1")
    home.umpire("SET TABLE failure_cost 1")
    home.run()
    assert re.search(r"\w+ can (charge|shoot) \w+, which costs you \d", home.latest("red").body)
    home.reply("blue", "PASS")
    report = home.reply("red", "CHARGE Mk1 Tarrant")
    assert re.search(r"Mk1 was charging Tarrant, but met \w+4 on the way", words_of(report))


@pytest.fixture
def solo(home):
    home.new(blue="bot")
    home.run()
    return home


def test_an_order_that_can_do_no_good_is_asked_about_before_the_turn_is_played(solo):
    question = solo.reply("red", "MOVE Sp1 B2")
    assert "NOT taken yet" in question and "leaves Sp1 just as it is" in words_of(question)
    assert solo.turn() == 1
    tap(solo, "red", "Yes")
    report, = sent_to(solo.run(), "red")
    assert "Before turn 1 was played, Herald had noted this about your orders: This uses" in report
    assert "Noted before turn 1: This uses" in words_of(report)


def test_a_futile_order_is_not_offered_again_with_its_correction(solo):
    solo.reply("red", "MOVE Sp1 B2\nMOVE Kn1 E4")
    question = solo.reply("red", "MOVE Bw1 F3")
    assert "MOVE Kn1 E4" in question and "MOVE Sp1" not in question


def test_only_a_fight_that_is_sure_to_be_lost_is_asked_about(solo):
    solo.umpire("PLACE Bd1 C7 FACE N")
    solo.run()
    assert "Bd1 will lose to Wb1. " in " ".join(solo.reply("red", "ATTACK Bd1 Wb1").body.split())
    assert solo.turn() == 1
    solo.reply("red", OPENING + "\nATTACK Bd1 Wb1")
    assert solo.turn() == 3


def test_a_warning_is_no_question_to_a_program_or_while_there_is_time_to_heed_it(home):
    home.new(scenario="siege-korth", blue="bot")
    home.run()
    walled_out = "MOVE Fk1 H12"
    assert "NOT taken yet" in home.reply("red", walled_out)
    assert "Your orders were taken" in home.reply("red", walled_out + "\nWAIT")
    home.reply("red", "CLEAR\nFORMAT JSON")
    home.reply("red", walled_out)
    assert home.turn() == 2


def test_between_people_a_legal_order_is_played(ford):
    ford.reply("red", "MOVE Sp1 B2")
    assert ford.turn() == 2


def test_the_page_tells_the_story_before_long_orders_and_overtaken_notes(home):
    home.new(scenario="siege-korth")
    home.run()
    home.umpire("PLACE Fk1 G9")
    home.run()
    home.reply("blue", "PASS")
    assaults = [f"ASSAULT {kind}{n} D8 THEN CHARGE NEAREST" for kind in ("Ma", "Pe", "Pa")
                for n in (1, 2)]
    report = home.reply("red", "\n".join(["CHARGE Fk1 Mk4", "MOVE Simon L5", *assaults]))
    page = words_of(report)
    assert "Your orders for turn 1 are in the attached report." in page
    assert assaults[0] in attached(report)["full-report.txt"]
    assert "present shape" in report and "present shape" not in page
    assert re.search("win the melee on the dice|The dice are level", " ".join(report.body.split()))
    enemies = re.findall(r"(\w+) can (?:shoot|fight) ", report.body)
    assert len(enemies) == len(set(enemies)) > 1


def test_a_router_is_a_warning_and_no_link_leaves_it_to_run(ford):
    ford.umpire("PLACE Pk2 H8")
    ford.run()
    ford.reply("red", OPENING)
    report = ford.latest("blue")
    assert "Blue's Ps1 is in rout." in report and "Bw2 shoots and beats Kn1" in words_of(report)
    assert not any("beats" in label for label in links_of(report))
    ford.reply("blue", "Rally the skirmishers facing south")
    status = ford.reply("red", "STATUS")
    assert "Blue rallied Ps1." in status and "in rout" not in status


def test_several_armies_can_be_ordered_with_a_tap_each(home):
    war = War(home)
    for seat in "scots", "isles", "cumbria":
        war.send(seat, "PASS")
    links = links_of(war.mail("england"))
    for area in "Stirling", "Tyne":
        _, subject, body = links[area]
        receipt, = home.send("england", body, subject=subject)
    _, subject, body = links_of(receipt)["READY"]
    home.send("england", body, subject=subject)
    assert (war.army("Percy")["at"], war.army("Neville")["at"]) == ("Stirling", "Tyne")
