"""What `make bench` runs, as docs/programmers/speed.md tells. Arguments choose the parts."""

import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "e2e/support"))

from authoring import authoring  # noqa: E402
from campaign_report import campaign_report  # noqa: E402
from club import METER, Club, Cost, show  # noqa: E402
from large_club import large_club  # noqa: E402
from long_campaign import long_campaign  # noqa: E402
from storage import busy_run, storage  # noqa: E402

BATCH, ROUNDS = 200, 5


def median(costs, field="cpu"):
    return statistics.median(getattr(cost, field) for cost in costs)


def batches(size=BATCH):
    return [range(2 + size * round, 2 + size * (round + 1)) for round in range(ROUNDS)]


def start():
    return Cost(METER.with_name("empty"), times=300)


def cost_of_the_floor(club, folder):
    for part in ("new", "tmp"):
        (folder / part).mkdir(parents=True)
    (folder / "mail").write_bytes(club.mail(2))
    receipt = next((club.path / "outbox/new").iterdir())
    none, cost = (Cost(METER.with_name("floor"), times, folder / "mail", receipt, folder)
                  for times in (0, BATCH))
    cost.cpu, cost.clock = (cost.cpu - none.cpu) / BATCH, (cost.clock - none.clock) / BATCH
    return cost


def mail(scratch):
    club = Club(scratch / "home", BATCH * ROUNDS, settle="1d")
    starts, mails, floors = zip(*[
        (start(), club.cost_of_a_mail(games, 1), cost_of_the_floor(club, scratch / str(games[0])))
        for games in batches()])
    show("An empty process's start", median(starts), "us CPU")
    show("The floor", median(floors), "us CPU")
    show("An order mail and its receipt", median(mails), "us CPU")
    show("", median(mails) / median(starts), "starts", 1)
    show("", median(mails) / median(floors), "floors", 3)
    show("  by the clock", median(mails, "clock") / median(floors, "clock"), "floors", 3)


def turn(scratch):
    for form, size, what, target in (("text", BATCH, "both text reports", 3),
                                     ("html", BATCH // 10, "both pictures", 30)):
        club = Club(scratch / form, size * ROUNDS, form=form)
        starts, turns = zip(*[(start(), club.cost_of_a_mail(games, 2)) for games in batches(size)])
        show(f"A Ritter turn, its mail and {what}", median(turns) / median(starts), "starts",
             target)


def scale(scratch):
    small = Club(scratch / "small", 10, turn=51, settle="1d")
    large = Club(scratch / "large", 10000, turn=51, settle="1d")
    show("Turns stored in the large home",
         large.sql("SELECT count(*) FROM publication WHERE entry > 1")[0][0] / 1000, "k")
    few = [2 + i % 10 for i in range(BATCH)]
    mails = [(small.cost_of_a_mail(few, 1), large.cost_of_a_mail(range(2 + round, 10002, 50), 1))
             for round in range(ROUNDS)]
    idles = [(small.cost_of_a_run(20), large.cost_of_a_run(20)) for _ in range(ROUNDS)]
    for what, pairs in (("A mail", mails), ("An idle run", idles)):
        among_few, among_many = zip(*pairs)
        show(f"{what} with 10,000 games, against 10", median(among_many) / median(among_few),
             "times", 1.3)


def age(scratch):
    size = BATCH // 5
    early, late = (Club(scratch / str(at), size * ROUNDS, turn=at, form="text") for at in (5, 501))
    young, old = zip(*[(early.cost_of_a_mail(games, 2), late.cost_of_a_mail(games, 2))
                       for games in batches(size)])
    show("Turn 501, against turn 5", median(old) / median(young), "times")


def resident_kib(pid):
    return int(Path(f"/proc/{pid}/status").read_text().split("VmRSS:")[1].split()[0])


def memory(scratch):
    club = Club(scratch / "home", 1000, settle="1d")
    backlog = club.cost_of_a_mail([2 + i % 1000 for i in range(10000)], 1)
    show("Most resident through a backlog of 10,000 mails", backlog.kib / 1024, "MiB", 24)
    pictured = Club(scratch / "pictured", 100).cost_of_a_mail(range(2, 102), 2)
    show("Most resident through 100 turns with pictures", pictured.kib / 1024, "MiB", 24)
    club.configure("herald", poll=1)
    daemon, sizes = subprocess.Popen(club.command("daemon")), []
    try:
        for round in range(100):
            club.clear_outbox()
            club.fill_inbox(range(2 + round, 1002, 100))
            while len(list((club.path / "outbox/new").iterdir())) < 10:
                assert daemon.poll() is None
                time.sleep(0.05)
            sizes.append(resident_kib(daemon.pid))
    finally:
        daemon.terminate()
        daemon.wait()
    show("The daemon's growth from its 10th batch to its 100th", sizes[-1] - sizes[9], "KiB", 0)


if __name__ == "__main__":
    parts = {part.__name__: part for part in (mail, turn, scale, age, memory, campaign_report,
                                              storage, busy_run, long_campaign, authoring,
                                              large_club)}
    # Not in /tmp, which may be memory, where a sync costs nothing. All is deleted only at the end,
    # because for some minutes ext4 searches past freed inodes for each new file.
    with tempfile.TemporaryDirectory(dir=METER.parent) as folder:
        for name in sys.argv[1:] or parts:
            parts[name](Path(tempfile.mkdtemp(dir=folder)))
