"""What stands inside a sentence and is no word of it: tags, addresses, paths, options and bits of data."""

import re

from memlab.extractor.layout.rules import Rule, Rules, masked

_EXTENSIONS = """md|mdx|txt|rst|log|csv|tsv|jsonl?|ya?ml|toml|xml|html?|pdf|docx?|xlsx?|pptx?|png|jpe?g|gif|svg|mp[34]
    |zip|gz|tgz|tar|bak|sql|db|py|js|ts|sh|patch|deb|rpm|iso|exe"""
_WORD_START = r"(?<![^\s(\[])"
REST_OF_A_TOKEN = r"""(?:\S*[^\s.,;:!?)\]"'])?"""
_IN_A_HASH = tuple(letter + digit for letter in "abcdef" for digit in "0123456789")

MARKUP = Rules(
    Rule("unclosed fence", r"```.*", "It prints ```built yesterday", ("```",)),
    Rule("code span", r"`[^`]{1,300}` | <(code|tt|kbd)>[^<]*</\1>", "Try <code>next friday</code>.", ("`", "</")),
    Rule(
        "struck words",
        r"~(?<![\w~]~)~?[^\s~\d][^~]{0,200}(?<=\S)~~?(?!\w) | ~~\d[^~]{0,200}~~ | <(del|s)>[^<]*</\1>",
        "We meet ~~4 May~~ soon.",
        ("~", "</"),
    ),
    Rule("inline JSON", r"""\{\s*["']?\w+["']?:[^{}]{1,600}\}""", "It sends {due: 2026-05-04} to us.", ("{",)),
)
TOKENS = Rules(
    Rule(
        "URL",
        rf"\b(?:[a-z]{{2,10}}://|www\.)(?=\S*\d){REST_OF_A_TOKEN}",
        "See https://example.com/a,4-May-2026",
        ("://", "www."),
    ),
    Rule(
        "option and its value",
        rf"--(?<![^\s(\[]--)[a-z][\w-]*(?:[ ](?=\d))?{REST_OF_A_TOKEN}",
        "Run notes find --created-after 2024-06-01 to see them.",
        ("--",),
    ),
    Rule(
        "key and value",
        rf"{_WORD_START}[A-Za-z_][\w.-]*+=(?!20\b|09\b)(?![A-Z][a-z])(?=[\w$]){REST_OF_A_TOKEN}",
        "Pass day=today.",
        ("=",),
    ),
    Rule(
        "path",
        rf"{_WORD_START}(?:(?:~|\.\.?)/|/[\w.-]++/|[A-Z]:\\|[a-z][\w.-]*+/(?=[\w./-]*?\d{{4}}[-/]\d\d\b)){REST_OF_A_TOKEN}",
        "It is kept in backups/2026-05-04 for now.",
        ("/", ":\\"),
    ),
    Rule(
        "file name",
        rf"{_WORD_START}(?=\S*\d)[\w./*-]{{1,200}}\.(?:{_EXTENSIONS})\b",
        "Read 4-May-2026.pdf first.",
        (".",),
    ),
    Rule("hash", r"\b(?=\d*+[a-f]++\d)(?!\d\d[a-f]{3}\d\d\b)[0-9a-f]{7,64}\b", "It came in by 6a579d090.", _IN_A_HASH),
)
_MAY_HOLD_MARKUP = re.compile("[`~<{&]").search
_MAY_HOLD_A_TOKEN = re.compile(r"[-/=\\.0-9](?:(?<=[/=\\])|(?<=--)|(?<=\.)[a-z]|(?<=\d)[a-f]+\d)").search
_TAG = re.compile(
    r"""</?(?P<apart>p|br|div|li|[uo]l|t[dhr]|table|h[1-6]|details|summary)\ ?/?>
    | </?(?:a|b|i|u|em|strong|span|su[bp]|small)>
    | <[a-zA-Z][\w:-]*\s+[\w:-]+=[^<>]*> | &nbsp;""",
    re.VERBOSE,
)


def without_markup(text: str) -> str:
    if not _MAY_HOLD_MARKUP(text):
        return text
    for rule in MARKUP.worth_trying(text):
        text = rule.pattern.sub(_masked, text)
    return _TAG.sub(lambda tag: ("\n" if tag["apart"] else "").ljust(len(tag[0])), text)


def without_tokens(sentence: str, tokens: Rules = TOKENS) -> str:
    if _MAY_HOLD_A_TOKEN(sentence):
        for rule in tokens.worth_trying(sentence):
            sentence = rule.pattern.sub(_masked, sentence)
    return sentence


def _masked(found: re.Match[str]) -> str:
    return masked(found[0])
