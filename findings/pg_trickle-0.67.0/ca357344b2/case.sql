-- engine: pg_trickle
-- origin: grown
-- mode: DIFFERENTIAL
-- setup
CREATE TABLE sites (sid int PRIMARY KEY, k int);
INSERT INTO sites VALUES (1, -1);
-- view v1
SELECT sid, k FROM sites;
-- step
DELETE FROM sites;
ALTER TABLE sites DROP CONSTRAINT sites_pkey;
INSERT INTO sites VALUES (1, 0);
