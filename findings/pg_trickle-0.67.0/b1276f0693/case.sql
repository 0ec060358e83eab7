-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE notes (w int);
INSERT INTO notes VALUES (1);
-- view v1
SELECT w, rank() OVER () AS c1 FROM notes;
-- step
DELETE FROM notes;
