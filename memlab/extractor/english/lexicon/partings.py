"""The verbs that cut a tie between a subject and a thing. Each is given with the words that lead to the thing."""

from memlab.extractor.model import Relation

_WORK = Relation.EMPLOYER | Relation.TITLE
_PLACE = _WORK | Relation.BELONGS | Relation.SCHOOL
_HAVING = Relation.OWNS | Relation.USES
_SERVICE = _HAVING | Relation.BELONGS | Relation.DOES
_HABIT = Relation.DOES | Relation.USES | Relation.BELONGS | Relation.INTENDS | Relation.IS

# The subject does it: "I left Northwind".
PARTINGS = {
    "leave": _PLACE | Relation.PARTNER,
    "jack in, quit, quit at, quit from, pack in, give up, give up on, walk away from": _PLACE | _HABIT,
    "resign, resign from, step down from, stand down from": _PLACE,
    "retire, retire from, step back from, step away from": _PLACE,
    "resign as, step down as, stand down as, retire as": _PLACE | Relation.IS,
    "graduate, graduate from, drop out, drop out of, transfer from, transfer out of": Relation.SCHOOL
    | Relation.INTENDS,
    "drop out of, withdraw from, pull out of, back out of, bow out of": Relation.BELONGS
    | Relation.SCHOOL
    | Relation.INTENDS,
    "move out, move out of, move away from, move from, relocate from, vacate": Relation.HOME,
    "sell, sell off, give away, get rid of, part with, trade in, donate, rehome, scrap, recycle, surrender": _HAVING,
    "throw out, throw away, shave off, total, write off, hand back, hand in, give back, return, pawn": _HAVING,
    "cancel, terminate, unsubscribe from, discontinue, deactivate, delete, uninstall": _SERVICE,
    "close, close down, shut": _SERVICE,
    "ditch, drop, dump, decommission, remove, rip out, phase out, shut down, sunset, disable, turn off": _SERVICE,
    "take down, disconnect, wipe, cash out, get out of": _SERVICE,
    "come off, taper off, wean off, get off, move off, migrate off, switch off of, tear down": _SERVICE,
    "put down, bury": Relation.OWNS,
    "retire": _HAVING,
    "fire": Relation.ATTRIBUTE | Relation.OWNS,
    "stop, cut out, kick, abandon, swear off, eliminate": _HABIT,
    "break up, break up with, split up, split up with, split from, split with": Relation.PARTNER,
    "separate, separate from, divorce, divorce from, dump, part ways with": Relation.PARTNER,
    "finish, complete, finish up": Relation.INTENDS | Relation.BELONGS | Relation.SCHOOL,
    "wrap up, finalize, finalise, get through, get done with": Relation.INTENDS,
    "cancel, call off, abandon, scrap, shelve, drop, give up on, decide against, ditch, bail on": Relation.INTENDS,
    "pay off, pay back, clear, repay, recover from, get over, shake off, beat, outgrow, overcome": Relation.SUFFERS,
    "fix, resolve, solve, patch, repair, sort out, cure": Relation.SUFFERS,
    "go off": Relation.USES | Relation.DOES,
    "go off, tire of, grow out of, fall out of": Relation.LIKES,
    "get back from, come back from, return from": Relation.VISITS | Relation.INTENDS,
}
# It is done to the subject: "I was laid off from Northwind".
DISMISSALS = {
    "lay off, lay off from, lay off by, lay off at, fire, fire from, fire by, sack, sack from, sack by": _WORK,
    "dismiss from, dismiss by, terminate from": _WORK,
    "discharge from, cut from, kick off, kick out of, expel from, drop from": _PLACE,
    "take off, wean off": _SERVICE,
    "dump by, divorce from": Relation.PARTNER,
    "evict, evict from": Relation.HOME,
    "cure of, clear of": Relation.SUFFERS,
}
# The thing is the subject: "my subscription lapsed".
ENDINGS_OF_THINGS = {
    "die, pass away, pass": _HAVING,
    "lapse, expire, run out": _SERVICE,
    "end, finish, wrap up, conclude": _PLACE | _SERVICE | Relation.INTENDS,
    "sell, come off, come out, burn down": _HAVING,
    "close, close down, shut down, fold, disband, dissolve, go under, fizzle out, split up, break up": _PLACE
    | _SERVICE,
    "heal, clear up, go away, resolve, subside, disappear": Relation.SUFFERS,
    "fall through, ship, launch, complete": Relation.INTENDS,
}
# It is done to the thing: "the bike was stolen".
DONE_TO_THINGS = {
    "steal, total, write off, rehome, put down, euthanise, euthanize": _HAVING,
    "repossess, take off, take out, take away": _HAVING,
    "deprecate, retire": _SERVICE,
    "merge, ship, do, postpone, approve, grant, publish, sign off": Relation.INTENDS,
    "lift, revoke, rescind, repeal, revert, roll back": _SERVICE,
}
