-- view buyers
SELECT c_nationkey, count(*) AS customers, sum(c_acctbal) AS balance FROM customer GROUP BY c_nationkey;
-- view sellers
SELECT s_nationkey, count(*) AS suppliers FROM supplier GROUP BY s_nationkey;
-- view trade
SELECT c_nationkey, customers, balance, suppliers FROM buyers JOIN sellers ON c_nationkey = s_nationkey;
