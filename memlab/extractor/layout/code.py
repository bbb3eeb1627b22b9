"""Lines of code, data and program output that stand in a text without a fence."""

import re
from collections.abc import Sequence

from memlab.extractor.layout.rules import Rule, Rules

_SECONDS = r"\d\d?:\d\d:\d\d(?:[.,]\d+)?(?:Z|[ ]?[-+]\d\d:?\d\d|[ ][AP]M|[ ]UTC)?"
_STAMP = rf"\[?(?:\d{{2,4}}[-/.]\d\d[-/.]\d{{2,4}}[T ]|(?:\w{{3}}[ ]){{1,2}}[ \d]?\d[ ])?{_SECONDS}(?:[ ]\d{{4}})?\]?"
_LEVEL = r"(?:TRACE|DEBUG|INFO|NOTICE|WARN(?:ING)?|ERROR|FATAL|CRITICAL)\b"

# Each is matched at the first character of a line that is no space.
CODE_LINES = Rules(
    Rule(
        "git trailer", r"(?i:[a-z]+ed(?:-[a-z]+){0,3}-by|change-id|git-svn-id):[ ](?!\d)", "Reviewed-by: Tuesday Club"
    ),
    Rule("line quoted as on Usenet", r"\|>", "|> I sold the van last year."),
    Rule("commit header", r"(?:commit|Commit:)[ ][0-9a-f]{40}\b", f"commit {'0a' * 20}\nDate: 2026-05-04T10:00:00Z"),
    Rule(
        "shell prompt",
        r"""\$[ ][a-z./~] | \[?[\w.-]++@[\w.-]++[: ][^\s$\#]*[$\#][ ]
        | (?:PS[ ])?[A-Z]:\\[^>]*> | (?:mysql|sqlite)>[ ]""",
        "$ report since yesterday",
    ),
    Rule("usage line", r"[Uu]sage:[ ]+\S+[ ].*?(?:\[-|--|<\w)", "usage: report [--all] today"),
    Rule("option's help", r"(?:-\w,[ ])?--[a-z][\w-]*(?:[ =]\S+)?(?:[ ]{2}|\t)", "--recent   those since yesterday"),
    Rule(
        "log line",
        rf"""{_STAMP}:?[ ]+(?:\S+[ ]+){{0,2}}?
          (?:[\[<|]?{_LEVEL} | \[[a-z]+[\]:] | [IWEFD][ ](?:\S+:\d+\]|[a-z]+:[ ]) | [\w/.-]+\[\d+\]: | kernel:)
        | {_STAMP}\[[a-z]+\] | \[?{_LEVEL}\]?:?[ ]+{_STAMP} | [IWEF]\d{{4}}[ ]{_SECONDS}
        | \[[ ]*\d+\.\d{{6}}\] | (?:time|ts|level)=\S+[ ]\w+=""",
        "2026-05-04 10:00:01,120 ERROR lease expired 2 days ago",
    ),
    Rule(
        "Subversion log", r"r\d+[ ]\|[ ]\S+[ ]\|[ ]\d", "r58 | ines | 2026-05-04 08:12:43 (Mon, 04 May 2026) | 1 line"
    ),
    Rule(
        "Subversion's date",
        rf"[\w ]{{1,20}}:[ ]\d{{4}}-\d\d-\d\d[ ]{_SECONDS}[ ]\(\w{{3}},",
        "Revision date: 2026-05-04 08:12:43 +0200 (Mon, 04 May 2026)",
    ),
    Rule(
        "log line with no seconds",
        r"\d{2,4}[-/]\d\d[-/]\d{2,4}[ ]\d\d:\d\d(?:[ ][A-Z]{3,4}|[ ][-+]\d{4})?[ ]\[(?:-|[\w.]+[,:])",
        "2026/05/04 10:00 EST [-] Log opened.",
    ),
    Rule("Android's log", r"[VDIWE]/[\w.]+[ ]?\([ \d]+\):", "D/node.js (118): 04:45:27 started"),
    Rule("kernel's report", r"Hardware[ ]name:[ ]", "Hardware name: Acme, BIOS 1.2 01/01/2011"),
    Rule("key listing", r"(?:pub|sub|sec|ssb)[ ]+\w*\d{3}\S*[ ]\d{4}-", "pub   rsa4096 2011-02-05 [SC]"),
    Rule("Valgrind's report", r"==\d+==[ ]", "==4711== Built 2002-2017 by its authors"),
    Rule("service status", r"Active:[ ]\w+[ ]\(", "Active: failed (Result: exit-code) since Mon 2026-05-04 10:00:01"),
    Rule(
        "access log",
        r"[\d.:a-f]{7,40}[ ]-[ ]\S+[ ]\[\d",
        "192.0.2.1 - - [4 May 2026 10:00:01] GET /",
    ),
    Rule(
        "stack frame",
        r"""at[ ][\w$.<>]+[ ]?\(\S+:\d+\) | File[ ]"[^"]+",[ ]line[ ]\d
        | [\w./-]++:\d+:(?:\d+:)?[ ](?:error|warning|note)""",
        "main.c:12:5: warning: unused since 2019",
    ),
    Rule(
        "file listing",
        r"(?:\d+[ ]+)?[-bcdlps](?:[-r][-w][-xsStT]){3}[@+.]?[ ] | \S++[ ]{2,}\d\d-\w{3}-\d{4}[ ]\d\d:\d\d[ ]{2}",
        "-rw-r--r-- 1 root root 4986 Oct  4 16:00 cache",
    ),
    Rule(
        "version banner",
        r"""Linux[ ]\S+[ ]\d\S+[ ]\#\d | R[ ](?:version[ ]\d|Under[ ]dev) | Copyright[ ](?:\([cC]\)|©|\d{4}) | ©
        | [A-Z][\w ]{1,20}version:[^(]{1,40}\((?:\w+\)[ ]\()?[0-9a-f]{40},""",
        "Linux box 6.1.0-9 #1 SMP Mon May 4 02:52:00 UTC 2026 x86_64",
    ),
    Rule(
        "declaration",
        r"""(?:export[ ])?(?:const|let|var|val)[ ]\w+(?::[ ]\S+)?[ ]?= | (?:async[ ])?(?:def|function|func|fn)[ ]\w+\(
        | from[ ][\w.]+[ ]import[ ] | \#(?:include[ ]?[<"]|define[ ][A-Z_])
        | (?:if|for|while)[ ]?\(.*\)[ ]?\{""",
        "const today = new Date();",
    ),
    Rule(
        "assignment",
        r"""(?:[A-Za-z_][\w.$\[\]]*+[ ]?(?:[-+:]?=|<-)[ ]?){1,3}(?:(?:new[ ]|await[ ])?[\w.:]+[(\[]|["']\d)""",
        "cutoff = shift(today, -3)",
    ),
    Rule("call", r"[a-z_][\w.:]*\((?!s\)|[^()]*\)!?:[ ]).*\);?\s*$", "schedule(report, tomorrow);"),
    Rule("HTML with classes", r""".{0,200}?<[a-z]+[ ][^<>]{0,200}?\bclass=["']""", '<p class="note">Due today</p>'),
    Rule("code comment", r"//[ ]|/\*", "// remove this in June"),
    Rule(
        "SQL",
        r"""(?:SELECT[ ].*?[ ]FROM|INSERT[ ]INTO|DELETE[ ]FROM|UPDATE[ ]\S+[ ]SET|(?:CREATE|ALTER)[ ]TABLE)[ ]\S*[a-z]
        | (?:WHERE|AND)[ ][a-z][\w.]*[ ](?:[<>=]|BETWEEN) | select[ ](?:\*|count\(|\w+,)""",
        "SELECT id FROM orders WHERE placed > 2026-05-04",
    ),
    Rule("JSON", r"""[\[{][\s\[{]*["'][\w -]+["']: | "[\w-]+":[ ]?(?:["\[{]|[\d.]+,?\s*$)""", '{"year": 2019, "n": 2}'),
)
# People write such a line now and then, but seldom two together.
LINES_IN_A_RUN = Rules(
    Rule(
        "stamped lines",
        rf"(?:Date:[ ]+)?{_STAMP}(?![\d:.,Z\]+-])(?![ ](?:[A-Z][a-z]+:|user:|assistant:|<\w+>)[ ])",
        "2026-05-04T10:00:01Z Opened the socket\n2026-05-04T10:00:02Z Closed it",
    ),
    Rule(
        "settings",
        r"""[a-z]+(?:[_.]\w+|[A-Z]\w*):(?:[ ]+["'\d\[].{0,40}|[ ]+\S+)?\s*$
        | [A-Za-z_][\w.]*[ ]?(?:=|<-)[ ]?\S+\s*$""",
        "start_date: 2026-05-04\nmax_retries: 3",
    ),
    Rule(
        "rows of figures",
        r"(?:\[?\d+,?\]?[ ]+)?\d[-\d/:.T]{5,}(?:[ \t,]+(?:[-+$]?\d[-+\d.:e%]*+|NA)){1,40}+\s*$",
        "2026-05-04  0.0134  0.0266\n2026-05-05 -0.0128  0.0015",
    ),
    Rule("lines quoted with a colon", r":(?:[ ]|$)", ": I sold the van\n: three years ago."),
    Rule("bracket", r"[\])}{]+[,;]?\s*$ | .*(?:\);|[ )]\{)\s*$", "retry {\nreturn wait_until(noon, today);\n}"),
)
_CODE_LINE, _LINE_IN_A_RUN = CODE_LINES.as_one_pattern().match, LINES_IN_A_RUN.as_one_pattern().match
_SIGN_OF_CODE = re.compile(
    r"[{}\\]|\s=\s|\w=[^\s\d]|<-|\$[^\d]|\w\((?!s\))|\w_\w|\s--?[a-z]|::|\d\.\d+\.\d+\b|:\d\d:\d\d|^\s*#"
)


def is_code(line: str) -> bool:
    return _CODE_LINE(line) is not None


def is_code_among(lines: Sequence[str], at: int) -> bool:
    """Whether a program wrote this one of some stripped lines, or is to read it."""
    if _CODE_LINE(lines[at]):
        return True
    if not _LINE_IN_A_RUN(lines[at]):
        return False
    return any(
        _LINE_IN_A_RUN(line) or _CODE_LINE(line) for line in (*lines[max(at - 1, 0) : at], *lines[at + 1 : at + 2])
    )


def looks_like_code(indented: str) -> bool:
    lines = [line for line in indented.splitlines() if line.strip()]
    return 3 * sum(_SIGN_OF_CODE.search(line) is not None for line in lines) >= len(lines)
