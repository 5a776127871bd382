-- Hashed with the orders for their receipt, and opened when the game ends.
ALTER TABLE orders ADD COLUMN salt TEXT;
