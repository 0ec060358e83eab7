-- engine: pg_trickle
-- origin: grown
-- transitions: |  |  | from_null to_null |  |
-- setup
SET pg_trickle.delta_work_mem = '1';
SET pg_trickle.connection_pooler_mode = 'transaction';
CREATE TABLE partsupp (ps_partkey int, ps_suppkey int, ps_availqty int, ps_supplycost numeric(15, 2), ps_comment text, PRIMARY KEY (ps_partkey, ps_suppkey));
INSERT INTO partsupp VALUES (0, 1, 1, -1.50, 'a'), (4, 4, 2, -1.50, 'b'), (1, 5, NULL, 0.00, 'B');
CREATE VIEW pv1 AS SELECT ps_partkey, ps_suppkey, ps_availqty, ps_comment FROM partsupp;
-- view v1 DIFFERENTIAL
SELECT ps_partkey, ps_suppkey, ps_availqty, ps_comment FROM pv1;
-- step
BEGIN;
DELETE FROM partsupp;
INSERT INTO partsupp VALUES (1, 2, 1, -1.50, NULL);
COMMIT;
-- step
BEGIN;
DELETE FROM partsupp WHERE ps_availqty = 1;
INSERT INTO partsupp VALUES (4, 3, 2, 0.00, 'b');
-- step
INSERT INTO partsupp VALUES (5, 3, 1, 0.50, 'B');
COMMIT;
-- step
BEGIN;
UPDATE partsupp SET ps_availqty = NULL WHERE ps_partkey = 4 AND ps_suppkey = 3;
SAVEPOINT p;
INSERT INTO partsupp VALUES (4, 3, 2, 0.00, 'b'), (1, 1, 1, 1.00, 'ab') ON CONFLICT (ps_partkey, ps_suppkey) DO UPDATE SET ps_availqty = excluded.ps_availqty;
INSERT INTO partsupp VALUES (5, 7, 3, 2.25, 'a');
-- refresh
RELEASE p;
DELETE FROM partsupp WHERE ps_partkey = 5;
COMMIT;
-- step
INSERT INTO partsupp VALUES (3, 6, 3, NULL, 'b');
-- step
DELETE FROM partsupp WHERE ps_partkey = 3;
