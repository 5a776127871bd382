"""Partners in a campaign, and allies in its battles."""

import json

import pytest
from campaigns import War, army, scenario
from harness import sent_to
from pages import links_of

pytestmark = pytest.mark.slow


def shared(home, rules="bold"):
    """Randolph is Ran's, and the rest of the Scots are their own player's."""
    position = scenario()
    position["battle_rules"] = rules
    position["sides"][0]["armies"].append(army("Randolph", "Fife", "Kn3 Kn4 Bw4"))
    position["sides"][1]["armies"][0] = army("Percy", "Lothian", "Sp3 Sp4 Sp6 Bw3")
    position["sides"][0].update(levies=2, troops=["pike"])
    return War(home, "--seat=scots.Randolph=ran@example.org", position=position)


def turn(war, ran="PASS", **orders):
    war.home.write("ran", ran, war.mail("ran"))
    return war.turn(**orders)


def seats(war, game):
    games = json.loads(war.home.herald("list", "--json").stdout)
    found = next(each["seats"] for each in games if each["name"] == game)
    return {seat: [address.split("@")[0] for address in who] for seat, who in found.items()}


def stands_of(war, leader, game="war-lothian"):
    units = war.position(game=game)["sides"][0]["units"]
    return sorted(unit["id"] for unit in units if unit["leader"] == leader)


def test_a_partner_has_his_army_and_those_that_he_splits_from_it(timed):
    war = shared(timed)
    assert "MARCH Randolph" in war.mail("ran").examples()
    assert "takes orders from a partner" in war.reply("ran", "MARCH Douglas TO Perth")
    assert "takes orders from a partner" in war.reply("scots", "MERGE Douglas INTO Randolph")
    for text in "ALLY isles", "LEVY Perth 1 PIKE AS Keith", "ARGUE It rains\nENDARGUE":
        assert "only the partner who leads" in war.reply("ran", text), text
    turn(war, "CLEAR\nSPLIT Randolph Kn4 AS Keith\nMARCH Keith TO Perth\nIF MET ALL WITHDRAW",
         scots="CLEAR\nSPLIT Douglas Pk1 AS Hay")
    assert [war.army(name).get("if_met") for name in ("Randolph", "Keith", "Douglas", "Hay")] == [
        "withdraw", "withdraw", None, None]
    assert "You command Randolph and Keith" in war.mail("ran")
    assert "takes orders from a partner" in war.reply("scots", "HALT Keith")
    assert "Keith" not in war.home.herald("export", "war", "--seat", "cumbria").stdout
    assert "no seat or share" in war.reply("cumbria", "PRESS TO scots.Keith\nHello\nENDPRESS")
    assert "Replayed: 1." in war.home.herald("verify", "war").stdout


def test_partners_draw_on_the_same_levies_and_names(timed):
    war = shared(timed)
    assert "were taken" in war.reply("ran", "LEVY Randolph 2 PIKE\nSPLIT Randolph Kn4 AS Keith")
    refusal = war.reply("scots", "LEVY Douglas 1 PIKE")
    assert "NOT taken" in refusal and "LEVY Randolph 2 PIKE" in refusal
    assert "NOT taken" in war.reply("scots", "SPLIT Douglas Pk1 AS Keith")


def test_a_side_can_be_added_beside_shares(timed):
    war = shared(timed)
    war.reply("ran", "MARCH Randolph TO Perth")
    war.umpire("ADD SEAT french french@example.org")
    war.home.run()
    war.turn()
    assert war.army("Randolph")["at"] == "Perth"
    assert list(seats(war, "war")) == [
        "scots", "scots.Randolph", "england", "isles", "cumbria", "french"]
    assert "Replayed: 1." in war.home.herald("verify", "war").stdout


def test_a_partners_battle_is_his_to_fight(timed):
    war = shared(timed, "ritter")
    turn(war, "MARCH Randolph TO Lothian")
    assert seats(war, "war-lothian") == {"scots": ["ran"], "england": ["england"]}
    assert "NOT taken" in war.reply("scots", "DELEGATE")
    war.umpire("REPLACE scots.Randolph new@example.org")
    assert seats(war, "war-lothian")["scots"] == ["new"]


def test_without_leaders_the_largest_army_commands(timed):
    war = shared(timed, "ritter")
    turn(war, "MARCH Randolph TO Lothian", scots="MARCH Douglas TO Lothian")
    assert seats(war, "war-lothian") == {"scots": ["scots"], "england": ["england"]}


def test_partners_in_one_battle_each_command_their_own(timed):
    war = shared(timed)
    turn(war, "MARCH Randolph TO Lothian", scots="MARCH Douglas TO Lothian")
    assert seats(war, "war-lothian") == {
        "scots": ["scots"], "scots.Randolph": ["ran"], "england": ["england"]}
    assert stands_of(war, "Randolph") == ["Bw4", "Kn3", "Kn4"]
    assert "The computer now fights war-lothian" in war.reply("ran", "DELEGATE")
    war.send("scots", "PASS", "war-lothian")
    war.send("england", "PASS", "war-lothian")
    assert war.position(game="war-lothian")["turn"] == 2


def test_allies_each_command_their_own_stands(timed):
    position = scenario()
    position["battle_rules"] = "retinues"
    position["sides"][0]["allies"] = ["isles"]
    position["sides"][1]["armies"][0] = army("Percy", "Lothian", "Sp3 Sp4 Sp6 Bw3")
    position["sides"][2].update(allies=["scots"], armies=[army("Angus", "Fife", "Bd6 Bd7 Bw6")])
    war = War(timed, position=position)
    war.turn(scots="MARCH Douglas TO Lothian", isles="MARCH Angus TO Lothian")
    game = "war-lothian"
    assert seats(war, game) == {
        "scots": ["scots"], "scots.Angus": ["isles"], "england": ["england"]}
    assert stands_of(war, "Angus") == ["Bd6", "Bd7", "Bw6"]
    assert "takes orders from a partner" in war.reply("scots", "HOLD Bd6", game)
    war.send("scots", "HOLD ALL", game)
    war.send("england", "PASS", game)
    assert war.position(game=game)["turn"] == 1
    war.send("isles", "CHARGE ALL Percy", game)
    assert war.position(game=game)["turn"] == 2

    war.send("isles", "RESIGN", game)
    war.send("isles", "yes", game)
    assert war.states()[game] == "playing"
    war.send("england", "RESIGN", game)
    mails = war.send("england", "yes", game)
    assert war.states() == {"war": "playing", game: "finished"}
    assert any("You have won" in mail for mail in sent_to(mails, "isles"))
    war.home.herald("chronicle", "war", "--seat", "isles", "--folder", timed.path / "pages")
    assert (timed.path / "pages/war-lothian.html").exists()


def test_a_partners_page_has_links_only_for_his_own_army(home):
    assert links_of(shared(home).mail("ran"))["Perth"][2] == "MARCH Randolph TO Perth"
    assert links_of(sent_to(home.mails, "scots")[0])["Perth"][2] == "MARCH Douglas TO Perth"
