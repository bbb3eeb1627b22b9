"""What follows a header: the speaker and their words, or WhatsApp's own notice or placeholder."""

import re
from functools import lru_cache

from memlab.sources.logs.formats.whatsapp.headers import INVISIBLE, MARK

_ODD_SPACE = re.compile(":[\xa0\u202f]")
_QUOTES = re.compile('["“”„«»「」]')
_NAME_CLEANING = str.maketrans("\xa0\u202f\u2011", "  -", INVISIBLE)
_ATTACHED = re.compile(
    r"\A(?:<[^<>\n]*>|[^\n]*\.\w{2,4} \(\w+ (?:attached|adjunto|joint|angehängt|anexado|allegato)\))(?:\n|\Z)"
)
_TRAILING = re.compile(
    r"\u200e(?:<[^<>\n]*>|[^\n\u200e]{1,20} omitted)\Z|<[^<>\n]*(?:edit|bearbeitet|modifi|bewerkt)[^<>\n]*>\Z"
)
_PLACEHOLDER = re.compile(r"\u200e(?:<[^<>\n]*>|[^\W\d]+(?: [^\W\d]+){1,3})\Z")
_DOCUMENT = re.compile(r"[^\n]*\.\w{2,4}(?: • [^\n]*)?")
_NOTICE = re.compile(
    r"(?:this message was deleted|you deleted this message|waiting for this message[^\n]*"
    r"|null|POLL:\n(?s:.*)\nOPTION: .*"
    r"|missed (?:group )?(?:voice|video) call|live location shared|location: https://\S+"
    r"|se eliminó este mensaje|eliminaste este mensaje|este mensaje fue eliminado|mensagem apagada"
    r"|diese nachricht wurde gelöscht|du hast diese nachricht gelöscht|ce message a été supprimé"
    r"|vous avez supprimé ce message|questo messaggio è stato eliminato|hai eliminato questo messaggio"
    r"|esta mensagem foi apagada|você apagou esta mensagem|dit bericht is verwijderd)\.?",
    re.IGNORECASE,
)


def speaker_and_text(body: str) -> tuple[str | None, str]:
    name, colon, text = body.partition(": ")
    if not colon or ":" in name:
        name, colon, text = _ODD_SPACE.sub(": ", body, 1).partition(": ")
    return _speaker(name) if colon else None, text


@lru_cache(maxsize=4096)
def _speaker(name: str) -> str | None:
    """None for a notice whose colon is inside a quoted group name."""
    if "\n" in name or len(_QUOTES.findall(name)) % 2:
        return None
    return name.translate(_NAME_CLEANING).removeprefix("~").strip()


def is_notice(text: str) -> bool:
    """iOS starts its own words with a direction mark, and also a message that opens with a mention."""
    return (text.startswith(MARK) and text[1:2] != "@") or _NOTICE.fullmatch(text.strip()) is not None


def without_placeholders(text: str, has_attachment: bool) -> str:
    """A caption stays; the mark of an edit or an attachment goes, in whatever language."""
    text = text.removeprefix(MARK)
    if has_attachment and (found := _PLACEHOLDER.search(text)):
        caption = text[: found.start()].rstrip()
        return "" if _DOCUMENT.fullmatch(caption) else caption
    if text.endswith((">", "omitted")) and (found := _TRAILING.search(text)):
        text = text[: found.start()].rstrip()
        if re.search("attached:|document omitted", found[0]) and _DOCUMENT.fullmatch(text):
            return ""
    return _ATTACHED.sub("", text) if text.startswith("<") or " (" in text else text
