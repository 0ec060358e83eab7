"""Tables, rows and changes, made to suit the queries that read them."""
