"""The program that holds the engine, so that a panic or a hang costs this process alone. It imports nothing of ours.

Arguments: the driver's module, the only folder that it may use, and any folder to import the driver from.
"""

import ctypes
import importlib
import marshal
import os
import resource
import signal
import struct
import sys
from importlib.metadata import version
from typing import Any

MAX_BYTES = 4 << 30  # of memory, and of one file
_LANDLOCK_CREATE, _LANDLOCK_ADD, _LANDLOCK_RESTRICT, _NO_NEW_PRIVILEGES = 444, 445, 446, 38
_EVERY_FILE_RIGHT = (1 << 13) - 1


def confine_to(folder: str) -> bool:
    """Have the kernel close every other file to this process. False where it has no Landlock."""
    libc, rights = ctypes.CDLL(None), struct.pack("Q", _EVERY_FILE_RIGHT)
    if sys.platform == "linux" and (rules := libc.syscall(_LANDLOCK_CREATE, rights, len(rights), 0)) >= 0:
        libc.syscall(_LANDLOCK_ADD, rules, 1, rights + struct.pack("i", os.open(folder, os.O_PATH)), 0)
        libc.prctl(_NO_NEW_PRIVILEGES, 1, 0, 0, 0)
        return not libc.syscall(_LANDLOCK_RESTRICT, rules, 0)
    return False


def serve(module: str, folder: str, *places: str) -> None:
    requests, replies = sys.stdin.buffer, os.fdopen(os.dup(1), "wb", buffering=0)
    os.dup2(2, 1)  # whatever the engine prints must not pass for a reply
    sys.path[:0] = places
    driver = importlib.import_module(module)
    options = {"experimental_features": "views"} if module == "turso" else {}
    release = version("pyturso") if module == "turso" else driver.sqlite_version
    for limit in (resource.RLIMIT_DATA, resource.RLIMIT_FSIZE):
        resource.setrlimit(limit, (MAX_BYTES, MAX_BYTES))
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    connection: Any = None
    reply: Any = (release, confine_to(folder))
    while True:
        data = marshal.dumps(reply)
        replies.write(struct.pack("I", len(data)) + data)
        signal.alarm(0)
        verb, argument, seconds = marshal.load(requests)
        signal.alarm(int(seconds) + 5)  # a hang must end even if the parent is gone
        try:
            if verb == "open":
                connection = driver.connect(argument, isolation_level=None, **options)
                connection.cursor().execute("PRAGMA synchronous = OFF")
                reply = None
            elif verb == "close":
                reply, connection = connection.close(), None
            else:
                cursor = connection.cursor()
                cursor.execute(argument)
                rows = list(map(tuple, cursor.fetchall()))
                reply = ([column[0] for column in cursor.description or ()], rows, cursor.rowcount)
                cursor.close()
        except Exception as error:  # a panic is no Exception, and ends the process
            reply = {"class": type(error).__name__, "message": str(error)}


if __name__ == "__main__":
    serve(*sys.argv[1:])
