-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE t1 (a int PRIMARY KEY, b int);
CREATE FUNCTION items_hook() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN UPDATE t1 SET b = 2 WHERE b = 1; RETURN NEW; END $$;
CREATE TRIGGER hook AFTER INSERT ON t1 FOR EACH ROW EXECUTE FUNCTION items_hook();
-- view v1
SELECT b FROM t1;
-- step
INSERT INTO t1 VALUES (3, 1);
