import pytest

from memlab.errors import InputError


@pytest.mark.parametrize(
    "header",
    [
        "3/17/26, 9:05 PM - ",
        "3/17/26, 9:05\u202fPM - ",
        "17/03/2026, 21:05 - ",
        "17/03/26 9:05\xa0p.\xa0m. - ",
        "17.03.26, 21:05 - ",
        "17-03-2026 21:05 - ",
        "17.3.2026 21.05 - ",
        "2026-03-17, 9:05 p.m. - ",
        "2026/3/17 下午9:05 - ",
        "2026. 3. 17. 오후 9:05 - ",
        "17.3.2026 klo 21.05 - ",
        "17.03.26 г., 21:05 - ",
        "17.03.2026 ÖS 9:05 - ",
        "17/03/2026 9:05 da noite - ",
        "17/03/26, 9:05 in the evening - ",
        "2026-03-17, 21 h 05 - ",
        "\u200f١٧\u200f/٣\u200f/٢٠٢٦، ٩:٠٥ م - ",
        "[17.03.26, 21:05:00] ",
        "[17/03/2026 21:05:00] ",
        "[3/17/26, 9:05:00\u202fpm] ",
        "\u200e[2026/03/17 午後 9:05:00] ",
    ],
)
def test_the_header_follows_the_phones_locale(said, header):
    assert said("chat.txt", f"{header}Ada: Hi: there\n") == [("Ada", "Hi: there", "2026-03-17T21:05:00+00:00")]


@pytest.mark.parametrize("clock", ["12:05 AM", "12:05 at night", "晚上12:05", "凌晨12:05"])
def test_twelve_at_night_begins_the_day(said, clock):
    assert said("chat.txt", f"2026/03/17, {clock} - Ada: Hi")[0][2] == "2026-03-17T00:05:00+00:00"


def days(said, *dates, **options):
    return [time[:10] for _, _, time in said("chat.txt", "".join(f"{day}, 10:00 - A: a\n" for day in dates), **options)]


def test_the_order_that_keeps_dates_from_jumping_back_wins(said):
    assert days(said, "11/03/26", "12/03/26", "01/04/26") == ["2026-03-11", "2026-03-12", "2026-04-01"]
    assert days(said, "03/11/26", "03/12/26", "04/01/26") == ["2026-03-11", "2026-03-12", "2026-04-01"]


def test_a_short_year_may_come_first(said):
    assert days(said, "26/03/13", "26/03/14", "26/04/01") == ["2026-03-13", "2026-03-14", "2026-04-01"]
    with pytest.raises(InputError, match="day first or year first"):
        days(said, "26/03/13", "26/03/14")


def test_a_small_step_back_is_allowed(said):
    assert days(said, "05/06/26", "04/06/26", "06/06/26") == ["2026-06-05", "2026-06-04", "2026-06-06"]


def test_an_order_that_cannot_be_told_is_asked_for(said):
    with pytest.raises(InputError, match=r"04/06/26 may be day first or month first: pass --date-order"):
        days(said, "04/06/26", "05/06/26")
    assert days(said, "04/06/26", date_order="MDY") == ["2026-04-06"]
    assert days(said, "26/06/04", date_order="YMD") == ["2026-06-04"]
    assert days(said, "06/06/26") == ["2026-06-06"]


def test_an_order_that_does_not_fit_is_refused(said):
    with pytest.raises(InputError, match=r"line 2: 17/06/26 10:00 is not a time in the order MDY"):
        days(said, "04/06/26", "17/06/26", date_order="MDY")


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ('Ada changed the subject from "A" to "B: due tomorrow"', None),
        ("Ada created group “Trip: next week”", None),
        ("Ada left\nand: more", None),
        ("Ada: <Medien ausgeschlossen>", None),
        ("Ada: You deleted this message", None),
        ("Ada: IMG-20260317-WA0001.jpg (file attached)", None),
        ("Ada: \u200e<attached: 0001-PHOTO.jpg>", None),
        ("Ada: plan.pdf • \u200e3 pages \u200edocument omitted", None),
        ("Ada:", None),
        ("Ada: POLL:\nWhen?\nOPTION: tomorrow (1 vote)", None),
        ("Ada: \u200e@Bo see you", ("Ada", "@Bo see you")),
        ("Ada: IMG-20260317-WA0001.jpg (file attached)\nLast week", ("Ada", "Last week")),
        ("Ada: Last week \u200eimage omitted", ("Ada", "Last week")),
        ("Ada: Hi <Diese Nachricht wurde bearbeitet.>", ("Ada", "Hi")),
        ("Ada: <b> is a tag, like <i>", ("Ada", "<b> is a tag, like <i>")),
        ('Bob "B" Lee: Hi', ('Bob "B" Lee', "Hi")),
        ("Ada: See\n[01/02/2020, 10:00:00] Bo: pasted", ("Ada", "See\n[01/02/2020, 10:00:00] Bo: pasted")),
        ("Ada: Plan\n19/03/26 10:00 - 11:00: dentist", ("Ada", "Plan\n19/03/26 10:00 - 11:00: dentist")),
    ],
)
def test_notices_and_placeholders_are_left_out(said, body, expected):
    turns = said("chat.txt", f"17/03/26, 10:00 - Bo: First\n17/03/26, 10:01 - {body}\n")
    assert [turn[:2] for turn in turns[1:]] == ([expected] if expected else [])


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ("Gestern \u200eBild weggelassen", ["Gestern"]),
        ("plan.pdf • \u200e3 Seiten \u200eDokument weggelassen", []),
        ("Ask \u200e@Bo tomorrow", ["Ask \u200e@Bo tomorrow"]),
    ],
)
def test_an_attachment_on_ios_leaves_its_caption_in_any_language(said, body, expected):
    chat = f"[17.03.26, 10:00:00] Bo: First\n\u200e[17.03.26, 10:01:00] Ada: {body}\n"
    assert [text for _, text, _ in said("chat.txt", chat)[1:]] == expected


def test_a_chat_in_another_encoding_is_refused_with_the_cause(said):
    with pytest.raises(InputError, match="save it as UTF-8"):
        said("chat.txt", "17/03/26, 10:00 - Zoé: One\r\n".encode("cp1252"))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le"])
@pytest.mark.parametrize("line_break", ["\n", "\r\n", "\r"])
def test_a_chat_saved_again_reads_the_same(said, encoding, line_break):
    chat = "\n17/03/26, 10:00 - Zoé: One\ntwo\n".replace("\n", line_break)
    assert said("chat.txt", chat.encode(encoding)) == [("Zoé", "One\ntwo", "2026-03-17T10:00:00+00:00")]


def test_a_long_chat_is_cut_between_messages(read):
    turns = read("chat.txt", "".join(f"17/03/26, 10:00 - Ada: {n}\n{'word ' * 20}\nend\n" for n in range(12_000)))
    assert [(turn.id, turn.text) for turn in turns] == [
        (str(3 * n + 1), f"{n}\n{'word ' * 20}\nend") for n in range(12_000)
    ]


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("20.03.25, 17:46 - Ines: ", "\n\ufeff20.03.25, 17:50 - "),
        ("20.03.25, 17:46 - Ines: ", "\ufeff20.03.25, 17:50 - "),
        ("[20.03.25, 17:46:00] Ines: ", "\n\u202a[20.03.25, 17:50:00] "),
        ("20.03.25, 17:46 - Ines: \u200e", "\n20.03.25, 17:50 - "),
        ("20.03.25,\xa017:46\xa0-\xa0Ines:\xa0", "\n20.03.25, 17:50 - "),
        ("20/03/2025 17:46:00: Ines: ", "\n20/03/2025 17:50:00: "),
        ("3/20/25, 5:46:00 PM: Ines: ", "\n3/20/25, 5:50:00 PM: "),
        ("[2025-03-20, 17:46:00] Ines: ", "\n[2025/03/20, 17:50:00] "),
        ("20.03.25, 17:46 - Ines: ", "\n[3/20/25, 5:50:00 PM] "),
    ],
)
def test_no_stray_mark_or_other_header_hides_a_message(said, first, second):
    assert said("chat.txt", f"{first}One{second}Tom: Two\n") == [
        ("Ines", "One", "2025-03-20T17:46:00+00:00"),
        ("Tom", "Two", "2025-03-20T17:50:00+00:00"),
    ]


def test_an_older_export_in_another_style_may_be_joined_on(said):
    older = "".join(f"[{day}/02/2020, 10:00:00] Bo: Hi\n" for day in range(10, 20))
    assert len(said("chat.txt", f"20.03.25, 17:46 - Ines: One\n{older}")) == 11
