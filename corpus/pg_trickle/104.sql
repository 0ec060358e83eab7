-- engine: pg_trickle
-- origin: grown
-- transitions: |  |  |  |  |
-- setup
CREATE TABLE stock (id int PRIMARY KEY, k int, x int, f float8);
INSERT INTO stock VALUES (2, 3, 3, 0.5), (1, 2, -1, 1.0), (5, 1, 2, 1.0), (4, 0, 0, 0.5);
-- view v1 DIFFERENTIAL
SELECT k, x, array_agg(k ORDER BY f DESC, k) FILTER(WHERE id <= 2) AS c1 FROM stock GROUP BY k, x;
-- step
BEGIN;
INSERT INTO stock VALUES (-1, 3, 1, -1.5);
DELETE FROM stock;
COMMIT;
-- step
INSERT INTO stock VALUES (2, 1, -1, 2.25);
-- step
INSERT INTO stock VALUES (0, 2, 1, -1.5), (-1, 2, 1, -1.5), (3, 1, 2, 0.5), (4, 1, 0, 0.5);
-- step
UPDATE stock SET k = 2 WHERE id = 2;
INSERT INTO stock VALUES (1, 1, -1, 0.5);
-- step
DELETE FROM stock WHERE id = 4;
UPDATE stock SET x = x WHERE id = -1;
-- step
INSERT INTO stock VALUES (4, 1, -1, 2.25), (9, 0, 2, 0.5), (8, 1, 2, -1.5);
