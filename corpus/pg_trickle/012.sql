-- engine: pg_trickle
-- origin: grown
-- transitions: to_null | extreme_removed | extreme_removed | extreme_removed |  | extreme_removed from_null to_null
-- setup
CREATE TABLE items (id int NOT NULL CHECK (id <> -7), x int, n numeric(9, 2));
INSERT INTO items VALUES (2, 1, 0.50), (1, 2, 2.00), (2, 2, 1.00), (7, -1, -1.50), (2, 0, 0.50), (2, 2, 1.00);
-- view v1 DIFFERENTIAL
SELECT x, sum(x) AS c1, min(id) FILTER(WHERE (CAST((n IN (1.00, 2.25)) AS int)) <= 2) AS c2, x / nullif(sum(id), 0) AS c3 FROM items GROUP BY x;
-- step
UPDATE items SET n = NULL WHERE id = 2;
DELETE FROM items WHERE id = 2;
INSERT INTO items VALUES (5, 2, 2.00);
-- step
DELETE FROM items WHERE id BETWEEN 1 AND 5;
-- step
DELETE FROM items WHERE n = -1.50;
-- step
INSERT INTO items VALUES (7, -1, -1.50);
-- step
INSERT INTO items VALUES (4, 0, NULL), (2, 1, 2.00);
-- step
BEGIN;
UPDATE items SET x = 1 WHERE id = 2;
UPDATE items SET x = NULL WHERE id = 2;
UPDATE items SET x = NULL WHERE id = 2;
UPDATE items SET x = 1 WHERE id = 2;
UPDATE items SET n = NULL WHERE id = 7;
UPDATE items SET id = id + 1 WHERE id = 7;
COMMIT;
