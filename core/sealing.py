"""This installation's keys: AES-256-GCM seals state that travels, Ed25519 signs proof records."""

import base64
import hmac
import os
from functools import cache

from cryptography.exceptions import InvalidSignature, InvalidTag
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey, Ed25519PublicKey
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from filelock import FileLock
from pydantic import SecretStr

from core.settings import settings
from core.values import Refused

NONCE_BYTES = 12
KEYS = ("seal_key", "signing_key")


class BrokenSeal(Exception):
    """The token was altered, or sealed with another key or for another purpose."""


def encode(raw: bytes) -> str:
    return base64.urlsafe_b64encode(raw).decode().rstrip("=")


def decode(text: str) -> bytes:
    raw = base64.urlsafe_b64decode(text + "=" * (-len(text) % 4))
    # Base64 ignores stray characters and spare bits, which would let an altered text pass as the original.
    if encode(raw) != text:
        raise ValueError("not URL-safe base64")
    return raw


@cache
def _key(name: str) -> bytes:
    given: SecretStr | None = getattr(settings(), name)
    text = given.get_secret_value() if given else _stored_key(name)
    try:
        key = decode(text.strip().rstrip("="))
    except ValueError:
        key = b""
    if len(key) != 32:
        raise Refused(f"CHALKPROOF_{name.upper()} must be 32 bytes in URL-safe base64.")
    return key


def _stored_key(name: str) -> str:
    folder = settings().data_dir
    folder.mkdir(parents=True, exist_ok=True, mode=0o700)
    path = folder / name
    with FileLock(folder / "keys.lock"):
        if not path.exists():
            draft = path.with_suffix(".new")
            draft.touch(mode=0o600)
            draft.write_text(encode(os.urandom(32)))
            draft.replace(path)
        return path.read_text()


def make_keys() -> None:
    for name in KEYS:
        _key(name)


def seal(plain: bytes, purpose: str) -> str:
    nonce = os.urandom(NONCE_BYTES)
    return encode(nonce + AESGCM(_key("seal_key")).encrypt(nonce, plain, purpose.encode()))


def unseal(token: str, purpose: str) -> bytes:
    try:
        raw = decode(token)
        return AESGCM(_key("seal_key")).decrypt(raw[:NONCE_BYTES], raw[NONCE_BYTES:], purpose.encode())
    except (ValueError, InvalidTag):
        raise BrokenSeal from None


def derived(purpose: str) -> bytes:
    """Bytes that only this installation can work out, and that are the same each time."""
    return hmac.digest(_key("seal_key"), purpose.encode(), "sha256")


def _signer() -> Ed25519PrivateKey:
    return Ed25519PrivateKey.from_private_bytes(_key("signing_key"))


def public_key() -> str:
    return encode(_signer().public_key().public_bytes_raw())


def trusted_issuers() -> set[str]:
    return {public_key(), *settings().trusted_issuers.replace(",", " ").split()}


def sign(message: bytes) -> str:
    return encode(_signer().sign(message))


def signed_by(issuer: str, message: bytes, signature: str) -> bool:
    try:
        Ed25519PublicKey.from_public_bytes(decode(issuer)).verify(decode(signature), message)
    except (ValueError, InvalidSignature):
        return False
    return True
