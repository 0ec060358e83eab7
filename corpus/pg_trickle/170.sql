-- engine: pg_trickle
-- origin: grown
-- transitions: several_tables | several_tables | several_tables |  |  |
-- mode: DIFFERENTIAL
-- setup
SET pg_trickle.user_triggers = 'off';
SET pg_trickle.merge_strategy_threshold = '0.001';
SET pg_trickle.auto_index = 'off';
SET pg_trickle.template_cache_max_entries = '1';
SET pg_trickle.analyze_before_delta = 'off';
CREATE TABLE items (k int);
CREATE TABLE notes (nid int, sid int, tag text);
INSERT INTO items VALUES (0), (2), (2), (0);
INSERT INTO notes VALUES (2147483647, 2, 'a'), (1, 2, 'b'), (5, 1, 'ab'), (2, 2147483647, 'ab');
-- view v1 IMMEDIATE
SELECT r1.nid, r1.sid FROM notes AS r1 WHERE r1.sid >= ANY (SELECT r2.k FROM items AS r2);
-- step
UPDATE notes SET nid = 4 WHERE nid = 5;
-- step
DELETE FROM notes WHERE nid = 4;
-- step
INSERT INTO items VALUES (-1);
UPDATE notes SET sid = 1 WHERE nid = 1;
-- step
INSERT INTO notes VALUES (2147483646, 2147483646, 'ab');
-- step
DELETE FROM notes WHERE nid = 1;
-- step
INSERT INTO notes VALUES (1, 1, 'b');
