# A join panics on DELETE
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
run('CREATE TABLE t1 (a int, b int)')
run('CREATE TABLE t2 (c int)')
run('INSERT INTO t1 VALUES (5, 2)')
run('CREATE MATERIALIZED VIEW v1 AS SELECT t1.a FROM t2 JOIN t1 ON t2.c = t1.a WHERE t1.b = 1')
db.close()
reference.rollback()
db = connect()
run('DELETE FROM t1')
