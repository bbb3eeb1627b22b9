"""Qdrant's REST routes on loopback, answered by its client's local mode. No real server can be installed for tests."""

import json
import re
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, HTTPServer
from threading import Thread

KEY = "SEKRET"


def _answer(local, path, body):
    from qdrant_client import models

    name, _, action = path.removeprefix("/collections/").partition("/")
    match action if name else path:
        case "/collections":
            return local.get_collections()
        case "/aliases":
            return local.get_aliases()
        case "points/count":
            return local.count(name)
        case "points/scroll":
            points, offset = local.scroll(name, limit=body["limit"], offset=body.get("offset"))
            return models.ScrollResult(points=points, next_page_offset=offset)
        case "points":
            return local.retrieve(name, body["ids"], with_vectors=body["with_vector"])
        case "points/batch":
            return local.batch_update_points(name, models.UpdateOperations.model_validate(body).operations)


@contextmanager
def serving(local):
    """Set the server's `refusal` to a status and a text, and it answers writes with those."""
    from pydantic_core import to_json

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            path, body = re.sub(r"\?.*", "", self.path), self.rfile.read(int(self.headers["Content-Length"] or 0))
            if (key := self.headers["api-key"]) != KEY:
                status, text = 401, f"Invalid API key {key}".encode()
            elif path.endswith("batch") and server.refusal:
                status, text = server.refusal
            else:
                status, text = 200, to_json({"result": _answer(local, path, json.loads(body or "{}")), "status": "ok"})
            self.send_response(status)
            self.send_header("Retry-After", "1")
            self.end_headers()
            self.wfile.write(text)

        do_POST = do_GET

        def log_message(self, *_):
            pass

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        server.refusal = None
        Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.shutdown()
