"""German."""

from memlab.extractor.languages.description import Description, Signs, easter, fixed, numbered
from memlab.extractor.layout.rules import Rule

_ONES = "ein zwei drei vier fünf sechs sieben acht neun"
_TENS = numbered("zwanzig dreißig vierzig fünfzig sechzig siebzig achtzig neunzig hundert", 20, 10)
_ORDINALS = "erst zweit dritt viert fünft sechst siebt acht neunt zehnt elft zwölft"
_ORDINALS += " dreizehnt vierzehnt fünfzehnt sechzehnt siebzehnt achtzehnt neunzehnt zwanzigst"
_ORDINALS += "".join(f" {one}undzwanzigst" for one in _ONES.split()) + " dreißigst einunddreißigst"
_DAYS = "montag dienstag mittwoch donnerstag freitag samstag sonntag"
_PARTS = {"früh": "morning", "vormittag": "morning", "mittag": "noon", "nachmittag": "afternoon"}
_PARTS |= {"abend": "evening", "nacht": "night"}
_THE = "am|im|in_der|in_dem|den|dem|der|die|das|des"


def _declined(stems: str) -> str:
    return "|".join(stem + ending for stem in stems.split() for ending in ("e", "en", "er", "es", "em"))


GERMAN = Description(
    code="de",
    name="German",
    common_words="""waren wurden hatten hast habt immer gehe geht viel gut ganz doch dann jetzt keine
        der das den dem des ein eine einen einem einer und ich du er sie wir ihr es nicht ist sind bin habe
        haben hatte wird werde wurde mit auf für zu zum zur von vom im bei nach seit bis ab vor um aus auch aber
        oder wenn dass noch schon nur sehr mein meine sich mich mir dich dir uns euch letztem nächstem kommt hier
        wie uhr letzte letzten letztes nächste nächsten nächstes diese diesen dieses zwischen danke bitte gibt kann
        muss ende anfang abend monats jahres""",
    spelling=r"[äöüß] | ung(?:en)?$ | [hk]eit$ | lich | isch | ^ge\w{3,}(?:t|en)$ | ier(?:t|en)$",
    ignored="j m w mon die mit don fre sam son",
    words={
        "holiday": {"weihnachten": fixed("12-25"), "heiligabend": fixed("12-24"), "silvester": fixed("12-31")}
        | {"neujahr": fixed("01-01"), "heilige_drei_könige|dreikönigstag": fixed("01-06")}
        | {"valentinstag": fixed("02-14"), "tag_der_arbeit": fixed("05-01"), "johannistag": fixed("06-24")}
        | {"mariä_himmelfahrt": fixed("08-15"), "tag_der_deutschen_einheit": fixed("10-03")}
        | {"reformationstag|halloween": fixed("10-31"), "allerheiligen": fixed("11-01"), "martinstag": fixed("11-11")}
        | {"barbaratag": fixed("12-04"), "nikolaustag": fixed("12-06")}
        | {"rosenmontag": easter(-48), "aschermittwoch": easter(-46), "palmsonntag": easter(-7)}
        | {"gründonnerstag": easter(-3), "karfreitag": easter(-2), "ostern|ostersonntag": easter()}
        | {"ostermontag": easter(1), "christi? himmelfahrt": easter(39), "pfingsten|pfingstsonntag": easter(49)}
        | {"pfingstmontag": easter(50), "fronleichnam": easter(60)},
        "position": {_declined("letzt"): -1},
        "spelled": numbered(f"{_ONES} zehn elf zwölf dreizehn vierzehn fünfzehn sechzehn siebzehn achtzehn neunzehn")
        | {"eins|eine|einem|einer|einen": 1}
        | _TENS
        | {f"{name}und{tens}": value + one for name, one in numbered(_ONES).items() for tens, value in _TENS.items()},
        "ordinal": numbered(" ".join(map(_declined, _ORDINALS.split()))),
        "amount": {"ein? paar": (3, 2, 5), "einigen|wenigen": (3, 2, 6), "mehreren": (4, 3, 8)}
        | {"einem|einer halben": (0.5, 0.5, 0.5), "anderthalb|eineinhalb": (1.5, 1.5, 1.5)},
        "unit": {"jahres|jahrs": "year", "monats": "month", "quartal|quartals": "quarter"},
        "month": {"maerz": 3},
        "weekday": {"sonnabend": 5},
        "weekend": {"wochenende": None},
        "season": {"frühling|frühjahr": 3, "sommer": 6, "herbst": 9, "winter": 12},
        "daypart": {f"{name}|{name}s": part for name, part in _PARTS.items()} | {"morgens|am_morgen": "morning"},
        # "Morgen" is the morning only after a day.
        "bare_daypart": {"morgen": "morning"},
        "clock": {"mitternacht": 24},
        "minutes": {"viertel": 15},
    },
    offsets={"heut": (0, "day"), "uebermorgen": (2, "day")},
    compounds=tuple(f"{day}+{part}" for day in _DAYS.split() for part in (*_PARTS, "morgen")),
    phrases={
        "either": "<number> oder|bis|- <number>",
        "summed": "<duration> und <duration>",
        "roughly": "etwa|ca|ca.|circa|ungefähr|rund|fast|knapp|gut|über|mehr_als <duration>",
        "day": "<figure> .; <ordinal>",
        "date": """<day> <month>|<short_month>; <day> <month>|<short_month> .? ,? <year>""",
        "undotted_date": "<figure> <month>; <figure> <month>|<short_month> .? <year>",
        "joined": "<when> ,? den|dem|der|am|im? <when>; <weekday> ,? den|dem|der <day>; <short_month> .? <year>",
        "sure": "jahr|jahre|jahres <year>; monat <month>; <dotted_day> .; an|zu <holiday>",
        "doubtful": "<dotted_day>",
        "bare_day": "<figure> .",
        "quarter": "<ordinal> quartal; <figure> . quartal",
        "last": f"{_THE}? {_declined('letzt vorig vergangen')} <period>",
        "this": f"in|an? {_declined('dies')} <period>",
        "next": f"{_THE}? {_declined('nächst naechst kommend')} <period>",
        "before_last": f"{_THE}? {_declined('vorletzt')} <period>",
        "after_next": f"{_THE}? {_declined('übernächst')} <period>",
        "itself": "den|dem <when>; <year>",
        "from_now": "heute in <duration>",
        "start_of": "am|zu? anfang|beginn des|der? <when>|<unit>",
        "middle_of": "mitte des|der? <when>|<unit>",
        "end_of": "am|zum? ende des|der? <when>|<unit>",
        "first_half": f"{_THE}? erste|ersten hälfte|halbjahr des? <when>",
        "second_half": f"{_THE}? zweite|zweiten hälfte|halbjahr des? <when>",
        "time": "<number> uhr <figure>?",
        "on_the_clock": "<clock>|<dotted_clock> uhr; um|gegen <clock>|<hour>",
        "minutes_past": "<minutes> nach <clock>|<hour>",
        "minutes_to": "<minutes> vor <clock>|<hour>",
        "half_to": "halb <clock>|<hour>",
        "in_part": "<clock> am|in_der? <daypart>; <daypart> <clock>",
        "part_of": "<when> ,? am|in_der? <daypart>|<bare_daypart>",
        "part_of_today": f"{_declined('dies')} <daypart>",
        "part_of_yesterday": "letzte|vergangene nacht",
        "at_time": "<clock> ,|am? <when>",
        "at": "am|im|zum <when>",
        "of": "vom|von <when>",
        "since": "seit <when>",
        "starting": "ab <when>; von|vom <when> an",
        "starting_for": "ab <when> für <duration>",
        "within": "innerhalb|binnen von? <duration>",
        "week_of": "in_der|die woche vom|des <when>",
        "rest_of": "den rest der|des <when>|<unit>",
        "until": "bis zum|zur|einschließlich? <when>",
        "by": "bis? spätestens am|zum|bis|bis_zum? <when>",
        "before": "vor <when>",
        "after": "nach <when>",
        "between": """von|vom|ab? <when>|<day> bis|- zum|einschließlich? <when>; zwischen dem? <when>|<day> und <when>;
            am? <day> und|/ <when>""",
        "hours_of": "<when> ,? von|zwischen? <clock>|<hour> bis|und|- <clock>; <when> ,? von <hour> bis <hour>",
        "so_far": "seit <duration>",
        "lately": "in? den|die|der letzten|vergangenen <duration>",
        "shortly": "in? den|die|der nächsten|kommenden <duration>",
        "date_by_numbers": "<day> <ordinal> <year>?; <day> <figure> . <year>?",
        "decade": "den|die? <figure> er|ern jahren|jahre?",
        "nth": f"{_THE}? <position> <period> im|des|der|vom <when>",
        "earlier_than": "<duration> vor <when>",
        "later_than": "<duration> nach <when>",
        "later_in": "später in? <when>",
        "days_of": "<when> ,? vom <day> bis|- zum? <day>",
        "no_date": f"{_THE}? {_declined('letzt')} <period> im|des <unit>",
    },
    signs=Signs(
        past=r"""war(?:en|st)? | hatte(?:n|st)? | wurden? | ging(?:en)? | kam(?:en)? | gab | fand(?:en)? | fuhr(?:en)?
            | sah
            | begann | starb | zog | traf | blieb | lief | schrieb | erschien
            | (?:konn|muss|woll|sag|mach|kauf|start?e|ende|kündig|\w+ier)ten?
            | (?:habe?|hast|hat|haben|habt|sei|seien)\b.*\b(?:\w*ge\w{2,}(?:t|en)|\w+iert
                |(?:be|ver|er|ent)\w{3,}(?:t|en))(?=\W*$)
            | (?:bin|bist|ist|sind|sei|seien)\b.*\b(?:\w*ge(?:gangen|kommen|fahren|flogen|zogen|wesen|worden|storben
                |blieben|laufen|reist|treten)
                |geboren|passiert|erschienen|worden)
            | \w*ge\w{2,}(?:t|en)\ (?:habe?|hat|haben|bin)""",
        future=r"""werde | wirst | werdet | (?:wird|werden)\b.*\b(?!\w*ge\w+en\b)\w+(?:en|ern|eln|sein)(?=\W*$)
            | will | wollen | möchten? | plane | planen | geplant | sehen\ uns | treffen\ uns | komme | lasst?\ uns
            | melde\ mich
            | bin\b.*\b(?:zurück|wieder\ da)""",
        present=r"""bin | bist | ist | sind | habe? | hast | hat | haben | muss | müssen | kann | können | soll | wäre
            | gibt
            | wird
            | (?:geh|komm|fahr|flieg|zieh|beginn|start|end|find|wohn|arbeit|mach|treff|bleib|fang)(?:e|t|en|et|st)
            | fährt
            | läuft | fängt | ich\ \w+e | \w+e\ ich | wir\ \w+en | \w+en\ wir""",
        habit=r"""jede[nrsm]? | immer | meistens | oft | normalerweise | regelmäßig | manchmal | jeweils
            | \w+(?<!mit)tags
            | (?:täg|wöchent|monat|jähr)lich""",
        occasion=r"""\w*reis(?:e|en|t) | \w*flug | flieg\w+ | urlaub | \w*termin | treff\w+ | \w*besprechung | meeting
            | \w*gespräch | prüfung | \w*arzt | operation | \w*essen | feier\w* | party | konzert | kino | besuch\w*
            | konferenz""",
        beginning=r"""(?:an)?f[aä]ng\w+ | beginn\w* | start\w+ | (?:um|ein)?zieh\w+ | umzug | wechs\w+ | wohnen
            | arbeiten | neue[nmrs]? | ab(?=\ )""",
        birth=r"geboren",
        unsure=r"wenn | falls | vielleicht | eventuell | ob",
        example=r"zum\ beispiel | z\.\ ?b | beispiel\w* | bsp | angenommen(?=,) | format",
        new_clause=r"aber | und | sondern",
        side_clause=r"dass | weil | obwohl | nachdem | bevor",
        personal=r"ich | mi(?:r|ch) | mein\w* | du | di(?:r|ch) | dein\w* | wir | uns\w* | ihr | euch | ihnen",
    ),
    lookalikes=(
        Rule(
            "weekday that is today", r"(?:heut|gestr|morg)igen?\)?\ (?:\w+tag|mittwoch)", "Das war am heutigen Montag"
        ),
        Rule("some such day", r"\b(?:einem|eines|jenem)\ (?:\w+tag|mittwoch)\w*", "Wir waren an einem Samstag dort"),
        Rule(
            "of another year",
            r"\w+\ (?:desselben|jenes|des\ (?:selben|gleichen))\ jahres",
            "Er zog im Juni desselben Jahres um",
        ),
        Rule("feast of some year", r"(?<=fest\ )\w+e[ns]\ jahres", "Ich war auf dem Stadtfest letzten Jahres"),
        Rule(
            "some last ones",
            r"\b(?:letzt|vergangen|nächst|kommend)en\ (?:jahre|monate|wochen)n?\b",
            "Das war in den letzten Jahren so",
        ),
        Rule(
            "a morning",
            r"""\b(?:guten|jeden|einen|eines|schönen|nächsten|frühen|anderen|diesen|den|der|dem|zum|kein|ein)\ morgen\b
                | \bmorgen\ (?:zusammen|allerseits)""",
            "Ich wünsche einen guten Morgen",
        ),
        Rule(
            "nowadays",
            r"""\b(?:bis|auch|noch(?=\ heute\ (?:ist|sind|gilt|wird)))\ heute\b | \bvon\ heute\ auf\ morgen
                | \bbis\ morgen\W*$""",
            "Das ist bis heute so",
        ),
        Rule(
            "the future",
            r"\b(?:welt|stadt|technik|jugend|schnee)\ von\ (?:morgen|heute|gestern)",
            "Das ist die Welt von morgen",
        ),
        Rule(
            "ordinal",
            r"(?<![\d.])\d\d?\.\ (?:platz|stock|klasse|mal|spieltag|tag|jahrhundert|geburtstag|etage|teil|versuch)",
            "Ich warte bis zum 3. Spieltag",
        ),
        Rule(
            "count",
            r"\b\d{4}\ (?:euro|personen|nutzer|meter|zeichen|zeilen|punkte|wörter|mal|jahre|watt)n?\b",
            "Das geht bis 2000 Euro",
        ),
        Rule("quoted mail", r"^am\ .{6,60}\ schrieb\ .{1,120}:", "Am 3. Mai 2024 schrieb Anna:"),
    ),
)
