-- DuckDB runs this. Four tables are huge at any scale, so they are capped, and references folded into what is left.
DELETE FROM date_dim WHERE d_year NOT BETWEEN 1997 AND 2003;
DELETE FROM inventory WHERE inv_date_sk / 7 % 4 <> 0;
DELETE FROM time_dim WHERE t_second <> 0;
DELETE FROM customer_demographics WHERE cd_demo_sk > 19600;
UPDATE customer SET c_current_cdemo_sk = c_current_cdemo_sk % 19600 + 1;
UPDATE store_sales SET ss_cdemo_sk = ss_cdemo_sk % 19600 + 1, ss_sold_time_sk = ss_sold_time_sk / 60 * 60;
UPDATE store_returns SET sr_cdemo_sk = sr_cdemo_sk % 19600 + 1, sr_return_time_sk = sr_return_time_sk / 60 * 60;
UPDATE catalog_sales SET cs_bill_cdemo_sk = cs_bill_cdemo_sk % 19600 + 1,
    cs_ship_cdemo_sk = cs_ship_cdemo_sk % 19600 + 1, cs_sold_time_sk = cs_sold_time_sk / 60 * 60;
UPDATE catalog_returns SET cr_refunded_cdemo_sk = cr_refunded_cdemo_sk % 19600 + 1,
    cr_returning_cdemo_sk = cr_returning_cdemo_sk % 19600 + 1, cr_returned_time_sk = cr_returned_time_sk / 60 * 60;
UPDATE web_sales SET ws_bill_cdemo_sk = ws_bill_cdemo_sk % 19600 + 1, ws_ship_cdemo_sk = ws_ship_cdemo_sk % 19600 + 1,
    ws_sold_time_sk = ws_sold_time_sk / 60 * 60;
UPDATE web_returns SET wr_refunded_cdemo_sk = wr_refunded_cdemo_sk % 19600 + 1,
    wr_returning_cdemo_sk = wr_returning_cdemo_sk % 19600 + 1, wr_returned_time_sk = wr_returned_time_sk / 60 * 60;
