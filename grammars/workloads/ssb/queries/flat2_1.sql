-- SSB query 2.1, flat form; see ../NOTICE.md.
SELECT d_year, p_brand, sum(lo_revenue) AS revenue
FROM lineorder_flat
WHERE p_category = 'MFGR#12' AND s_region = 'AMERICA'
GROUP BY d_year, p_brand;
