-- engine: pg_trickle
-- origin: grown
-- options: append_only
-- transitions: |  |  | rollback |  |  |  |  |  | to_null |  | from_null
-- setup
CREATE TABLE stock (id int PRIMARY KEY, k int, x int, s text, ok boolean);
INSERT INTO stock VALUES (1, 1, 2, 'ab', FALSE), (3, 1, 1, 'b', FALSE), (6, NULL, NULL, 'b', TRUE), (2, -1, 0, 'a', TRUE);
-- view v1 DIFFERENTIAL
SELECT id, k, s, x, sum(x) OVER (PARTITION BY x) AS c1, dense_rank() OVER (PARTITION BY k ORDER BY x DESC) AS c2 FROM stock;
-- step
DELETE FROM stock WHERE id = 3;
-- step
INSERT INTO stock VALUES (3, 1, 1, 'b', FALSE);
-- step
DELETE FROM stock WHERE id = 3;
INSERT INTO stock VALUES (3, -1, 0, 'a', TRUE);
-- step
BEGIN;
INSERT INTO stock VALUES (8, -1, 1, 'ab', NULL);
UPDATE stock SET s = 'ab' WHERE id = 6;
ROLLBACK;
DELETE FROM stock WHERE x = 2;
-- step
UPDATE stock SET s = 'ab' WHERE id = 6;
WITH written AS (DELETE FROM stock WHERE id BETWEEN 2 AND 3 RETURNING 1) INSERT INTO stock VALUES (4, NULL, 1, 'ab', TRUE);
-- step
BEGIN;
INSERT INTO stock VALUES (5, NULL, 2, 'a', FALSE);
INSERT INTO stock VALUES (2, 2, 1, 'b', FALSE);
-- step
DELETE FROM stock WHERE id = 6;
COMMIT;
-- step
DELETE FROM stock WHERE x = 1;
-- step
INSERT INTO stock VALUES (4, NULL, 1, 'ab', TRUE), (2, 2, 1, 'b', FALSE);
-- step
WITH written AS (DELETE FROM stock WHERE id = 5 RETURNING 1) INSERT INTO stock VALUES (6, 3, 0, 'a', TRUE);
UPDATE stock SET x = NULL WHERE id = 6;
INSERT INTO stock VALUES (3, NULL, 2, 'a', FALSE), (-1, NULL, 1, NULL, NULL);
-- step
INSERT INTO stock VALUES (7, -1, 0, 'ab', TRUE);
INSERT INTO stock VALUES (1, 0, 1, 'a', FALSE);
DELETE FROM stock WHERE id = 6;
-- step
UPDATE stock SET k = 2 WHERE s = 'a';
