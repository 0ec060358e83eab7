-- SSB query 3.1, flat form; see ../NOTICE.md.
SELECT c_nation, s_nation, d_year, sum(lo_revenue) AS revenue
FROM lineorder_flat
WHERE c_region = 'ASIA' AND s_region = 'ASIA' AND d_year BETWEEN 1992 AND 1997
GROUP BY c_nation, s_nation, d_year;
