-- engine: pg_trickle
-- origin: grown
-- transitions: first_match |  |  |  |  |  |  |  |  |  |  | first_match
-- setup
CREATE TABLE items (id int, k int, n numeric(9, 2), d date);
INSERT INTO items VALUES (4, 2, 0.50, '1996-02-29'), (2, 2, 2.25, '1996-02-29'), (-2, 0, 0.50, '1996-02-29'), (3, 3, 0.00, '1996-02-29'), (-1, 3, -1.50, '1996-02-29'), (-2, 0, 0.50, '1996-02-29');
-- view v1 IMMEDIATE
SELECT sum(r1.n) AS c1, sum(r1.n) FILTER(WHERE r1.id > (-1)) AS c2 FROM items AS r1 FULL JOIN items AS r2 ON r1.d = r2.d;
-- step
INSERT INTO items VALUES (-2, 3, 0.50, '1995-01-31'), (2, 1, 0.50, '1995-01-31');
-- step
UPDATE items SET n = 0.50 WHERE id = 2;
-- step
INSERT INTO items VALUES (3, -1, -1.50, '1996-02-29');
-- step
UPDATE items SET id = 9 WHERE id = 3;
-- step
UPDATE items SET n = 2.25 WHERE id = 9;
-- step
INSERT INTO items VALUES (11, 3, -1.50, '1996-02-29');
-- step
UPDATE items SET n = 2.25 WHERE id = -2;
-- step
DELETE FROM items WHERE id = 2;
-- step
INSERT INTO items VALUES (12, 1, 0.00, '1996-02-29');
-- step
DELETE FROM items WHERE n = 2.25;
-- step
DELETE FROM items WHERE d = '1996-02-29';
-- step
INSERT INTO items VALUES (-2, 0, 0.00, '1995-03-01'), (3, -1, 1.00, '1995-03-01'), (3, 1, 10.00, '1995-03-01');
