"""An OpenID Connect provider on loopback: discovery, keys, and any ID token that a test asks for."""

import json
import threading
import time
import uuid
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import jwt
from cryptography.hazmat.primitives.asymmetric import rsa
from jwt.algorithms import RSAAlgorithm

CLIENT_ID = "quizkeep-tests"


def new_key():
    return rsa.generate_private_key(public_exponent=65537, key_size=2048)


class IdentityProvider:
    def __init__(self):
        self.rotate_key()
        provider = self

        class Handler(BaseHTTPRequestHandler):
            def do_GET(self):
                document = provider._documents().get(self.path)
                self.send_response(200 if document else 503)
                self.end_headers()
                self.wfile.write(json.dumps(document).encode())

            def log_message(self, *_):
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.issuer = f"http://127.0.0.1:{self._server.server_port}"
        threading.Thread(target=self._server.serve_forever, args=(0.05,), daemon=True).start()

    def rotate_key(self):
        self._key, self._key_id = new_key(), uuid.uuid4().hex

    def id_token(self, subject, *, key=None, algorithm="RS256", **overrides):
        now = int(time.time())
        claims = {"iss": self.issuer, "aud": CLIENT_ID, "sub": subject, "iat": now, "exp": now + 600}
        claims = {name: value for name, value in (claims | overrides).items() if value is not None}
        key = None if algorithm == "none" else key or self._key
        return jwt.encode(claims, key, algorithm, headers={"kid": self._key_id})

    def stop(self):
        self._server.shutdown()
        self._server.server_close()

    def _documents(self):
        key = RSAAlgorithm.to_jwk(self._key.public_key(), as_dict=True) | {
            "kid": self._key_id,
            "alg": "RS256",
        }
        return {
            "/.well-known/openid-configuration": {"issuer": self.issuer, "jwks_uri": f"{self.issuer}/keys"},
            "/keys": {"keys": [key]},
        }
