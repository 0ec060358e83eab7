-- view daily
SELECT l_shipmode, l_shipdate, count(*) AS lines, sum(l_extendedprice) AS price
FROM lineitem GROUP BY l_shipmode, l_shipdate;
-- view by_mode
SELECT l_shipmode, sum(lines) AS lines, sum(price) AS price FROM daily GROUP BY l_shipmode;
