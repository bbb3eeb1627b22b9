"""Italian."""

from memlab.extractor.languages.description import Description, Signs, easter, fixed, numbered
from memlab.extractor.layout.rules import Rule

_ABOUT = "circa|quasi|più_di|poco_più_di|meno_di|oltre|più_o_meno"
_THE = "il|lo|la|l'"
_OF = "di|d'|del|dello|della|dell'"
_FROM = "da|dal|dallo|dalla|dall'|dalle"
_TO = "a|ad|al|allo|alla|all'|alle"
_THIS = "questo|questa|quest'"
_PARTICIPLE = r"""(?:\w+(?:at|ut|it)|fatt|dett|vist|pres|mess|scritt|lett|apert|chius|chiest|pers|rott|vint|scelt|decis
    |smess|spes|rispost|rimast|mort|success|conclus|cors|sces)"""
_WEEKDAY = r"(?:(?:lune|marte|mercole|giove|vener)d[iì]|sabato|domenica)"
_ADVERB = r"(?:(?:già|appena|anche|poi|mai|più|finalmente)\ )?"

ITALIAN = Description(
    code="it",
    name="Italian",
    common_words="""il lo la gli le un una uno di del della dello dei delle degli dell al alla alle all dal dalla dall
        nel nella nell sul sulla da che per con tra fra è sono sei siamo ho hai ha abbiamo hanno era ero stato stata
        molto ma quando dove mio mia miei mie tuo tua suo sua si mi ti ci ne io già più anche perché questo questa quest
        quello fino entro dopo prima vado devo grazie ciao adesso scorso scorsa prossimo prossima giorno giorni anno
        anni mese mesi sera mattina poi fatto fare essere niente cosa bene tutto tutti ogni sempre non fa
        stasera stamattina stanotte""",
    spelling=r"""zion[ei]$ | iamo$ | [aei]r[òà]$ | tà$ | ì$ | \wgli[aeo]$ | cch | zz[ao]$ | [aei]tt[ao]$
        | \w\w[aiu]t[oi]$""",
    ignored="g h m s ora secondo sett set ago",
    words={
        "holiday": {"natale": fixed("12-25"), "vigilia_di_natale": fixed("12-24"), "capodanno": fixed("01-01")}
        | {"epifania": fixed("01-06"), "san_valentino": fixed("02-14"), "ferragosto": fixed("08-15")}
        | {"pasqua": easter(), "pasquetta|lunedì_dell'angelo": easter(1), "venerdì_santo": easter(-2)},
        "position": {"prima": 1, "seconda": 2, "terza": 3, "ultimo|ultima": -1},
        "bare_unit": {"mese": "month", "anno": "year", "ora": "hour"},
        "spelled": numbered("""un|uno|una|un' due tre quattro cinque sei sette otto nove dieci undici dodici tredici
            quattordici quindici sedici diciassette diciotto diciannove venti|vent' ventuno ventidue ventitré
            ventiquattro venticinque ventisei ventisette ventotto ventinove""")
        | numbered("trenta|trent' quaranta|quarant' cinquanta sessanta settanta ottanta novanta cento", 30, 10),
        "ordinal": numbered("primo secondo terzo quarto"),
        "amount": {"un paio di|d'": (2, 2, 3), "qualche|alcuni|alcune": (3, 2, 6), "pochi|poche": (3, 2, 5)}
        | {"diversi|diverse|parecchi|parecchie": (4, 3, 8), "una decina di|d'": (10, 8, 12)},
        "unit": {"trimestre|trimestri": "quarter", "decennio|decenni": "decade"},
        "duration": {"un'ora": (1, "hour"), "mezz'ora|mezzora": (30, "minute")},
        "short_month": {"set|sett": 9, "ago": 8},
        "weekend": {"fine_settimana|weekend|week-end": None},
        "season": {"primavera": 3, "estate": 6, "autunno": 9, "inverno": 12},
        "daypart": {"mattina|mattino|mattinata": "morning", "pomeriggio": "afternoon", "sera|serata": "evening"}
        | {"notte": "night"},
        "clock": {"mezzogiorno": 12, "mezzanotte": 24},
        "minutes": {"mezza|mezzo": 30, "un_quarto": 15, "tre_quarti": 45},
    },
    compounds=("sta+mattina", "sta+sera", "sta+notte"),
    offsets={
        "domattina": (1, "day"),
        "dopodomani|dopo_domani": (2, "day"),
        "altroieri|avantieri|ieri_l'altro": (-2, "day"),
    },
    phrases={
        "either": "<number> o <number>",
        "and_a_half": "<duration> e mezzo|mezza",
        "summed": "<duration> e <duration>",
        "roughly": f"{_ABOUT} <duration>",
        "day": "<number> °?; <ordinal>",
        "date": "<day> di|-|/? <month>; <day> di|-|/? <month> del|-|/? <year>",
        "joined": f"<when> {_OF}|,? <when>; <short_month> .? <year>",
        "sure": "il giorno <day>; l'? anno <year>; il|nel? mese di <month>; il|l' <figures>; il|nel <weekend>",
        "only_as_a_bound": "il|l' <day>; <short_month>",
        "quarter": "il|nel? <ordinal> trimestre",
        "last": f"{_THE}? <period> scorso|scorsa|passato|passata; {_THE}? scorso|scorsa <period>|<when>",
        "this": f"{_THIS} <period>",
        "next": f"{_THE}? prossimo|prossima <period>|<when>; {_THE}? <period> prossimo|prossima|che_viene|venturo",
        "itself": "il|l' <when>; la <season>; <year>; <when> stesso|stessa",
        "from_now": "tra|fra <duration>",
        "ago": "<duration> fa",
        "start_of": f"a|all'|ai? inizio|inizi|primi {_OF}? <when>|<bare_unit>",
        "middle_of": f"a|la? metà {_OF}? <when>|<bare_unit>",
        "end_of": f"a|alla|la? fine {_OF}? <when>|<bare_unit>",
        "on_the_clock": "alle|verso_le ore? <clock>|<dotted_clock>|<hour>; le|a|ore <clock>; <clock> in_punto",
        "minutes_past": "<clock> e <minutes>|<number>",
        "minutes_to": "<clock> meno <minutes>|<number>",
        "in_part": f"<clock> {_OF} <daypart>",
        "part_of": f"<when> ,? di|in|nel|nella|al|alla? <daypart>; la|il? <daypart> {_OF} <when>",
        "part_of_today": f"{_THIS}|sta <daypart>",
        "at_time": f"<clock> ,|{_OF}? <when>",
        "at": "a|ad|in|nel|nell'|nella|durante <when>",
        "of": f"{_OF} <when>",
        "since": f"fin|sin? {_FROM} <when>",
        "starting": f"a_partire {_FROM} <when>; {_FROM} <when> in_poi",
        "until": f"fino|sino {_TO} <when>",
        "by": "entro|al_più_tardi|non_oltre <when>",
        "before": f"prima {_OF} <when>",
        "after": "dopo <when>",
        "between": f"""{_FROM} <when>|<day> fino? {_TO} <when>; tra|fra il|l'? <when>|<day> e <when>;
            <when> - <when>; <day> -|e <when>""",
        "hours_of": "<when> ,? dalle <clock>|<hour> alle <clock>|<hour>",
        "so_far": "da ormai? <duration>",
        "the_last": "nell' ultimo|ultima <unit>",
        "lately": "negli|nelle ultimi|ultime <duration>",
        "shortly": "nei|nelle prossimi|prossime <duration>",
        "weekday_and_figure": "<weekday> <figure>",
        "undotted_date": "<figure> -|/? <short_month>; <figure> <short_month> .? <year>",
        "in_short_year": "<when> del '? <two_digits>",
        "decade": "gli|negli? anni '? <figure>",
        "nth": f"{_THE}? <position> <period> {_OF} <when>",
        "earlier_than": f"<duration> prima {_OF} <when>",
        "later_than": "<duration> dopo <when>",
        "no_date": "<weekday> prima|dopo|precedente|successivo|successiva|seguente",
    },
    signs=Signs(
        past=rf"""(?:ho|hai|ha|abbiamo|avete|hanno)\ {_ADVERB}{_PARTICIPLE}[oaie]
            | (?:sono|sei|è|siamo|siete)\ {_ADVERB}{_PARTICIPLE}[oaie]
            | er[oia] | eravamo | erano | \w{{2,}}[ae]v(?:[oa]|amo|ano) | fu | furono | nacque | morì""",
        future=r"""\w+r(?:ò|à|anno)(?<!però) | \w+remo(?<!estremo) | devo | dobbiamo | voglio | vogliamo
            | ho\ intenzione | ci\ (?:vediamo|sentiamo) | previst[oa] | ti\ (?:chiamo|scrivo) | ricordami
            | per(?=\ \x00)""",
        present=r"""è | sono | siamo | ho | abbiamo | vado | vai | va | vanno | \w+iamo | parto | parte | torn[oa]
            | arriv[oa] | inizi[oa] | cominci[oa] | finisc[oe] | scade | vengo | viene | posso | puoi | faccio""",
        habit=r"ogni | tutt[ie]\ (?:i|le|gli) | sempre | di\ solito | solitamente | spesso | a\ volte",
        occasion=r"""viaggi\w* | vol[oi] | vacanz[ae] | ferie | riunione | appuntamento | colloquio | esame | medico
            | dentista | cena | pranzo | festa | concerto | partita | cinema | visit\w+ | conferenza""",
        beginning=r"inizi\w+ | cominc\w+ | trasfer\w+ | trasloc\w+ | vivere | lavorare | nuov[oa] | partire\ da\w*",
        unsure=r"se | forse | magari | può\ darsi",
        example=r"(?:per|ad)\ esempio | ad\ es | esempio | supponiamo | immagina | formato",
        new_clause=r"ma | e | però | quindi",
        side_clause=r"che | perché | quando | anche\ se | dove | mentre",
        personal=r"io | mi | mi[oae] | miei | tu | ti | tu[oae] | noi | ci | nostr[oaie] | ho | hai | sono | \w+iamo",
    ),
    lookalikes=(
        Rule("year in words", r"\w+\ (?:del\ )?(?:duemila|millenovecento)\w*", "Sono nato a maggio del duemiladieci"),
        Rule(
            "nowadays",
            r"\bal\ giorno\ d.oggi | \boggi\ come\ oggi | \bdall.oggi\ al\ domani | \b(?:giovani|mondo)\ di\ oggi",
            "Al giorno d'oggi è tutto più caro",
        ),
        Rule("the future", r"\b(?:il|del|al|un)\ domani\b", "Non pensa mai al domani"),
        Rule(
            "every such day",
            rf"(?:\b(?:il|la|dal|al)|^di)\ {_WEEKDAY}\b(?!\ (?:\d|scors|prossim))",
            "Vado in piscina il lunedì",
        ),
        Rule(
            "name",
            r"\b(?:via|viale|piazza|corso|largo)\ \w+\ (?:marzo|aprile|maggio|giugno|settembre|ottobre|novembre)",
            "Abito in via 4 Novembre",
        ),
        Rule(
            "count",
            r"\b\d{4}\ (?:euro|dollari|persone|utenti|metri|caratteri|righe|punti|parole|volte|anni)\b",
            "Lo consegnano entro 2000 metri",
        ),
        Rule("figure with no article", r"\b(?:da|a)\ \d{4}\b(?![-/.]\d)", "Il prezzo è salito da 1900 a 2100"),
        Rule("age", r"\b(?:da|dai)\ \w+\ (?:anni|mesi)\ in\ (?:su|giù|poi)\b", "È un gioco da otto anni in su"),
        Rule("first name", r"\b(?:zia|nonna|signora|santa|suor|chiama)\ domenica\b", "La nonna Domenica ha telefonato"),
        Rule(
            "the night that is over",
            rf"\bstanotte(?=\ (?:non\ )?(?:[mtsc]i\ )?(?:ho|hai?|abbiamo|hanno|sono|è|siamo)\ {_PARTICIPLE}[oaie]\b)",
            "Stanotte ho dormito male",
        ),
        Rule("quoted mail", r"^il\ .{6,120}ha\ scritto:", "Il 3 maggio 2024, Anna ha scritto:"),
    ),
)
