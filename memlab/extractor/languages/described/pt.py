"""Portuguese."""

from memlab.extractor.languages.description import Description, Signs, easter, fixed, numbered
from memlab.extractor.layout.rules import Rule

_ABOUT = "uns|umas|quase|aproximadamente|mais_de|pouco_mais_de|menos_de|cerca_de|mais_ou_menos"
_THE = "o|a|no|na|este|esta|neste|nesta|esse|essa|nesse|nessa"
_OF = "de|do|da"

PORTUGUESE = Description(
    code="pt",
    name="Portuguese",
    common_words="""os um uma uns umas de da dos das na nos nas em ao aos à às que por para pra com sem é não está estou
        foi fui era tem tenho muito mas como quando onde meu minha seu sua se eu ele ela você já mais também porque
        isso esse essa este esta desde até há entre vou vai vamos pelo pela sobre obrigado olá agora passado passada
        próximo próxima vem dia ano mês noite tarde manhã depois antes daqui atrás feira ainda são nós eles elas
        seus suas isto aqui bem tudo próximas próximos últimos últimas último última sexta quinta quarta volta""",
    spelling=r"ã | õ | ção$ | [aei]mos$ | \w\w(?:ei|ou)$ | nh[aoe]s?$ | lh[aoe] | ência | dade$ | ável$",
    ignored="m sem",
    needs_accents="é",
    words={
        "holiday": {"dia_de_natal|no_natal|o_natal": fixed("12-25"), "véspera_de_natal": fixed("12-24")}
        | {"ano_novo|ano-novo": fixed("01-01"), "réveillon": fixed("12-31"), "domingo_de? páscoa": easter()}
        | {"sexta-feira_santa": easter(-2)},
        "position": {"primeira": 1, "segunda": 2, "terceira": 3, "último|última": -1},
        "spelled": numbered("""um|uma dois|duas três quatro cinco seis sete oito nove dez onze doze treze
            catorze|quatorze quinze dezesseis|dezasseis dezessete|dezassete dezoito dezenove|dezanove""")
        | numbered("vinte trinta quarenta cinquenta sessenta setenta oitenta noventa cem", 20, 10),
        "century": {"dois_mil": 2000, "mil_novecentos|mil_e_novecentos": 1900},
        "ordinal": numbered("primeiro segundo terceiro quarto"),
        "amount": {"uns|umas|alguns|algumas|poucos|poucas": (3, 2, 6), "vários|várias": (4, 3, 8)}
        | {"meio|meia": (0.5, 0.5, 0.5)},
        "unit": {"trimestre|trimestres": "quarter", "década|décadas": "decade"},
        "weekday": numbered("segunda_feira terça_feira quarta_feira quinta_feira sexta_feira", 0),
        # Alone, these are also "second", "third" and so on.
        "doubtful_weekday": numbered("segunda terça quarta quinta sexta", 0),
        "weekend": {"fim_de_semana|final_de_semana|fim-de-semana|fds": None},
        "season": {"primavera": 3, "verão": 6, "outono": 9, "inverno": 12},
        "daypart": {"madrugada": "small hours", "manhã|cedo|am": "morning", "tarde|pm": "afternoon", "noite": "night"},
        "clock": {"meio-dia|meio_dia": 12, "meia-noite|meia_noite": 24},
        "minutes": {"meia": 30},
    },
    offsets={"depois_de_amanhã": (2, "day"), "antes_de_ontem": (-2, "day"), "hj": (0, "day")},
    phrases={
        "tens_and_ones": "<spelled> e <spelled>",
        "either": "<number> ou <number>",
        "and_a_half": "<duration> e meio|meia",
        "summed": "<duration> e <duration>",
        "roughly": f"{_ABOUT} <duration>",
        "day": "<number> °?; <ordinal>",
        "year_in_words": "<century>; <century> e <spelled>",
        "date": """dia? <day> de|-|/? <month>;
            dia? <day> de|-|/? <month> ,|de|-|/? <year>""",
        "joined": f"""<when> {_OF}|,? <when>; <short_month> .? de|/? <year>; <month> / <year>;
            <when> ,? no|na|em <when>""",
        "sure": "dia <day>|<figures>; ano de? <year>; mês de <month>",
        "quarter": "<ordinal> trimestre; <figure> ° trimestre",
        "last": f"{_THE}? <period> passado|passada; no|na|nesta|neste último|última <weekday>|<weekend>",
        "this": "este|esta|neste|nesta|deste|desta|esse|essa|nesse|nessa|desse|dessa <period>; nesta|neste <when>",
        "next": f"{_THE}? próximo|próxima <period>|<when>; {_THE}? <period> que_vem|próximo|próxima",
        "before_last": f"{_THE}? <period> retrasado|retrasada",
        "itself": "o <when>; <year>; dia de <when>; <when> mesmo",
        "from_now": "daqui a|à|há? <duration>",
        "ago": "há|a|faz? <duration> atrás",
        "start_of": f"no? início|começo|princípio {_OF}? <when>|<unit>",
        "middle_of": f"em|no? meados|meio {_OF}? <when>|<unit>",
        "end_of": f"no|ao|o? final|fim|fins|finais {_OF}? <when>; no|ao|o? final|fim do|da <unit>",
        "first_half": f"no|na? primeiro|primeira semestre|metade {_OF}? <when>",
        "second_half": f"no|na? segundo|segunda semestre|metade {_OF}? <when>",
        "time_of_24": "às|pelas|as|das? <figure> h|hs|hrs <figure>? min?",
        "time": "às|pelas|as <number> horas|hora",
        "on_the_clock": "às|à|pelas|ao|as <clock>; às|pelas <hour>; <clock> h|hs|horas",
        "minutes_past": "<clock> e <minutes>|<number>",
        "in_part": "<clock> da|de|à? <daypart>; as? <hour> da <daypart>",
        "part_of": f"<when> ,? de|à|a|pela|na? <daypart>; na? <daypart> {_OF} <when>",
        "part_of_today": "esta|nesta|essa|nessa <daypart>",
        "part_of_yesterday": "na|a? <daypart> passada",
        "at_time": f"<clock> ,|{_OF}? <when>",
        "at": "em|no|na|durante|ao_longo_de <when>",
        "of": f"{_OF} <when>",
        "since": "desde a? <when>",
        "starting": f"a_partir {_OF} <when>; de <when> em_diante",
        "starting_for": f"durante|por <duration> a_partir {_OF} <when>",
        "week_of": "na|a semana de|do <when>",
        "rest_of": f"o|no|pelo resto {_OF} <when>|<unit>",
        "until": "até|ateh a|ao|à? <when>",
        "before": f"antes {_OF} <when>",
        "after": f"depois {_OF} <when>; após <when>",
        "between": f"""{_OF}|desde <when>|<day> a|ao|à|até <when>; entre os_dias? <when>|<day> e <when>;
            <when> -|até <when>; dias? <day> -|a|e <when>""",
        "hours_of": "<when> ,? de|das|entre as? <clock>|<hour> às|as|a|até|e|- <clock>|<hour>",
        "so_far": "há|faz já? <duration> que; desde há <duration>",
        "ago_or_so_far": "há|faz já? <duration>",
        "wait_or_length": "em|dentro_de <duration>",
        "the_last": "no|na último|última <unit>",
        "next_units": "nos|nas? <amount> próximos|próximas <unit>",
        "lately": "nos|nas|os|as? últimos|últimas <duration>",
        "shortly": "nos|nas|os|as? próximos|próximas <duration>",
        "weekday_and_figure": "<weekday> ,? dia? <figure>; <weekday> ( <figure> )",
        "undotted_date": "<figure> de|-|/? <short_month>; <figure> de? <short_month> .? de? <year>",
        "date_by_numbers": "<day> de|do <figure> de <year>",
        "in_short_year": "<when> de <two_digits>",
        "decade": "anos <figure>; década de <figure>",
        "nth": f"{_THE}? <position> <period> {_OF} <when>",
        "earlier_than": f"<duration> antes {_OF} <when>",
        "later_than": f"<duration> depois {_OF} <when>",
        "days_of": "<when> ,? de? <day> a|- <day>",
        "last_units": "nos|nas <amount> últimos|últimas <unit>",
        "no_date": f"""<weekday> anterior|seguinte; <clock> às|as|a <clock>;
            nos|nas|os|as? últimos|últimas <duration> {_OF} <when>""",
    },
    signs=Signs(
        past=r"""(?!estou|sou|vou|dou)\w{2,}ou | (?!\w*[aei]rei\b)\w{2,}ei | (?:ti|pa|espe|prepa|mo)rei
            | \w{2,}(?:eu|iu)(?<!museu)
            | \w{2,}[aei]ram | \w{2,}avam? | \w+ámos | fo[i] | fui | fomos | foram | eram? | estive\w* | esteve
            | tive\w*
            | teve | fiz | fez | fizemos | disse | veio | vim | vi | viu | deu | houve | havia | tinha\w* | pude | saí
            | (?:receb|perd|consegu|com|dorm|escrev|nasc|decid|part|ped|abr|vend|conhec|assist|descobr|resolv
            |corrig)i""",
        future=r"""(?!(?:ti|pa|espe|prepa|mo)rei\b)\w*[aei]r(?:ei|á|ás|ão)(?<!verão) | \w*[aei]remos(?<!queremos)
            | (?:vou|vai|vamos|vão)\ (?:\w+\ )?\w*[aeiô]r | (?:tenho|temos)\ (?:que|de) | quero | queremos | pretendo
            | planejo | previst[oa] | te\ (?:ligo|vejo|aviso) | nos\ vemos""",
        present=r"""é | são | sou | est(?:á|ou|amos|ão) | t[oôá] | tenho | tem | temos | vou | vai | vamos | vão
            | mor[oa]
            | moramos | viv[oe] | trabalh[oa] | começ[oa] | termin[oa] | volt[oa] | cheg[oa] | saio | sai | viaj[oa]
            | posso
            | pode | podemos | vence | preciso | uso | estudo | faço | existe | acontece""",
        habit=r"""cada | tod[oa]s?(?=\ \x00) | tod[oa]s\ [oa]s | sempre | costum[oa]\w* | normalmente | geralmente
            | às\ vezes""",
        occasion=r"""via[jg]\w+ | vo(?:o|a\w*) | férias | reuni\w+ | consulta | entrevista | prova | exame | médic[oa]
            | dentista | cirurgia | jantar | almoç\w+ | festa | show | jogo | cinema | visit\w+ | conferência
            | congresso""",
        beginning=r"""come[çc]\w+ | inici\w+ | mud\w+ | morar\w* | trabalhar\w* | assum\w+ | nov[oa] | partir""",
        birth=r"nasc(?:i|eu|id[oa]|emos|eram)",
        unsure=r"^\s*se | caso | talvez | tomara",
        example=r"por\ exemplo | ex | exemplo | suponha\w* | imagine | formato",
        new_clause=r"mas | e | então",
        side_clause=r"que | porque | quando | embora | onde | enquanto | pois",
        personal=r"""eu | me | meus? | minhas? | te | tu | vocês? | vc | nós | noss\w+ | a\ gente | \w+mos | estou | tô
            | tenho | vou""",
    ),
    lookalikes=(
        Rule(
            "counted from a nearby day",
            r"(?<=dias\ )(?:antes\ de\ ontem|depois\ de\ amanh[aã])",
            "Ela chegou dois dias antes de ontem",
        ),
        Rule(
            "some such day",
            r"\b(?:n?uma?|naquel[ea])\ (?:segunda|terça|quarta|quinta|sexta|s[aá]bado|domingo)\b",
            "Ela chegou num sábado",
        ),
        Rule(
            "of another year",
            r"\w+\ d(?:aquele|o\ mesmo)\ ano | (?<!ontem\ )\bat[eé]\ hoje\b",
            "Ela chegou em junho daquele ano",
        ),
        Rule("year in words", r"\w+\ de\ mil\b(?!\ (?:e\ )?nove)", "Ela nasceu em maio de mil e oitocentos"),
        Rule(
            "the last of something",
            r"\b[uú]ltim[oa]\ (?:semana|mês|trimestre|ano)\ d(?:a|o(?!\ (?:ano|mês)\ [pq])|e\ (?:vida|aula))\b",
            "Eu saí no último ano da faculdade",
        ),
        Rule("every weekend", r"\b(?:fins|finais)\ de\ semana", "Eu trabalho nos finais de semana"),
        Rule(
            "nowadays",
            r"\bhoje\ em\ dia | \bdias\ de\ hoje | \b(?:at[eé]|ainda(?=\ hoje\ [eé]))\ hoje\W*$",
            "Hoje em dia é mais caro",
        ),
        Rule("the future", r"\b(?:o|do)\ amanhã | \bat[eé]\ amanh[aã]\W*$", "Não penso no futuro nem o amanhã"),
        Rule("street", r"\b(?:rua|avenida|av\.|praça|ponte)\ \w+\ de\ \w+", "Eu moro na rua 25 de Março"),
        Rule(
            "ordinal",
            r"""\b(?:segunda|quarta|quinta|sexta)\ (?!feira|passada|que\ vem|de\ manh|[aà]s?\ |d[ao]\ (?:semana|pr)|dia
                |eu\b|e\b|at[eé])(?=[^\W\d])""",
            "Eu cheguei na segunda tentativa",
        ),
        Rule(
            "count",
            r"""\b\d{4}\ (?:euros|reais|d[oó]lares|pessoas|usu[aá]rios|metros|caracteres|linhas|registros|pontos
                |palavras|vezes|anos)\b""",
            "Ficou em 2000 reais",
        ),
        Rule("quoted mail", r"^em\ .{6,120}escreveu:", "Em 3 de maio de 2024, Ana escreveu:"),
    ),
)
