"""A member writes a scenario, tries it, saves it and starts it, all by mail."""

import email
import email.policy
import json

import pytest
from harness import ROOT, Home, compose, sent_to
from pictures import has_green_ground, picture_in, png

pytestmark = pytest.mark.slow

SAMPLE = ROOT / "tests/rules/core/language/dales.txt"
DALES = SAMPLE.read_text()
ON_A_MAP = DALES + "MAP Dales.png\n"
GREEN = png(400, 500, (0, 255, 0))
SKIRMISH = """NEW BATTLE ritter Two Patrols
SET GAME board 6 by 6
SET GAME last_turn 10
ADD red ARMY 3 knights
ADD blue ARMY 1 psiloi
"""


@pytest.fixture
def club(home):
    home.configure("herald", members="ann@example.org, bob@example.org")
    return home


def mail(home, who, text, files=(), to_mail=None, html=None):
    """Returns the last that he gets back."""
    message = email.message_from_bytes(compose(f"{who}@example.org", text, to_mail),
                                       policy=email.policy.default)
    if html:
        message.add_alternative(html, subtype="html")
    for name, content in dict(files).items():
        kind = ("text", "plain") if name.endswith(".txt") else ("image", "png")
        message.add_attachment(content, *kind, filename=name)
    home.drop(bytes(message))
    return sent_to(home.run(), who)[-1]


def test_every_fault_comes_back_with_its_line_in_the_attached_file(club):
    text = "# Ours\n\n\n" + DALES.replace("LINKS Long Acre", "LINKS Long Acer").replace(
        "terrain marsh", "terrain bog")
    answer = mail(club, "ann", "Here it is.\n\nAnn", {"dales.txt": text.encode("utf-16")})
    assert "has 2 faults" in answer
    assert "Line 27: ADD AREA Stonebridge" in answer and "Did you mean Long Acre?" in answer
    assert "Line 28: ADD AREA Saltfen" in answer and '"bog" is not one of: plain' in answer


def test_a_typed_scenario_is_drawn_then_saved_then_started_by_another_member(club):
    checked = mail(club, "ann", f"Hello,\n\n{ON_A_MAP}\nThanks,\nAnn", {"dales.png": GREEN})
    assert "This is a sound position" in checked and "billmen: like blade" in checked
    assert has_green_ground(picture_in(checked))
    assert "saved for the club as dales" in club.reply("ann", "Save as dales")
    assert "dales: The Two Dales" in mail(club, "bob", "LIST")
    assert "The Two Dales" in club.herald("scenarios").stdout
    assert "is not yours" in mail(club, "bob", f"{DALES}SAVE AS dales", to_mail=club.latest("bob"))
    assert "no scenario called dales" in club.reply("bob", "UNSAVE dales")

    club.reply("bob", "START GAME spring FROM dales\n"
                      "north: cat@example.org\nsouth bot\ndeadline 3d")
    first = club.latest("cat")
    assert "The old earl is dead" in first and has_green_ground(picture_in(first))
    assert club.position(name="spring")["deadline"]
    assert club.sql("SELECT umpire FROM game") == [("bob@example.org",)]


def test_a_start_with_no_key_waits_for_a_yes_and_keeps_the_picture(club):
    asked = mail(club, "ann", "START GAME dales north=cat@example.org south=BOT",
                 {"dales.txt": ON_A_MAP.encode(), "Dales.png": GREEN})
    assert "NOT taken" in asked and not club.sql("SELECT name FROM game")
    club.reply("ann", "YES")
    assert has_green_ground(picture_in(club.latest("cat")))


def test_a_start_names_what_it_lacks(club):
    mail(club, "ann", DALES)
    assert "BOT or ME for south" in club.reply("ann", "START GAME dales north=me")
    assert 'found "west"' in club.reply("ann", "START GAME dales north=me south=bot west=bot")
    assert not club.sql("SELECT name FROM game")


@pytest.mark.parametrize("as_html", [False, True])
def test_a_table_may_be_pasted_into_the_mail(club, as_html):
    top = ["NEW CAMPAIGN Isles", "ADD SEAT north", "ADD SEAT south"]
    rows = [["Area", "Terrain", "Value", "Holder", "Links"], ["Long Acre", "", "4", "north", "Fen"],
            ["Fen", "marsh", "", "south", ""]]
    html = "".join(f"<div>{line}</div>" for line in top) + "<table>" + "".join(
        "<tr>" + "".join(f"<td>{cell}</td>" for cell in row) + "</tr>" for row in rows) + "</table>"
    answer = mail(club, "ann", "\n".join(top + ["\t".join(row) for row in rows]),
                  html=html if as_html else None)
    assert "North: value 4 in 1 area" in answer and "South: value 1 in 1 area" in answer


def test_a_mailed_map_is_never_a_file_of_the_hosts(club, monkeypatch):
    (club.path / "scenarios").mkdir(exist_ok=True)
    for folder in club.path, club.path / "scenarios":
        (folder / "Dales.png").write_bytes(GREEN)
    monkeypatch.chdir(club.path)
    assert "no picture came with it" in mail(club, "ann", ON_A_MAP)
    assert "with no folder" in mail(club, "ann", f"{DALES}MAP {club.path}/Dales.png")
    assert "no scenario" in mail(club, "ann", f"SIMULATE {SAMPLE}")


def test_a_picture_can_come_first_to_be_given_a_grid(club):
    assert "the limit is 40 million" in mail(
        club, "ann", "CHECK", {"big.png": png(9000, 9000, (0, 0, 0), rows=1)})
    ruled = mail(club, "ann", "CHECK GRID", {"dales.png": GREEN})
    assert "read an area's x along the bottom" in ruled and has_green_ground(picture_in(ruled))
    assert has_green_ground(picture_in(mail(club, "ann", ON_A_MAP)))


def test_the_computer_gives_its_verdict_after_other_mail_has_gone(club):
    club.write("ann", f"{SKIRMISH}SIMULATE")
    club.write("bob", "HELP")
    club.run()
    while club.sql("SELECT id FROM trial"):
        club.run()
    verdict = club.latest("ann")
    assert "against itself 40 times" in verdict and "It favours red" in verdict
    assert club.sql("SELECT subject FROM outbox ORDER BY id DESC LIMIT 1") == [(verdict.subject,)]


def test_only_members_can_mail_a_scenario(ford):
    assert "members whom the host has listed" in ford.reply("red", DALES)
    assert not ford.sql("SELECT owner FROM submission")


def test_a_war_in_progress_is_entered_at_its_turn(club):
    text = DALES.replace("ON TURN 4", "ON TURN 9") + (
        "SET GAME turn 7\nSET north gold 3\nON TURN 2 FACT The bridge was burnt.\n")
    mail(club, "ann", text)
    club.reply("ann", "START GAME dales north=cat@example.org south=bot")
    assert "turn 7" in club.latest("cat").subject
    position = club.position(name="dales")
    assert position["facts"] == [{"turn": 2, "claim": "The bridge was burnt."}]
    assert position["sides"][0]["tracks"] == {"gold": 3}
    assert "The bridge was burnt" in club.reply("cat", "FACTS")


@pytest.fixture
def war(club):
    (club.path / "dales.txt").write_text(ON_A_MAP)
    (club.path / "dales.png").write_bytes(GREEN)
    club.herald("new", "dales", "--scenario", club.path / "dales.txt", "--seat=south=bot",
                "--seat=north=cat@example.org", "--umpire=umpire@example.org")
    (club.path / "dales.png").unlink()
    club.run()
    return club


def drawn(home):
    home.herald("show", "dales", "--png", home.path / "shown.png")
    return (home.path / "shown.png").read_bytes()


def test_the_map_goes_with_an_export_and_with_a_deleted_game(war, tmp_path):
    other = Home(tmp_path / "other")
    other.herald("import", "-", stdin=war.herald("export", "dales").stdout.encode())
    assert has_green_ground(drawn(other))
    war.umpire("FINISH DRAW", name="dales")
    war.run()
    war.herald("delete", "dales")
    assert not war.sql("SELECT name FROM game_map")


def test_an_umpire_can_change_the_map_and_add_troops_and_rules(war):
    umpires = war.latest("umpire")
    assert "no picture called new.png" in mail(war, "umpire", "SET GAME map new.png", (), umpires)
    mail(war, "umpire", "SET GAME map new.png\nADD TROOP Hobilars LIKE cavalry move 3\n"
         "ADD RULE knights cannot kill hobilars", {"new.png": png(400, 400, (255, 255, 255))},
         umpires)
    assert not has_green_ground(drawn(war))
    rules = war.reply("cat", "RULES")
    assert "hobilars: like cavalry, but with move 3" in rules
    assert "5 knight cannot beat hobilars" in rules and "10 billmen can beat knight" in rules


def test_an_umpire_can_load_a_position_that_is_written_as_edits(ford):
    text = ford.herald("check", "ritter-ford", "--text").stdout
    assert "Line 1: NEW BATTLE rotter" in ford.reply(
        "umpire", "LOAD\n" + text.replace("ritter", "rotter"))
    ford.reply("umpire", f"LOAD\n{text}PLACE Kn1 A2\n")
    assert ford.unit("Kn1")["at"] == "A2"
    (ford.path / "ford.txt").write_text(text + "PLACE Kn1 A3\n")
    ford.herald("umpire", "ford", "LOAD", ford.path / "ford.txt")
    assert ford.unit("Kn1")["at"] == "A3"


def test_a_list_that_replaces_the_book_is_warned_of(home):
    position = json.loads(home.herald("check", "ritter-ford", "--json").stdout)
    position["tables"] = {"kill_list": [{"killer": ["blade"], "victim": ["knight"]}]}
    said = " ".join(home.herald("check", "-", stdin=json.dumps(position).encode()).stdout.split())
    assert "sound" not in said and "leaves out 17 of the 17 rules" in said


def test_an_area_off_the_edge_of_the_picture_is_warned_of(club):
    text = ON_A_MAP + "SET Highkeep AT 900 500\nSET Oakwood AT 800 1000\n"
    (club.path / "dales.txt").write_text(text)
    (club.path / "Dales.png").write_bytes(GREEN)
    for said in (mail(club, "ann", text, {"Dales.png": GREEN}),
                 " ".join(club.herald("check", club.path / "dales.txt").stdout.split())):
        assert "Highkeep is at 900 500, which is off the edge" in said
        assert "x runs from 0 to 800" in said and "Oakwood is at 800" not in said


def test_a_story_may_wrap_at_end_and_a_sign_off_is_no_part_of_a_fact(club):
    text = DALES.replace("their friends.", "their friends, to fight to the\nend.")
    mail(club, "ann", text + "FACT The bridge is down\nThanks,\nAnn")
    club.reply("ann", "START GAME dales north=cat@example.org south=bot")
    position = club.position(name="dales")
    assert position["story"].endswith("to the end.")
    assert [fact["claim"] for fact in position["facts"]] == ["The bridge is down"]


def test_a_simulation_says_that_victories_were_shared(club):
    text = ("NEW CAMPAIGN Three\nADD SEAT north, south, west\nSET GAME last_turn 1\n"
            "SET north allies south\nADD AREA Fell value 9 holder north LINKS Fen\n"
            "ADD AREA Fen holder south LINKS Moor\nADD AREA Moor holder west\n")
    (club.path / "three.txt").write_text(text)
    table = club.herald("simulate", club.path / "three.txt", "--games=2").stdout
    assert "Allies shared the victory in 2 games" in table
    counts = club.herald("simulate", club.path / "three.txt", "--games=2", "--json").stdout
    assert json.loads(counts)["shared"] == 2
    mail(club, "ann", text + "SIMULATE")
    while club.sql("SELECT id FROM trial"):
        club.run()
    assert "Allies shared the victory in 40 games" in club.latest("ann")
