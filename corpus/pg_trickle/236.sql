-- engine: pg_trickle
-- origin: grown
-- transitions: first_match | first_match | rollback to_null | rollback to_null | from_null | first_match from_null
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE nation (n_nationkey int PRIMARY KEY, n_name text, n_regionkey int UNIQUE, n_comment text);
INSERT INTO nation VALUES (2, 'b', 2, 'b'), (3, 'b', NULL, 'b'), (4, 'b', 1, 'b'), (5, 'b', 4, 'b');
-- view v1 IMMEDIATE
SELECT r1.n_name, r1.n_comment FROM nation AS r1 INTERSECT SELECT r2.n_name, r2.n_comment FROM nation AS r2;
-- step
UPDATE nation SET n_comment = 'ab' WHERE n_nationkey = 3;
-- step
INSERT INTO nation VALUES (7, 'a', 7, NULL), (8, 'b', 5, 'b'), (1, 'b', 3, 'b');
-- step
BEGIN;
INSERT INTO nation VALUES (9, 'b', -1, NULL), (11, 'b', 6, 'b'), (0, 'b', 8, 'ab'), (10, 'b', NULL, NULL);
-- step
ROLLBACK;
UPDATE nation SET n_comment = NULL WHERE n_nationkey = 1;
-- step
BEGIN;
DELETE FROM nation WHERE n_nationkey = 8;
UPDATE nation SET n_comment = 'ab' WHERE n_nationkey = 1;
-- step
COMMIT;
DELETE FROM nation WHERE n_nationkey = 5;
INSERT INTO nation VALUES (6, 'b', 4, 'B');
