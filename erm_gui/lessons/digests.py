"""A short name for a value. Files hold such names, so the way to them may never change."""

import json
from hashlib import sha256

import msgspec


def digest(value: object) -> str:
    text = json.dumps(msgspec.to_builtins(value))  # unlike msgspec, it takes a lone surrogate
    same_numbers = json.loads(text, parse_int=float)  # a file turns 2 into 2.0
    return sha256(json.dumps(same_numbers).encode()).hexdigest()[:16]
