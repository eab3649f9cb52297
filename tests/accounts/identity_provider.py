"""An OpenID Connect provider on loopback: discovery, keys, a sign-in page, and any ID token that a test asks for."""

import html
import json
import threading
import time
import uuid
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlencode

import jwt
from cryptography.hazmat.primitives.asymmetric import rsa
from jwt.algorithms import RSAAlgorithm

CLIENT_ID = "quizkeep-tests"


def new_key():
    return rsa.generate_private_key(public_exponent=65537, key_size=2048)


class IdentityProvider:
    def __init__(self, kind="other"):
        """Its sign-in page refuses what the manual of a provider of this `kind` forbids."""
        self.kind, self.redirect_uri = kind, None
        self.subject = "nobody"
        """Who is signed in at the provider."""
        self.rotate_key()
        provider = self

        class Handler(BaseHTTPRequestHandler):
            def do_GET(self):
                path, _, query = self.path.partition("?")
                if path == "/authorize":
                    self.send_response(200)
                    self.send_header("content-type", "text/html")
                    self.end_headers()
                    self.wfile.write(provider._sign_in_page(dict(parse_qsl(query))).encode())
                    return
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

    def _sign_in_page(self, asked):
        """A page with a link back to the game for each way in which a sign-in can end."""
        head = '<!doctype html><link rel="icon" href="data:,">'
        if not self._allows(asked):
            return f"{head}invalid_request"
        token = self.id_token(self.subject, nonce=asked["nonce"])
        cancelled = "user_cancelled_authorize" if self.kind == "apple" else "access_denied"
        answers = {
            "Allow": {"id_token": token} | ({"code": "unused"} if self.kind == "apple" else {}),
            "Cancel": {"error": cancelled},
            "Fail": {"error": "server_error"},
            "Wrong state": {"id_token": token, "state": "another"},
            "Wrong nonce": {"id_token": self.id_token(self.subject, nonce="another")},
            "No nonce": {"id_token": self.id_token(self.subject)},
        }
        fragments = {name: urlencode({"state": asked["state"]} | answer) for name, answer in answers.items()}
        return head + "".join(
            f'<p><a href="{self.redirect_uri}#{html.escape(fragment)}">{name}</a>'
            for name, fragment in fragments.items()
        )

    def _allows(self, asked):
        scopes = asked.get("scope", "").split()
        suits_kind = {
            "apple": asked["response_type"] == "code id_token" and not scopes,
            "google": scopes[:1] == ["openid"] and {"profile", "email"} & set(scopes),
            "other": asked["response_type"] == "id_token" and "openid" in scopes,
        }
        registered = (asked["client_id"], asked["redirect_uri"]) == (CLIENT_ID, self.redirect_uri)
        return registered and asked["response_mode"] == "fragment" and suits_kind[self.kind]

    def _documents(self):
        key = RSAAlgorithm.to_jwk(self._key.public_key(), as_dict=True) | {
            "kid": self._key_id,
            "alg": "RS256",
        }
        return {
            "/.well-known/openid-configuration": {
                "issuer": self.issuer,
                "jwks_uri": f"{self.issuer}/keys",
                "authorization_endpoint": f"{self.issuer}/authorize",
            },
            "/keys": {"keys": [key]},
        }
