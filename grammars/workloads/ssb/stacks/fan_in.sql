-- view buyers
SELECT c_city, count(*) AS customers FROM customer GROUP BY c_city;
-- view sellers
SELECT s_city, count(*) AS suppliers FROM supplier GROUP BY s_city;
-- view trade
SELECT c_city, customers, suppliers FROM buyers JOIN sellers ON c_city = s_city;
