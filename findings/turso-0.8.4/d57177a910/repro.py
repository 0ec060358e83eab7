# A join panics on its drop and ROLLBACK and INSERT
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
run('CREATE TABLE t2 (b int, a int)')
run('CREATE MATERIALIZED VIEW v1 AS SELECT t2.b FROM t1 JOIN t2 ON t1.a = t2.a')
run('BEGIN')
run('DROP VIEW v1')
run('ROLLBACK')
run('INSERT INTO t1 VALUES (7)')
