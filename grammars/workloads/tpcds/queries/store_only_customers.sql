SELECT ca_state, count(*) AS customers
FROM customer JOIN customer_address ON c_current_addr_sk = ca_address_sk
WHERE EXISTS (SELECT 1 FROM store_sales WHERE ss_customer_sk = c_customer_sk)
    AND NOT EXISTS (SELECT 1 FROM web_sales WHERE ws_bill_customer_sk = c_customer_sk)
GROUP BY ca_state;
