"""The filter that spares most text from being tokenized: where can a time phrase, or a sign of an ending, be?"""

from itertools import product

from memlab.extractor.engine.search import Search
from memlab.extractor.english.lexicon import listed
from memlab.extractor.english.phrases.grammar import GRAMMAR

_NUMBERS = GRAMMAR.spellings("ones", "tens", "spelled")
_ORDINALS = GRAMMAR.spellings("ordinal")
_BOUNDS = listed("by from through thru starting beginning effective of to pre post")
_PICKS = listed("this last lst next nxt past coming upcoming following previous prev preceding prior that same other")
_PLACINGS = _BOUNDS | listed("in on at during over for throughout around about all early late mid start end")
_COUNTS = _NUMBERS | listed("a an half couple coupla few several dozen whole full long straight short calendar more")

# Common in other senses, so that each counts only after one of the words beside it.
_AFTER_CERTAIN_WORDS = {
    listed("day night nite morning morn afternoon arvo evening eve lunch lunchtime"): _PICKS,
    listed("day night fortnight hour hr minute min second sec quarter qtr"): listed("in for within another been"),
    listed("spring summer autumn fall winter"): _PICKS | _PLACINGS | {f"{word} the" for word in _PLACINGS},
    listed("hour quarter qtr"): _PICKS | _ORDINALS | _COUNTS | {"the", "current", "fiscal", "post", "by", "at"},
    listed("day minute min second sec"): {f"{word} a" for word in ("in", "for", "within", "been", "x")},
    listed("day"): listed("all business working one very"),
    listed("while"): {"for a", "in a", "been a", "a"},
    listed("long"): {"for a", "in a", "been a"},
    listed("am pm a p"): _NUMBERS | {"this"},
    frozenset(_NUMBERS): listed("at by around past to half quarter from between"),
    frozenset(_ORDINALS): {f"{word} the" for word in (*_BOUNDS, "on", "for", "is", "s", "was", "between")},
    listed("may"): _PICKS | _PLACINGS | _ORDINALS | _NUMBERS | listed("the is s was between my our"),
    listed("eighteen nineteen twenty"): listed("in during of circa"),
    listed("now"): {"just", "from"},
    listed("then"): {"by", "from"},
}
_BEFORE_CERTAIN_WORDS = {
    listed("day night morning afternoon evening"): listed("later earlier prior of from back away left to now s"),
    listed("may"): _ORDINALS | _NUMBERS | {"the"},
}
_SELDOM_TIMES = frozenset().union(*_AFTER_CERTAIN_WORDS) - {"a", "p", "am", "pm", "now", "then", "long", "while"}

_ALWAYS = GRAMMAR.spellings("nearby", "tonight", "weekday", "weekend", "month", "unit", "units", "decade_digits")
_ALWAYS |= listed("""since until before after prior ago noon midday midnight overnight lastnight fortnight
    fortnights nights sleeps ages workweek eod cob eob eow eom eoq eoy ytd midweek thousand oclock clock
    christmas xmas nye hogmanay valentine valentines patrick patricks paddy easter mardi juneteenth halloween
    thanksgiving mlk luther groundhog anzac diwali deepavali holi hanukkah chanukah passover hashanah kippur eid""")
_ALWAYS = (_ALWAYS - _SELDOM_TIMES) | {"fortnight"}
_NAMED_DAYS = listed("""mother mothers father fathers president presidents canada australia memorial independence labor
    labour columbus veterans boxing""")
_SPELLINGS = (
    "ahead of",
    "til",
    "till",
    "untill",
    "b4",
    "end of business",
    "end of day",
    "close of",
    "rest of the",
    "in the morning",
)
_ENDINGS = ("used to", "use to", "useta", "no longer", "any longer", "anymore", "any more", "former", "formerly")
_ENDINGS_OF_THE_PAST = ("previously", "once", "ex")

CUE_WORDS = frozenset(
    _ALWAYS
    | _SELDOM_TIMES
    | _NAMED_DAYS
    | GRAMMAR.spellings("plural")
    | {"now", "then", "while", "long", "close", "end", "ahead", "am", "pm"}
)


def _patterns() -> set[str]:
    found = {*_ALWAYS, *_SPELLINGS, *_ENDINGS, *_ENDINGS_OF_THE_PAST}
    found.update(f"{name} {rest}" for name in _NAMED_DAYS for rest in ("day", "s day"))
    for words, before in _AFTER_CERTAIN_WORDS.items():
        found.update(map(" ".join, product(before, words)))
    for words, after in _BEFORE_CERTAIN_WORDS.items():
        found.update(map(" ".join, product(words, after)))
    found.update(f"{day}s" for day in (*GRAMMAR.spellings("nearby", "tonight", "weekday"), "last night"))
    days = GRAMMAR.spellings("nearby", "tonight", "weekday", "weekend") - {"wed", "sat", "sun", "mon"}
    drawn_out = {f" {word}{word[-1]}" for word in days}
    # A wrapped line or a mark of emphasis may put more between a word and the one before it.
    found.update(f"  {word}" for word in _SELDOM_TIMES)
    return {f" {spaced} " for pattern in found for spaced in (pattern, pattern.replace(" ", "  "))} | drawn_out | {"0"}


_CUES = Search(_patterns())
cues_in, cues_by_text = _CUES.in_text, _CUES.by_text
