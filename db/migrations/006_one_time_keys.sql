-- Without it, each mail of orders would walk through every key that its seat has ever had.
CREATE INDEX reply_key_one_time ON reply_key (game, seat) WHERE one_time;
