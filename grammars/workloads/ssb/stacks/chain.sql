-- view daily
SELECT lo_shipmode, lo_orderdate, count(*) AS lines, sum(lo_revenue) AS revenue
FROM lineorder GROUP BY lo_shipmode, lo_orderdate;
-- view by_mode
SELECT lo_shipmode, sum(lines) AS lines, sum(revenue) AS revenue FROM daily GROUP BY lo_shipmode;
