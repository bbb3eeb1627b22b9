"""English verbs, and which forms each spelling can be."""

from memlab.extractor.english.lexicon import listed

BASE, THIRD, PAST, PARTICIPLE, GERUND = 1, 2, 4, 8, 16

IRREGULAR = """arise/arose/arisen awake/awoke/awoken bear/bore/born beat/beat/beaten become/became/become
begin/began/begun bend/bent bet/bet bite/bit/bitten bleed/bled blow/blew/blown break/broke/broken breed/bred
bring/brought build/built burn/burnt burst/burst buy/bought catch/caught choose/chose/chosen come/came/come cost/cost
creep/crept cut/cut deal/dealt dig/dug do/did/done draw/drew/drawn dream/dreamt drink/drank/drunk drive/drove/driven
eat/ate/eaten fall/fell/fallen feed/fed feel/felt fight/fought find/found flee/fled fly/flew/flown
forbid/forbade/forbidden forget/forgot/forgotten forgive/forgave/forgiven freeze/froze/frozen get/got get/got/gotten
give/gave/given go/went/gone grow/grew/grown hang/hung have/had hear/heard hide/hid/hidden hit/hit hold/held hurt/hurt
keep/kept know/knew/known lay/laid lead/led learn/learnt leave/left lend/lent let/let light/lit lose/lost make/made
mean/meant meet/met overcome/overcame/overcome oversee/oversaw/overseen oversleep/overslept
overtake/overtook/overtaken pay/paid put/put quit/quit read/read rebuild/rebuilt redo/redid/redone repay/repaid
rerun/reran/rerun resend/resent reset/reset rewrite/rewrote/rewritten ride/rode/ridden ring/rang/rung rise/rose/risen
run/ran/run say/said see/saw/seen seek/sought sell/sold send/sent set/set shake/shook/shaken shine/shone shoot/shot
show/showed/shown shrink/shrank/shrunk shut/shut sing/sang/sung sink/sank/sunk sit/sat babysit/babysat sneak/snuck
upset/upset withhold/withheld mislead/misled foresee/foresaw/foreseen retake/retook/retaken resell/resold
outgrow/outgrew/outgrown slay/slew/slain spit/spat forecast/forecast sleep/slept slide/slid speak/spoke/spoken
speed/sped spend/spent spill/spilt spin/spun split/split spread/spread stand/stood steal/stole/stolen stick/stuck
sting/stung strike/struck swear/swore/sworn sweep/swept swim/swam/swum swing/swung take/took/taken teach/taught
tear/tore/torn tell/told think/thought throw/threw/thrown undergo/underwent/undergone understand/understood
undertake/undertook/undertaken uphold/upheld wake/woke/woken wear/wore/worn weep/wept win/won
withdraw/withdrew/withdrawn write/wrote/written"""

# Seldom a noun.
VERBS = listed("""accept accuse achieve acknowledge acquire add adjust admire admit adopt adore advise affect afford
agree allow analyse analyze announce apologise apologize appear apply appoint appreciate approve argue arise arrange
arrive ask assess assign assist assume assure attach attend avoid await bake become begin behave believe belong borrow
breathe bring build buy calculate cancel carry celebrate choose clarify collect combine come commit communicate compare
compete complain complete conclude confirm connect consider consist consult contain continue contribute convince create
decide declare define delete deliver deny depart depend deploy describe deserve destroy determine develop diagnose die
differ disagree disappear discontinue discover discuss dislike donate earn eat emigrate employ enable encourage endorse
engage enjoy enrol enroll ensure enter escalate establish examine exceed exist expand expect expire explain explore
extend fail feel fetch fill find follow forget forgive get give go grab greet grow happen hate hear identify ignore
imagine imply improve include indicate inform inspire insist install intend introduce invest investigate invite involve
join keep kill know learn leave lend let lie listen live lose maintain make manage marry mean meet mention merge migrate
motivate need negotiate notify observe obtain occur operate oppose organise organize owe participate pay perform
persist possess postpone pray predict prefer prepare prescribe pretend prevent proceed promote propose protect prove
provide publish pursue put quit reach read realise realize recall receive recognise recognize recommend recover reduce
refer reflect refuse regret reject relate relax relocate rely remain remember remind remove renew reopen repeat replace
represent require reschedule reside resign resolve respond restore resume retire retry reveal say see seek seem sell
send serve settle sing sit solve speak specialise specialize spend submit subscribe succeed suck suffer suggest suppose
survive swear take teach tell tend thank think threaten tolerate treat try undergo understand unveil urge verify want
warn wear weigh wonder write""")

# Also a noun or an adjective, so that only its neighbours can make it a verb.
NOUNS_TOO = listed("""access act address advance aim answer appeal approach arrest attack attempt ban bear beat benefit
bet bike bill bite blame block blow board boil book boost bother break bump burn call camp care catch cause chair change
charge chase chat check claim clean clear click climb close coach comment commute concern conduct contact control cook
copy cost cough count cover crash cross cry cut cycle damage dance date deal debut decline delay demand design direct
discharge display divorce doubt download draft draw dream dress drink drive drop edit email end escape estimate exchange
exercise experience export express face fall favor favour fear feature feed fight figure file finish fire fit fix flag
flood fly focus force form freeze fund gain garden graduate guarantee guess hand handle hang head help hide hike hire
hit hold hope host hunt hurt import increase issue jog jump kick knit knock lack land last laugh launch lay lead lease
lift like limit link list load lock log look love mail march mark match matter mind miss mix monitor move name note
notice offer open order own pack paint park pass pause phone pick ping place plan plant play point post practice
practise premiere present press print process produce promise protest pull purchase push rain raise rate record refund
register release rent repair reply report request reserve reset respect rest restart result retain return review ride
ring rise risk roll rule run sail save scan schedule score search set shake share shift ship shoot shop show shut sign
ski skip sleep slip smell smile smoke snow sort sound split spread stand start state stay steal step stick stop store
stream strike struggle study supply support surf surprise suspect swap swim switch talk target taste test text throw
touch tour track trade train transfer travel trust turn tutor type update upgrade upload use value view visit volunteer
vote wait wake walk wash waste watch welcome win wish work worry wrap""")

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

    def add(spelling: str, form: int, lemma: str) -> None:
        known, first_lemma = forms.get(spelling, (0, lemma))
        forms[spelling] = (known | form, first_lemma)

    irregular = [entry.split("/") for entry in IRREGULAR.split()]
    for lemma, past, *participle in irregular:
        add(past, PAST, lemma)
        add(participle[0] if participle else past, PARTICIPLE, lemma)
    for lemma in sorted(VERBS | NOUNS_TOO | {entry[0] for entry in irregular}):
        add(lemma, BASE, lemma)
        if lemma[-1] == "y" and lemma[-2] not in "aeiou":
            add(f"{lemma[:-1]}ies", THIRD, lemma)
        else:
            add(lemma + ("es" if lemma.endswith(("s", "sh", "ch", "x", "o")) else "s"), THIRD, lemma)
    return forms


_FORMS = _forms()


def inflection_of(word: str) -> tuple[int, str]:
    """The verb forms that `word` can be, as flags, and its lemma. An unknown word is judged by its ending."""
    if known := _FORMS.get(word):
        return known
    if word.endswith("ed") and len(word) > 3 and word not in NOT_PAST:
        return PAST | PARTICIPLE, _lemma(word[:-2])
    if word.endswith("ing") and len(word) > 4 and word not in NOT_GERUNDS:
        return GERUND, _lemma(word[:-3])
    return 0, word


def _lemma(root: str) -> str:
    for lemma in (f"{root}e", root, root[:-1] if root[-1] == root[-2] else "", f"{root[:-1]}y", f"{root[:-1]}ie"):
        if _FORMS.get(lemma, (0, ""))[0] & BASE:
            return lemma
    return root


def past_forms(lemma: str) -> set[str]:
    """Every spelling that may be its past tense or participle, and some that are no word."""
    regular = {f"{root}ed" for root in (lemma, lemma[:-1], lemma + lemma[-1], f"{lemma[:-1]}i")}
    return regular | {word for word, (forms, of) in _FORMS.items() if of == lemma and forms & (PAST | PARTICIPLE)}
