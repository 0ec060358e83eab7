-- engine: pg_trickle
-- origin: grown
-- options: append_only
-- transitions: first_match several_tables | from_null
-- setup
CREATE TABLE items (id int PRIMARY KEY, k int CHECK (k <> -7), x int, s text, d date);
CREATE TABLE stock (id int PRIMARY KEY, k int NOT NULL CHECK (k <> -7), x int, s text, f float8, ok boolean);
-- view v1 DIFFERENTIAL
(SELECT r1.k, r1.s, r1.id, r1.ok, r1.f, lag(r1.ok) OVER (PARTITION BY r1.id ORDER BY r1.f NULLS FIRST, r1.k, r1.s, r1.ok) AS c1 FROM stock AS r1 UNION ALL SELECT r3.x AS k, r3.s, r3.k AS id, r3.ok, r3.f, r3.ok AS c1 FROM stock AS r3 WHERE r3.k > 2) UNION SELECT items.x AS k, items.s, items.id, (items.id <> 2) OR (items.d < DATE '1996-02-29') AS ok, CAST(items.x AS float8) AS f, items.x IS NULL AS c1 FROM items;
-- step
INSERT INTO items VALUES (4, -1, 2, 'ab', '1995-03-01');
INSERT INTO stock VALUES (1, 3, 1, NULL, -1.5, TRUE), (4, 2, 0, 'ab', NULL, FALSE);
INSERT INTO stock VALUES (5, 2, 0, 'ab', NULL, FALSE);
-- step
UPDATE stock SET f = 2.25, s = 'b' WHERE id = 1;
