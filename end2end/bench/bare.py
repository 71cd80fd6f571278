"""The least that an agent with a ledger and a log can do for a step: no gate, no tools, no history, and one thread.

bare.py PORT FOLDER STEPS read|write|command [WORD...]
"""

import os
import socket
import sqlite3
import subprocess
import sys

port, folder, steps, kind = int(sys.argv[1]), sys.argv[2], int(sys.argv[3]), sys.argv[4]
os.chdir(folder)
database = sqlite3.connect(f"{kind}.db", isolation_level=None)
database.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; CREATE TABLE log (row TEXT)")
names = os.open(".", os.O_RDONLY)
model = socket.create_connection(("127.0.0.1", port))
model.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)


def note(row: str, sync: bool = False) -> None:
    if sync:
        database.execute("PRAGMA synchronous = FULL")
    database.execute("INSERT INTO log VALUES (?)", [row])
    if sync:
        database.execute("PRAGMA synchronous = NORMAL")


def write(name: str) -> None:
    file = os.open("unfinished", os.O_WRONLY | os.O_CREAT | os.O_EXCL)
    os.write(file, b"A note")
    os.fsync(file)
    os.close(file)
    os.rename("unfinished", name)
    os.fsync(names)


def read() -> None:
    with open(__file__, "rb", buffering=0) as file:
        file.read()


for step in range(steps + 1):
    note("a request")
    model.sendall(b"POST / HTTP/1.1\r\nhost: model\r\ncontent-length: 30000\r\n\r\n" + bytes(30_000))
    model.recv(65_536)
    note("its cost")
    note("the reply")
    note("started", sync=kind != "read")
    if kind == "command":
        subprocess.run(sys.argv[5:], check=True)
    elif kind == "write":
        write(f"{step}.txt")
    else:
        read()
    note("finished")
