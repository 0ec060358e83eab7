# A plain SELECT fails at creation: no such table: notes (a quoted name)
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
run('CREATE TABLE "notes x" (a int)')
run('CREATE MATERIALIZED VIEW v1 AS SELECT a FROM "notes x"')
run('SELECT * FROM v1')
