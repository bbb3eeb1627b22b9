"""A clause's words as statements need them, and the verbs that notes leave out or that the parser does not take."""

from collections.abc import Sequence
from itertools import takewhile

from msgspec.structs import replace

from memlab.extractor.english.lexicon import listed
from memlab.extractor.english.lexicon.function_words import ADJECTIVE, CONTENT, DETERMINER, NUMBER
from memlab.extractor.english.lexicon.inflection import GERUND, THIRD
from memlab.extractor.english.lexicon.kinds import OCCUPATIONS, RIVALS, ROLES
from memlab.extractor.english.syntax.clauses import TIME, Clause
from memlab.extractor.english.syntax.parsing import Sentence
from memlab.extractor.english.syntax.tokens import Word, tokenize

TELLING = (CONTENT, NUMBER, ADJECTIVE)

_MEANING_TO = listed("plan need remember reminder")
TO_DO = _MEANING_TO | listed("todo to task action next fixme pending goal")
_LONGEST_LABEL = 3
LABELS = ROLES | listed(f"{' '.join(RIVALS)} boss rent salary timezone port timeout issue bug blocker")
_DESCRIBING = OCCUPATIONS | listed(f"allergic fan member single friends fluent {RIVALS['diet']}")


def words_of(sentence: Sentence, clause: Clause, starts: Sequence[int], text: str) -> tuple[list[Word], list[int]]:
    """With quoted words restored and compounds made one word; and the index of each in the sentence."""
    plain, words, places = sentence.plain, list[Word](), list[int]()
    for index in range(clause.first, clause.stop):
        word = plain[index]
        is_attached = bool(words) and word is not TIME and words[-1].width == len(words[-1].text) > 0
        if word.text[:3] == "xxx":
            quoted = _quoted(text[starts[index] : starts[index] + len(word.text)])
            words += quoted
            places += [index] * len(quoted)
        elif (
            is_attached and word.text == "s" and words[-1].norm == "it" and index != (clause.verb and clause.verb.first)
        ):
            words[-1] = replace(words[-1], norm="its", kind=DETERMINER)
        elif word.text == "&" and words and words[-1].capital and plain[index + 1].capital:
            continue  # "Marks & Spencer" is one name
        elif is_attached and word.kind == NUMBER and words[-1].text.isalpha():
            words[-1] = _as_one(words[-1], word)
        elif is_attached and len(words) > 1 and _is_a_compound(words[-2], words[-1], word):
            words[-2:], places[-2:] = [_as_one(_as_one(*words[-2:]), word)], places[-2:-1]
        else:
            words.append(word)
            places.append(index)
    return words, places


def _is_a_compound(first: Word, mark: Word, last: Word) -> bool:
    """As "gorilla/mux" and "on-call" are. The parts of "two-bedroom" can stand for themselves."""
    is_joined = (
        mark.text in ("/", "-") and first.width == len(first.text) and first.text.isalpha() and last.text.isalpha()
    )
    return is_joined and (
        mark.text == "/" or first.kind not in TELLING or last.kind not in TELLING or last.norm == "handed"
    )


def _as_one(first: Word, last: Word) -> Word:
    text = first.text + last.text
    return replace(
        first,
        text=text,
        norm=text.lower(),
        lemma=text.lower(),
        kind=CONTENT,
        forms=0,
        width=len(first.text) + last.width,
    )


def _quoted(shown: str) -> list[Word]:
    """Its telling words. Code is a name."""
    words = [word for word in tokenize(shown.strip("`\"“”'‘’~.,")) if word.kind in TELLING][:8]
    return [replace(word, text=word.text.upper(), capital=True) for word in words] if shown[0] == "`" else words


def whole_clause(sentence: Sentence, index: int) -> Clause:
    """With the next one, where that was cut off a noun ("a guy named Felix") or a label ("Manager: Priya")."""
    clause, words = sentence.clauses[index], sentence.plain
    for after in sentence.clauses[index + 1 : index + 2]:
        verb = after.verb
        is_named = verb and verb.first == verb.head and words[verb.head].norm in ("named", "called")
        if verb and is_named and words[after.first].kind in (DETERMINER, CONTENT) and words[verb.head + 1].capital:
            return Clause(clause.first, after.stop, clause.verb)
        if index == 0 and clause.verb is None and words[after.first].norm == ":" and words[0].norm not in TO_DO:
            return Clause(clause.first, after.stop, None)
    return clause


def is_a_subject_in_ing(sentence: Sentence, clause: Clause) -> bool:
    """The parser takes the first word of "Staging runs on port 8080" for a clause."""
    first, second = sentence.plain[:2]
    return clause.stop == 1 and len(sentence.clauses) > 1 and bool(first.forms & GERUND and second.forms & THIRD)


def order_in(norms: Sequence[str]) -> int | None:
    """Where the verb stands in a note that has the form of an order: "TODO: backfill", "Plan to sell", "Use uv"."""
    if norms[0] in TO_DO and (marks := [at for at in (1, 2, 3) if norms[at] in (":", "to")]):
        return marks[0] + 1 if norms[marks[0]] == ":" or (marks[0] == 1 and norms[0] in _MEANING_TO) else None
    first = int(norms[0] in ("always", "please"))
    return first if norms[first] == "use" else None


def unknown_verb(words: Sequence[Word]) -> int:
    """Where a verb that the lexicon lacks must stand, as in "the flag gates the screen". Zero where none does."""
    for index in range(1, len(words) - 2):
        before, word, after = words[index - 1 : index + 2]
        is_placed = before.norm in ("now", "user") or (before.kind == CONTENT and after.kind == DETERMINER)
        if word.kind == CONTENT and word.text.islower() and word.norm.endswith("s") and is_placed:
            return index
    return 0


def opens_with_an_unknown_verb(words: Sequence[Word]) -> bool:
    """As "Freelances as a subtitler" and "Homeschools the twins" do."""
    is_followed = len(words) > 2 and (words[1].kind == DETERMINER or words[1].norm in ("as", "daily"))
    return is_followed and words[0].kind == CONTENT and words[0].text.istitle() and words[0].norm.endswith("s")


def label_in(words: Sequence[Word]) -> int:
    """Where the colon of "Manager: Priya" stands, which does for "is". Zero where there is none."""
    at = next((at for at, word in enumerate(words[: min(_LONGEST_LABEL + 1, len(words) - 1)]) if word.norm == ":"), 0)
    return at if at and words[at - 1].norm in LABELS else 0


def describes_someone(words: Sequence[Word]) -> bool:
    """As a fragment does that has dropped its "is": "Software engineer at Kite", "Allergic to nuts"."""
    opening = takewhile(lambda word: word.kind in (CONTENT, ADJECTIVE), words[:3])
    return any(word.norm in _DESCRIBING for word in opening)
