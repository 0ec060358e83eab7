-- engine: pg_trickle
-- origin: grown
-- upkeep: scheduler
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE stock (id int PRIMARY KEY, f int, ok boolean);
CREATE TABLE sites (sid int PRIMARY KEY);
INSERT INTO stock VALUES (8, 1, TRUE);
-- view v4
SELECT r1.id FROM stock AS r1;
-- view v5
SELECT r1.ok, count(*) AS c1 FROM stock AS r1 GROUP BY r1.ok;
-- view v6
SELECT 1 AS one FROM v5 AS r5;
-- step
INSERT INTO stock VALUES (4, 2, NULL);
-- step
-- create: v6_6
SELECT r1.sid, r3.id FROM sites AS r1 JOIN v4 AS r3 ON TRUE RIGHT JOIN v5 AS r5 ON TRUE;
