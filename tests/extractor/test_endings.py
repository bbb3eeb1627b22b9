from pathlib import Path

import pytest

import memlab.auditor
from benchmarks.endings import SHOWN, rows_in, scores
from memlab.extractor import statements_in
from memlab.extractor.english.statements.rules import READINGS
from memlab.extractor.english.statements.traps import TRAPS
from memlab.extractor.linking import ranking
from tests.extractor.conversation import day, said

CASES = Path(__file__).parents[2] / "benchmarks" / "cases" / "endings"


def endings(earlier, later, *, speaker="user", tier="ends"):
    _, last = said(("2025-03-04", earlier), ("2026-01-19", later, speaker))
    return [ended for claim in last.claims for ended in getattr(claim, tier)]


def audited(*texts):
    """The row of each text, a month apart, from the audit, which parses only those that its prefilter picks."""
    rows = [
        {"id": str(number), "user_id": "ann", "text": text, "created_at": f"2025-{number + 1:02}-10T12:00:00Z"}
        for number, text in enumerate(texts)
    ]
    with memlab.auditor.open_audit(rows, tz="UTC") as results:
        return [finding.to_json() for finding in results.findings()]


def link(earlier, later):
    row, _ = audited(earlier, later)
    return "sure" if row["ended_by"] else "likely" if row["likely_ended_by"] else None


def pairs(rule, kind):
    return [example.split(" → ") for example in rule.examples(kind)]


@pytest.mark.parametrize("rule", READINGS.rules, ids=lambda rule: rule.name)
def test_each_rule_links_its_example_and_spares_its_near_miss(rule):
    linked = [(tier, pair) for tier, kind in (("sure", "Links"), ("likely", "Likely")) for pair in pairs(rule, kind)]
    assert linked and pairs(rule, "Spares")
    for tier, pair in linked:
        assert rule.name.replace("_", " ") in {statement.rule for text in pair for statement in statements_in(text)}, (
            pair
        )
        assert link(*pair) == tier, pair
    for spared in pairs(rule, "Spares"):
        assert link(*spared) != "sure", spared
        assert {ended.rule for ended in endings(*spared, tier="likely_ends")} <= {ranking.RULE}, spared


@pytest.mark.parametrize("trap", TRAPS.rules, ids=lambda trap: trap.name)
def test_each_trap_is_all_that_spares_its_example(trap, monkeypatch):
    assert {link(*pair) for pair in pairs(trap, "Traps")} == {None}
    monkeypatch.setattr(
        TRAPS, "rules", [each._replace(test=lambda _: False) if each is trap else each for each in TRAPS.rules]
    )
    monkeypatch.setattr(TRAPS, "_candidates", {})
    assert all(link(*pair) for pair in pairs(trap, "Traps"))


def test_a_correction_corrects_and_does_not_end():
    pair = "I'm flying to Geneva.", "Sorry, I meant Lausanne."
    slip, _ = audited(*pair)
    assert (slip["ended_by"], slip["corrected"], slip["valid_to"]) == ("1", True, None)
    assert endings(*pair) == []
    assert link(pair[0], "Sorry, I meant to call you from Lausanne.") is None


def corrects(earlier, later):
    return audited(earlier, "Keeps bees.", "The car is a Fiat.", later)[0]["corrected"]


@pytest.mark.parametrize(
    ("earlier", "later"),
    [
        ("The greenhouse has 40 tomato plants.", "I miscounted: there are 46 tomato plants in the greenhouse."),
        ("Backups are kept for 30 days.", "My earlier note was a mistake; backups are kept for 35 days."),
        ("The choir rehearses on Tuesday.", "Had the day wrong, the choir rehearses on Thursday."),
        ("Ines's paralegal is Jo Burk.", "Ines said she had the name wrong and that her paralegal is Hanna Brook."),
        ("The cache TTL is 300 seconds.", "The 300 figure was a typo. Cache TTL is 600 seconds."),
        ("The boiler was installed in 2011.", "The plumber clarified that the boiler was installed in 2008."),
        ("The bursary I got is 800 euros.", "I misread the letter, the bursary is 600 euros."),
        ("My insurer is Tryg.", "I checked and found that my insurer is Codan, not Tryg."),
    ],
)
def test_another_value_beside_a_word_of_error_corrects_months_later(earlier, later):
    assert corrects(earlier, later)


@pytest.mark.parametrize(
    ("earlier", "later"),
    [
        ("The rate limit is 100.", "The rate limit was wrong for batch jobs, so it is now 300."),
        ("Has 3 children.", "Clarified that the 3 children are 4, 6 and 9."),
        ("Piano lesson is at 5.", "Made a mistake in the piano lesson, and it is 12 bars long."),
        ("The oak table is 180 cm long.", "They delivered the wrong oak table, which is 140 cm long."),
        ("Maya's dentist is Dr. Okafor.", "Maya clarified that her brother's dentist is Dr. Lind."),
        ("The staging timeout is 30 seconds.", "Clarified that the production timeout is 60 seconds."),
        ("The dog weighs 30 kg.", "Nothing is wrong with the dog, and he weighs 31 kg."),
        ("Swims 20 lengths at the pool.", "Miscounted at the pool today, and swam 24 lengths."),
        ("The oak table has 6 chairs.", "I was wrong about the oak table: it dates from 1920."),
    ],
)
def test_a_mishap_a_change_and_another_thing_correct_nothing(earlier, later):
    assert not corrects(earlier, later)


def test_a_correction_that_fits_two_memories_corrects_neither():
    texts = (
        "The north pond pump runs 4 hours.",
        "The south pond pump runs 6 hours.",
        "I misread it: the pond pump runs 5 hours.",
    )
    assert not any(row["corrected"] for row in audited(*texts))


@pytest.mark.parametrize(
    ("earlier", "later"),
    [
        ("My sister is pregnant.", "My sister had a baby girl yesterday."),
        ("Is looking for a piano teacher for Emmett.", "Emmett started piano lessons with Mrs. Oduya."),
        ("Mirela writes long PR descriptions.", "Mirela now writes short PR summaries."),
        ("User smokes a pack a day.", "User has been smoke-free for two weeks."),
        ("My dentist is Dr. Okafor.", "Dr. Okafor retired."),
        ("Plays tennis.", "Now plays padel."),
        ("My roommate is Jess.", "Jess moved out."),
        ("Sampling period is 60 seconds.", "Changed sampling to once every five minutes."),
        ("Rides a motorcycle.", "Sold the motorbike."),
        ("I dread phone calls in French.", "I don't mind phone calls in French now."),
        ("Known bug: the map flickers on zoom", "The map flicker is fixed."),
    ],
)
def test_an_ending_that_no_rule_reads_is_ranked_first_among_other_memories(earlier, later):
    rows = audited("Keeps bees.", earlier, "The car is a Fiat.", later)
    assert [row["ended_by"] or row["likely_ended_by"] for row in rows] == [None, "3", None, None]


@pytest.mark.parametrize(
    ("earlier", "later"),
    [
        ("Works at Tidewell Maps as a platform engineer", "Used to cycle to work before the move"),
        ("I play the cello.", "I played the cello at gig 4 yesterday."),
        ("Works at Tidewell Maps as a platform engineer", "Gave her first conference talk today, on map tiles"),
        ("Plays the cello", "Sold the cello's case"),
        ("Collects stamps", "Sold a stamp yesterday"),
        ("User's PIN is 4410.", "User's PIN is 4410, and they changed nothing else."),
    ],
)
def test_a_part_a_repetition_and_another_habit_are_not_ranked(earlier, later):
    assert link(earlier, later) is None


@pytest.mark.parametrize(
    ("earlier", "later"),
    [
        ("Tracker: responsive (all pages)", "Tracker: running (PID 1412)"),
        ("Morning checks now include a wallet snapshot", "Loop: Mistake → Correction → Update of the snapshot checks"),
        ("Hosting dashboard: pending the deployment", "⚠️ Hosting dashboard deployment (under way now)"),
        ("Is waiting for the confirmation.", "No confirmation received."),
        ("Uses a mirror | status → ok", "Dropped the mirror."),
        ("**Action:** Notify Rui of the outage.", "Notified Rui of the outage."),
        ("Port → 8080 (staging)", "Sorry, it's 8081, not 8080."),
    ],
)
def test_jottings_and_what_has_not_come_end_nothing(earlier, later):
    assert link(earlier, later) is None


@pytest.mark.parametrize(
    ("plan", "deed", "tier"),
    [("take a test", "took a test", None), ("renew my passport", "renewed my passport", "sure")],
)
def test_at_length_only_a_thing_with_a_name_or_an_owner_is_the_same_thing(plan, deed, tier):
    chatter = "The weather has been grey for ages and nothing much goes on around here. " * 5
    assert link(f"{chatter}I need to {plan}.", f"{chatter}I {deed}.") == tier


@pytest.mark.parametrize("name", ["round-7", "round-9", "round-32", "quiet-2"])
def test_the_audit_skims_its_way_to_the_links_that_reading_everything_makes(name):
    rows = rows_in(CASES / f"{name}.jsonl")
    messages = [
        {"id": row["id"], "conversation": row["user_id"], "text": row["text"], "recorded_at": row["created_at"]}
        for row in rows
    ]
    claims = [claim for turn in memlab.resolve_messages(messages, every_clause=True, tz="UTC") for claim in turn.claims]
    linked = {ended.id for claim in claims for ended in (*claim.ends, *claim.likely_ends, *claim.corrects)}
    with memlab.auditor.open_audit([{key: row[key] for key in SHOWN} for row in rows], tz="UTC") as results:
        findings = [finding.to_json() for finding in results.findings()]
    assert {each["id"] for each in findings if each["ended_by"] or each["likely_ended_by"]} == linked != set()


def ranked(earlier, later, times):
    messages = [{"text": text, "recorded_at": time} for text, time in zip((earlier, later), times, strict=True)]
    _, last = memlab.resolve_messages(messages, every_clause=True)
    return [tier for claim in last.claims for tier in ("ends", "likely_ends") if getattr(claim, tier)]


@pytest.mark.parametrize(
    "texts",
    [
        ["A code freeze is in effect on main.", "The code freeze was lifted yesterday."],
        ["The scoreboard reads seat_index.", *["getTurn now uses player_index instead of seat_index."] * 2],
        ["The scoreboard depends on seat_index.", "getTurn now uses player_index instead of seat_index."],
    ],
    ids=["linked by the rule", "said twice", "in other words"],
)
def test_the_ranking_never_overrules_the_doubt_of_a_rule(texts, monkeypatch):
    monkeypatch.setitem(ranking._model(), ranking.SURE, -100)
    first, *_ = audited(*texts)
    assert (first["ended_by"], first["likely_ended_by"]) == (None, "1")


def test_likeness_links_nothing_that_is_told_at_one_time():
    pair = "Mirela writes long PR descriptions.", "Mirela now writes short PR summaries."
    assert ranked(*pair, ["2025-03-04T12:00:00Z", "2025-09-04T12:00:00Z"])
    assert not ranked(*pair, ["2025-03-04T12:00:00Z"] * 2)


def test_likeness_makes_no_sure_link_between_the_rows_of_one_import():
    texts = [f"Owns stamp number {number}." for number in range(200)]
    pair = ["The parser is pinned to 1.5 because of a bug", "Unpinned the parser now that the bug is fixed"]
    rows = [
        {"id": str(number), "user_id": "ann", "text": text, "created_at": "2025-03-04T12:00:00Z"}
        for number, text in enumerate(pair + texts)
    ]
    with memlab.auditor.open_audit(rows, tz="UTC") as results:
        assert next(iter(results.findings())).to_json()["ended_by"] is None
    assert link(*pair) == "sure"


@pytest.mark.parametrize(
    ("earlier", "later"),
    [
        ("My sister is pregnant.", "My sister had a baby girl in 2019."),
        ("You need to renew the permit.", "The permit finally arrived."),
        ("Aims to finish the course by March.", "Does not have the course certificate."),
        ("@kim is looking for a tutor", "@kim finally found the stairs"),
        ("I like the origin story.", "Yes, that's what I meant, the Origin story!"),
        ("Wants type hints everywhere.", "Reverted a type hint that had the wrong class name."),
        ("Action: Created a ticket for the review", "Created the ticket for the contract."),
    ],
)
def test_history_advice_and_chatter_end_nothing(earlier, later):
    assert link(earlier, later) is None


@pytest.mark.parametrize("later", ["I left Northwind (finally)", "I left **Northwind**."])
def test_a_jotting_about_someone_is_read(later):
    assert link("I work at Northwind.", later) == link("Ines works at Northwind.", f"Ines{later[1:]}") == "sure"


def test_two_values_that_one_import_wrote_are_both_left_open():
    texts = ["I live in Dublin.", "I live in Cork.", *(f"Owns stamp number {number}." for number in range(200))]
    rows = [
        {"id": str(number), "user_id": "ann", "text": text, "created_at": "2025-03-04T12:00:00Z"}
        for number, text in enumerate(texts)
    ]
    with memlab.auditor.open_audit(rows, tz="UTC") as results:
        assert next(iter(results.findings())).to_json()["ended_by"] is None


def test_no_number_of_mentions_hides_a_fact():
    talks = [(f"2024-02-{1 + number % 28:02}", f"I love talk number {number} at Acme.") for number in range(300)]
    *_, last = said(("2024-01-01", "I work at Acme."), *talks, ("2025-02-01", "I left Acme last month."))
    assert [ended.id for ended in last.claims[0].ends] == ["0"]


def test_the_end_comes_from_the_words_and_names_the_memory():
    [ended] = endings("I work at Northwind.", "I left Northwind last month.")
    assert (ended.id, ended.text) == ("0", "I work at Northwind")
    assert (day(ended.end.value), day(ended.end.latest), ended.end.precision) == ("2025-12-01", "2026-01-01", "month")


def test_an_undated_ending_has_a_window_and_no_date():
    [ended] = endings("I work at Northwind.", "I no longer work at Northwind.")
    assert (ended.end.value, day(ended.end.earliest), day(ended.end.latest)) == (None, "2025-03-04", "2026-01-19")


@pytest.mark.parametrize(
    ("earlier", "later"),
    [
        ("User is a nurse at Elmfield.", "User resigned from Elmfield."),
        ("User is employed by Pinnacle.", "User no longer works for Pinnacle."),
        ("I work at Figment.", "Yesterday was my last day at Figment."),
        ("I work at Figment.", "I was laid off from Figment in June."),
        ("Now I'm at Figment.", "I left Figment in June."),
        ("I'm Maya, a designer at Figment.", "I left Figment in June."),
        ("I live in Boise.", "We moved to Spokane last month."),
        ("I live in Boise.", "I now live in Nettlecombe."),
        ("I drive a Golf.", "Sold the Golf."),
        ("I report to Deepa.", "After the reorg I report to Imran."),
        ("Keeps two rabbits.", "Rehomed both rabbits."),
        ("User goes running daily.", "User had to give up running."),
        ("Takes lisinopril.", "Doctor switched them from lisinopril to losartan."),
        ("Hosts side projects on Heroku.", "Has moved everything off Heroku."),
        ("User is dating Marco.", "User and Marco broke up."),
        ("I'm seeing Felix.", "I ended things with Felix."),
        ("Tevita vapes", "Tevita doesn't vape anymore."),
        ("I smoke.", "I used to smoke."),
        ("Marta works at Iberia.", "Marta moved to Vueling as a pilot."),
        ("Marta is employed by Iberia.", "Marta's employment at Iberia ended."),
        ("Marta holds a student visa.", "Marta's student visa expired."),
        ("User is interviewing at Kite.", "User was rejected by Kite."),
        ("User has no gym membership.", "User joined PureGym."),
        ("Need to write docs for the CLI.", "CLI docs are done."),
        ("I work at Figment.", "Figment made me redundant."),
        ("The standup is at 9:30.", "Heads up for everyone on the platform team: the standup was moved to 10:15."),
    ],
)
def test_clear_endings_are_linked(earlier, later):
    assert [ended.id for ended in endings(earlier, later)] == ["0"]


@pytest.mark.parametrize(
    ("earlier", "later"),
    [
        ("I work at Northwind.", "My brother left Northwind."),
        ("I work at Northwind.", "I'm thinking of leaving Northwind."),
        ("I work at Northwind.", "I haven't left Northwind."),
        ("I work at Northwind.", "I left Northwind early on Friday."),
        ("I work at Northwind.", "I left my umbrella at Northwind."),
        ("I work at Northwind.", "Did I say I left Northwind?"),
        ("I work at Northwind.", "I left Northwind in 2019."),
        ("I work at Northwind.", "Friday was my last day at Northwind before the holidays."),
        ("I love Northwind.", "I left Northwind."),
        ("I live in Leeds.", "I moved to London when I was five."),
        ("I live in Leeds.", "I moved to Paris for a year."),
        ("I live in Leeds.", "We moved to Postgres last month."),
        ("I live in Canada.", "I moved to Toronto last month."),
        ("I drink coffee.", "I stopped drinking coffee for two weeks."),
        ("I drive a Golf.", "I replaced the Golf's tyres."),
        ("I host projects on Heroku.", "I moved a project off Heroku."),
    ],
)
def test_near_misses_end_nothing(earlier, later):
    assert endings(earlier, later) == []


@pytest.mark.parametrize(
    ("earlier", "later"),
    [
        ("assistant: Done.", "Edge worker at `feedback.example.dev`"),
        ("Works inside pipelines.", "The tunnel links (all three) stopped working."),
        ("User works at a charity.", "User's thesis title is 'Threads of Trade'."),
        ("User's name is Sofia.", "User's last name is Marchand."),
        ("The skill requires a key.", "The brainstorming skill was removed."),
        ("We don't have a key.", "Router: Skip (we have direct keys)"),
        ("Moved to laptop.", "Moved to laptop with the scheduler."),
        ("I have two turtles.", "I took my turtles out for a walk."),
        ("I bought a Pixel 9.", "I love my new phone."),
        ("Writing helps me relax.", "I finished up my writing."),
        ("I have a son named Leo.", "Had to put Leo to sleep on the sofa."),
        ("I like coffee.", "I avoid coffee after noon now."),
        ("I love Thai food.", "I can't bear Thai food in the morning."),
        ("I work at Acme.", "Sam hired me for a weekend gig."),
        ("test_export is skipped in CI", "Migrated the pipelines to GitHub Actions."),
        ("Ines is a geologist at the Survey.", "Ines was promoted to Deputy Director."),
        ("We use Google Cloud.", "Switched from Google Cloud Build to Jenkins."),
        ("Does all the coding in Vim.", "Switched from Visual Code Insiders to Zed."),
        ("I live in Leipzig.", "Mama's visa came and she's living with us now, in the small room."),
        ("Is saving for a campervan.", "Has saved most of the money for the campervan, with 900 to go."),
        ("Ola is the deputy head chef at Saltwood.", "Rui became head chef at Saltwood."),
        ("Ola's instrument insurance is with Tryg.", "Ola sold his old instrument and now plays a Marigaux."),
        ("Is studying knitting patterns for a sweater", "Defended successfully on December 5 and is now Dr. Ferraz"),
        ("Takes the 14 bus to work.", "Took the wrong bus to work, and arrived at 10."),
        ("I have 3 kids.", "My team grew to 5 kids."),
        ("User is writing a newsletter.", "The newsletter was published on Monday."),
    ],
)
def test_loose_text_and_other_things_make_no_sure_link(earlier, later):
    assert link(earlier, later) != "sure"


@pytest.mark.parametrize("text", ["Used to love music from the 1940s", "I used to love the 1940s."])
def test_a_decade_that_was_liked_is_no_date_of_the_liking(text):
    [row] = audited(text)
    assert (row["valid_from"], row["valid_to"]) == (None, None)


def test_a_decade_that_is_liked_now_dates_no_end():
    _, last = said(("2025-03-04", "I hate the 70s."), ("2026-01-19", "Lately I've been really into the 1970s."))
    assert [ended.end.value for claim in last.claims for ended in (*claim.ends, *claim.likely_ends)] == [None]


def test_an_ending_never_crosses_owners():
    assert endings("I work at Northwind.", "I left Northwind last month.", speaker="friend") == []


def test_a_fact_is_ended_once():
    turns = said(
        ("2025-03-04", "I work at Northwind."), ("2026-01-19", "I left Northwind."), ("2026-02-01", "I quit Northwind.")
    )
    assert [len(turn.claims[0].ends) for turn in turns] == [0, 1, 0]


@pytest.mark.parametrize(
    ("names", "sure", "with_likely"),
    [
        ([f"round-{number}" for number in range(6)], (0.98, 0.65), (0.85, 0.87)),
        ([f"round-{number}" for number in range(6, 35)], (0.96, 0.43), (0.85, 0.7)),
        (["pairs/first", "pairs/second"], (0.98, 0.58), (0.73, 0.87)),
        (["quiet-1", "quiet-2", "quiet-3"], (0.85, 0.4), (0.2, 0.55)),
    ],
    ids=["fitted", "later", "pairs", "quiet"],
)
def test_the_labelled_stores_keep_their_scores(names, sure, with_likely):
    by_tier = zip(*(scores(CASES / f"{name}.jsonl").values() for name in names), strict=True)
    for own, (precision, recall) in zip(by_tier, (sure, with_likely), strict=True):
        right, links, wanted = map(sum, zip(*own, strict=True))
        assert right / links >= precision
        assert right / wanted >= recall
