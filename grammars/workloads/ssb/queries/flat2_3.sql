-- SSB query 2.3, flat form; see ../NOTICE.md.
SELECT d_year, p_brand, sum(lo_revenue) AS revenue
FROM lineorder_flat
WHERE p_brand = 'MFGR#2239' AND s_region = 'EUROPE'
GROUP BY d_year, p_brand;
