"""A command's options that take a time in words, which layout alone cannot tell from the rest of the sentence."""

from memlab.extractor.layout.inline import REST_OF_A_TOKEN, TOKENS
from memlab.extractor.layout.rules import Rule, Rules

ENGLISH_TOKENS = Rules(
    Rule(
        "option that takes a time",
        rf"""--(?<![^\s(\[]--)(?:[a-z]+-){{0,3}}(?:since|until|after|before|date|from|to|at|start|end)
        [ ](?!option|flag){REST_OF_A_TOKEN}""",
        "Run notes find --created-after yesterday to see them.",
        ("--",),
    ),
    *TOKENS.all,
)
