-- SSB query 3.4, star form; see ../NOTICE.md.
SELECT c_city, s_city, d_year, sum(lo_revenue) AS revenue
FROM lineorder
    JOIN customer ON lo_custkey = c_custkey
    JOIN supplier ON lo_suppkey = s_suppkey
    JOIN dates ON lo_orderdate = d_datekey
WHERE c_city IN ('UNITED KI1', 'UNITED KI5') AND s_city IN ('UNITED KI1', 'UNITED KI5') AND d_yearmonth = 'Dec1997'
GROUP BY c_city, s_city, d_year;
