import json


def test_it_shows_why_a_phrase_got_no_date(memlab_cli):
    result = memlab_cli("explain", "I used to cycle before the move \x1b[2J", "--at", "8 April 2026")
    assert "valid_to    no date, within [..., 2026-04-08)" in result.stdout
    assert "unresolved  nothing said earlier dates 'before the move'" in result.stdout
    assert "\x1b" not in result.stdout


def test_json_has_the_claims_in_the_speakers_zone(memlab_cli):
    result = memlab_cli(
        "explain", "I left on 3/4/2025", "--at", "2026-01-19", "--tz", "asia/tokyo", "--date-order", "dmy", "--json"
    )
    assert [claim["valid_from"] for claim in json.loads(result.stdout)] == ["2025-04-03T00:00:00+09:00"]


def test_the_wall_clock_never_stands_in_for_at(memlab_cli):
    missing, now = memlab_cli("explain", "I left yesterday"), memlab_cli("explain", "I left yesterday", "--at", "now")
    assert "no date" in missing.stdout
    assert "pass --at TIME" in missing.stderr
    assert now.returncode == 2
    assert "--at: 'now' is not a time" in now.stderr


def test_it_names_the_rules_that_fired_also_for_a_phrase_with_no_date(memlab_cli):
    result = memlab_cli("explain", "They scored in the third quarter, and I flew on Friday", "--at", "2026-05-13")
    assert '"in the third quarter" -> no date (quarter_of_a_game)' in result.stdout
    assert '"on Friday" -> direction: past (past_tense)' in result.stdout
