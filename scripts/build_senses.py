# /// script
# dependencies = ["huggingface-hub", "numpy", "onnxruntime", "tokenizers<1", "wordfreq==3.1.1"]
# ///
"""Writes memlab/extractor/english/lexicon/senses.txt: `uv run scripts/build_senses.py FOLDER`.

The folder has the files of WordNet 3.0, as Debian's wordnet-base puts them in /usr/share/wordnet. WordNet links words
in all their senses, however rare, so a link is kept only where an embedding model also finds the two words close.
"""

import re
import sys
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import groupby, islice
from operator import itemgetter
from pathlib import Path
from typing import NamedTuple

import numpy as np
from huggingface_hub import hf_hub_download
from numpy.typing import NDArray
from onnxruntime import InferenceSession
from tokenizers import Tokenizer
from wordfreq import word_frequency

OUTPUT = Path(__file__).parents[1] / "memlab" / "extractor" / "english" / "lexicon" / "senses.txt"
MODEL = "Xenova/all-MiniLM-L6-v2"
HEADER = """\
# Written by scripts/build_senses.py, from WordNet 3.0, whose licence follows. Words were chosen by the frequencies in
# wordfreq (Robyn Speer, CC BY-SA 4.0), and links by their cosine in all-MiniLM-L6-v2 (Apache-2.0).
# Between bars: a word, its class, words that mean the same, words for kinds of it, and words that only suggest it.
"""
RAREST = 4e-7
# The least cosine of a synonym, of a kind, of a kind in its usual sense, and of a word that has it in its definition.
SAME, KIND, USUAL_KIND, SUGGESTED = 0.5, 0.56, 0.3, 0.55
KINDS_DEEP, MOST_KINDS, MOST_SUGGESTED = 4, 100, 12
# By the number of WordNet's file that has a noun's usual sense.
PEOPLE = 18
CLASSES = {PEOPLE: "person"} | dict.fromkeys((5, 6, 8, 13, 17, 20, 27), "object")

Key = tuple[str, str]


class Synset(NamedTuple):
    words: list[str]
    file: int
    pointers: list[tuple[str, Key, str]]
    definition: str


def read_synsets(folder: Path) -> Iterator[tuple[Key, Synset]]:
    for part, name in zip("nvar", ("noun", "verb", "adj", "adv"), strict=True):
        for line in (folder / f"data.{name}").read_text().splitlines():
            if line[0] != " ":
                head, _, gloss = line.partition("| ")
                offset, file, _, count, *rest = head.split()
                words = [word.partition("(")[0] for word in rest[: 2 * int(count, 16) : 2]]
                number, *links = rest[2 * len(words) :]
                fours = (links[at : at + 4] for at in range(0, 4 * int(number), 4))
                pointers = [(kind, (of.replace("s", "a"), to), ends) for kind, to, of, ends in fours]
                yield (part, offset), Synset(words, int(file), pointers, gloss.partition(";")[0])


def read_senses(folder: Path) -> dict[str, list[Key]]:
    """Of each part of speech, the most usual sense comes first."""
    senses = defaultdict(list)
    for name in ("noun", "verb", "adj", "adv"):
        for line in (folder / f"index.{name}").read_text().splitlines():
            word, part, count, *rest = line.split() if line[0] != " " else ("", "", "")
            if word.isalpha() and len(word) > 1 and word_frequency(word, "en") >= RAREST:
                senses[word] += [(part, offset) for offset in rest[-int(count) :]]
    return senses


def vectors_of(words: list[str]) -> dict[str, NDArray[np.float32]]:
    tokenizer = Tokenizer.from_file(hf_hub_download(MODEL, "tokenizer.json"))
    session = InferenceSession(hf_hub_download(MODEL, "onnx/model.onnx"))
    by_length, vectors = defaultdict(dict), {}
    for word in words:
        ids = [each for each in tokenizer.encode(word).ids if each]
        by_length[len(ids)][word] = ids
    for group in by_length.values():
        ids = np.array(list(group.values()))
        given = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        means = session.run(None, given)[0].mean(axis=1)
        vectors |= zip(group, means / np.linalg.norm(means, axis=1, keepdims=True), strict=True)
    return vectors


def above(synsets: dict[Key, Synset], key: Key, depth: int) -> Iterator[Key]:
    for kind, other, _ in synsets[key].pointers if depth else ():
        if kind == "@":
            yield from (other, *above(synsets, other, depth - 1))


def class_of(word: str, own: list[Synset], is_a_noun: bool) -> str:
    common = [synset for synset in own if word in synset.words]
    return "name" if not common else CLASSES.get(common[0].file, "abstract") if is_a_noun else "other"


def lines(folder: Path) -> Iterator[str]:
    synsets, senses = dict(read_synsets(folder)), read_senses(folder)
    vectors = vectors_of(list(senses))
    same, kinds, suggested = (defaultdict[str, Counter[str]](Counter) for _ in range(3))

    def link(table: dict[str, Counter[str]], asked: str, told: str, least: float) -> None:
        if asked != told and asked in vectors and (cosine := float(vectors[asked] @ vectors[told])) >= least:
            table[asked][told] = cosine

    def usual(word: str) -> set[Key]:
        return {key for _, keys in groupby(senses.get(word, ()), itemgetter(0)) for key in islice(keys, 2)}

    for word, keys in senses.items():
        for key in keys:
            synset = synsets[key]
            for other in map(str.lower, synset.words):
                is_rare = key not in usual(word) and key not in usual(other)
                link(suggested if is_rare else same, other, word, SAME)
            for kind, to, ends in synset.pointers:
                if kind in "+\\" and synset.words[int(ends[:2], 16) - 1].lower() == word and ends[2:] != "00":
                    is_a_doer = (synset.file == PEOPLE) != (synsets[to].file == PEOPLE)
                    link(suggested if is_a_doer else same, synsets[to].words[int(ends[2:], 16) - 1].lower(), word, SAME)
            for broader in above(synsets, key, KINDS_DEEP if key[0] == "n" else 1):
                for other in synsets[broader].words:
                    if broader in usual(other) and key in usual(word):
                        link(kinds, other, word, USUAL_KIND if key == keys[0] and key[0] == "n" else KIND)
            for other in re.findall(r"[a-z]{3,}", synset.definition.lower()) if key in keys[:2] else ():
                link(suggested, other if other in senses else other.removesuffix("s"), word, SUGGESTED)
    for plural, singular, *_ in map(str.split, (folder / "noun.exc").read_text().splitlines()):
        if singular in vectors and plural.isalpha() and word_frequency(plural, "en") >= RAREST and plural != singular:
            senses.setdefault(plural, senses[singular])
            same[plural][singular] = same[singular][plural] = 1
    for word, keys in sorted(senses.items()):
        its_kinds = [each for each, _ in kinds[word].most_common() if each not in same[word]][:MOST_KINDS]
        signs = [each for each, _ in suggested[word].most_common() if each not in {*same[word], *its_kinds}]
        lists = (" ".join(sorted(each)) for each in (same[word], its_kinds, signs[:MOST_SUGGESTED]))
        yield "|".join(
            [
                word,
                class_of(
                    word if word in vectors else min(same[word]), [synsets[key] for key in keys], keys[0][0] == "n"
                ),
                *lists,
            ]
        ).rstrip("|")


if __name__ == "__main__":
    wordnet = Path(sys.argv[1])
    notice = re.findall(r"^  \d+ ?(.*?) *$", (wordnet / "data.verb").read_text(), re.MULTILINE)
    licence = "".join(f"# {line}".rstrip() + "\n" for line in notice)
    OUTPUT.write_text(HEADER + licence + "".join(f"{line}\n" for line in lines(wordnet)), encoding="utf-8")
