"""Finds the main statement of a text: the first clause of its first sentence, after any label."""

import re

from memlab.extractor.english.lexicon import function_words as kinds
from memlab.extractor.english.lexicon import listed
from memlab.extractor.english.syntax.spots import Spot
from memlab.extractor.english.syntax.tokens import Word
from memlab.extractor.model import Tense

TELLING = listed("say mention share reveal explain recall recount indicate state note report announce confirm write")

# A longer text makes several points, and its first sentence need not be the main one.
_MOST_SENTENCES = 4
_LONGEST_PREAMBLE = 120
_LONGEST_LABEL = 10
_WORDS_OF_A_NAME = 3
_STILL = listed("now still already no longer")
# What may stand before the first sentence: markup, a heading or a tag in brackets, and a word such as "Note."
_PREAMBLE = re.compile(r"(?:#+ [^\n]*\n|[\[【][^\]】\n]*[\]】])?[\W\d_]*(?:[xX]\] |\w+[.!:]\W*)?").fullmatch
_OPENS_WITH_A_LINK = re.compile(r"\W{0,4}\[[^\]\n]{1,200}\]\(").match


def is_in_the_first_sentence(at: Spot) -> bool:
    if at.offset > _LONGEST_PREAMBLE or (at.offset and not _PREAMBLE(at.message, 0, at.offset)):
        return False
    if _OPENS_WITH_A_LINK(at.message):
        return False
    return at.message.count(". ", at.offset) + at.message.count("\n", at.offset) < _MOST_SENTENCES


def ends_a_label(word: Word) -> bool:
    return word.norm in (":", "-", "—", "|") and (word.norm != "-" or word.width > 1)


def _after_the_label(at: Spot, stop: int) -> int:
    """Where the statement begins, among the words before `stop`: after a tag in brackets, and one label."""
    tag = next((index + 1 for index in range(min(stop, _LONGEST_LABEL)) if at.norms[index][-1] in "]】"), 0)
    ends = (index + 1 for index in range(tag, min(stop, tag + _LONGEST_LABEL)) if ends_a_label(at.words[index]))
    first = next(ends, tag)
    while first < stop and at.words[first].kind in (kinds.MARK, kinds.FILLER, kinds.COMMA, kinds.BREAK):
        first += 1
    return first


def opens_its_text(at: Spot) -> bool:
    if not is_in_the_first_sentence(at):
        return False
    has_no_verb_before = not any(clause.verb and clause.verb.head < at.first for clause in at.clauses)
    is_a_value = at.first > 0 and at.before.norm == ":" and at.after.kind == kinds.BREAK
    return has_no_verb_before and not is_a_value and _after_the_label(at, at.first) == at.first


def is_in_the_main_clause(at: Spot) -> bool:
    return is_in_the_first_sentence(at) and is_the_main_clause(at, at.index)


def is_the_main_clause(at: Spot, index: int) -> bool:
    """That of "Ann said that she left" is the second."""
    if index >= len(at.clauses) or (verb := at.clauses[index].verb) is None:
        return False
    first = _after_the_label(at, verb.first)
    verbs = [clause.verb for clause in at.clauses[:index] if clause.verb]
    earlier = [each for each in verbs if each.head >= first]
    is_a_tag = first > 0 and at.norms[first - 1][-1] in "]】"
    if len(earlier) < len(verbs) and not (is_a_tag or (first <= _WORDS_OF_A_NAME + 1 and ":" in at.norms[:first])):
        return False  # what looked like a label says something itself
    if verb.tense == Tense.NONE and verb.first > first:
        return False
    if len(earlier) == 1 and at.norms[earlier[0].head + 1 : verb.first] == ("and",):
        return _is_a_subject(at, first, earlier[0].first) and not _runs_on(at, index)
    if earlier:
        if len(earlier) > 1 or earlier[0].lemma not in TELLING or at.clauses[index].first > earlier[0].head + 1:
            return False
        first = earlier[0].head + 1 + (at.norms[earlier[0].head + 1] == "that")
    return _is_a_subject(at, first, verb.first) and not _runs_on(at, index)


def _is_a_subject(at: Spot, first: int, stop: int) -> bool:
    """Not a clause that sets the scene, another statement, or the start of one such as "the dog I saw"."""
    is_after_a_comma = stop - first > 3 and at.norms[stop - 1] == "," and at.stop != stop - 1
    if is_after_a_comma and "," not in at.norms[first : stop - 1]:
        return False
    for index in range(first, stop):
        word = at.words[index]
        if at.first <= index < at.stop:
            continue
        if word.kind in (kinds.SUBORDINATOR, kinds.WH) or word.norm in (";", "...") or ends_a_label(word):
            return False
        follows_a_noun = index > first and index != at.stop and at.words[index - 1].kind == kinds.CONTENT
        if follows_a_noun and (word.kind in (kinds.SUBJECT, kinds.YOU) or word.norm == "that"):
            return False
    return True


def _runs_on(at: Spot, index: int) -> bool:
    """Whether the next verb has no subject but this clause, as in "A cake baked on Friday is stale"."""
    if index + 1 == len(at.clauses) or (verb := (clause := at.clauses[index + 1]).verb) is None:
        return False
    between = [word for word in at.words[max(at.stop, clause.first - 1) : verb.first] if word.norm not in _STILL]
    if verb.tense == Tense.NONE or verb.first < at.stop:
        return False
    if all(word.kind == kinds.COMMA for word in between):
        is_in_passing = at.clauses[index].verb is at.verb and at.subject.kind == kinds.COMMA
        is_a_copula = at.words[verb.first].norm in kinds.BE and not verb.inverted
        return not between or is_in_passing or (is_a_copula and at.verb.tense == Tense.PAST)
    return False
