"""The parts of a mail that its sender did not write for it: earlier mail, its headers, signatures and footers."""

import re

from memlab.extractor.layout.rules import Rule, Rules, blanked

_GAP = r"[\s*]"
_CLOCK = r"\d\d?:\d\d"

# The sender's words go on below the quoted lines that these introduce.
ATTRIBUTIONS = Rules(
    Rule(
        "attribution that runs on from the reply",
        r"""(?<!>[ ])(?:On|El)[ ](?:[A-Z][a-z]{2},[ ]|\d\d?[-/])(?=[^:]{0,25}\d{4})(?s:.){5,140}?\s(?:wrote|escribió):
        (?=\s*\n[ \t]*>)""",
        "Is it the same? On Mon, 4 May\n2026, Ines\nRoy wrote:\n> Hello",
        ("\n>",),
    ),
    Rule(
        "attribution of quoted lines",
        # The look-ahead only spares the work on lines that are nowhere near a closing colon.
        rf"""^(?=(?:.*+\n)?.*:[^\S\n]*\n) [ \t]*(?:(?:On|At|Le|Am|El|Il)[ ](?=.{{0,40}}\d).{{5,160}}\n)?
        (?:.{{0,200}}(?:wrote|writes|said|schrieb|écrit|skribis) | .{{0,60}}{_CLOCK}.{{0,140}}@
          | (?:On|Quoting[ ].{{1,60}})[ ].{{0,30}}\d{{4}}
          | (?=.{{0,40}}{_CLOCK}).{{0,40}}\d[-./]\d\d?[-./]\d\d)
        .{{0,80}}: (?=\s*\n[ \t]*(?:>|&gt;|\|[ ]))""",
        "On 4 May 2026, Ines said:\n> Hello",
        ("\n>", "\n >", "\n&gt;", ":\n| ", ":\n\n| "),
    ),
    Rule(
        "dated attribution in any words",
        rf"""^[ \t|]*(?:On|At|Am|Le|El|Op)[ ](?=.{{0,40}}\d{{4}})(?=.{{0,50}}{_CLOCK})
        .{{5,200}}(?:\n.{{0,100}})?: (?=\s*\n[ \t]*[>|])""",
        "On 4 May 2026 at 09:12, or so they say,\nInes thought:\n> Hello",
        ("\n>", "\n|"),
    ),
    Rule(
        "year and time above quoted lines",
        rf"^(?![ \t]*>)(?=.{{0,120}}\d{{4}})(?=.{{0,140}}{_CLOCK}).{{5,200}}(?:\n.{{1,40}})?[:：](?=\s*\n[ \t]*>)",
        "Ines Roy, le mar. 05 mai 2026 09:12:40 +0200, a ecrit:\n> Hello",
        ("\n>",),
    ),
    Rule(
        "date and address above quoted lines",
        r"^\d{4}[-/]\d\d?[-/]\d\d?,?[ ].{0,80}<.{5,80}>:?(?=\s*\n[ \t]*>)",
        "2026/5/4 Ines Roy <ines at example.com>\n> Hello",
        ("\n>",),
    ),
)
# All that follows a header or a footer is passed over. Only some need their line breaks, since many archives drop them.
HEADERS = Rules(
    Rule(
        "original or forwarded message",
        r"--[ ]?(?i:original[ ](?:message|appointment)|(?:begin[ ]|start[ ]of[ ])?forwarded[ ]message)",
        "See below. -----Original Message----- I fly tomorrow.",
        ("--",),
    ),
    Rule(
        "original message in another language",
        r"^-{4,}[ ]?\S+[ ]\w+['\w]*[ ]?-{4,}\s*\n(?:Sujet|De|Von|Betreff|Van|Onderwerp|Da|Oggetto|Asunto)[ ]?:",
        "Fine.\n-------- Message original --------\nSujet: rota\n\nI fly tomorrow.",
        ("----\n", "----\r"),
    ),
    Rule(
        "Apple Mail forward",
        r"(?:Begin|This[ ]is[ ]a)[ ]forwarded[ ]message(?::|\r?$)",
        "Begin forwarded message:\n\nI fly tomorrow.",
        ("forwarded message",),
    ),
    Rule(
        "Lotus Notes forward",
        r"--[ ]?Forwarded[ ]by[ ]",
        "FYI ----- Forwarded by Ines Roy/LON/Acme on 05/11/2026 02:14 PM -----",
        ("Forwarded by",),
    ),
    Rule(
        "Lotus Notes header",
        rf"""(?:\bon\s+)?\b\d\d?[/.]\d\d?[/.]\d{{2,4}}\s+{_CLOCK}(?::\d\d)?(?:\s*[AP]M)?(?:\s+[A-Z]{{2,4}}\d?)?
        \s+(?:(?:Please[ ]respond|Sent[ ]by)(?s:.){{1,120}}?)?To:\s++(?!\d)""",
        "Agreed.\n\nInes Roy\n05/08/2026 04:45 PM\nTo: Sam Ode\ncc:\nSubject: rota\n\nI fly tomorrow.",
        ("To:",),
    ),
    Rule(
        "header block",
        rf"""From:{_GAP}(?s:.){{1,300}}?{_GAP}
          (?:Sent:{_GAP} | Date:{_GAP}(?s:.){{1,400}}?{_GAP}Subject: | Subject:(?s:.){{1,300}}?\sDate:)
        | From:[ ].{{1,200}}(?:\nDate:[ ].{{0,40}}{_CLOCK}|@.{{1,100}}\sDate:[ ])
        | Date:[ ].{{0,40}}{_CLOCK}.{{0,30}}\n(?:.{{1,200}}\n){{0,3}}[ \t]*From:[ ]""",
        "Agreed.  From: Ines Roy  Sent: Monday, May 4, 2026 9:12 AM  To: Sam Ode  Subject: rota  I fly tomorrow.",
        ("From:",),
    ),
    Rule(
        "header block in another language",
        r"""^\*?(?:Von|De|Van|Da|发件人)[ ]?:(?:.{1,200}\n){1,3}?\s{0,2}
        \*?(?:Gesendet|Datum|Envoy.|Date|Enviado(?:[ ]el)?|Fecha|Verzonden|Inviato|Data|发送时间)[ ]?:""",
        "Agreed.\n\nVon: Ines Roy\nGesendet: Montag, 4. Mai 2026 09:12\n\nI fly tomorrow.",
        # A sign is sought with "?" for each letter outside ASCII.
        ("Von:", "De:", "De :", "Van:", "Da:", "???:"),
    ),
    Rule(
        "attribution",
        rf"""^[ \t]*On[ ].{{5,200}}(?:\n.{{0,200}})?wrote:[ \t\r]*$
        | (?:On|\bAt)[ ](?=[\w ,./-]{{0,40}}?{_CLOCK})(?=.{{0,40}}\d{{4}}|.{{0,30}}/\d\d).{{5,160}}?\swrote:""",
        "Fine by me. On Mon, May 4, 2026 at 9:12 AM Ines Roy <ines@example.com> wrote: I fly tomorrow.",
        ("wrote:",),
    ),
    Rule(
        "attribution in another language",
        r"""^[ \t]*(?:(?:Le|Am|El|Il|Op|Em)[ ]|[\w-]+,[ ])(?=.{0,50}\d{4}).{5,200}(?:\n.{0,200})?
        (?:a[ ]écrit|schrieb.{0,120}|escribió|ha[ ]scritto|schreef.{0,120}|escreveu)\s?:""",
        "Fine.\nLe mar. 18 févr. 2020, à 04 h 07, Ines Roy a écrit :\nI fly tomorrow.",
        ("crit :", "crit:", "crit?:", "schrieb", "escribi", "ha scritto", "schreef", "escreveu"),
    ),
    Rule(
        "AOL header",
        rf"In[ ]a[ ]message[ ]dated[ ]\d\d?[-/]\d\d?[-/]\d{{2,4}}[ ]{_CLOCK}(?s:.){{1,120}}?writes?:(?!\s*[>&])",
        "In a message dated 5/4/2026 9:12:48 A.M., ines@example.com writes:\nI fly tomorrow.",
        ("message dated",),
    ),
    Rule(
        "GroupWise header",
        rf">>>[ ].{{1,120}}[ ]\d\d/\d\d/\d{{2,4}}[ ]{_CLOCK}.{{0,8}}>>>",
        ">>> Ines Roy 05/04/26 09:12AM >>>\nI fly tomorrow.",
        (">>>",),
    ),
)
FOOTERS = Rules(
    Rule(
        "signature",
        r"\n--(?:[ ]\r?$|\r?$(?=(?:\n.{0,100}){1,8}\s*\Z))",
        "Thanks.\n-- \nInes Roy, baking bread since 1998",
        ("\n--",),
    ),
    Rule(
        "PGP signature",
        r"-----BEGIN[ ]PGP[ ]SIGNATURE",
        "Thanks.\n-----BEGIN PGP SIGNATURE-----\nComment: built on 4 May 2026",
        ("BEGIN PGP",),
    ),
    Rule(
        "list footer",
        r"\n[-_]{20,}\s*\n(?:.{1,60}[ ]mailing[ ]list\s*$|This[ ]\S+[ ]email[ ]is[ ]sponsored)",
        f"Thanks.\n{'_' * 30}\nBakers mailing list\nRegister today!",
        ("mailing list", "is sponsored"),
    ),
    Rule(
        "advertisement under a rule",
        r"\n_{50,}[ \r]*\n(?:.{1,100}\n){1,2}http",
        f"Thanks.\n{'_' * 60}\nThe new messenger is out tomorrow!\nhttp://example.com",
        ("___\n", "___\r"),
    ),
    Rule(
        "legal footer",
        r"""(?!\A)(?:This|The[ ]information)\s+(?:\w+\s+){0,5}?(?:e-?mail|message|communication|transmission)\b
        (?s:.){0,250}?(?:intended\s+(?:only|solely|recipient) | (?:legally|and|or)\s+privileged)""",
        "Thanks. This e-mail is intended only for its addressee. Acme has been registered since 1998.",
        ("intended", "privileged"),
    ),
)
_ENDINGS = Rules(*HEADERS.all, *FOOTERS.all)
# An attribution ends in this, and is of up to three lines.
_BEFORE_QUOTED_LINES = re.compile(r"[:：>]\s*\n[ \t]*(?:>|&gt;|\|.?)").finditer
# No header or footer begins further than this before its sign.
_REACH = 500


def senders_words(text: str) -> str:
    """It may be shorter than `text`, but what is left has not moved."""
    text = _without_attributions(text)
    stop = len(text)
    for rule, sign in _ENDINGS.worth_trying(text).items():
        if sign - _REACH < stop and (found := rule.pattern.search(text, max(sign - _REACH, 0))):
            is_quoted = text[text.rfind("\n", 0, found.start() + 1) + 1 : found.start()].lstrip().startswith(">")
            stop = stop if is_quoted else min(stop, found.start())
    return text[:stop]


def _without_attributions(text: str) -> str:
    pieces: list[str] = []
    done = 0
    for colon in _BEFORE_QUOTED_LINES(text):
        first = colon.start()
        if text.startswith(">", text.rfind("\n", 0, first) + 1):
            continue
        for _ in range(3):
            first = max(text.rfind("\n", 0, first), 0)
        for rule in ATTRIBUTIONS.all:
            if found := rule.pattern.search(text, max(first, done), colon.end()):
                pieces += text[done : found.start()], blanked(found)
                done = found.end()
    return "".join(pieces) + text[done:]
