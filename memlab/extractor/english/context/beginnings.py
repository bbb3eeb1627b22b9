"""Whether a plan starts something that lasts, as "joins Acme in March" does, or is for one occasion."""

from collections.abc import Sequence

from memlab.extractor.english.lexicon import listed
from memlab.extractor.english.syntax.clauses import TIME, Clause
from memlab.extractor.english.syntax.tokens import Word

# A wrong entry only leaves a plan without an end, where a missing one would end a job on its first day.
_BEGINNING = listed("""start begin commence join move relocate emigrate transfer switch migrate upgrade become turn
retire resign quit graduate marry wed adopt buy hire promote appoint enrol enroll resume open reopen launch change
rise increase raise drop replace effective onward onwards separate divorce""")
_PHRASAL = {"take": {"over", "effect"}, "go": {"live", "back"}, "come": {"into"}, "step": {"down"}, "kick": {"in"}}
_NEW_THINGS = listed("job role position home house flat apartment address school")


def begins_a_state(words: Sequence[Word], clause: Clause) -> bool:
    for at in range(clause.first, clause.stop):
        word, after = words[at], words[at + 1]
        if word.lemma in _BEGINNING or word.norm in _BEGINNING:
            # "The meeting has moved to Friday" only gives an occasion a new time.
            if not (word.lemma in ("move", "change", "switch") and _names_a_new_time(words, at, clause)):
                return True
        elif after.norm in _PHRASAL.get(word.lemma, ()) or (word.norm == "new" and after.norm in _NEW_THINGS):
            return True
    return False


def _names_a_new_time(words: Sequence[Word], at: int, clause: Clause) -> bool:
    rest = words[at + 1 : clause.stop]
    is_done = words[at].norm.endswith("ed")
    return is_done and any(word is TIME for word in rest)
