"""Spanish."""

from memlab.extractor.languages.description import Description, Signs, easter, fixed, numbered
from memlab.extractor.layout.rules import Rule

_ABOUT = "unos|unas|casi|como|aproximadamente|más_de|poco_más_de|menos_de|cerca_de|alrededor_de|más_o_menos"

SPANISH = Description(
    code="es",
    name="Spanish",
    common_words="""el la los las un una unos unas de del al en que por para con sin es está están estoy fue fui era hay
        muy pero como cuando donde mi mis su sus se te lo le les nos yo ya más también porque esto esta este eso
        desde hasta hace entre voy vamos tengo tiene hemos han sobre gracias hola ahora anoche pasado pasada próximo
        próxima viene día días año mes noche tarde luego después antes dentro mucho estaba había ser hacer nada algo
        qué cómo bien puede todo""",
    spelling=r"ñ | [cs]ión$ | ciones$ | [aei]mos$ | [aei]r[éá]$ | ó$ | \w\wé$ | (?:ie|a)ron$ | iendo$ | dad$ | ía$",
    ignored="a m d sem",
    words={
        "holiday": {"navidad": fixed("12-25"), "nochebuena": fixed("12-24"), "nochevieja": fixed("12-31")}
        | {"año_nuevo": fixed("01-01"), "día_de_reyes": fixed("01-06"), "día_de? san_valentín": fixed("02-14")}
        | {"día_del_trabajador|día_del_trabajo": fixed("05-01"), "domingo_de? pascua": easter()}
        | {"viernes_santo": easter(-2), "jueves_santo": easter(-3)},
        "position": {"primera": 1, "segunda": 2, "tercera": 3, "último|última": -1},
        "bare_unit": {"mes": "month", "año": "year"},
        "spelled": numbered("""un|uno|una dos tres cuatro cinco seis siete ocho nueve diez once doce trece catorce
            quince dieciséis diecisiete dieciocho diecinueve veinte veintiún|veintiuno veintidós veintitrés veinticuatro
            veinticinco veintiséis veintisiete veintiocho veintinueve""")
        | numbered("treinta cuarenta cincuenta sesenta setenta ochenta noventa cien", 30, 10),
        "century": {"dos_mil": 2000, "mil_novecientos": 1900},
        "first": {"primero|1ro": 1},
        "ordinal": numbered("primer|primero|1ro|1er segundo tercer cuarto"),
        "amount": {"un par de": (2, 2, 3), "unos|unas|algunos|algunas pocos|pocas|cuantos|cuantas?": (3, 2, 6)}
        | {"pocos|pocas": (3, 2, 5), "varios|varias": (4, 3, 8), "medio|media": (0.5, 0.5, 0.5)},
        "unit": {"mins": "minute", "trimestre|trimestres": "quarter", "década|décadas": "decade"},
        "weekend": {"fin_de_semana|finde": None},
        "season": {"primavera": 3, "verano": 6, "otoño": 9, "invierno": 12},
        "daypart": {
            "madrugada": "small hours",
            "la|una|media|cada|buena|mi|tu|su|esa|aquella|misma mañana": "morning",
            "am|a.m.": "morning",
        }
        | {"la? tarde": "afternoon", "pm|p.m.": "afternoon", "la? noche": "night", "la madrugada": "small hours"},
        # "Mañana" is the morning only after such words as "esta".
        "bare_daypart": {"mañana": "morning"},
        "clock": {"el? mediodía": 12, "la? medianoche": 24},
        "minutes": {"media": 30, "cuarto": 15},
    },
    offsets={"pasado_mañana": (2, "day"), "antier|antes_de_ayer|antesdeayer": (-2, "day")},
    phrases={
        "tens_and_ones": "<spelled> y <spelled>",
        "either": "<number> o|u <number>",
        "and_a_half": "<duration> y medio|media",
        "summed": "<duration> y <duration>",
        "roughly": f"{_ABOUT} <duration>",
        "day": "<number> °|.°?; <first>",
        "year_in_words": "<century> <spelled>?",
        "date": """día? <day> de|-|/? <month>; <month> <day> ,|de|del <year>;
            día? <day> de|-|/? <month> ,|de|del|-|/|del_año? <year>""",
        "joined": """<when> de|del|,? <when>; <short_month> .? de|del? <year>;
            <when> ,? el|en <when>""",
        "sure": "el? día <day>; el? año <year>; el? mes de <month>; el <figures>|<weekend>; el <weekday>",
        "only_as_a_bound": "el <day>",
        "quarter": "el? <ordinal> trimestre",
        "last": "el|la|este|esta? <period> pasado|pasada; el|la|este|esta? pasado|pasada <period>|<when>",
        "this": "este|esta mismo|misma? <period>; el|la presente <period>",
        "next": """el|la|este|esta? próximo|próxima <period>|<when>;
            el|la|este|esta? <period> próximo|próxima|que_viene|que_entra|entrante""",
        "before_last": "el|la? <period> antepasado|antepasada",
        "after_next": "el|la <period> después de|del la? próxima|próximo",
        "itself": "el <when>; la <season>; <year>; el? día de <when>; <when> mismo",
        "from_now": "de_aquí_a <duration>",
        "wait": "dentro de <duration>",
        "ago": "hace ya? <duration> atrás?",
        "start_of": "a? principios|principio|comienzos|inicios|primeros de|del <when>|<unit>",
        "middle_of": "a? mediados|mitad de|del <when>|<unit>",
        "end_of": "a|al|el? finales|final|fines|fin de|del <when>|<bare_unit>",
        "first_half": "el|la? primer|primera semestre|mitad de|del <when>",
        "second_half": "el|la? segundo|segunda semestre|mitad de|del <when>",
        "time": "a? las|la <figure> h|hs|hrs|horas <figure>?",
        "on_the_clock": """a|sobre|hacia|cerca_de las|la <clock>|<dotted_clock>|<hour>; las <clock>; a|al <clock>;
            <clock> h|hs|hrs|horas|en_punto""",
        "minutes_past": "<clock> y <minutes>|<number>",
        "minutes_to": "<clock> menos <minutes>|<number>",
        "in_part": "<clock> de|por|en? <daypart>; las? <hour> de? <daypart>",
        "part_of": "<when> ,? por|en|a|de? <daypart>; <daypart> de|del <when>",
        "part_of_today": "esta <daypart>|<bare_daypart>",
        "part_of_yesterday": "anoche",
        "at_time": "<clock> ,|de|del? <when>",
        "at": "en|durante|a_lo_largo_de <when>",
        "of": "de|del <when>",
        "since": "desde <when>",
        "starting": "a_partir_de|a_partir_del <when>; de|desde <when> en_adelante",
        "starting_for": "durante|por <duration> a_partir_de|a_partir_del|desde <when>",
        "week_of": "la semana de|del <when>",
        "rest_of": "el resto de|del|de_la <when>|<unit>",
        "until": "hasta <when>",
        "by": "a_más_tardar|como_muy_tarde <when>",
        "before": "antes de|del <when>",
        "after": "después|luego de|del <when>; posterior a|al|de <when>",
        "between": """de|del|desde|desde_el <when>|<day> a|al|hasta <when>; entre el? <when>|<day> y|~|- <when>;
            <when> -|al|hasta <when>; <day> -|al|y <when>""",
        "hours_of": "<when> ,? de|desde|entre las? <clock>|<hour> a|hasta|y|- las? <clock>|<hour>",
        "so_far": """desde hace ya? <duration>; hace ya? <duration> que;
            llevo|llevamos|lleva|llevas|llevan ya? <duration>""",
        "wait_or_length": "en <duration>",
        "the_last": "en|durante el|la último|última <unit>",
        "lately": "en|durante? los|las|estos|estas últimos|últimas <duration>",
        "shortly": "en|durante? los|las próximos|próximas <duration>",
        "weekday_and_figure": "<weekday> día? <figure>",
        "undotted_date": "<figure> de|-|/? <short_month>; <figure> de? <short_month> .? de|del? <year>",
        "in_short_year": "<when> de|del <two_digits>",
        "decade": "los? años <figure>; la? década de|del|de_los <figure>",
        "nth": "el|la? <position> <period> de|del <when>",
        "earlier_than": "<duration> antes de|del <when>",
        "later_than": "<duration> después de|del <when>; dentro_de|en <duration> a_partir_de|desde <when>",
        "later_in": "más tarde en|de? <when>; más tarde en el|la <unit>",
        "days_of": "<when> ,? del? <day> al|- <day>",
        "no_date": "<weekday> anterior|siguiente; en|durante? los|las? últimos|últimas <duration> de|del <when>",
    },
    signs=Signs(
        past=r"""\w{2,}(?<!r)ó | \w+[^aei\W]ró | \w{2,}(?:aron|ieron|yeron|jeron|aste|iste
            |ábamos)(?<!existe)(?<!consiste)
            | \w{2,}aban? | (?!qué|porqué|café|bebé|josé|esté)\w{2,}(?<![aei]r)(?<!dr)é | (?!aquí|ahí|allí|así)\w{2,}í
            | fu[ei] | fuimos | fueron | eran? | estuv\w+ | tuv\w+ | hi[cz][eo] | hicimos | dij[eo] | vin[eo] | pud[eo]
            | pus[eo] | hubo | di[oó] | vi | vimos | había\w* | tenía\w* | iba\w* | (?:mi|espe|prepa|ti|du|mejo)r[éó]
            | (?:he|has|ha|hemos|han)\ (?:\w+[aií]do|hecho|visto|dicho|puesto|vuelto|escrito|abierto|roto)""",
        future=r"""(?!(?:mi|espe|prepa|ti)ré\b)\w*(?:[aei]r|dr|br)(?:é|á|ás|án) | \w*(?:[ae]r|dr|ir)emos(?<!queremos)
            | (?:voy|vas|va|vamos|van)\ a\ \w*[aei]r(?:[mts]e|l[oae]s?|nos)? | (?:tengo|tenemos|hay)\ que
            | quiero | queremos | pienso | planeo | planea | nos\ vemos | previst[oa] | te\ (?:llamo|veo|aviso)""",
        present=r"""es | son | soy | está\w* | estoy | estamos | hay | tengo | tiene\w* | tenemos | voy | vas? | vamos
            | van
            | viv[oe] | trabaj[oa] | empiez\w+ | comienza | termin[oa] | vuelv[oe] | lleg[oa] | salgo | sale | viaj[oa]
            | vengo | viene | puedo | puedes? | podemos | podamos | vence | regreso | necesito""",
        habit=r"""cada | tod[oa]s\ l[oa]s | siempre | suel[eo]\w* | solía\w* | normalmente | generalmente | a\ veces
            | los(?=\ \x00)""",
        occasion=r"""viaj\w+ | vuel[oa] | vol(?:ar\w*|amos) | vacaciones | reuni\w+ | cita | entrevista | examen
            | m[eé]dico
            | dentista | operaci[oó]n | cena\w* | almuerzo | fiesta | boda | concierto | partido | cine | visit\w+
            | conferencia | congreso | asist\w+""",
        beginning=r"""emp[ie]+[zc]\w+ | com[ie]+n[zc]\w+ | mud\w+ | traslad\w+ | vivir\w* | trabajar\w* | incorpor\w+
            | nuev[oa] | partir""",
        birth=r"nac(?:í|ió|id[oa]|iste|imos|ieron)",
        unsure=r"si | quizás? | tal\ vez | a\ lo\ mejor | ojalá",
        example=r"por\ ejemplo | p\.\ ?ej | ej | ejemplo | supongamos | imagina | formato",
        new_clause=r"pero | y | así\ que | entonces",
        side_clause=r"que | porque | cuando | aunque | donde | mientras",
        personal=r"""yo | me | mis? | te | tus? | tú | nos | nuestr\w+ | usted\w* | \w+mos | estoy | tengo | voy | soy
            | mí[oa]? | \w+r(?:nos|me|te)""",
    ),
    lookalikes=(
        Rule("overnight", r"\bnoche\ a\ (?:la\ )?mañana", "Se hizo famoso de noche a mañana"),
        Rule("counted from yesterday", r"(?<=[ií]as\ )antes\ de\ ayer", "Llegó dos días antes de ayer"),
        Rule(
            "some such day",
            r"\b(?:un|ese|aquel)\ (?:lunes|martes|mi[eé]rcoles|jueves|viernes|s[aá]bado|domingo)\b",
            "Nos conocimos un sábado y fue genial",
        ),
        Rule(
            "of another year",
            r"\w+\ del?\ (?:ese|aquel|dicho|mismo)\ (?:mismo\ )?año | \bcomo\ (?:hoy|ayer)\b",
            "Llegó en junio de ese año",
        ),
        Rule("year in words", r"\w+\ del?\ (?:año\ )?mil\b(?!\ nove)", "Nació el 4 de mayo de mil ochocientos"),
        Rule(
            "the last of something",
            r"\b[uú]ltim[oa]\ (?:semana|mes|año|década)\ de\ (?=l[oa]s?\ |sus?\ |mi\ |carrera|vida|clase)",
            "Lo dejé en el último año de la carrera",
        ),
        Rule(
            "feast of some year",
            r"(?<=día\ de\ )(?:la\ )?[^\W\d]{5,}\ de\ este\ año",
            "Fui el día de la madre de este año",
        ),
        Rule(
            "another such time",
            r"\b(?:es[ea]|aquel(?:la)?|mism[oa]|un)\ (?:fin\ de\ semana|día\ (?=un))",
            "Fui ese fin de semana",
        ),
        Rule(
            "nowadays",
            r"\bhoy\ (?:en\ )?d[ií]a\b | \bhoy\ por\ hoy | \ba\ d[ií]a\ de\ hoy | \bhasta\ (?:el\ d[ií]a\ de\ )?hoy",
            "Hoy en día es más caro",
        ),
        Rule(
            "the future",
            r"\b(?:el|del|un)\ (?:d[ií]a\ de\ )?(?:mañana|ayer)\b(?<!el\ día\ de\ ayer) | \bhasta\ mañana\W*$",
            "Piensa en el mañana",
        ),
        Rule(
            "every such day",
            r"\blos\ (?:d[ií]as\ )?(?:lunes|martes|mi[eé]rcoles|jueves|viernes)(?:(?:,|\ y|\ a)\ \w+)*",
            "Voy al cine los lunes",
        ),
        Rule(
            "name",
            r"\b(?:santo\ domingo|(?:calle|avenida|av\.|plaza|colonia|barrio)\ (?:del?\ )?\w+\ de\ \w+)",
            "Vivo en la avenida 9 de Julio",
        ),
        Rule(
            "count",
            r"""\b\d{4}\ (?:euros|pesos|d[oó]lares|personas|usuarios|metros|caracteres|l[ií]neas|registros|puntos
                |palabras|veces|a[nñ]os)\b""",
            "Lo dejó en 2000 euros",
        ),
        Rule("quoted mail", r"^el\ .{6,120}escribi[oó]:", "El 3 de mayo de 2024, Ana escribió:"),
    ),
)
