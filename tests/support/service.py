"""A loopback server that speaks the Responses API's wire format, with replies that a test chooses."""

import json
import threading
import time
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


def response(content, status="completed", **more):
    message = {"id": "msg_1", "type": "message", "role": "assistant", "status": "completed", "content": content}
    usage = {"input_tokens": 70, "output_tokens": 30, "total_tokens": 100}
    return 200, {
        "id": "resp_1",
        "object": "response",
        "created_at": 1,
        "model": "m",
        "status": status,
        "output": [message] * bool(content),
        "usage": usage,
        **more,
    }


def text(words, **more):
    return response([{"type": "output_text", "text": words, "annotations": []}], **more)


def says(**fields):
    return text(json.dumps(fields))


def error(status):
    return status, {"error": {"message": "Incorrect API key provided: sk-test-secret", "type": "error"}}


TRICKLE = "trickle"


class Service(ThreadingHTTPServer):
    """`replies` maps a schema's name to its replies in turn; the last repeats, and a function gets the input."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self.replies, self.requests, self.flagged = {}, [], False
        self.moderation = None
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()

    def asked(self, schema):
        return [
            json.loads(body["input"])
            for _, body in self.requests
            if body.get("text", {}).get("format", {}).get("name") == schema
        ]


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.requests.append((self.headers, body))
        if self.path.endswith("/moderations"):
            reply = 200, {"id": "modr_1", "model": body["model"], "results": [{"flagged": self.server.flagged}]}
            reply = self.server.moderation or reply
        else:
            queue = self.server.replies.get(body["text"]["format"]["name"], [error(500)])
            reply = queue.pop(0) if len(queue) > 1 else queue[0]
            reply = reply(json.loads(body["input"])) if callable(reply) else reply
        self.send_response(200 if reply == TRICKLE else reply[0])
        self.send_header("Content-Type", "application/json")
        self.end_headers()
        with suppress(OSError):
            for _ in range(100 * (reply == TRICKLE)):
                self.wfile.write(b" ")
                time.sleep(0.05)
            self.wfile.write(json.dumps(reply[1]).encode())

    def log_message(self, *_):
        pass
