# GROUP BY has wrong rows after UPDATE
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
run('CREATE TABLE t1 (a int)')
run('INSERT INTO t1 VALUES (7)')
run('CREATE MATERIALIZED VIEW v1 AS SELECT a FROM t1 GROUP BY a')
db.close()
reference.rollback()
db = connect()
run('UPDATE t1 SET a = 0')
run('UPDATE t1 SET a = 7')

expected, actual = reference.execute('SELECT a FROM t1 GROUP BY a').fetchall(), db.execute('SELECT * FROM v1').fetchall()
print("Expected:", expected, "\nActual:  ", actual)
reference.execute("CREATE TEMP TABLE actual_rows (c0)")
reference.executemany("INSERT INTO actual_rows VALUES (?)", actual)
assert not reference.execute('WITH expected__(c1) AS (SELECT a FROM t1 GROUP BY a),\n    actual__(c1) AS (SELECT * FROM actual_rows)\nSELECT sum(weight) AS surplus, c1 FROM (SELECT 1 AS weight, c1 FROM expected__ UNION ALL SELECT -1, c1 FROM actual__) AS sides\n    GROUP BY c1 HAVING sum(weight) <> 0').fetchall(), "the rows differ"
