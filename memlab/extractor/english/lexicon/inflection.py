"""English verbs, and which forms each spelling can be."""

from memlab.extractor.english.lexicon import lines_of, listed

BASE, THIRD, PAST, PARTICIPLE, GERUND = 1, 2, 4, 8, 16

_ROWS = {row[1]: row for row in map(str.split, lines_of("verbs.txt"))}
# Seldom a noun, so that they need no help from their neighbours to be taken for verbs.
VERBS = frozenset(lemma for lemma, row in _ROWS.items() if row[0] == "verb")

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


def _forms() -> dict[str, tuple[int, str]]:
    forms: dict[str, tuple[int, str]] = {}
    for mostly, lemma, *columns in _ROWS.values():
        for form, spellings in zip((BASE, THIRD, PAST, PARTICIPLE, GERUND), (lemma, *columns), strict=True):
            for spelling in spellings.split("/") if mostly != "noun" or form > THIRD else ():
                known = forms.get(spelling)
                forms[spelling] = (known[0] | form, known[1]) if known else (form, lemma)
    return forms


_FORMS = _forms()


def inflection_of(word: str) -> tuple[int, str]:
    """The verb forms that `word` can be, as flags, and its lemma. An unknown word is judged by its ending."""
    forms, lemma = _FORMS.get(word, (0, word))
    if not forms & BASE and (word in NOT_PAST or word in NOT_GERUNDS):
        return 0, word
    if not forms and word.endswith("ed") and len(word) > 3:
        return PAST | PARTICIPLE, word[:-2]
    if not forms and word.endswith("ing") and len(word) > 4:
        return GERUND, word[:-3]
    return forms, lemma


def past_forms(lemma: str) -> set[str]:
    """Its past tenses and participles."""
    if lemma not in _ROWS:
        return {f"{lemma.removesuffix('e')}ed"}
    return set("/".join(_ROWS[lemma][3:5]).split("/"))
