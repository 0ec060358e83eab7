-- engine: pg_trickle
-- origin: grown
-- transitions: |  |  |  |  |
-- mode: DIFFERENTIAL
-- setup
SET pg_trickle.planner_aggressive = 'off';
SET pg_trickle.unlogged_buffers = 'on';
CREATE TABLE sites (sid int, k int, y int, city text);
-- view v1 DIFFERENTIAL
SELECT sid, k, y, SUBSTRING(city FROM 1 FOR 1) AS c1 FROM sites ORDER BY SUBSTRING(city FROM 1 FOR 1), 1, 2, 3 LIMIT 1 OFFSET 1;
-- step
INSERT INTO sites VALUES (2, -2147483648, 2, 'B');
INSERT INTO sites VALUES (2, 1, 2, 'b');
UPDATE sites SET k = 1 WHERE sid = 2;
-- step
DELETE FROM sites WHERE k = 1;
-- step
INSERT INTO sites VALUES (2, 1, 2, 'B'), (2, 1, 2, 'b');
-- step
DELETE FROM sites WHERE sid = 2;
INSERT INTO sites VALUES (2, 1, 2, 'B');
INSERT INTO sites VALUES (2147483647, 3, 1, 'ab');
INSERT INTO sites VALUES (1, 0, 2, 'B');
-- step
DELETE FROM sites WHERE sid = 2147483647;
BEGIN;
DELETE FROM sites WHERE k = 1;
INSERT INTO sites VALUES (2147483646, -2147483648, -1, 'B');
-- step
INSERT INTO sites VALUES (3, 2, NULL, 'B');
ROLLBACK;
