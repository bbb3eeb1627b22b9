"""French."""

from memlab.extractor.languages.description import Description, Signs, easter, fixed, numbered
from memlab.extractor.layout.rules import Rule

_ABOUT = (
    "environ|presque|près_de|plus_de|plus_d'|moins_de|moins_d'|à_peu_près|un_peu_plus_de|un_peu_plus_d'|bientôt|déjà"
)
_THE = "le|la|l'"
_OF = "de|du|d'"

FRENCH = Description(
    code="fr",
    name="French",
    common_words="""le la les un une de du des et est je tu il elle nous vous ils pas ne que qui dans avec pour sur en
        au aux à ce cette ces mon ma mes sa ses suis sont ai avons été était sera vais fait mais ou où très plus
        aussi depuis jusqu aujourd hui dernier dernière prochain prochaine soir matin ans avant après entre merci
        bonjour qu ça se tout bien chez""",
    spelling=r"[èêùœ] | ée?s?$ | é\w+(?:tion|ment)$ | eaux?$ | eux$ | \w\w(?:erai|irai|drai|ons|ez|ait|aient)$ | ité$",
    ignored="a m",
    needs_accents="dès été",
    words={
        "holiday": {"noël": fixed("12-25"), "nouvel_an|jour_de_l'an": fixed("01-01"), "toussaint": fixed("11-01")}
        | {"saint-valentin": fixed("02-14"), "saint-sylvestre": fixed("12-31"), "pâques": easter()}
        | {"lundi_de_pâques": easter(1), "vendredi_saint": easter(-2), "pentecôte": easter(49)},
        "position": {"première": 1, "dernier|dernière": -1},
        "spelled": numbered("""un|une deux trois quatre cinq six sept huit neuf dix onze douze treize quatorze
            quinze seize dix-sept dix-huit dix-neuf""")
        | numbered("vingt trente quarante cinquante soixante", 20, 10)
        | {"quatre-vingt|quatre-vingts": 80},
        "century": {"deux_mille|deux-mille": 2000, "mille_neuf_cent|mil_neuf_cent|dix-neuf_cent": 1900},
        "ordinal": numbered("premier|1er|1° deuxième|second|2e|2ème troisième|3e|3ème quatrième|4e|4ème"),
        "amount": {"quelques": (3, 2, 6), "plusieurs": (4, 3, 8), "un|une demi -?": (0.5, 0.5, 0.5)}
        | {"une dizaine de|d'": (10, 8, 12), "une quinzaine de|d'": (15, 12, 18), "une vingtaine de|d'": (20, 17, 23)},
        "unit": {"trimestre|trimestres": "quarter", "décennie|décennies": "decade"},
        "weekend": {"week-end|weekend|week_end": None},
        "season": {"printemps": 3, "été": 6, "automne": 9, "hiver": 12},
        "daypart": {"matin|matinée": "morning", "après-midi|après_midi|aprem|aprèm": "afternoon"}
        | {"soir|soirée": "evening", "nuit": "night"},
        "clock": {"midi": 12, "minuit": 24},
        "minutes": {"demie|demi": 30, "le? quart": 15},
    },
    offsets={"avant_hier": (-2, "day"), "après_demain": (2, "day"), "aujourd_hui|aujourdhui": (0, "day")},
    phrases={
        "tens_and_ones": "<spelled> et|-|-et-? <spelled>",
        "either": "<number> ou <number>",
        "and_a_half": "<duration> et demi|demie",
        "summed": "<duration> et <duration>",
        "roughly": f"{_ABOUT} <duration>; <duration> environ",
        "day": "<number>|<ordinal>",
        "year_in_words": "<century> <spelled>?",
        "date": "<day> -|/? <month>; <day> -|/? <month> ,|-|/? <year>",
        "joined": f"<when> {_OF}|,? <when>; <short_month> .? <year>; <when> ,? en <when>",
        "sure": "l'? année|an <year>; le|au|du? mois de|d' <month>; le <figures>",
        "only_as_a_bound": "le <day>",
        "quarter": "<ordinal> trimestre",
        "last": f"{_THE}|ce|cet? <period>|<when> dernier|dernière|passé|passée",
        "this": "ce|cet|cette <period> -ci?",
        "next": f"{_THE}|ce|cet? <period>|<when> prochain|prochaine|qui_vient|à_venir",
        "itself": f"{_THE} <when>; <year>; <when> même",
        "ago": "il? y a <duration>; ya <duration>",
        "start_of": f"au|en|le? début {_OF}|de_la|de_l'? <when>|<unit>",
        "middle_of": f"à_la|la? mi -? <when>; au|en? milieu {_OF}|de_la|de_l' <when>|<unit>",
        "end_of": f"à_la|en|la? fin {_OF}|de_la|de_l'? <when>|<unit>",
        "first_half": f"le? premier semestre {_OF}? <when>",
        "second_half": f"le? second|deuxième semestre {_OF}? <when>",
        "time": "<figure> h <figure>?; à|vers|a <number> heures|heure <number>?",
        "on_the_clock": "à|vers|a <clock>",
        "minutes_past": "<clock> et <minutes>",
        "minutes_to": "<clock> moins <minutes>|<number>",
        "in_part": "<clock> du|de_l'|le <daypart>",
        "part_of": "<when> ,? au|en|dans_la|dans_l'|le? <daypart>",
        "part_of_today": "ce|cet|cette <daypart>",
        "part_of_yesterday": "la <daypart> dernière|passée",
        "at_time": "<clock> ,? <when>",
        "at": "en|au|pendant|durant|courant|au_cours_de <when>; à|pour <holiday>",
        "of": f"{_OF} <when>",
        "since": "depuis <when>",
        "starting": f"à_partir|a_partir|à_compter|à_dater {_OF} <when>; dès <when>",
        "starting_for": f"pendant|pour <duration> à_partir|à_compter {_OF} <when>",
        "within": "sous|dans_les <duration>",
        "week_of": "la semaine du|de <when>",
        "rest_of": f"le reste {_OF}|de_la|de_l' <when>|<unit>",
        "until": "jusqu'à|jusqu'a|jusqu'au|jusqu'en|jusqu'|jusque <when>",
        "by": "d'ici à? <when>; au_plus_tard <when>; <when> au_plus_tard",
        "before": "avant <when>",
        "after": "après <when>",
        "between": f"""{_OF}|depuis <when>|<day> à|a|au|jusqu'à|jusqu'au|jusqu'en <when>;
            entre le? <when>|<day> et <when>;
            <when> -|au <when>; les? <day> -|au|et <when>""",
        "hours_of": "<when> ,? de|entre <clock>|<hour> à|a|et|- <clock>|<hour>",
        "so_far": "depuis <duration>; ça|cela|ca fait <duration> que|qu'",
        "wait": "d'ici <duration>",
        "next_units": "ces|les|des <amount> prochains|prochaines <unit>",
        "last_units": "ces|les|des <amount> derniers|dernières <unit>",
        "weekday_and_figure": "<weekday> <figure>; le <figure> <weekday>",
        "undotted_date": "<figure> -|/? <short_month>; <figure> <short_month> .? <year>; <month> <figure> ,|de <year>",
        "date_by_numbers": "<day> <figure> <year>",
        "decade": "les? années <figure>|<spelled>",
        "nth": f"{_THE}? <position> <period> {_OF} <when>",
        "earlier_than": "<duration> avant <when>",
        "later_than": "<duration> après <when>",
        "days_of": "<when> ,? du? <day> au|- <day>",
        "no_date": f"<weekday> précédent|suivant; les <amount> derniers|dernières <unit> {_OF} <when>",
    },
    signs=Signs(
        past=r"""(?:ai|as|a|avons|avez|ont)\ (?:(?:pas|bien|déjà|tout|enfin|jamais|aussi|beaucoup|\x00+)\ )*
                (?:\w+é | \w{2,}[iu](?<!aussi)(?<!lieu) | eu | [vlpdsb][uû] | fait | dit | \w*pris | \w*mis | écrit
                | \w+ert)
            | (?:suis|es|est|sommes|êtes|sont)\ (?:(?:pas|bien|déjà|enfin)\ )*
                (?:(?:all|arriv|rentr|n|rest|tomb|pass|retourn|entr|mont|décéd|mari|install)é|(?:re|de)?venu|parti
                |sorti|mort)e?s?
            | (?:me\ suis|s'est|se\ sont|nous\ sommes)\ \w+(?:ée?s?|ie?s?|ue?s?)
            | (?!fait|sait|vais|fais|sais|mais|jamais|frais|français|anglais|désormais|souhait|délais
            |essais|\w*[aeid]rai)\w{2,}(?:ais|ait|aient)
            | fut | furent | eut | viens\ d[e']""",
        future=r"""(?!caméra|opéra|vrai)\w*(?:[eiu]r|dr|rr|vr)(?:ai|as|a|ons|ez|ont)
            | (?:vais|vas|va|allons|allez|vont)\ (?:\w+\ |[lmst]')?\w+(?:er|ir|re) | dois | devons | (?:je|on)\ compte
            | veux
            | prévue?s? | on\ se\ voit | rendez-vous | rdv""",
        present=r"""suis | es | est | sommes | sont | ai | a | avons | ont | vais | va | vont | pars | part | partons
            | viens
            | vient | reviens | revient | (?:arriv|commenc|rentr|travaill|habit|termin|déménag|expir)(?:e|ent|ons)
            | peux | peut""",
        habit=r"""chaque | tou(?:te)?s\ les | toujours | souvent | d'habitude | en\ général | généralement | parfois
            | par\ (?:an|mois|semaine)""",
        occasion=r"""voyag\w+ | vol | vacances | congés? | réunion | rendez-vous | rdv | entretien | examen | médecin
            | dentiste | opération | d[îi]ner | déjeuner | fête | concert | match | cinéma | visit\w+ | conférence
            | congrès | assist\w+""",
        beginning=r"""commenc\w+ | début\w+ | (?:dé|em)ménag\w+ | install\w+ | rejoi\w+ | habiter\w* | vivre
            | travailler\w* | nouve(?:au|l|lle) | [àa]\ (?:partir|compter)""",
        birth=r"née?s? | naquit",
        unsure=r"si | s'ils? (?!\ (?:te|vous)\ pla) | peut-être",
        example=r"par\ exemple | par\ ex | ex | exemple | supposons | imagin\w+ | format",
        new_clause=r"mais | et | donc | puis",
        side_clause=r"que | qui | qu(?=') | quand | car | lorsque | où | dont",
        personal=r"je | j(?=') | m[e'] | mon | ma | mes | tu | t[e'] | toi | nous | vous | votre",
    ),
    lookalikes=(
        Rule(
            "some such day", r"\bun\ (?:lundi|mardi|mercredi|jeudi|vendredi|samedi|dimanche)\b", "Il est né un samedi"
        ),
        Rule(
            "of another year",
            r"\w+\ de\ (?:la\ même\ année|cette\ année-là) | (?<=s\ )de\ demain",
            "Il est parti en juin de la même année",
        ),
        Rule(
            "year in words",
            r"\w+\ (?:à\ |de\ )?(?:(?<!deux\ )mille(?!\ neuf)|dix.neuf\ (?!h|ans|cent))",
            "Elle est née le 4 mai mille huit cent",
        ),
        Rule(
            "nowadays",
            r"\b(?:encore|jusqu'[aà]|d')\ ?aujourd'hui\ (?:encore)? | \baujourd'hui\ encore",
            "Aujourd'hui encore, on le dit",
        ),
        Rule(
            "the future",
            r"\b(?:monde|ville|société|web|métiers?)\ d(?:e\ demain|'hier|'aujourd'hui) | \b[aà]\ demain\W*$",
            "Il pense au monde de demain",
        ),
        Rule(
            "every such day",
            r"\bles?\ (?:lundi|mardi|mercredi|jeudi|vendredi|samedi|dimanche)s?\b(?!\ (?:\d|prochain|dernier|premier))",
            "Je vais au marché le samedi",
        ),
        Rule(
            "there are",
            r"\bil\ y\ a\ \w+\ \w+\ (?:dans\ une?|par|entre|de\ (?:décalage|retard|différence))\b",
            "Il y a sept jours dans une semaine",
        ),
        Rule("street", r"\b(?:rue|avenue|place|boulevard)\ du\ \d+\ \w+(?:\ \d{4})?", "J'habite rue du 8 mai 1945"),
        Rule(
            "count",
            r"\b\d{4}\ (?:euros|personnes|utilisateurs|mètres|caractères|lignes|points|mots|fois|ans)\b",
            "On passe en 2000 caractères",
        ),
        Rule("quoted mail", r"^le\ .{6,120}a\ [eé]crit\ ?:", "Le 3 mai 2024, Anne a écrit :"),
    ),
)
