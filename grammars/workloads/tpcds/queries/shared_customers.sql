SELECT c_last_name, c_first_name FROM customer JOIN store_sales ON ss_customer_sk = c_customer_sk
INTERSECT
SELECT c_last_name, c_first_name FROM customer JOIN web_sales ON ws_bill_customer_sk = c_customer_sk;
