# COUNT with a join lacks a row after UPDATE (three tables; a group key not selected)
import signal, sqlite3, tempfile, turso

path = tempfile.mkdtemp() + "/repro.db"
reference = sqlite3.connect(":memory:", isolation_level=None)  # takes the same SQL, with plain views


def connect():
    return turso.connect(path, experimental_features="views", isolation_level=None)


def run(sql, fails=False):
    signal.alarm(10)
    try:
        cursor = db.execute(sql)
        cursor.fetchall()
    except turso.Error:
        if fails is False:
            raise
    else:
        assert not fails, "the statement was not refused"
        reference.execute(sql.replace("CREATE MATERIALIZED VIEW", "CREATE VIEW", 1))
        return cursor.rowcount


db = connect()
run('CREATE TABLE nation (n_nationkey int, n_name int)')
run('CREATE TABLE customer (c_custkey int, c_nationkey int)')
run('CREATE TABLE orders (o_custkey int)')
run('INSERT INTO nation VALUES (3, 2)')
run('INSERT INTO customer VALUES (4, 3)')
run('INSERT INTO orders VALUES (4), (4)')
run('CREATE MATERIALIZED VIEW v3 AS SELECT count(*) AS revenue FROM customer JOIN orders ON customer.c_custkey = orders.o_custkey JOIN nation ON customer.c_nationkey = nation.n_nationkey GROUP BY nation.n_name')
run('UPDATE nation SET n_name = 1')
run('UPDATE nation SET n_name = 2')

expected, actual = reference.execute('SELECT count(*) AS revenue FROM customer JOIN orders ON customer.c_custkey = orders.o_custkey JOIN nation ON customer.c_nationkey = nation.n_nationkey GROUP BY nation.n_name').fetchall(), db.execute('SELECT * FROM v3').fetchall()
print("Expected:", expected, "\nActual:  ", actual)
reference.execute("CREATE TEMP TABLE actual_rows (c0)")
reference.executemany("INSERT INTO actual_rows VALUES (?)", actual)
assert not reference.execute('WITH expected__(c1) AS (SELECT count(*) AS revenue FROM customer JOIN orders ON customer.c_custkey = orders.o_custkey JOIN nation ON customer.c_nationkey = nation.n_nationkey GROUP BY nation.n_name),\n    actual__(c1) AS (SELECT * FROM actual_rows)\nSELECT sum(weight) AS surplus, c1 FROM (SELECT 1 AS weight, c1 FROM expected__ UNION ALL SELECT -1, c1 FROM actual__) AS sides\n    GROUP BY c1 HAVING sum(weight) <> 0').fetchall(), "the rows differ"
