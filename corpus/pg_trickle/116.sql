-- engine: pg_trickle
-- origin: grown
-- transitions: |  |  |  |  |
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE sites (sid int PRIMARY KEY, k int, y int, rent numeric(9, 2));
-- view v1 DIFFERENTIAL
SELECT avg(DISTINCT y) AS c1, sum(rent) * (1 - (coalesce(sum(rent), 2.25))) AS c2 FROM sites;
-- step
BEGIN;
INSERT INTO sites VALUES (4, 2, 1, 0.50), (3, 3, 1, 10.00), (2, 2, 1, -1.50);
SAVEPOINT p;
UPDATE sites SET y = -1 WHERE sid = 4;
DELETE FROM sites WHERE sid = 4;
ROLLBACK TO p;
UPDATE sites SET y = y WHERE sid = 3;
COMMIT;
-- step
INSERT INTO sites VALUES (6, 1, -1, 2.25);
-- step
UPDATE sites SET rent = 0.50 WHERE sid = 2;
INSERT INTO sites VALUES (5, 1, 2, 0.00);
-- step
DELETE FROM sites WHERE rent = 0.50;
-- step
INSERT INTO sites VALUES (4, 2, 1, 0.50), (2, 2, 1, 0.50);
-- step
UPDATE sites SET y = 2 WHERE sid = 4;
BEGIN;
INSERT INTO sites VALUES (1, 0, 0, -1.50);
UPDATE sites SET rent = rent WHERE sid = 1;
