-- engine: pg_trickle
-- origin: grown
-- transitions: | first_match last_match several_tables to_null
-- setup
CREATE TABLE stock (id int PRIMARY KEY, k int, x int, s text, f float8);
CREATE TABLE sites (sid int PRIMARY KEY, k int, rent numeric(9, 2), big bigint);
INSERT INTO stock VALUES (4, 1, 3, 'a', 2.25), (5, 0, 3, 'a', 0.5), (1, 0, -1, 'a', 1.0), (2, 0, 1, '$1', 1.0), (3, 0, NULL, 'a', 1.0);
INSERT INTO sites VALUES (1, 1, 10.00, -1), (3, 0, 10.00, 3), (5, 1, 1.00, -1), (4, 0, 1.00, 1), (6, 1, 9.00, 1), (2, -1, 10.00, NULL);
-- view v1 IMMEDIATE
SELECT r1.k, max(r1.x) AS c1, lag(r1.k) OVER (ORDER BY r1.k NULLS FIRST) AS c3 FROM stock AS r1 WHERE r1.id <> (SELECT min(r2.sid) AS c2 FROM sites AS r2 WHERE r2.k = r1.k AND r2.rent <= 10.00) AND r1.s LIKE 'a%' GROUP BY r1.k;
-- step
INSERT INTO stock VALUES (7, 3, 1, '{a}', NULL), (8, 3, -1, '{a}', 0.5), (9, 0, 2, '{a}', -1.5);
INSERT INTO sites VALUES (10, 1, -1.50, 0);
INSERT INTO sites VALUES (9, 0, -1.50, -1);
-- step
UPDATE sites SET rent = 2.25 WHERE sid = 2;
UPDATE sites SET rent = 11.00 WHERE sid = 4;
DELETE FROM sites WHERE sid = 4;
DELETE FROM sites WHERE sid = 5;
UPDATE sites SET rent = -1.50;
UPDATE stock SET k = -1 WHERE k = 0;
