-- SSB query 2.2, flat form; see ../NOTICE.md.
SELECT d_year, p_brand, sum(lo_revenue) AS revenue
FROM lineorder_flat
WHERE p_brand BETWEEN 'MFGR#2221' AND 'MFGR#2228' AND s_region = 'ASIA'
GROUP BY d_year, p_brand;
