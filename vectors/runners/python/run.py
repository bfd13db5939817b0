"""Runs the HMAC signing and verifying cases against webhooks.py. Usage: python3 run.py [the v1 directory]"""

import base64
import json
import sys
from pathlib import Path

import webhooks


def body_of(case):
    return base64.b64decode(case["body"]["base64"]) * case["body"].get("repeat", 1)


def run_sign(scheme, case):
    actual = webhooks.sign(scheme, case["keys"], case["id"], case["type"], case["nowMs"], body_of(case))
    return actual, dict(case["result"]["headers"])


def run_verify(scheme, case):
    try:
        verified = webhooks.verify(
            scheme, case["keys"], case["headers"], body_of(case), case["nowMs"], case["toleranceSeconds"]
        )
    except webhooks.Refused as refusal:
        return {"valid": False, "code": refusal.args[0]}, case["result"]
    return {"valid": True, **verified}, case["result"]


def main(directory):
    passed = failed = skipped = 0
    for kind, run in (("sign", run_sign), ("verify", run_verify)):
        for scheme in webhooks.HEADERS:
            for case in json.loads((directory / kind / f"{scheme}.json").read_bytes())["cases"]:
                # Python's standard library has no Ed25519.
                if "ed25519" in case["flags"]:
                    skipped += 1
                    continue
                actual, expected = run(scheme, case)
                if actual == expected:
                    passed += 1
                else:
                    failed += 1
                    print(f"FAIL {case['name']}: {case['comment']}\n  expected {expected}\n  got      {actual}")
    print(f"{passed} passed, {failed} failed, {skipped} skipped (Ed25519)")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]) if len(sys.argv) > 1 else Path(__file__).resolve().parents[2] / "v1"))
