"""What a club's members and finished games add to the cost of an ordinary mail."""

import statistics

from club import COPIED, Club, show

IN_PLAY, BATCH, ROUNDS = 10, 200, 5
FIRST = 100  # the number of the first finished copy


class OldClub(Club):
    """It keeps a site. Its members have played the finished games among themselves, and those of
    the games in play are among them."""

    def __init__(self, path, members, finished):
        super().__init__(path, IN_PLAY, settle="1d")
        self.configure("herald", host="host@example.org", site="www", digest="yes")
        self.new(name="past")
        self.umpire("FINISH red", "past")
        self.run()
        self.copy_finished(members // 2, finished)
        self.sql("UPDATE member SET standing = 'member', name = 'Member ' || id")
        self.herald("ratings")
        # The pages of the past count as drawn.
        self.sql("DELETE FROM chore WHERE kind = 'page'")
        self.run()
        assert self.sql("SELECT count(*) FROM outcome WHERE rated") == [(finished + 1,)]
        assert self.sql("SELECT count(*) FROM member")[0][0] >= members

    def copy_finished(self, pairs, games):
        (past,), = self.sql("SELECT id FROM game WHERE name = 'past'")
        for table in ("game", "seat", "player", "entry", "publication", "reply_key", "outbox"):
            changes = dict(COPIED[table])
            changes["seed"] = "seed || n"
            for column in {"address", "recipient"} & set(changes):
                changes[column] = (f"replace({column}, '@', "
                                   f"(2 + (n + seat * (n / {pairs})) % {pairs}) || '@')")
            columns = [row[0] for row in self.sql("SELECT name FROM pragma_table_info(?)", table)]
            key = "id" if table == "game" else "game"
            self.sql(f"WITH RECURSIVE copies(n) AS (SELECT {FIRST} UNION ALL SELECT n + 1"
                     f" FROM copies WHERE n + 1 < {FIRST + games}), first AS MATERIALIZED"
                     f" (SELECT * FROM {table} WHERE {key} = {past})"
                     f" INSERT INTO {table} SELECT {', '.join(changes.get(c, c) for c in columns)}"
                     f" FROM copies CROSS JOIN first")

    def cost_of_ratings(self):
        self.write("red2", "RATINGS")
        return self.cost_of_a_run()

    def cost_of_a_run_with_one_mail(self):
        costs = []
        for game in range(2, 2 + IN_PLAY):
            self.fill_inbox([game])
            costs.append(self.cost_of_a_run().cpu)
        return statistics.median(costs)


def large_club(scratch):
    clubs = OldClub(scratch / "small", 12, 10), OldClub(scratch / "large", 1000, 10000)
    games = [2 + i % IN_PLAY for i in range(BATCH)]
    for what, measure in (("A mail in a batch", lambda club: club.cost_of_a_mail(games, 1).cpu),
                          ("A run with one mail", OldClub.cost_of_a_run_with_one_mail)):
        small, large = zip(*[[measure(club) for club in clubs] for _ in range(ROUNDS)])
        show(f"{what}, large club against small", statistics.median(large) /
             statistics.median(small), "times", 1.3)
    show("A run that answers RATINGS there",
         clubs[1].cost_of_ratings().cpu / 1000, "ms CPU")
    clubs[1].umpire("FINISH red", "ford2")
    show("A run that ends a game there, and mends the site", clubs[1].cost_of_a_run().cpu / 1000,
         "ms CPU")
