# AVG gives 0, not NULL, after INSERT (a NULL)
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
run('CREATE TABLE t1 (a int PRIMARY KEY, b int, c int)')
run('CREATE MATERIALIZED VIEW v1 AS SELECT avg(c) AS c1, b FROM t1 GROUP BY b')
run('INSERT INTO t1 VALUES (8, 1, NULL)')

expected, actual = reference.execute('SELECT avg(c) AS c1, b FROM t1 GROUP BY b').fetchall(), db.execute('SELECT * FROM v1').fetchall()
print("Expected:", expected, "\nActual:  ", actual)
reference.execute("CREATE TEMP TABLE actual_rows (c0, c1)")
reference.executemany("INSERT INTO actual_rows VALUES (?, ?)", actual)
assert not reference.execute('WITH expected__(c1, c2) AS (SELECT avg(c) AS c1, b FROM t1 GROUP BY b),\n    actual__(c1, c2) AS (SELECT * FROM actual_rows)\nSELECT sum(weight) AS surplus, c1, c2 FROM (SELECT weight, max(c1) FILTER (WHERE near_c1 IS NOT TRUE) OVER (PARTITION BY c2 ORDER BY c1 NULLS FIRST) AS c1, c2\n    FROM (SELECT *, abs(CAST(c1 AS numeric) - CAST(lag(c1) OVER (PARTITION BY c2 ORDER BY c1 NULLS FIRST) AS numeric)) < 1e-11 * abs(CAST(c1 AS numeric)) AND abs(CAST(c1 AS numeric)) < 2 * abs(CAST(lag(c1) OVER (PARTITION BY c2 ORDER BY c1 NULLS FIRST) AS numeric)) AS near_c1\n    FROM (SELECT 1 AS weight, c1, c2 FROM expected__ UNION ALL SELECT -1, c1, c2 FROM actual__) AS sides) AS flagged) AS snapped\n    GROUP BY c1, c2 HAVING sum(weight) <> 0').fetchall(), "the rows differ"
