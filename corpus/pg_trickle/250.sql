-- engine: pg_trickle
-- origin: grown
-- transitions: |  | from_null |  |  |
-- setup
CREATE TABLE stock (id int PRIMARY KEY, k int, x int, s text, f float8, ok boolean);
INSERT INTO stock VALUES (1, NULL, 1, 'a ', 2.25, TRUE), (2, 0, -1, '%', 0.5, TRUE), (4, 1, 0, 'ab', 0.5, FALSE), (5, 1, 0, 'a"b', -1.5, FALSE), (7, 0, -1, 'ab', 2.25, TRUE), (8, -1, 1, 'a ', 2.25, TRUE), (9, NULL, NULL, 'b', 2.25, TRUE), (11, 1, 3, NULL, NULL, FALSE), (0, 0, 1, NULL, -1.5, TRUE);
-- view v2 DIFFERENTIAL
SELECT r1.id, r2.id AS r2_id, r1.f, r2.x FROM stock AS r1 RIGHT JOIN stock AS r2 ON r1.k = r2.x;
-- step
UPDATE stock SET s = s WHERE id = 4;
INSERT INTO stock VALUES (7, 0, -1, 'ab', 1.0, TRUE), (6, -1, NULL, ' ', 1.0, FALSE) ON CONFLICT (id) DO UPDATE SET f = excluded.f;
-- step
INSERT INTO stock VALUES (10, NULL, NULL, 'b', 2.25, TRUE);
-- step
UPDATE stock SET k = -1 WHERE id = 9;
-- step
UPDATE stock SET f = -1.5 WHERE id BETWEEN 4 AND 5;
-- step
DELETE FROM stock WHERE id = 4;
-- step
INSERT INTO stock VALUES (4, 1, 0, 'ab', -1.5, FALSE);
