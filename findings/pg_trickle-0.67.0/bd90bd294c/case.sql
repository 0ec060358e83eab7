-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int);
CREATE POLICY may_insert ON t1 FOR INSERT WITH CHECK (true);
ALTER TABLE t1 ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY;
-- view v1
SELECT a FROM t1;
-- step
INSERT INTO t1 VALUES (1);
