"""`tables.values.codec` under the name that scripts written for release 1 import."""

from tables.values.codec import T, dec_hook, decode, default, enc_hook, encode, schema_hook

__all__ = ["T", "dec_hook", "decode", "default", "enc_hook", "encode", "schema_hook"]
