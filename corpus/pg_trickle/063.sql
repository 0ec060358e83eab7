-- engine: pg_trickle
-- origin: grown
-- options: partition_by=RANGE:1
-- transitions: | first_match | first_match
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE stock (k int, x int, f float8);
INSERT INTO stock VALUES (1, 0, -1.5), (2, 0, -1.5), (2, 0, -1.5), (1, 3, 0.5), (2, 3, 0.5), (0, 0, -1.5), (2, 1, 0.5);
-- view v1 DIFFERENTIAL
SELECT r1.x, r1.f FROM stock AS r1 WHERE r1.k > 1 INTERSECT SELECT r2.x, r2.f FROM stock AS r2;
-- step
INSERT INTO stock VALUES (1, 0, 0.5), (2, 0, 0.5);
-- step
BEGIN;
INSERT INTO stock VALUES (2, 0, 1.0), (0, 0, 1.0);
-- step
INSERT INTO stock VALUES (3, 3, 0.5), (2, 3, 0.5);
ROLLBACK;
