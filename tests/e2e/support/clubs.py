"""A club to try things in."""

import json

from harness import sent_to

PEOPLE = ("ann", "bob", "cat", "dan")


def address(who):
    return f"{who}@example.org"


class Club:
    """A home with a host, and members who go by their names and each hold a mail with a key."""

    def __init__(self, home, people=PEOPLE):
        self.home = home
        home.configure("herald", host=address("host"), pictures="no")
        self.shell("\n".join(f"ADMIT {address(who)} AS {who.title()}" for who in people))
        self.welcomes = {mail.to.split("@")[0]: mail for mail in home.run()}

    def shell(self, words, who=None, code=0):
        result = self.home.herald("club", *["--as", address(who)] * bool(who), words, code=code)
        return " ".join((result.stderr if code else result.stdout).split())

    def send(self, who, text):
        """In reply to his welcome. Returns all the mail that results."""
        return self.home.send(who, text, self.welcomes[who])

    def ask(self, who, text):
        return answer_in(self.send(who, text), who)

    def json(self, *command):
        return json.loads(self.home.herald(*command, "--json").stdout)

    def games(self):
        return {game["name"]: game for game in self.json("list")}

    def playing(self):
        return {name: [players[0].split("@")[0] for players in game["seats"].values()]
                for name, game in self.games().items() if game["state"] == "playing"}

    def ratings(self):
        return {row["address"].split("@")[0]: (round(row["mu"], 3), round(row["sigma"], 3),
                                               row["games"]) for row in self.json("ratings")}

    def duel(self, name, red, blue, winner=None, *options):
        self.home.new(*options, name=name, red=red if red == "bot" else address(red),
                      blue=blue if blue == "bot" else address(blue))
        if winner:
            self.home.umpire(f"FINISH {winner}", name)


def answer_in(mails, who):
    """His one mail that is in reply to his own."""
    answer, = [mail for mail in sent_to(mails, who) if mail.message["In-Reply-To"]]
    return answer


def about(mails, words):
    return [mail for mail in mails if words in mail.subject]


def recipients(mails):
    return sorted(mail.to.split("@")[0] for mail in mails)
