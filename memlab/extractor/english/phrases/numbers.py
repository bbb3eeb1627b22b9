"""Numbers and ordinals, in digits and in words."""

from memlab.extractor.engine.grammar import Rules

RULES = Rules()
digits, rule, words = RULES.digits, RULES.rule, RULES.words

_ONES = "one two three four five six seven eight nine"
_TEENS = "ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen"
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_ORDINALS = """first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth
    fifteenth sixteenth seventeenth eighteenth nineteenth twentieth"""

words("ones", {word: value for value, word in enumerate(_ONES.split(), 1)})
words("tens", {word: value * 10 for value, word in enumerate(_TENS.split(), 2)})
words("spelled", {word: value for value, word in enumerate(_TEENS.split(), 10)})
words("ordinal", {word: value for value, word in enumerate(_ORDINALS.split(), 1)} | {"thirtieth": 30})


@digits("figure", "1", "12", "100", "2020")
def figure(token: str) -> int | None:
    return int(token) if token.isdigit() and len(token) <= 4 else None


@digits("ordinal", "1st", "2nd", "3rd", "4th")
def ordinal_figure(token: str) -> int | None:
    return figure(token[:-2]) if token.endswith(("st", "nd", "rd", "th")) else None


@rule("spelled", "<ones>|<tens>")
@rule("number", "<figure>|<spelled>")
def itself(value: int) -> int:
    return value


@rule("spelled", "<tens> -? <ones>")
@rule("ordinal", "<tens> -? <ordinal>")
def compound(tens: int, ones: int) -> int | None:
    return tens + ones if ones < 10 else None


@rule("number", "<spelled> hundred", "a hundred")
def hundreds(count: int = 1) -> int:
    return count * 100
