"""Verifies Standard Webhooks and stores each event once, with only the standard library of Python 3.9 or later."""

import base64
import hmac
import os
import re
import sqlite3
import sys
import time
from contextlib import closing
from http.server import BaseHTTPRequestHandler
from socketserver import ThreadingTCPServer

TOLERANCE_SECONDS = 300
MAX_BODY_BYTES = 5 * 1024 * 1024
DATABASE_PATH = os.environ.get("DATABASE_PATH", "events.db")
KEY = base64.b64decode(os.environ.get("WEBHOOK_SECRET", "").strip().removeprefix("whsec_"), validate=True)
if not KEY:
    sys.exit("Set WEBHOOK_SECRET to the endpoint's secret, whsec_...")


def is_authentic(headers, body):
    event_id = headers.get("webhook-id", "")
    timestamp = headers.get("webhook-timestamp", "")
    if not event_id or not re.fullmatch(r"[0-9]{1,12}", timestamp):
        return False
    if abs(time.time() - int(timestamp)) > TOLERANCE_SECONDS:
        return False
    # The bytes as they came: parsing and serialising again would change them.
    signed = f"{event_id}.{timestamp}.".encode() + body
    expected = b"v1," + base64.b64encode(hmac.digest(KEY, signed, "sha256"))
    # There are several during a rotation. Compared as bytes, since compare_digest raises on non-ASCII text.
    signatures = headers.get("webhook-signature", "").encode().split()
    return any(hmac.compare_digest(expected, signature) for signature in signatures)


def store_once(event_id, body):
    with closing(sqlite3.connect(DATABASE_PATH)) as db, db:
        db.execute("create table if not exists events (id text primary key, body blob not null)")
        if db.execute("insert or ignore into events values (?, ?)", (event_id, body)).rowcount:
            # Your work goes here. If it raises, the insert is rolled back and the sender tries again.
            print("Stored", event_id, flush=True)


class Receiver(BaseHTTPRequestHandler):
    timeout = 10

    def do_POST(self):
        length = self.headers.get("content-length", "")
        if not re.fullmatch(r"[0-9]{1,12}", length):
            return self.send_error(411)
        if int(length) > MAX_BODY_BYTES:
            return self.send_error(413)
        body = self.rfile.read(int(length))
        if not is_authentic(self.headers, body):
            return self.send_error(401)
        store_once(self.headers["webhook-id"], body)
        self.send_response(204)
        self.end_headers()


ThreadingTCPServer.allow_reuse_address = True
with ThreadingTCPServer(("127.0.0.1", int(os.environ.get("PORT", 3000))), Receiver) as server:
    print(f"Listening on http://127.0.0.1:{server.server_address[1]}/webhooks", flush=True)
    server.serve_forever()
