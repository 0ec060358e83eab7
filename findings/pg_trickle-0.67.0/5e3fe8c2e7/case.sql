-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int PRIMARY KEY, b int, c int);
-- view v1
SELECT a FROM t1 WHERE c <= 2;
-- step
ALTER TABLE t1 RENAME TO part_moved;
INSERT INTO part_moved VALUES (3, 1, 0);
