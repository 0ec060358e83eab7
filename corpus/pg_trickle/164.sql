-- engine: pg_trickle
-- origin: grown
-- transitions: truncate |  |  |  |  |
-- mode: DIFFERENTIAL
-- setup
SET pg_trickle.connection_pooler_mode = 'transaction';
SET pg_trickle.aggregate_fast_path = 'off';
CREATE TABLE sites (sid int PRIMARY KEY, k int UNIQUE);
INSERT INTO sites VALUES (4, 2), (5, 3);
-- view v1 DIFFERENTIAL
SELECT sid FROM sites WHERE NOT ((k > 3));
-- step
INSERT INTO sites VALUES (1, 6);
TRUNCATE sites;
INSERT INTO sites VALUES (4, 3);
-- step
INSERT INTO sites VALUES (2, 2);
-- refresh
-- step
DELETE FROM sites WHERE sid = 2;
DELETE FROM sites WHERE sid = 4;
INSERT INTO sites VALUES (1, 3);
-- step
DELETE FROM sites WHERE sid = 1;
-- step
INSERT INTO sites VALUES (1, 3);
-- step
DELETE FROM sites WHERE sid = 1;
