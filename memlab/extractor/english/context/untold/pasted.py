"""Dates in what a writer has pasted, with no fence around it: mail headers, program output and rows of data."""

import re

from memlab.extractor.english.context.signs import is_a_figure, is_in_a_long_text, is_laid_out, is_personal
from memlab.extractor.english.context.untold.table import veto
from memlab.extractor.english.syntax.spots import Frame, Spot
from memlab.extractor.times.when import Family

_ATTRIBUTION = re.compile(
    r".*(?:\b(?:wrote|writes|said|stated|scritto|skrev|schrieb|crit|escribi\w?)\b.{0,70}:\s*$|<\S+(?:@| at )\S+>)", re.M
)
_ABOVE_A_QUOTATION = re.compile(
    r"\A.*(?:\n.+){0,2}(?::|\]|wrote|M, [A-Z].*)\s*\n\s*>|\d\d:\d\d:\d\d [-+]\d{4}\b.{0,30}\n"
)
_THREE_PART_VERSION = re.compile(r"\d\.\d+\.\d|xxxxx")
_RATIO = re.compile(r"\d/\d{3}|\d{3}/\d")
_MACHINE_STAMP = re.compile(r"\b(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun) .*\d\d:\d\d:\d\d|:\d\d:\d\d\.\d")
_REQUEST_TO_ANSWER = re.compile(r"(?i)(?:\w+,? ){0,4}(?:reply|respond|answer) to th\w+ e-?mail\b.{0,300}?:\s").match
_LABEL = re.compile(r"[^\d:]+: ")
_FIGURE = re.compile(r"(?<![\w.:/-])-?\d+(?:\.\d+)?(?![\w:/-])")
_MAIL_FIELD = re.compile(r"^\W{0,5}(?:(?:Subject|Cc)\W{0,3}:|(?:From|To)\W{0,3}:.*@)", re.MULTILINE)
_DAYS = frozenset({Family.DATE, Family.NUMERIC, Family.DAY_AND_TIME, Family.ZONED})


@veto(family=_DAYS)
def attribution_of_a_quotation(at: Spot) -> bool:
    """Fires: Friday, August 30, 2002, 7:25 PM Bob Ode wrote: | 2013/12/9 Ann Roy <ann at example.com>:
    Fires: On Mon, Mar 25, 2013 at 2:33 AM, Ann Roy\\n>> Dear list
    Fires: Fine.\\n\\nOn Apr 8, 2020, at 9:48 AM, Roy, Ann (Sales) | Fine.\\n\\nSent: Thursday, March 26, 2020 6:58 PM
    Fires: * Ann Roy [2026-05-04 09:12:48+0200]\\n> Dear list
    Spares: On 3 May Bob wrote a poem | Mail it to <ann at example.com> by 3 May | Yesterday Bob wrote:"""
    rest = at.message[at.offset : at.offset + 300].lstrip()
    is_a_mail_stamp = at.when is not None and at.when.basis == "explicit" and at.when.grain in ("minute", "second")
    names_its_sender = at.first == 0 and at.phrase.lead == "on" and at.frame == Frame.VERBLESS and at.later(2).capital
    is_a_header = names_its_sender or at.norms[: at.first] == ("sent", ":") or _ABOVE_A_QUOTATION.search(rest)
    return (at.first < 8 and _ATTRIBUTION.match(rest) is not None) or (
        is_a_mail_stamp and bool(is_a_header) and "\n" in at.message
    )


@veto(family=_DAYS, lead=None)
def output_of_a_version_command(at: Spot) -> bool:
    """Fires: openjdk version 17.0.5 2022-10-18 | Python 3.10.12 (main, Jun 11 2023, 05:26:28)
    Fires: Loaded runtime: Atlas 1.10.0, released 2013/04/24 | Log:\\n* using Atlas version 3.2.0 (2015-04-16)
    Spares: ## Version 1.2.0 (2026-05-01) | We require version 1.0.2 (2015-03-19) | Hotfix 1.0.2 (2026-05-01)
    Spares: Version 1.2.0 ships on 3 June | Version 1.2.0 ships tomorrow"""
    if (
        not at.sentence_has({"version", "rel", "rel.", "runtime", "main", "build"})
        or at.place.is_heading
        or (is_laid_out(at) and not at.sentence_has({"using"}))
        or is_personal(at)
        or (at.frame == Frame.BEHIND and not at.sentence_has({"runtime"}))
    ):
        return False
    return _THREE_PART_VERSION.search(" ".join(at.norms[: at.first])) is not None


@veto(family=_DAYS | {Family.YEAR}, frame=Frame.VERBLESS)
def line_of_a_pasted_block(at: Spot) -> bool:
    """Fires: It says:\\n\\nmajor 3\\nyear 2016\\nmonth 04 | […] GDAL 1.10.0, 2013/04/24
    Spares: GDAL 1.10.0, 2013/04/24 | […] - GDAL 1.10.0, 2013/04/24
    Spares: […] Rome, 2013/04/24 | […] GDAL 1.10.0 came out on 2013/04/24
    Spares: […] GDAL 1.10.0 tomorrow"""
    if at.message.count("\n") < 4 or is_laid_out(at):
        return False
    return at.opening.norm == "year" or _THREE_PART_VERSION.search(" ".join(at.norms[: at.first])) is not None


@veto(family=_DAYS | {Family.MONTH}, frame=Frame.VERBLESS, lead=None)
def row_of_data(at: Spot) -> bool:
    """Fires: […] 2007-01-05 50.37 50.38 50.22 | […] April 1      red      blue | […] date     2019-01-18
    Fires: […] 1 2 2007-01-05 n 7 8 | […] lock 7/6/64 224/177/2048 32768/1/1
    Spares: 2007-01-05 50.37 50.38 50.22 | […] 2007-01-05 moved house | […] - 2007-01-05 50.37 50.38 50.22
    Spares: […] Date:     2019-01-18 | […] June 5 - day 5, with 2 stops, 3 meals and a long walk by the sea"""
    if is_laid_out(at) or not is_in_a_long_text(at):
        return False
    position = max(at.message.find(at.opening.text, at.offset), 0)
    line = (at.message[:position].rpartition("\n")[2] + at.message[position:].partition("\n")[0]).strip()
    is_in_columns = "    " in line and not _LABEL.match(line) and "\t" not in line
    opens_a_run = all(map(is_a_figure, at.words[at.stop : at.stop + 3])) or len(_RATIO.findall(line)) > 2
    return is_in_columns or opens_a_run or len(_FIGURE.findall(line)) >= max(4, len(line.split()) / 2)


@veto(family=(Family.DAY_AND_TIME, Family.ZONED), before="[")
def stamp_of_a_system_message(at: Spot) -> bool:
    """Fires: System: [2026-04-18 03:36:16] task done
    Spares: [2026-04-18 03:36:16] task done | Plan: [2026-04-18 03:36] task done"""
    return at.earlier(2).norm == ":" and at.when is not None and at.when.grain == "second"


@veto(family=_DAYS, before=":")
def date_of_a_pasted_mail(at: Spot) -> bool:
    """Fires: Date: 9 May 2024\\nSubject: rota
    Spares: Date: 9 May 2024\\nVenue: hall | Deadline: 9 May 2027\\nSubject: rota
    Spares: I sent it 9 May 2024\\nSubject: rota | Date: next Friday\\nSubject: rota"""
    nearby = at.message[max(at.offset - 150, 0) : at.offset + 200]
    return at.earlier(2).norm in ("date", "sent") and _MAIL_FIELD.search(nearby) is not None


@veto(family=_DAYS)
def stamp_that_a_program_wrote(at: Spot) -> bool:
    """Nobody writes a weekday, the seconds and a year, or parts of a second.

    Fires: It prints:\\nlog started on Mon May 4 21:37:40 2026
    Fires: It prints:\\nrequest started at 2026-05-04T18:41:52.746Z
    Spares: It prints:\\nlog started on May 4 2026 at 21:37 | Log started on Mon May 4 21:37:40 2026"""
    return "\n" in at.message and _MACHINE_STAMP.search(str(at)) is not None


@veto(family=_DAYS, before="( built")
def build_date_of_a_program(at: Spot) -> bool:
    """Fires: It prints:\\nfsck.fat 4.2 (2021-01-31) | It prints:\\nAudio V19 (built Jul 28 2009)
    Spares: It needs fsck 4.2 (2021-01-31) | Releases:\\n- Atlas 4.2 (2021-01-31) | We met\\nat the fair (2021-01-31)"""
    if "\n" not in at.message or is_laid_out(at) or at.first > 4:
        return False
    return at.earlier(2).norm == "(" or (at.first == 3 and "." in at.earlier(2).norm and at.words[0].text.islower())


@veto()
def in_a_mail_to_answer(at: Spot) -> bool:
    """Fires: Reply to this email that I agree: Hi Ann, I am free on Tuesday
    Spares: Reply to this email that I am free on Tuesday: Hi Ann | I will reply to this email on Tuesday"""
    request = _REQUEST_TO_ANSWER(at.message)
    return request is not None and (at.offset >= request.end() or ":" in at.norms[: at.first])
