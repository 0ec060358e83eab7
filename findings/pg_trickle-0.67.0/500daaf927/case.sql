-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE slots (change_id int);
INSERT INTO slots VALUES (3), (-4);
-- view v1
SELECT sum(change_id) AS c1 FROM slots;
-- step
DELETE FROM slots WHERE change_id = -4;
