"""Signs and verifies four HMAC webhook formats, with the standard library alone."""

import base64
import hashlib
import hmac
import re

MAX_VALUE_LENGTH = 256
MAX_LIST_LENGTH = 4096
MAX_SIGNATURES = 16

HEADERS = {
    "standard": {
        "signature": "webhook-signature",
        "id": "webhook-id",
        "timestamp": "webhook-timestamp",
        "key_id": "webhook-key-id",
    },
    "fullstackhero": {"signature": "x-webhook-signature", "id": "x-webhook-delivery-id", "type": "x-webhook-event"},
    "nene2": {"signature": "x-webhook-signature", "timestamp": "x-webhook-timestamp"},
    "bitzorcas": {
        "signature": "x-bitzorcas-signature",
        "id": "x-bitzorcas-event-id",
        "type": "x-bitzorcas-event-type",
        "timestamp": "x-bitzorcas-timestamp",
        "hash": "x-bitzorcas-payload-hash",
        "version": "x-bitzorcas-signature-version",
        "key_id": "x-bitzorcas-key-id",
    },
}
SVIX = {**HEADERS["standard"], "signature": "svix-signature", "id": "svix-id", "timestamp": "svix-timestamp"}
REQUIRED = {
    "standard": {"signature", "id", "timestamp"},
    "fullstackhero": {"signature"},
    "nene2": {"signature", "timestamp"},
    "bitzorcas": {"signature", "id", "timestamp", "hash"},
}
PREFIX = {"standard": "v1,", "fullstackhero": "sha256=", "nene2": "sha256=", "bitzorcas": ""}
UNIT_MS = {"standard": 1000, "fullstackhero": 1000, "nene2": 1000, "bitzorcas": 1}
HEX_DIGEST = "[0-9a-fA-F]{64}"
# The last character has two spare bits, which must be zero: a signature has one spelling.
BASE64_DIGEST = "[A-Za-z0-9+/]{42}[AEIMQUYcgkosw048]="


class Refused(Exception):
    """Its one argument is the error code."""


def require(condition, code):
    if not condition:
        raise Refused(code)


def signature_of(scheme, secret, fields, body):
    if scheme == "standard":
        key = base64.b64decode(secret.removeprefix("whsec_"), validate=True)
        digest = hmac.digest(key, f"{fields['id']}.{fields['timestamp']}.".encode() + body, "sha256")
        return base64.b64encode(digest).decode()
    if scheme == "bitzorcas":
        content = f"{fields['id']}\n{fields['timestamp']}\n{fields['hash'].lower()}".encode()
    elif scheme == "nene2":
        content = f"{fields['timestamp']}.".encode() + body
    else:
        content = body
    return hmac.digest(secret.encode(), content, "sha256").hex()


def sign(scheme, keys, event_id, event_type, now_ms, body):
    """The headers to send, by lower-case name."""
    signers = keys if scheme == "standard" else keys[:1]
    fields = {
        "id": event_id,
        "type": event_type,
        "timestamp": str(now_ms // UNIT_MS[scheme]),
        "hash": hashlib.sha256(body).hexdigest(),
        "version": "v1",
        "key_id": " ".join(key["id"] for key in signers if "id" in key),
    }
    fields["signature"] = " ".join(PREFIX[scheme] + signature_of(scheme, key["secret"], fields, body) for key in signers)
    return {name: fields[field] for field, name in HEADERS[scheme].items() if fields[field]}


def read_fields(scheme, headers):
    sent = {name.lower() for name, _ in headers}
    is_svix = scheme == "standard" and "svix-signature" in sent and "webhook-signature" not in sent
    fields = {}
    for field, name in (SVIX if is_svix else HEADERS[scheme]).items():
        values = [value for given, value in headers if given.lower() == name]
        require(len(values) <= 1, "repeated_header")
        value = values[0].strip() if values else ""
        limit = MAX_LIST_LENGTH if field in ("signature", "hash", "key_id") else MAX_VALUE_LENGTH
        require(len(value) <= limit, "header_too_long")
        require(value or field not in REQUIRED[scheme], "missing_header")
        if value:
            fields[field] = value
    # int() alone would also take a sign, an underscore or a leading zero.
    for field, pattern in (("timestamp", "0|[1-9][0-9]{0,15}"), ("hash", HEX_DIGEST)):
        require(field not in fields or re.fullmatch(pattern, fields[field]), "malformed_header")
    require(fields.get("version", "v1") == "v1", "unsupported_signature_version")
    return fields


def read_signatures(scheme, header):
    if scheme != "standard":
        require(re.fullmatch(PREFIX[scheme] + HEX_DIGEST, header), "malformed_header")
        return [header.removeprefix(PREFIX[scheme]).lower()]
    entries = header.split()
    require(len(entries) <= MAX_SIGNATURES, "too_many_signatures")
    require(not all(re.match(r"(?!v1,)v\w+,.", entry) for entry in entries), "unsupported_signature_version")
    # An entry that cannot be used is skipped, so that it does not hide a good one.
    signatures = [entry.removeprefix("v1,") for entry in entries if re.fullmatch("v1," + BASE64_DIGEST, entry)]
    require(signatures, "malformed_header")
    return signatures


def matching_key(scheme, keys, fields, body, now_ms):
    signatures = read_signatures(scheme, fields["signature"])
    matches = []
    for key in keys:
        expected = signature_of(scheme, key["secret"], fields, body)
        if any(hmac.compare_digest(expected, signature) for signature in signatures):
            matches.append(key)
    if not matches:
        named = fields.get("key_id", "").split()
        only_strangers = named and not any(key.get("id") in named for key in keys)
        raise Refused("unknown_key_id" if only_strangers else "signature_mismatch")
    live = [key for key in matches if now_ms <= key.get("notAfterMs", now_ms)]
    require(live, "key_expired")
    return live[0]


def verify(scheme, keys, headers, body, now_ms, tolerance_seconds):
    """What was verified, or raises Refused. Checks the headers, the signature, the body's hash and then the time."""
    fields = read_fields(scheme, headers)
    key = matching_key(scheme, keys, fields, body, now_ms)
    if "hash" in fields:
        require(fields["hash"].lower() == hashlib.sha256(body).hexdigest(), "body_hash_mismatch")
    timestamp_ms = None
    if "timestamp" in fields:
        timestamp_ms = int(fields["timestamp"]) * UNIT_MS[scheme]
        require(now_ms - timestamp_ms <= tolerance_seconds * 1000, "timestamp_too_old")
        require(timestamp_ms - now_ms <= tolerance_seconds * 1000, "timestamp_too_new")
    return {"id": fields.get("id"), "timestampMs": timestamp_ms, "keyId": key.get("id"), "signatureVersion": "v1"}
