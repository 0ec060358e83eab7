-- engine: pg_trickle
-- origin: grown
-- transitions: |  |  | several_tables |  | several_tables
-- mode: DIFFERENTIAL
-- setup
SET pg_trickle.deep_join_l0_scan_threshold = '1';
CREATE TABLE items (id int PRIMARY KEY, k int, x int);
CREATE TABLE stock (id int PRIMARY KEY, k int, x int, f float8, ok boolean);
CREATE TABLE sites (sid int PRIMARY KEY, k int, z int);
-- view v1 IMMEDIATE
SELECT id, x, (r1.ok <> FALSE) = FALSE AS ok FROM stock AS r1 WHERE NOT EXISTS(SELECT 1 FROM sites WHERE z <= 2 AND z = id) UNION ALL SELECT id, x, ok FROM (SELECT id, x, ok FROM stock AS r4) AS r3;
-- view v2 DIFFERENTIAL
SELECT r1.id, r1.k, r1.x FROM items AS r1 WHERE r1.x IN (2, (-1));
-- step
-- skip: v2
INSERT INTO stock VALUES (2, 1, 2, 2.25, TRUE);
-- step
-- skip: v2
DELETE FROM stock WHERE k = 1;
-- step
-- skip: v2
INSERT INTO stock VALUES (2, 1, 2, 2.25, TRUE);
-- step
-- skip: v1
WITH written AS (INSERT INTO items VALUES (-1, 3, -1) RETURNING 1) UPDATE stock SET ok = FALSE WHERE id = 2;
-- step
-- skip: v1
UPDATE items SET k = 1;
-- step
INSERT INTO stock VALUES (4, 1, 2, 0.5, FALSE), (1, 1, 0, 2.25, FALSE);
INSERT INTO items VALUES (4, 1, -1);
INSERT INTO items VALUES (3, 2, 2);
