-- SSB query 3.3, flat form; see ../NOTICE.md.
SELECT c_city, s_city, d_year, sum(lo_revenue) AS revenue
FROM lineorder_flat
WHERE c_city IN ('UNITED KI1', 'UNITED KI5') AND s_city IN ('UNITED KI1', 'UNITED KI5') AND d_year BETWEEN 1992 AND
    1997
GROUP BY c_city, s_city, d_year;
