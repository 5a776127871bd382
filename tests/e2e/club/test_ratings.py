"""Ratings, which follow from the games that are finished."""

import json
import shutil
from pathlib import Path

import pytest
from campaigns import War
from clubs import address

WON, LOST = (27.635, 8.066, 1), (22.365, 8.066, 1)


def test_a_rollback_takes_a_win_out_of_the_ratings(club):
    club.duel("ford", "ann", "bob", "red")
    assert club.ratings() == {"ann": WON, "bob": LOST}
    assert "1 Ann 3.4 27.6 +/- 8.1 1" in club.ask("cat", "RATINGS")
    club.duel("second", "ann", "cat", "blue")
    club.home.umpire("ROLLBACK TO TURN 1")
    assert club.ratings() == {"cat": WON, "ann": LOST}


def test_partners_are_rated_as_a_team(club):
    club.home.herald("new", "mill", "--scenario", "retinues-kerreton", *(
        f"--seat={seat}={address(who)}" for seat, who in
        zip(("red", "red.Gonn", "blue", "blue"), ("ann", "bob", "cat", "dan"))))
    club.home.umpire("FINISH red", "mill")
    won, lost = (26.964, 8.178, 1), (23.036, 8.178, 1)
    assert club.ratings() == {"ann": won, "bob": won, "cat": lost, "dan": lost}


@pytest.mark.parametrize("red, blue, options", [
    ("ann", "bot", ()), ("ann", "ann", ()), ("ann", "bob", ("--rated", "no")),
    ("ann", "bob", ("--umpire", "ann@example.org"))])
def test_only_a_rated_game_among_people_counts(club, red, blue, options):
    club.duel("ford", red, blue, "red", *options)
    assert club.ratings() == {}


def test_a_campaign_is_rated_and_its_battles_are_not(club):
    war = War(club.home)
    war.two_battles()
    war.umpire("FINISH scots", "war-lothian")
    assert club.ratings() == {}
    war.send("isles", "RESIGN")
    war.send("isles", "YES")
    war.umpire("FINISH scots")
    ratings = club.ratings()
    assert {games for _, _, games in ratings.values()} == {1}
    assert ratings["scots"][0] > 25 and ratings["england"] == ratings["cumbria"]
    assert min(ratings, key=ratings.get) == "isles"


def test_a_result_outlasts_its_game_and_belongs_to_those_who_played(club):
    club.duel("ford", "ann", "bob", "red")
    club.home.run()
    club.home.umpire("REPLACE red cat@example.org")
    club.home.umpire("OPTION rated no")
    assert club.ratings() == {}
    club.home.umpire("OPTION rated yes")
    club.home.run()
    club.home.herald("delete", "ford")
    club.duel("next", "cat", "dan", "red")
    assert club.ratings() == {"ann": WON, "cat": WON, "bob": LOST, "dan": LOST}


def test_a_home_of_the_first_release_opens_with_its_games_rated_and_off_the_site(home, tmp_path):
    """Herald 1.0.0 made it: Bob resigned `first` to Ann, and she then beat the computer."""
    shutil.copy(Path(__file__).with_name("finished-in-1.0.0.db"), home.path / "herald.db")
    rows = json.loads(home.herald("ratings", "--json").stdout)
    assert [(row["address"], round(row["mu"], 3), row["games"]) for row in rows] == [
        (address("ann"), WON[0], 1), (address("bob"), LOST[0], 1)]
    home.herald("site", tmp_path / "www")
    assert list((tmp_path / "www/games").iterdir()) == []
    home.umpire("OPTION private no", "first")
    home.herald("site", tmp_path / "www")
    assert [path.name for path in (tmp_path / "www/games").iterdir()] == ["first.html"]


def test_a_copy_of_a_game_is_not_rated_again(club, tmp_path):
    club.duel("ford", "ann", "bob", "red")
    club.home.run()
    (tmp_path / "ford.json").write_text(club.home.herald("export", "ford").stdout)
    club.home.herald("delete", "ford")
    for name in "ford", "copy":
        club.home.herald("import", tmp_path / "ford.json", "--name", name)
    assert club.ratings() == {"ann": WON, "bob": LOST}
