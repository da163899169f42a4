"""From bytes to text."""

import logging
import re

from erm_gui.errors import InputError
from erm_gui.tables.rows import quoted

logging.getLogger("bs4").addHandler(logging.NullHandler())  # it complains of an empty file

# Tried after UTF-8. Statistics would not do, as a table of numbers says little about its language.
GUESSED = {"cp1252": "Windows-1252", "mac-roman": "Mac Roman"}
COMMON_ENCODINGS = {
    "utf-8": "Unicode",
    "utf-16": "Unicode from Windows",
    "windows-1252": "Western European",
    "windows-1250": "Central European",
    "windows-1251": "Cyrillic",
    "windows-1253": "Greek",
    "windows-1254": "Turkish",
    "windows-1255": "Hebrew",
    "windows-1256": "Arabic",
    "windows-1257": "Baltic",
    "windows-1258": "Vietnamese",
    "cp874": "Thai",
    "gbk": "Simplified Chinese",
    "big5": "Traditional Chinese",
    "cp932": "Japanese, Shift JIS",
    "cp949": "Korean",
    "mac-roman": "Older Macs",
}


def decoded(content: bytes, encoding: str | None) -> tuple[str, str]:
    """The text; and the encoding that was found, unless it was named or is UTF-8."""
    text, found = _as_found(content) if encoding is None else (_as_named(content, encoding), "")
    if re.search("[\x00-\x08]", text):
        raise InputError(
            f"it is not {encoding} text"
            if encoding
            else "it is neither text nor in a format that can be read; "
            "save it as CSV UTF-8 or xlsx, or name its encoding"
        )
    return text, found


def _as_found(content: bytes) -> tuple[str, str]:
    from bs4.dammit import UnicodeDammit

    found = UnicodeDammit(content, user_encodings=["utf-8", *GUESSED])
    encoding = found.original_encoding or "utf-8"
    return found.unicode_markup or "", "" if encoding == "utf-8" else encoding


def _as_named(content: bytes, encoding: str) -> str:
    try:
        return content.decode(encoding)
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise InputError(f"line {line} is not {encoding} text; name another encoding") from None
    except (LookupError, ValueError):
        raise InputError(
            f"unknown encoding {quoted(encoding)}; common ones are {', '.join(COMMON_ENCODINGS)}"
        ) from None
