-- engine: pg_trickle
-- origin: grown
-- settings: default
-- options: write_and_refresh
-- transitions: |  | extreme_removed to_null
-- setup
CREATE TABLE stock (id int PRIMARY KEY, x int, s text, stock_extra uuid);
INSERT INTO stock VALUES (3, 3, 'b', '00000000-0000-0000-0000-000000000001'), (1, 3, 'ab', '00000000-0000-0000-0000-000000000002'), (6, 1, 'b', '00000000-0000-0000-0000-000000000002'), (2, 3, 'ab', '00000000-0000-0000-0000-000000000002'), (5, 0, 'ab', '00000000-0000-0000-0000-000000000002');
-- view v1 AUTO
SELECT max(DISTINCT x) AS c1, s FROM stock GROUP BY s;
-- step
DELETE FROM stock WHERE id = 1;
INSERT INTO stock SELECT g % 1000000, g % 17, 'b', '00000000-0000-0000-0000-000000000002' FROM generate_series(1000, 1199) AS numbers(g);
-- step
UPDATE stock SET x = 0 WHERE id = 1080;
-- reconnect
INSERT INTO stock VALUES (85, -2147483648, 'a', '00000000-0000-0000-0000-000000000001');
-- step
DELETE FROM stock WHERE id = 1199;
INSERT INTO stock VALUES (127, 3, 'ab', '00000000-0000-0000-0000-000000000001');
UPDATE stock SET x = NULL WHERE s = 'b';
INSERT INTO stock VALUES (197, -1, NULL, '00000000-0000-0000-0000-000000000002');
