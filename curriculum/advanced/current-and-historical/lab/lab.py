"""Score five ways of reading one log, on the present and on the past, and see what an average would hide."""

from memlab.suite import BASELINES, Metric, Scorecard, generate, kinds_table, score

SCENARIOS = generate(seed=0, per_kind=20)


def accuracies(card: Scorecard, kind: str | None = None) -> tuple[float, float]:
    return card.value(Metric.CURRENT_STATE, kind), card.value(Metric.HISTORICAL_STATE, kind)


def main() -> None:
    cards = {name: score(store, SCENARIOS) for name, store in BASELINES.items()}

    shares = (0.0, 0.1, 0.5)
    print("The plain scenario                     one score, if history is this share of the questions")
    print(f"  {'':<15}{'current':>9}{'historical':>12}" + "".join(f"{share:>9.0%}" for share in shares))
    for name, card in cards.items():
        current, historical = accuracies(card, "plain")
        averages = "".join(f"{current * (1 - share) + historical * share:>9.2f}" for share in shares)
        print(f"  {name:<15}{current:>9.2f}{historical:>12.2f}{averages}")

    asked = [cards["T0-bag"].tally(metric) for metric in (Metric.CURRENT_STATE, Metric.HISTORICAL_STATE)]
    present, past = (tally.passed + tally.failed for tally in asked)
    print(f"\nAll scenarios: {present} questions about the present and {past} about the past")
    print(f"  {'':<15}{'current':>9}{'historical':>12}")
    for name, card in cards.items():
        current, historical = accuracies(card)
        print(f"  {name:<15}{current:>9.2f}{historical:>12.2f}")

    print(f"\n{kinds_table(cards)}")


if __name__ == "__main__":
    main()
