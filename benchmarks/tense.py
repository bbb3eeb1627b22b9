"""Score the finite verbs and tenses that memlab finds against a Universal Dependencies treebank.

A verb is right where its position and its class (past, present or modal) both match the treebank's tag.
"""

import argparse
from collections import Counter
from collections.abc import Iterator
from itertools import accumulate
from pathlib import Path

from memlab.extractor.english.syntax.tokens import PADDING, tokenize
from memlab.extractor.english.syntax.verbs import verb_groups

CLASSES = {"VBD": "past", "VBP": "present", "VBZ": "present", "MD": "modal"}
Verbs = set[tuple[int, str]]


def sentences(path: Path) -> Iterator[tuple[int, str, Verbs]]:
    """(document number, text, finite verbs), with positions counted in characters other than spaces."""
    document = 0
    for block in path.read_text(encoding="utf-8").strip().split("\n\n"):
        document += "# newdoc" in block
        lines = block.split("\n")
        rows = [row for row in (line.split("\t") for line in lines) if row[0].isdigit()]
        starts = accumulate((len(row[1]) for row in rows), initial=0)
        text = next(line.removeprefix("# text = ") for line in lines if line.startswith("# text = "))
        yield (
            document,
            text,
            {(at, CLASSES[row[4]]) for at, row in zip(starts, rows, strict=False) if row[4] in CLASSES},
        )


def found(text: str) -> Verbs:
    words = tokenize(text)
    starts = list(accumulate((len(word.text) for word in words), initial=0))
    return {
        (starts[group.first], "modal" if group.modal else "present" if group.tense == "future" else group.tense)
        for group in verb_groups([*words, *PADDING])
        if group.tense not in ("imperative", "none") and words[group.first].norm not in ("been", "going")
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("treebank", type=Path, help="a CoNLL-U file, such as en_ewt-ud-dev.conllu")
    parser.add_argument("--errors", action="store_true", help="print the errors in the even documents")
    args = parser.parse_args()

    tallies = {"even documents": Counter(), "odd documents": Counter(), "all": Counter()}
    for document, text, wanted in sentences(args.treebank):
        got = found(text)
        for name in ("odd documents" if document % 2 else "even documents", "all"):
            tallies[name].update(right=len(got & wanted), got=len(got), wanted=len(wanted))
        if args.errors and not document % 2:
            positions = [index for index, letter in enumerate(text) if not letter.isspace()]
            for at, tense in sorted(got ^ wanted):
                index = positions[min(at, len(positions) - 1)]
                label = "missed" if (at, tense) in wanted else "extra"
                print(f"{label} {tense}: {text[max(0, index - 35) : index]}>>{text[index : index + 30]}")
    for name, tally in tallies.items():
        print(f"{name}: F1 {200 * tally['right'] / (tally['got'] + tally['wanted']):.1f} on {tally['wanted']} verbs")


if __name__ == "__main__":
    main()
