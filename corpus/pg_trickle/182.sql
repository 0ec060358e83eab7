-- engine: pg_trickle
-- origin: grown
-- transitions: |  |  |  |  | key_changed
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE stock (id int PRIMARY KEY, k int, f float8, ok boolean);
INSERT INTO stock VALUES (1, 2, 1.0, FALSE), (5, 2, 0.5, TRUE), (6, 2, -1.5, TRUE), (3, 2, -1.5, TRUE), (8, 2, 1.0, FALSE), (2, 2, 0.5, TRUE);
CREATE VIEW pv1 AS SELECT id, k, f FROM stock;
-- view v2 IMMEDIATE
SELECT id, k, f FROM pv1 WHERE k = 2 AND f IS DISTINCT FROM CAST(-1.5 AS float8);
-- step
UPDATE stock SET f = -1.5 WHERE id BETWEEN 3 AND 6;
-- step
DELETE FROM stock WHERE id = 1;
UPDATE stock SET k = 2 WHERE id = 8;
UPDATE stock SET k = -1 WHERE id = 8;
UPDATE stock SET k = 1 WHERE id = 8;
UPDATE stock SET k = 2 WHERE id = 8;
UPDATE stock SET k = 2 WHERE id = 8;
UPDATE stock SET k = 3 WHERE id = 8;
UPDATE stock SET k = -1 WHERE id = 8;
UPDATE stock SET k = 2 WHERE id = 8;
UPDATE stock SET f = 1.0 WHERE f = -1.5;
-- step
UPDATE stock SET k = 1 WHERE id = 5;
-- step
DELETE FROM stock WHERE id = 6;
INSERT INTO stock VALUES (4, 2, 0.5, TRUE);
-- step
INSERT INTO stock VALUES (9, 1, 0.5, TRUE);
UPDATE stock SET k = 2 WHERE id = 5;
DELETE FROM stock WHERE id = 5;
-- step
UPDATE stock SET k = k WHERE id = 3;
UPDATE stock SET id = 7 WHERE id = 3;
