-- engine: pg_trickle
-- origin: grown
-- settings: default
-- options: partition_by=RANGE:2
-- transitions: | several_tables | several_tables
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE stock (id int PRIMARY KEY, k int, x int, s text, ok boolean);
CREATE TABLE sites (sid int, k int);
INSERT INTO stock VALUES (2, -1, 2, 'a', FALSE), (1, 3, 1, 'b', FALSE);
INSERT INTO sites VALUES (3, 3), (-1, 2), (3, 3);
-- view v1 AUTO
SELECT r1.s FROM stock AS r1 WHERE (greatest(r1.x, r1.k) > 1) = r1.ok AND r1.k <> ALL (SELECT r2.k FROM sites AS r2);
-- step
-- fails
INSERT INTO stock VALUES (6, 1, 2, 'b', TRUE), (4, 1, 2, 'ab', FALSE), (2, -1, 2, 'a', FALSE);
-- step
INSERT INTO stock VALUES (5, 0, -1, 'B', TRUE);
UPDATE sites SET k = k + 2 WHERE sid = 3;
WITH written AS (DELETE FROM stock WHERE id BETWEEN 2 AND 5 RETURNING 1) INSERT INTO stock VALUES (6, 1, -1, 'b', FALSE);
WITH written AS (DELETE FROM sites WHERE sid = -1 RETURNING 1) INSERT INTO sites VALUES (7, -1);
-- step
INSERT INTO stock VALUES (2, 0, 0, 'a', TRUE);
-- refresh
DELETE FROM sites WHERE sid = 3;
INSERT INTO sites VALUES (2, 1), (5, 1), (3, 1);
UPDATE sites SET k = k WHERE sid = 3;
UPDATE sites SET k = 0 WHERE sid = 3;
DELETE FROM sites WHERE sid = 3;
