"""Bytes to text: the encoding, the line ends and the limits."""

import codecs
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass

from solvers.text.errors import InputError, Note

Source = str | bytes  # typed or pasted text, or a file


@dataclass(frozen=True)
class Limits:
    mebibytes: int
    lines: int

    @property
    def size(self) -> int:
        return self.mebibytes * 2**20

    def require_size(self, size: int) -> None:
        if size > self.size:
            raise InputError("too_large", mebibytes=self.mebibytes)


DEFAULT_LIMITS = Limits(mebibytes=64, lines=4_000_000)

# How files that are not text begin. Documents come before archives, because many
# of them are zip files.
_NOT_TEXT = {
    # PNG, JPEG, GIF, WebP, HEIC, BMP, TIFF
    "image": rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF.{4}WEBP|\0.{3}ftyp|BM.{4}\0{4}"
    rb"|II\*\0|MM\0\*",
    "pdf": rb"%PDF-",
    # RTF, old Office, Hangul, and zip files that begin with an office document's part
    "document": rb"\{\\rtf|\xd0\xcf\x11\xe0|HWP Document"
    rb"|PK\x03\x04.{26}(\[Content_Types|mimetype|word/|xl/|_rels/|docProps/)",
    # zip, gzip, 7z, RAR, bzip2, xz, ALZip's two, tar
    "archive": rb"PK\x03\x04|PK\x05\x06|\x1f\x8b|7z\xbc\xaf|Rar!\x1a|BZh\d1AY|\xfd7zXZ"
    rb"|ALZ\x01|EGGA\0|.{257}ustar(\0|  \0)",
}
_LINE = re.compile(r".*\n|.+")  # the last may lack its break
_MARKS = (  # UTF-32's little-endian mark begins with UTF-16's
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)
# Normalising takes quadratic time on a long run of accents, so it goes piece by piece.
# A piece ends with a line or, in a very long line, after the accents and Hangul jamo of
# a character.
_PIECE = re.compile(r"(?s).{1,100}[^\n]{0,300}[\u0300-\u036f\u1160-\u11ff]{0,30}")


def decode(source: Source, limits: Limits = DEFAULT_LIMITS) -> tuple[str, list[Note]]:
    """The text in NFC with LF line ends, and a note if its encoding was a guess."""
    limits.require_size(len(source))
    text, notes = (source, []) if isinstance(source, str) else _characters(source)
    text = _with_lf(text)
    if text.count("\n", 0, -1) >= limits.lines:
        raise InputError("too_many_lines", limit=limits.lines)
    return _in_nfc(text.removeprefix("\ufeff")), notes


def each_line(text: str) -> Iterator[str]:
    """One at a time: a list of them can take several times the text's memory."""
    return (match[0].removesuffix("\n") for match in _LINE.finditer(text))


def utf8(text: str) -> bytes:
    return text.encode(errors="surrogatepass")


def _in_nfc(text: str) -> str:
    if unicodedata.is_normalized("NFC", text):
        return text
    return _PIECE.sub(lambda piece: unicodedata.normalize("NFC", piece[0]), text)


def _characters(data: bytes) -> tuple[str, list[Note]]:
    for kind, signature in _NOT_TEXT.items():
        if re.match(signature, data, re.DOTALL):
            raise InputError(kind)
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            if encoding == "utf-16" and len(data) % 2 and data.endswith(b"\x1a"):
                # `copy` adds its Ctrl-Z as one byte.
                return _strictly(data[:-1], encoding) + "\x1a", []
            return _strictly(data, encoding), []
    if b"\0" in data[:4] or b"\0\0" in data[:1024]:
        raise InputError("binary")
    try:
        return _strictly(data, "utf-8"), []
    except InputError as as_utf8:
        try:
            return _strictly(data, "cp949"), [Note("cp949")]
        except InputError as as_cp949:
            # The encoding that got further is the likelier one.
            raise max(as_utf8, as_cp949, key=lambda error: error.line or 0) from None


def _strictly(data: bytes, encoding: str) -> str:
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        before = _with_lf(data[: error.start].decode(encoding, "replace"))
    raise InputError("encoding", before.count("\n") + 1)


def _with_lf(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text
