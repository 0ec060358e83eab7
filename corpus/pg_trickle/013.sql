-- engine: pg_trickle
-- origin: grown
-- transitions: |  |  |  |  |  |  |  |  |  | from_null rollback to_null | rollback to_null | rollback truncate | rollback truncate
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int, x int, s text);
INSERT INTO items VALUES (3, 1, -1, 'a'), (1, -1, 2, 'b');
-- view v1 IMMEDIATE
SELECT k, x, corr(k, 0) AS c1, rank() OVER (ORDER BY x) AS c2 FROM items GROUP BY k, x;
-- step
INSERT INTO items VALUES (6, NULL, 3, 'B');
-- step
DELETE FROM items WHERE id = 6;
-- step
INSERT INTO items VALUES (5, NULL, 2, 'ab');
-- step
UPDATE items SET k = 2 WHERE id = 1;
-- step
BEGIN;
INSERT INTO items VALUES (4, -1, 3, 'b');
-- step
UPDATE items SET k = k + -1 WHERE id BETWEEN 1 AND 3;
-- step
COMMIT;
INSERT INTO items VALUES (6, 1, 0, NULL);
-- step
UPDATE items SET k = 2 WHERE k = -1;
-- step
INSERT INTO items VALUES (2, 1, 2, 'b');
DELETE FROM items WHERE k = 2;
-- step
INSERT INTO items VALUES (9, 0, NULL, 'a');
-- step
UPDATE items SET k = 1 WHERE id = 1;
UPDATE items SET k = 1 WHERE id = 1;
UPDATE items SET k = NULL WHERE id = 1;
UPDATE items SET k = 1 WHERE id = 1;
UPDATE items SET k = NULL WHERE id = 2;
BEGIN;
DELETE FROM items WHERE id = 5;
-- refresh
ROLLBACK;
UPDATE items SET x = NULL WHERE id = 1;
-- step
DELETE FROM items WHERE id = 1;
-- step
BEGIN;
UPDATE items SET k = 3 WHERE id = 6;
-- step
INSERT INTO items VALUES (8, 2, -1, NULL);
