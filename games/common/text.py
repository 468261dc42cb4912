"""What people type, made safe to show among other words."""

import unicodedata

import regex
from django.core.exceptions import ValidationError

# The blank braille cell is not counted as ignorable, but is used as if it were.
INVISIBLE = r"[\p{Default_Ignorable_Code_Point}\u2800]"
# Joiners and variation selectors shape the character before them, in emoji and in scripts such as Persian.
_SHAPING = r"[\u200c\u200d\p{Variation_Selector}\U000e0020-\U000e007f]"
_INVISIBLE = regex.compile(INVISIBLE)
_POINTLESS = regex.compile(rf"(?!{_SHAPING}){INVISIBLE}|(?<=^|[\x00-\x7f\s]){_SHAPING}++(?!\u20e3)")
# Control characters, halves of surrogate pairs, and the code points that XML forbids.
_UNPRINTABLE = regex.compile(r"[\p{Cc}\p{Cs}\ufffe\uffff]")


def visible(text: str) -> str:
    """Without the characters that show as nothing, some of which reverse the words after them."""
    return _POINTLESS.sub("", text)


def one_line(text: str, field: str, *, most: int) -> str:
    """`text` with each run of spaces and line breaks made one space, and nothing invisible in it."""
    line = unicodedata.normalize("NFC", " ".join(visible(text).split()))
    if len(line) > most:
        raise ValidationError({field: f"Use at most {most} characters, not {len(line)}."})
    if _UNPRINTABLE.search(line):
        raise ValidationError({field: "Remove the character that cannot be printed."})
    return line if looks(line) else ""


def looks(name: str) -> str:
    """The same for two names that differ only in case, or in what cannot be seen."""
    return " ".join(unicodedata.normalize("NFKC", _INVISIBLE.sub("", name)).casefold().split())
