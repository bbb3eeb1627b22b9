"""English verbs, and which forms each spelling can be."""

from memlab.extractor.english.lexicon import lines_of, listed

BASE, THIRD, PAST, PARTICIPLE, GERUND = 1, 2, 4, 8, 16

_CELLS = " ".join(lines_of("verbs.txt")).split()
_MOSTLY, _LEMMAS, *_INFLECTED = (_CELLS[column::6] for column in range(6))
# Seldom a noun, so that they need no help from their neighbours to be taken for verbs.
VERBS = frozenset(lemma for mostly, lemma in zip(_MOSTLY, _LEMMAS, strict=True) if mostly == "verb")

NOT_PAST = listed("""bed red shed speed seed weed feed need indeed hundred sacred naked wicked fred ted ned ahmed
mohammed mohamed jared alfred breed bleed proceed succeed exceed greed embed""")
NOT_GERUNDS = listed("""thing things something anything nothing everything morning evening spring string king ring sing
bring wing swing sting during ceiling sibling darling wedding pudding beijing ping""")
# More often an adjective than a past tense, when no subject stands before it.
ADJECTIVAL = listed("""tired excited interested bored scared worried pleased surprised stressed exhausted based located
related concerned disappointed confused involved supposed married advanced limited united detailed experienced skilled
talented dedicated complicated crowded attached enclosed stoked pumped thrilled blessed aged retired ground bit""")
# Nouns whose verb a stemmer cannot find.
VERB_OF_NOUN = {"birth": "bear", "death": "die", "sale": "sell", "loss": "lose", "flight": "fly", "marriage": "marry"}
VERB_OF_NOUN |= {"wedding": "marry", "decision": "decide", "admission": "admit", "submission": "submit"}
VERB_OF_NOUN |= {"theft": "steal", "failure": "fail", "departure": "depart", "closure": "close", "merger": "merge"}
VERB_OF_NOUN |= {"recovery": "recover", "delivery": "deliver", "injury": "injure", "breakup": "break", "robbery": "rob"}
VERB_OF_NOUN |= {"acquisition": "acquire", "application": "apply", "burglary": "burgle", "redundancy": "redundant"}
VERB_OF_NOUN |= {"layoff": "lay", "arrival": "arrive", "removal": "remove", "renewal": "renew", "dismissal": "dismiss"}


def _rows_by_spelling(column: list[str]) -> dict[str, int]:
    """The first row that has each. A cell may list several, with slashes between."""
    rows = dict(zip(reversed(column), reversed(range(len(column))), strict=True))
    for cell in [cell for cell in rows if "/" in cell]:
        row = rows.pop(cell)
        rows.update({spelling: min(row, rows.get(spelling, row)) for spelling in cell.split("/")})
    return rows


_ROWS = dict(zip((BASE, THIRD, PAST, PARTICIPLE, GERUND), map(_rows_by_spelling, (_LEMMAS, *_INFLECTED)), strict=True))
_SPELLINGS = set[str]().union(*_ROWS.values())


def _listed_forms(word: str) -> tuple[int, str]:
    forms, first = 0, len(_LEMMAS)
    for form, rows in _ROWS.items():
        if word in rows and (form > THIRD or _MOSTLY[rows[word]] != "noun"):
            forms, first = forms | form, min(first, rows[word])
    return forms, _LEMMAS[first] if forms else word


def inflection_of(word: str) -> tuple[int, str]:
    """The verb forms that `word` can be, as flags, and its lemma. An unknown word is judged by its ending."""
    forms, lemma = _listed_forms(word) if word in _SPELLINGS else (0, word)
    if not forms & BASE and (word in NOT_PAST or word in NOT_GERUNDS):
        return 0, word
    if not forms and word.endswith("ed") and len(word) > 3:
        return PAST | PARTICIPLE, word[:-2]
    if not forms and word.endswith("ing") and len(word) > 4:
        return GERUND, word[:-3]
    return forms, lemma


def past_forms(lemma: str) -> set[str]:
    """Its past tenses and participles."""
    if (row := _ROWS[BASE].get(lemma)) is None:
        return {f"{lemma.removesuffix('e')}ed"}
    return {*_INFLECTED[1][row].split("/"), *_INFLECTED[2][row].split("/")}
