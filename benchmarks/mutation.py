"""Remove the conditions of the context rules one at a time, and count the removals that no example notices.

A condition is an operand of `and` or `or`, or a trigger in a rule's decorator. The examples are those of the rules, of
the tables in tests/extractor/examples, and of benchmarks/cases.
"""

import argparse
import ast
import os
import random
import sys
from collections.abc import Iterator
from importlib.machinery import SourceFileLoader
from pathlib import Path
from typing import Any, NamedTuple

ROOT = Path(__file__).parents[1]
CONTEXT = ROOT / "memlab/extractor/english/context"


class Condition(NamedTuple):
    """The `operand` of the `node`-th node that `ast.walk` gives."""

    path: Path
    node: int
    operand: int
    line: int
    source: str


def _operands(node: ast.AST) -> list[Any]:
    if isinstance(node, ast.BoolOp):
        return node.values
    decorators = node.decorator_list if isinstance(node, ast.FunctionDef) else []
    is_a_rule = decorators and isinstance(decorators[0], ast.Call) and "Fires:" in (ast.get_docstring(node) or "")
    return decorators[0].keywords if is_a_rule else []


def conditions() -> Iterator[Condition]:
    for path in sorted(CONTEXT.rglob("*.py")):
        for number, node in enumerate(ast.walk(ast.parse(path.read_text(encoding="utf-8")))):
            for index, operand in enumerate(_operands(node)):
                yield Condition(path, number, index, operand.lineno, ast.unparse(operand))


def _load_without(condition: Condition) -> None:
    tree = ast.parse(condition.path.read_text(encoding="utf-8"))
    node = list(ast.walk(tree))[condition.node]
    del _operands(node)[condition.operand]
    if isinstance(node, ast.BoolOp) and len(node.values) == 1:
        node.values *= 2
    load = SourceFileLoader.get_code
    SourceFileLoader.get_code = lambda loader, name: (
        compile(tree, loader.path, "exec") if Path(loader.path) == condition.path else load(loader, name)
    )


def _run_the_examples(condition: Condition | None) -> None:
    from tests.extractor import test_examples, test_labelled_cases, test_rules
    from tests.extractor.examples import all_examples

    is_near = lambda rule: condition is None or Path(rule.test.__code__.co_filename) != condition.path  # noqa: E731
    for rule in sorted((rule for _, rule in test_rules.RULES), key=is_near):
        test_rules.test_a_rule_fires_on_its_examples_and_spares_the_others(rule)
    for example in all_examples():
        test_examples.test_example(example)
    for path in test_labelled_cases.SETS:
        test_labelled_cases.test_only_the_known_failures_fail(path)


def is_noticed(condition: Condition | None) -> bool:
    if child := os.fork():
        return os.waitpid(child, 0)[1] != 0
    try:
        if condition:
            _load_without(condition)
        _run_the_examples(condition)
    except Exception:
        os._exit(1)
    os._exit(0)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.mutation", description=__doc__)
    parser.add_argument("files", nargs="*", help="only the rules in files whose path holds one of these")
    parser.add_argument("--count", type=int, default=200)
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    # Loaded once, so that each forked run starts at once.
    import holidays, pytest, spacy.lang.en  # noqa: E401, F401, I001

    if is_noticed(None):
        sys.exit("the examples fail as they are")
    every = [each for each in conditions() if any(name in str(each.path) for name in args.files or [""])]
    drawn = sorted(random.Random(args.seed).sample(every, min(args.count, len(every))))
    unnoticed = 0
    for condition in drawn:
        if not is_noticed(condition):
            unnoticed += 1
            print(f"{condition.path.relative_to(CONTEXT)}:{condition.line}: {condition.source}", flush=True)
    print(f"{len(drawn) - unnoticed} of {len(drawn)} removals were noticed; there are {len(every)} conditions")


if __name__ == "__main__":
    main()
