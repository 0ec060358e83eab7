-- The tables behind `deltafuzz matrix`.
CREATE TABLE sale (id int PRIMARY KEY, shop int, item int, qty int);
CREATE TABLE shop (id int PRIMARY KEY, town int, size int);
CREATE TABLE item (id int PRIMARY KEY, maker int, price int);
CREATE TABLE town (id int PRIMARY KEY, land int);
CREATE TABLE maker (id int PRIMARY KEY, rating int);
CREATE TABLE land (id int PRIMARY KEY, tax int);
CREATE TABLE band (id int PRIMARY KEY, low int, high int);
CREATE TABLE node (id int PRIMARY KEY, parent int);
CREATE TABLE keyless (shop int, qty int);
CREATE UNLOGGED TABLE fleeting (id int PRIMARY KEY, qty int);
CREATE TABLE tagged (id int PRIMARY KEY, doc jsonb, blob bytea, qty int);
CREATE TABLE by_doc (doc jsonb PRIMARY KEY, qty int);
CREATE TABLE by_blob (blob bytea PRIMARY KEY, qty int);
CREATE TABLE parted (id int PRIMARY KEY, qty int) PARTITION BY RANGE (id);
CREATE TABLE parted_low PARTITION OF parted FOR VALUES FROM (MINVALUE) TO (4);
CREATE TABLE parted_high PARTITION OF parted FOR VALUES FROM (4) TO (MAXVALUE);
CREATE VIEW large_sale AS SELECT id, qty FROM sale WHERE qty > 1;
CREATE FUNCTION stable_double(n int) RETURNS int STABLE LANGUAGE plpgsql AS $$ BEGIN RETURN 2 * n; END $$;
