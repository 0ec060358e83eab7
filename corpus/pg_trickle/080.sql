-- engine: pg_trickle
-- origin: grown
-- transitions: | first_match |  |  |  | first_match | from_null |  |
-- setup
CREATE TABLE stock (id int PRIMARY KEY, k int, s text, f float8, ok boolean) PARTITION BY RANGE (id);
CREATE TABLE stock_low PARTITION OF stock FOR VALUES FROM (MINVALUE) TO (4);
CREATE TABLE stock_high PARTITION OF stock FOR VALUES FROM (4) TO (MAXVALUE);
INSERT INTO stock VALUES (2, 0, 'ab', 0.5, FALSE), (1, 2, 'a', 2.25, TRUE), (4, 2, NULL, 1.0, NULL), (7, 2, 'a', NULL, FALSE), (6, 1, 'a', 1.0, FALSE), (3, -1, 'b', -1.5, NULL), (10, -1, 'b', -1.5, TRUE);
-- view v2 DIFFERENTIAL
WITH w1 AS (SELECT stock.id, stock.k FROM stock) SELECT w1.id, w1.k FROM w1 WHERE (w1.id * 3) IS DISTINCT FROM (CASE WHEN (w1.id > 0) THEN coalesce(w1.id, 2) ELSE w1.k END);
-- step
DELETE FROM stock WHERE id = 1;
INSERT INTO stock VALUES (1, 2, 'a', 2.25, TRUE);
INSERT INTO stock VALUES (11, -1, NULL, 0.5, TRUE), (0, -1, NULL, 2.25, TRUE), (-1, 2, NULL, 1.0, TRUE), (9, 2, 'a', 0.5, TRUE);
-- step
INSERT INTO stock VALUES (8, NULL, 'a', NULL, FALSE);
DELETE FROM stock WHERE ok = TRUE;
WITH written AS (DELETE FROM stock WHERE id = 3 RETURNING 1) INSERT INTO stock VALUES (-1, 1, NULL, 1.0, TRUE);
-- step
INSERT INTO stock VALUES (1, 0, 'a', NULL, TRUE);
-- step
DELETE FROM stock WHERE s IS NULL;
-- step
INSERT INTO stock VALUES (4, 2, NULL, 1.0, NULL), (-1, 1, NULL, 1.0, TRUE);
-- step
UPDATE stock SET ok = TRUE WHERE id = 2;
INSERT INTO stock VALUES (0, -1, 'b', 2.25, TRUE), (11, -1, 'a', 1.0, NULL), (3, -1, 'ab', 0.5, NULL);
-- step
UPDATE stock SET s = 'a' WHERE id = -1;
UPDATE stock SET k = k + 1 WHERE id = 1;
-- step
INSERT INTO stock VALUES (5, 1, 'ab', 0.5, FALSE), (9, 0, 'a', 0.5, FALSE);
-- step
ALTER TABLE stock DETACH PARTITION stock_low;
DROP TABLE stock_low;
DELETE FROM stock WHERE id = 12;
