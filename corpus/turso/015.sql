-- engine: turso
-- origin: grown
-- transitions: to_null |
-- setup
CREATE TABLE sites (sid int PRIMARY KEY, y int, city text, rent numeric(9, 2));
INSERT INTO sites VALUES (1, 3, 'b', 0.00), (3, 0, 'B', 0.50), (5, 3, 'a', 0.50), (7, 2, 'b', -1.50), (-1, NULL, 'B', 1.00), (6, 1, 'a', 0.00);
-- view v1
SELECT rent, y, sum(rent) AS c1, count(*) AS c2 FROM sites GROUP BY rent, y;
-- step
UPDATE sites SET y = NULL WHERE sid = 5;
-- step
-- reconnect
DELETE FROM sites;
