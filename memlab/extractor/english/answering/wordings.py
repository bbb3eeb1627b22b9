"""Wordings that say whether something was done, or that a value has changed, as a telling's `line` has them."""

import re


def any_of(wordings: str) -> re.Pattern[str]:
    """Of patterns with commas between."""
    return re.compile(r"\b(?:" + "|".join(re.split(r",\s+", wordings)) + r")\b")


NOT_DONE = any_of(r"""not(?! (?:believe|bad|only|even kidding|stop)), never(?! again), ^no(?! more), skip\w*, missed,
    miss(?= (?:the|my|a|an)\b), bail\w*, ducked, (?<!the )(?:postpon|reschedul)\w+,
    cancel\w*(?!.* (?:membership|subscription|account|contract|policy|plan)\b), call\w*(?: \w+)? off,
    rained (?:off|out), (?:almost|nearly)(?= \w+ed\b| (?:got|had|went|bought|fell|lost|quit|did|ran|left|took)\b),
    ^(?:almost|nearly) (?!\w+ (?:year|month|week|day)s?), meant to, supposed to, fell through,
    forg[oe]t(?= to| about), w(?:as|ere) (?:going|due|set|about) to, w(?:as|ere) to (?:have|come|go|be|visit),
    dropped the .*(?:trip|plan|visit|idea), (?:scheduled|planned|booked) for .+ w(?:as|ere) \w+ed,
    abandoned(?!.* (?:for|of) ), gave up (?:on|of), withdr\w+, chickened, (?:pull|back)\w* out of, decided against,
    turned(?: \w+)? down, declined, (?:is|'s|are) off$, shelved, tried to, (?:should|would|could) have,
    had (?:planned|hoped|intended), pushed back, put(?: \w+){0,2} off, false alarm, forecast, predicted,
    without me, slept (?:through|in), overslept, sat (?:out|it out), flaked, lined up,
    w(?:as|ere) going \w+ing, to (?:look|search|hunt) for""")
ALL_BUT = any_of(r"(?:nearly|almost) (?:miss\w*|skip\w*|forg\w+|cancel\w*|did not)")
# After "but", these undo what came before: "drove to the pool but it was shut".
IN_VAIN = any_of(r"""(?:was|were) (?:closed|shut|full|sold out), turned (?:back|around|me away|us away), bailed,
    sent (?:me|us) (?:home|back|away), (?:only|just) watch\w*, stayed (?:home|in|put), gave (?:them|it|mine),
    cancel\w*, called off, withdr\w+, chickened, not (?:go|make it|play|run|swim|get in|buy|take part|happen),
    (?:pull|back)ed out, changed my mind, sa(?:y|id) no, none came, only as, missed it,
    not (?:attend|come|show|turn up), never (?:appeared|came|showed|turned up|went|got there)""")
INTENDED = any_of(r"""want\w*, hop(?:e|es|ed|ing), plan(?:s|ned|ning), plan (?:to|on), think\w* (?:about|of), might,
    consider\w*, maybe, should, would, wish\w*, need\w* to, dream\w*, looking (?:at|for|into|forward), tempted, will,
    shall, intend\w*, (?:am|is|are|'s|^) ?going to (?!the|a\b|my), keen to, toying, talking about, someday, one day, if,
    must, ought, ^let (?:them|him|her|it|us), fixing to, may (?:be|go|get|have|try|do), imagined, pretend\w*, invited,
    (?:am|is|are|'s) booked, saving (?:up )?for, (?:goal|target|aim) is, trying to, tomorrow, tmrw?, mean to,
    (?:i am|we are) to""")
DREAMT = any_of("dreamt, dreamed, had a (?:dream|nightmare)")
ASKS = any_of(r"^(?:how|what|where|which|why|who|when)\b.*? (?:do|does|can|should|is|are) \w+, ^(?:can|could) you")
NAMES = any_of(r"named, call(?:ed|ing)? (?:him|her|it), name (?:is|'s), (?:is|'s|an? \w+) called")
BARE_WEEKDAY = any_of("(?<!next )(?<!this )(?:mon|tues|wednes|thurs|fri|satur|sun)day")

NEWS = any_of(r"""now, new, these days, currently, presently, rn, atm, at the moment, from (?:today|this|now), as of,
    instead, henceforth, (?:up|down|ris(?:en|es)|rose|dropped|fell|fallen|jumped|cut) to \W*\d\S*, upped, raised,
    (?:am|is|are|^) ?back (?:to|on|with), for good, bumped, increased, reduced, lowered, doubled, promoted,
    prescribed, dyed, (?:put|has|have|started) (?:me|us|him|her) on, (?:been|was) made, elected, appointed,
    since \w+day, in favou?r of, assigned, (?:went|gone) with, (?:went|gone|turned) (?:veg\w+|keto|paleo|pesc\w+),
    signed (?:up )?with, in (?:his|her|its) place""")
GONE = any_of(r"""no more, no longer, any ?more, done with, enough of, (?:gone|went) off, used to, good ?bye, bye, rip,
    dead, is history, mov(?:ed|ing) (?:away|on), (?:has|'s) gone, gone back, t(?:ook|aken)(?: \w+)? off, ^over,
    maternity, dropped(?! (?:to|my|it|off|the)), on leave, sick of, outgr\w+, lapsed?, (?<!his )(?<!her )(?<!an )old,
    former, ex, previous, so long, farewell, aside$, ^off, out of (?=the|my), turned in, surrendered, out$""")
# Said of the value itself: "Dr. Roy has retired", "the Fiat is sold".
DEPARTS = any_of(r"""left, leav\w+, retir\w+, resign\w+, quit, mov(?:ed|ing), gone, went, died, dead, passed, sacked,
    transferred, fired, let go, out, over, done, finished, ended, clos\w+, shut, sold, stolen, scrapped, written off,
    history, no more, no longer, broke, gave up, stepped, promoted, expired, graduated, bust, discontinued, packed,
    last (?:day|shift|session), (?:is|'s) off, dropped (?:me|us), and i (?:broke|split),
    returned to, vacated, folded, disbanded""")
TRADED = any_of(r"(?:left|ditched|dropped|abandoned|quit|gave up|given up|exchanged) .+ (?:for|in favou?r of) \w+")
# What follows these is the value that came.
TAKING_UP = re.compile(
    r"\b(?:(?:mov|switch|chang|swapp|trad|replac|transferr|port|abandon|ditch|promot|upgrad)ed\b.* (?:to|for|with|by)"
    r"|favou?r of|(?:am|are|is|and|me|us|now) (?:on|with|in|at)"
    r"|joined|hired|employed|(?:and|been|was) (?:given|taken)|(?:went|over) to|now is|assigned to)"
    r"(?: (?:an?|the|my|our|new|dr|mrs?|ms))*$"
)
# What follows these is the value that was replaced.
REPLACING = any_of(r"""since, succeeded, instead of, in place of, rather than, not, from, to replace, replac(?:es|ing),
    than, (?:swapped|traded|replaced|ditched|dropped|left|exchanged|abandoned)(?= .* (?:for|with|favou?r)\b)""")
