-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE events (id int, r int);
CREATE TABLE slots (slots_key int, r int);
INSERT INTO slots VALUES (1, 0);
-- view v2
SELECT slots.slots_key FROM events LEFT JOIN slots ON TRUE;
-- step
DELETE FROM slots;
