-- SSB query 1.1, flat form; see ../NOTICE.md.
SELECT sum(lo_extendedprice * lo_discount) AS revenue
FROM lineorder_flat
WHERE d_year = 1993 AND lo_discount BETWEEN 1 AND 3 AND lo_quantity < 25;
