-- engine: pg_trickle
-- origin: grown
-- options: partition_by=LIST:3
-- transitions: |  |  |  | rollback |
-- mode: DIFFERENTIAL
-- setup
SET pg_trickle.cdc_trigger_mode = 'row';
SET pg_trickle.auto_index = 'off';
SET pg_trickle.user_triggers = 'off';
SET pg_trickle.connection_pooler_mode = 'transaction';
SET pg_trickle.merge_join_strategy = 'merge_join';
CREATE TABLE region (r_regionkey int, r_name text, r_comment text);
CREATE INDEX ON region (r_comment);
INSERT INTO region VALUES (4, 'b', 'b'), (2, 'b', 'ab'), (3, 'B', 'ab'), (5, 'B', 'B'), (2, 'a', 'a'), (2, 'b', 'a'), (3, 'B', 'ab');
-- view v2 DIFFERENTIAL
SELECT r_regionkey, r_name, r_comment, r_comment AS c1 FROM (SELECT r_regionkey, r_name, r_comment FROM region) AS r1;
-- step
DELETE FROM region WHERE r_regionkey = 3;
-- step
INSERT INTO region VALUES (7, 'b', 'b');
-- step
INSERT INTO region VALUES (1, 'b', 'b'), (3, 'B', 'b'), (9, 'ab', 'a');
-- step
INSERT INTO region VALUES (1, 'a', 'ab');
-- step
BEGIN;
INSERT INTO region VALUES (3, 'ab', 'ab');
ROLLBACK;
UPDATE region SET r_regionkey = 0 WHERE r_regionkey = 1;
-- step
UPDATE region SET r_comment = 'a' WHERE r_regionkey = 2;
