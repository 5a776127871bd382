"""Orders in plain words, by mail and in the terminal."""

import json

import pytest

EITHER = "The spear to C3, and the archers up one"


def test_the_answer_shows_what_was_made_of_plain_words(ford):
    report = ford.reply("red", "Hi,\nMy knights ride up one and\ncharge the skirmishers.\nThanks")
    assert "were: MOVE Kn1 FORWARD ATTACK Kn1 Ps1" in report and ford.turn() == 2


@pytest.mark.parametrize("answer, spear", [
    ("1", "Sp1"), ("2", "Sp2"), ("2.", "Sp2"), ("The second, please", "Sp2"),
    ("Hi,\nI meant 1\nCheers, Ann", "Sp1")])
def test_a_number_picks_one_of_two_readings(ford, answer, spear):
    question = ford.reply("red", EITHER)
    assert "please choose" in question.subject and ford.turn() == 1
    assert "1. MOVE Sp1 C3; MOVE Bw1 FORWARD 2. MOVE Sp2 C3; MOVE Bw1 FORWARD" in question
    assert f"were: MOVE {spear} C3 MOVE Bw1 FORWARD" in ford.reply("red", answer)


@pytest.mark.parametrize("answer", ["yes", "CONFIRM", "3", "1 or 2", "2?"])
def test_anything_else_gets_the_readings_again(ford, answer):
    ford.reply("red", EITHER)
    assert "2. MOVE Sp2 C3" in ford.reply("red", answer) and ford.turn() == 1
    assert "were: MOVE Sp2 C3" in ford.reply("red", "2")


def test_a_yes_takes_a_guess(ford):
    assert "Did you mean MOVE Kn1 E4; ATTACK Kn1 Ps1?" in ford.reply("red", "Knights charge Ps1")
    assert "were: MOVE Kn1 E4 ATTACK Kn1 Ps1" in ford.reply("red", "yes")


def test_a_refusal_names_the_words_and_the_nearest_order_and_prints_no_card(ford):
    answer = ford.reply("red", "The archers go to F3 if it looks safe")
    assert 'could not follow are "if it looks safe"' in answer and "is MOVE Bw1 F3." in answer
    assert "IF BEATEN" not in answer and ford.turn() == 1


@pytest.mark.parametrize("guess", ["BRIEF", "map", "Sitrep please", "report"])
def test_a_guess_at_a_command_shows_the_field(ford, guess):
    answer = ford.reply("red", guess)
    assert "KN1^" in answer and "ford C5 to F5" in answer


def test_a_unit_waits_for_the_gate(home, tmp_path):
    def after(damage):
        position = json.loads(home.herald("check", "siege-manor", "--json").stdout)
        (tmp_path / "start.json").write_text(json.dumps({**position, "gate_damage": damage}))
        (tmp_path / "red").write_text("The horsemen ride to C4 once the gate is down\n")
        played = home.herald("try", tmp_path / "start.json", "--orders", f"red={tmp_path / 'red'}",
                             "--seed", "1", "--json")
        return json.loads(played.stdout)["sides"][0]["units"][0]["at"]

    assert (after(0), after(99)) == ("C1", "C4")


def test_the_terminal_understands_the_same(home):
    told = home.herald("play", "ritter-ford", stdin=f"{EITHER}\n2\nQUIT\n".encode())
    assert told.stdout.split("so far:")[-1].split() == "MOVE Sp2 C3 MOVE Bw1 FORWARD >".split()


def test_a_condition_that_is_not_followed_is_not_blamed_on_the_target(ford):
    answer = ford.reply("red", "Kn1 to E4, then attack Ps1 unless it is too risky")
    assert 'could not follow are "unless it is too risky"' in answer and "not yours" not in answer
    assert "Ps1 is not yours" in ford.reply("red", "MOVE Ps1 E6")
