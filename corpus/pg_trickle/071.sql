-- engine: pg_trickle
-- origin: grown
-- transitions: to_null | rollback |  | to_null
-- setup
CREATE TABLE stock (id int, k int, f float8, ok boolean, stock_code0 text, stock_code1 text, PRIMARY KEY (stock_code0, stock_code1));
INSERT INTO stock VALUES (3, NULL, -1.5, FALSE, 'B', 'k1'), (3, 2, 2.25, TRUE, 'k4', 'k2'), (3, 2, 0.5, TRUE, 'k1', 'k4'), (3, 2, NULL, FALSE, 'k6', 'k5'), (2, 0, 2.25, TRUE, 'ab', 'k8'), (1, -1, 0.5, NULL, 'k1', 'k5');
-- view v1 DIFFERENTIAL
WITH w1 AS (SELECT id, f, length(CAST(k AS text)) AS c1 FROM stock AS r1) SELECT id, f, c1 FROM w1 AS r2 WHERE id > 2;
-- step
BEGIN;
UPDATE stock SET id = NULL WHERE stock_code0 = 'k1' AND stock_code1 = 'k5';
DELETE FROM stock WHERE stock_code0 = 'k1' AND stock_code1 = 'k5';
-- fails
TRUNCATE v1;
ROLLBACK;
-- step
BEGIN;
INSERT INTO stock VALUES (3, -1, 0.5, TRUE, ('a' || chr(32) || 'a'), 'a'), (3, -1, 0.5, TRUE, 'a', ('a' || chr(32) || 'a')), (3, -1, 0.5, TRUE, ('a' || chr(8) || 'a'), 'a'), (3, -1, 0.5, TRUE, 'a', ('a' || chr(8) || 'a')), (3, -1, 0.5, TRUE, ('a' || chr(10) || 'a'), 'a'), (3, -1, 0.5, TRUE, 'a', ('a' || chr(10) || 'a')), (3, -1, 0.5, TRUE, ('a' || chr(2) || 'a'), 'a'), (3, -1, 0.5, TRUE, 'a', ('a' || chr(2) || 'a')), (3, -1, 0.5, TRUE, ('a' || chr(30) || 'a'), 'a'), (3, -1, 0.5, TRUE, 'a', ('a' || chr(30) || 'a')), (3, -1, 0.5, TRUE, ('a' || chr(59) || 'a'), 'a'), (3, -1, 0.5, TRUE, 'a', ('a' || chr(59) || 'a')), (3, -1, 0.5, TRUE, ('a' || chr(127) || 'a'), 'a'), (3, -1, 0.5, TRUE, 'a', ('a' || chr(127) || 'a')), (3, -1, 0.5, TRUE, ('a' || chr(47) || 'a'), 'a'), (3, -1, 0.5, TRUE, 'a', ('a' || chr(47) || 'a')), (3, -1, 0.5, TRUE, ('a' || chr(9) || 'a'), 'a'), (3, -1, 0.5, TRUE, 'a', ('a' || chr(9) || 'a')), (3, -1, 0.5, TRUE, ('a' || chr(27) || 'a'), 'a'), (3, -1, 0.5, TRUE, 'a', ('a' || chr(27) || 'a')), (3, -1, 0.5, TRUE, ('a' || chr(3) || 'a'), 'a'), (3, -1, 0.5, TRUE, 'a', ('a' || chr(3) || 'a')), (3, -1, 0.5, TRUE, ('a' || chr(124) || 'a'), 'a'), (3, -1, 0.5, TRUE, 'a', ('a' || chr(124) || 'a')), (3, -1, 0.5, TRUE, ('a' || chr(58) || 'a'), 'a'), (3, -1, 0.5, TRUE, 'a', ('a' || chr(58) || 'a'));
UPDATE stock SET f = 2.25 WHERE f = 0.5;
ROLLBACK;
UPDATE stock SET k = -1 WHERE k = 2;
-- step
INSERT INTO stock VALUES (0, 2, 1.0, FALSE, 'k2', 'k7'), (2, 1, 1.0, TRUE, 'k5', 'k1'), (3, -1, 1.0, TRUE, 'k10', 'k5'), (1, 2, 1.0, FALSE, 'a', 'k7');
-- step
UPDATE stock SET id = NULL WHERE stock_code0 = 'a' AND stock_code1 = 'k7';
DELETE FROM stock WHERE f = 1.0;
INSERT INTO stock VALUES (3, 2, 2.25, NULL, 'k2', 'k7');
