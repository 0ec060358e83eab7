-- engine: pg_trickle
-- origin: grown
-- transitions: from_null | to_null | key_changed last_match | first_match several_tables | first_match last_match several_tables |
-- setup
CREATE TABLE part (p_partkey int, p_mfgr text, p_brand text, PRIMARY KEY (p_partkey, p_brand));
CREATE TABLE lineitem (l_orderkey int, l_linenumber int, l_linestatus text, PRIMARY KEY (l_orderkey, l_linenumber));
INSERT INTO part VALUES (3, NULL, 'k3'), (5, NULL, 'ab'), (3, 'a', 'k5');
INSERT INTO lineitem VALUES (1, 4, 'ab'), (1, 3, 'k3'), (2, 3, 'ab'), (6, 1, NULL), (2, 2, 'k3'), (3, 4, 'ab'), (4, 3, 'k3');
-- view v1 DIFFERENTIAL
SELECT r1.p_partkey, r2.l_orderkey, r2.l_linenumber AS r2_l_linenumber, r3.l_orderkey AS r3_l_orderkey, r3.l_linenumber, r1.p_mfgr, r1.p_brand FROM part AS r1 CROSS JOIN lineitem AS r2, lineitem AS r3 WHERE r1.p_brand = r3.l_linestatus;
-- step
UPDATE part SET p_mfgr = 'B' WHERE p_mfgr IS NULL;
-- step
UPDATE lineitem SET l_linestatus = NULL WHERE l_orderkey = 1 AND l_linenumber = 3;
-- step
UPDATE part SET p_mfgr = 'ab' WHERE p_partkey = 3 AND p_brand = 'k3';
DELETE FROM part WHERE p_mfgr = 'B';
UPDATE part SET p_partkey = 5 WHERE p_partkey = 3 AND p_brand = 'k5';
-- step
INSERT INTO lineitem VALUES (1, 9, 'k3');
INSERT INTO part VALUES (5, NULL, 'k3');
UPDATE lineitem SET l_linestatus = 'k3' WHERE l_orderkey = 2;
INSERT INTO lineitem VALUES (12, 9, 'k5'), (9, 12, 'k5'), (9, 10, 'k5');
-- step
DELETE FROM lineitem WHERE l_orderkey = 9 AND l_linenumber = 12;
DELETE FROM part WHERE p_partkey = 5 AND p_brand = 'k5';
INSERT INTO part VALUES (1, 'B', 'ab');
DELETE FROM lineitem WHERE l_orderkey = 1;
-- step
DELETE FROM lineitem WHERE l_linenumber = 3;
