"""The guide to writing a war, and the language's reference, say what Herald does."""

import json
import re

import pytest
from harness import ROOT
from pictures import has_green_ground, png

GUIDE, REFERENCE = ((ROOT / f"docs/umpires/{name}.md").read_text()
                    for name in ("writing-campaigns", "language"))
FIRST, OWN, BATTLE = re.findall(r"```text\n(.*?)```", GUIDE, re.DOTALL)
SLIPS = re.findall(r"^\| `(.*)` \| `(.*)` \| `(.*)` \|$", GUIDE, re.MULTILINE)


def saved(home, text):
    path = home.path / "dales.txt"
    path.write_text(text)
    return path


def checked(home, text, *options):
    return json.loads(home.herald("check", saved(home, text), "--json", *options).stdout)


def block_with(page, words):
    return next(block for block in page.split("```")[1::2] if words in block)


def test_the_guides_steps_lead_to_a_running_campaign(home):
    areas = checked(home, FIRST)["areas"]
    assert len(areas) == 6 and areas[0]["y"] == max(area["y"] for area in areas)
    path = saved(home, FIRST + OWN)
    assert json.loads(home.herald("simulate", path, "--games=1", "--json").stdout)["games"] == 1
    home.herald("new", "dales", "--scenario", path, "--umpire=umpire@example.org", "--deadline=7d",
                "--seat=north=ann@example.org", "--seat=south=bot")
    home.run()
    assert "bombard" in home.latest("ann") and "THE TWO DALES" in home.latest("ann")
    assert "Ranulf" in home.herald("show", "dales", "--seat", "north").stdout


def test_the_other_examples_are_sound(home):
    assert checked(home, FIRST + block_with(GUIDE, "SET GAME turn") + "ADD TRACK gold")["turn"] == 7
    assert [len(side["units"]) for side in checked(home, BATTLE)["sides"]] == [8, 8]
    table, = re.findall(r"```text\n(.*?)```", REFERENCE, re.DOTALL)
    assert checked(home, table)["sides"][0]["armies"][0]["moves"] == 4
    more = checked(home, FIRST + block_with(GUIDE, "glory") + block_with(GUIDE, "The Sound")
                   + block_with(GUIDE, "SET Saltfen AT"))
    assert more["books"][0]["victory"] == 1 and more["waters"][0]["name"] == "The Sound"
    assert checked(home, FIRST + OWN)["books"][0]["cost"] == 2
    own = block_with(REFERENCE, "hedgers") + block_with(REFERENCE, "gunstone")
    ritter = checked(home, FIRST + own + "SET TABLE battles.siege.troops.bombard.range 20")
    assert len(ritter["tables"]["battles"]["ritter"]["added_rules"]) == 3


def test_every_row_of_faults_is_tried():
    assert len(SLIPS) == GUIDE.count("\n| `") > 0


@pytest.mark.parametrize("written, right, fault", SLIPS)
def test_a_slip_is_refused_in_the_words_that_the_guide_gives(home, written, right, fault):
    assert FIRST.count(right) == 1
    said = home.herald("check", saved(home, FIRST.replace(right, written)), code=65).stderr
    assert fault in " ".join(said.split()) and "has 1 fault" in said


def test_a_map_is_found_beside_its_scenario_and_can_be_given_a_grid(home):
    scan, plain, ruled = (home.path / f"{name}.png" for name in ("scan", "plain", "ruled"))
    text = FIRST + "MAP scan.png"
    assert "should be in the same folder" in home.herald("check", saved(home, text), code=65).stderr
    scan.write_bytes(png(300, 400, (0, 255, 0)))
    checked(home, text, "--png", plain)
    checked(home, text, "--png", ruled, "--grid")
    assert has_green_ground(plain.read_bytes()) and plain.read_bytes() != ruled.read_bytes()
    for bad, why in ((png(300, 400, (0, 0, 0), rows=9), "damaged PNG"),
                     (b"\xff\xd8\xff" + bytes(99), "damaged JPEG"),
                     (b"GIF89a", "not a PNG or a JPEG"),
                     (png(9000, 9000, (0, 0, 0), rows=1), "limit is 40 million"),
                     (bytes(11 << 20), "limit of 10 MiB")):
        scan.write_bytes(bad)
        assert why in home.herald("check", scan, code=65).stderr
