"""Homes that are each about to do one thing, for test_steps.py to disturb."""

import copy
import itertools
import shutil
from collections import namedtuple
from datetime import timedelta

from campaigns import SEATS, War
from harness import OPENING, ROOT, Mail, compose
from servers import read_maildir

# `arrivals` wait in the inbox, which is served by `protocol`. `shows` is in a mail that results.
Scene = namedtuple("Scene", "shows arrivals words stdin protocol",
                   defaults=[(), ("run",), b"", "maildir"])
SCENES = {}


def scene(function):
    SCENES[function.__name__] = function
    return function


def begin(home, *options, **more):
    home.new(*options, **more)
    home.run()


def reply(home, who, text, to_mail=None):
    return compose(f"{who}@example.org", text, to_mail or home.latest(who), date=home.now,
                   quote=False)


@scene
def maildir(home):
    """Orders that come twice, and a stranger's mail."""
    begin(home)
    orders = reply(home, "red", OPENING)
    return Scene("WHAT HAPPENED IN TURN 1",
                 [orders, orders, compose("stranger@example.org", "Hello", date=home.now)])


@scene
def imap(home):
    return maildir(home)._replace(protocol="imap")


@scene
def pop3(home):
    return maildir(home)._replace(protocol="pop3")


@scene
def deliver(home):
    begin(home)
    return Scene("WHAT HAPPENED IN TURN 1", words=["deliver"], stdin=reply(home, "red", OPENING))


@scene
def umpire(home):
    begin(home)
    return Scene("WHAT HAPPENED IN TURN 1", words=["umpire", "ford", "PROCESS"])


@scene
def new(home):
    return Scene("YOUR MOVE", words="new ford --scenario ritter-ford --seat red=red@example.org "
                                    "--seat blue=blue@example.org".split())


@scene
def deadline(home):
    begin(home, "--deadline", "1d", "--grace", "0", "--reminder", "0")
    home.now += timedelta(hours=25)
    return Scene("no orders")


@scene
def dice(home):
    begin(home, scenario="retinues-mill")
    return Scene("WHAT HAPPENED IN TURN 1",
                 [reply(home, who, home.latest(who).examples()) for who in ("red", "blue")])


@scene
def computer(home):
    begin(home, blue="bot")
    return Scene("WHAT HAPPENED IN TURN 2", [reply(home, "red", OPENING)])


@scene
def hint(home):
    begin(home)
    return Scene("A HINT", [reply(home, "red", "HINT")])


@scene
def pictures(home):
    """The last report, which has a chronicle too."""
    begin(home, blue="bot")
    home.umpire("SET GAME last_turn 1")
    home.run()
    home.configure("herald", pictures="yes")
    return Scene("THE GAME IS OVER", [reply(home, "red", OPENING)])


@scene
def battles_open(home):
    war = War(home, umpire=False)
    for who in SEATS[1:]:
        war.send(who, "MARCH Angus TO Galloway" if who == "isles" else "PASS")
    return Scene("war-lothian", [reply(home, "scots", "MARCH Douglas TO Lothian")])


@scene
def battle_ends(home):
    war = War(home, umpire=False)
    war.turn(scots="MARCH Douglas TO Lothian")
    war.umpire("SET GAME last_turn 1", "war-lothian")
    home.run()
    [who] = war.position(game="war-lothian")["waiting"]
    return Scene("THE BATTLES OF TURN 1", [reply(home, who, "PASS", war.mail(who, "war-lothian"))])


@scene
def league(home):
    """A result is noted, the next game starts, and the site follows."""
    home.configure("herald", site="www")
    home.herald("league", "new", "cup", "--scenario", "ritter-ford", "--at-once", "1",
                "--player", "red@example.org", "--player", "blue@example.org")
    home.run()
    home.umpire("FINISH red", "cup-1")
    return Scene("in play (cup-2)")


@scene
def upgrade(home):
    """The first run of this Herald in the home of 1.0.0."""
    release = ROOT / "tests/fixtures/1.0.0"
    shutil.copyfile(release / "home/herald.db", home.path / "herald.db")
    home.sql("PRAGMA journal_mode = WAL")
    question = Mail((release / "replies/blue-ritter.ritter.eml").read_bytes())
    return Scene("THE GAME IS OVER", [reply(home, "blue-ritter", "CONFIRM", question)])


def lose_a_turn(home):
    """Returns a backup from before it."""
    begin(home)
    backup = home.path.with_suffix(".backup")
    home.herald("backup", backup)
    home.drop(reply(home, "red", OPENING))
    home.run()
    return backup


@scene
def restored(home):
    """The first run after a restore."""
    home.herald("restore", lose_a_turn(home))
    return Scene("WHAT HAPPENED IN TURN 1")


class Stage:
    """A copy of a scene's home, with its arrivals in a mailbox of its own."""

    users = (f"game{number}@example.org" for number in itertools.count())

    def __init__(self, scene, original, path, servers):
        self.scene, self.home = scene, copy.copy(original)
        self.home.path = path
        shutil.copytree(original.path, path)
        self.home.trace_file.write_text("")
        self.smtp = None
        if scene.protocol == "maildir":
            self.inbox = path / "inbox"
            for number, raw in enumerate(scene.arrivals):
                (self.inbox / f"new/{number}.test").write_bytes(raw)
        else:
            self.connect(*servers())

    def connect(self, dovecot, smtp):
        user = next(self.users)
        dovecot.add_user(user, "secret")
        for raw in self.scene.arrivals:
            dovecot.deliver(user, raw)
        self.inbox, self.smtp = dovecot.maildir(user), smtp
        smtp.received.clear()
        (self.home.path / "password").write_text("secret")
        self.home.configure("inbox", url=dovecot.url(self.scene.protocol), tls="no", user=user,
                            password_file="password")
        self.home.configure("outbox", url=smtp.url, tls="no")

    def sent(self):
        if self.smtp:
            return [mail.content.replace(b"\r\n", b"\n") for mail in self.smtp.received]
        return read_maildir(self.home.path / "outbox")

    def mailbox(self):
        return {"inbox": sorted(read_maildir(self.inbox)),
                "handled": sorted(read_maildir(self.inbox / ".Handled"))}

    def __enter__(self):
        return self

    def __exit__(self, error, *_):
        if not error:
            shutil.rmtree(self.home.path)
