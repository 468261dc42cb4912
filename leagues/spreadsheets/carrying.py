"""An upload travels in its preview page, signed, so that nothing is stored until the organizer confirms it."""

from django.core import signing
from django.core.exceptions import BadRequest

from leagues import limits
from leagues.inputs import invalid
from leagues.spreadsheets.reading import Row, Sheet, Upload

SALT = "leagues.import.upload"
MOST_BYTES = limits.UPLOAD_BYTES * 9 // 10
"""The page's other fields need the rest of a request."""


def pack(upload: Upload) -> str:
    sheets = [
        [title, [[number, cells, sorted(dates)] for number, cells, dates in rows]] for title, rows in upload.sheets
    ]
    packed = signing.dumps([sheets, upload.notes], salt=SALT, compress=True)
    if len(packed) > MOST_BYTES:
        raise invalid("file", "The file holds too much text to preview. Delete the columns that are not needed.")
    return packed


def unpack(packed: str) -> Upload:
    try:
        sheets, notes = signing.loads(packed, salt=SALT)
    except signing.BadSignature:
        raise BadRequest("The preview has been altered.") from None
    return Upload(
        [Sheet(title, [Row(n, cells, frozenset(dates)) for n, cells, dates in rows]) for title, rows in sheets], notes
    )
