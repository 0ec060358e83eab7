-- engine: pg_trickle
-- source: upstream, 0.109.0
-- what: an update that changes only a numeric's scale is filtered out for a narrow consumer
-- mode: DIFFERENTIAL
-- transitions: 
-- setup
CREATE TABLE meters (id int PRIMARY KEY, zone int, reading numeric);
INSERT INTO meters VALUES (1,1,2.5);
-- view v1
SELECT id, zone, reading FROM meters;
-- view v2
SELECT id, reading::text AS shown FROM meters;
-- step
UPDATE meters SET reading = 2.500 WHERE id = 1;
