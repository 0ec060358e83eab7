-- engine: sample
-- origin: grown
-- setup
CREATE TABLE stock (id int PRIMARY KEY, k int, x int, s text, f float8);
CREATE TABLE notes (nid int PRIMARY KEY, sid int, u int, tag text);
INSERT INTO stock VALUES (1, NULL, 1, 'B', -1.5), (4, -1, 1, NULL, 1.0), (6, 1, 1, NULL, 0.5), (3, 2, -1, 'a', 2.25), (7, 1, 3, 'a', 0.5), (8, 3, 1, 'b', 1.0), (5, 3, -1, 'a', 0.5);
INSERT INTO notes VALUES (2, NULL, 1, NULL);
-- view v1
SELECT x, count(x) AS c1 FROM stock GROUP BY x HAVING x > 0;
-- view v2
SELECT x, count(x) AS c1, min(s) AS c2 FROM stock GROUP BY x;
-- view v3
SELECT r1.x, count(r1.x) AS c1, r1.s FROM stock AS r1 GROUP BY r1.x, r1.s;
-- view v4
SELECT x, count(x) AS c1 FROM stock AS r1 WHERE s NOT IN (SELECT tag FROM notes AS r2 WHERE u = x AND sid = k) GROUP BY x;
-- view v5
SELECT x FROM (SELECT x, count(x) AS c1 FROM stock GROUP BY x) AS r2 WHERE c1 IS NULL AND ((x BETWEEN 1 AND 2) OR (x > 2)) GROUP BY x;
-- step
-- skip: v1, v2, v5
UPDATE stock SET x = x WHERE id = 8;
-- step
-- skip: v5
INSERT INTO stock VALUES (10, 2, 3, 'ab', NULL);
-- step
-- skip: v5
UPDATE stock SET x = 1 WHERE id = 7;
-- step
-- skip: v5
DELETE FROM stock WHERE id = 7;
-- step
-- skip: v5
INSERT INTO stock VALUES (11, NULL, 1, NULL, 2.25);
-- step
-- skip: v1, v5
MERGE INTO stock USING (VALUES (CAST(1 AS int), CAST(1 AS int), CAST(1 AS int), CAST('B' AS text), CAST(-1.5 AS float8)), (9, NULL, NULL, 'ab', NULL)) AS new_rows(id, k, x, s, f) ON stock.id = new_rows.id WHEN MATCHED THEN UPDATE SET k = new_rows.k WHEN NOT MATCHED THEN INSERT VALUES (new_rows.id, new_rows.k, new_rows.x, new_rows.s, new_rows.f);
-- step
-- skip: v1, v2, v4, v5
UPDATE stock SET id = 7 WHERE id = 9;
-- step
-- fails
INSERT INTO notes VALUES (1, 3, 2, 'b'), (4, 1, -1, NULL), (2, NULL, 1, NULL);
-- step
-- skip: v5
INSERT INTO notes VALUES (1, 2, 1, 'ab');
INSERT INTO stock VALUES (9, 2, 1, 'ab', 2.25);
-- step
-- skip: v5
INSERT INTO stock VALUES (14, NULL, 1, 'a', -1.5);
-- step
-- skip: v2, v3, v4, v5
UPDATE notes SET sid = 2 WHERE tag IS NULL;
