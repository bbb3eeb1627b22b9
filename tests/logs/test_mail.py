import zipfile
from email.message import EmailMessage

import pytest

from memlab.sources.logs import read_turns
from memlab.temporal.calendar import UNKNOWN_ZONE

OLD, NEW = "The oven broke two days ago.", "It was mended today."


def mail(body, id="b", day=20, sender="Ada <Ada@example.org>", offset="+0100", more=""):
    date = f"{day} May 2026 10:00:00 {offset}"
    return f"From: {sender}\nDate: {date}\nMessage-ID: <{id}>\nSubject: Re: Oven\n{more}\n{body}\n"


def mbox(*mails):
    return "".join(f"From 123@xxx Wed Jul 01 12:00:00 +0000 2026\n{each}\n" for each in mails)


@pytest.mark.parametrize(
    "quotation",
    [
        "On Wed, May 13, 2026 at 9:12\u202fAM Bo Lind <bo@example.org>\nwrote:\n\n> {}",
        "> On 13 May 2026, at 09:12, Bo Lind <bo@example.org> wrote:\n> \n> {}",
        "On 5/13/26 9:12 AM, Bo Lind wrote:\n> {}",
        "2026-05-13 9:12 GMT+01:00 Bo Lind <bo@example.org>:\n> {}",
        "Bo Lind wrote on 13/05/2026 09:12:\n> {}",
        "Am 13.05.2026 um 09:12 schrieb Bo Lind:\n> {}",
        "Le 13 mai 2026 à 09:12, Bo Lind <bo@example.org> a écrit :\n> {}",
        "On Wed, 13 May 2026 09:12:00 +0100, Bo Lind wrote:\n{}",
        "____\nFrom: Bo Lind [mailto:bo@example.org]\nSent: Wednesday, May 13, 2026 9:12 AM\nTo: Ada\n\n{}",
        "-----Original Message-----\nFrom: list@example.org On Behalf Of\nBo Lind\nSent: 13 May 2026 09:12\n\n{}",
        "Von: Bo Lind <bo@example.org>\nGesendet: Mittwoch, 13. Mai 2026 09:12\nAn: Ada\nBetreff: Ofen\n\n{}",
        "Begin forwarded message:\n\n> From: Bo Lind <bo@example.org>\n> Date: 13 May 2026 at 09:12:00\n>\n> {}",
    ],
)
def test_quoted_words_have_their_own_author_and_time(said, quotation):
    assert said("a.eml", mail(f"{NEW}\n\n{quotation.format(OLD)}")) == [
        ("Bo Lind", OLD, "2026-05-13T09:12:00+01:00"),
        ("Ada", NEW, "2026-05-20T10:00:00+01:00"),
    ]


@pytest.mark.parametrize(
    "header", ["", "Bo wrote:\n", "On 03/04/2026 09:12, Bo wrote:\n", "On 1 May 2027, Bo wrote:\n"]
)
def test_a_quotation_with_no_sure_date_has_none(said, header):
    assert said("a.eml", mail(f"{header}> {OLD}\n\n{NEW}"))[0][1:] == (OLD, None)


def test_a_quotation_may_open_with_an_older_one(said):
    body = f"On 14 May 2026 08:00, Cy wrote:\n> On 13 May 2026 09:12, Bo wrote:\n>> {OLD}\n>\n> Oh dear.\n\n{NEW}"
    turns = said("a.eml", mail(body))
    assert [(who, text, time[8:10]) for who, text, time in turns] == [
        *(("Bo", OLD, "13"), ("Cy", "Oh dear.", "14"), ("Ada", NEW, "20"))
    ]


def test_an_html_quotation_is_one_too(said):
    body = f"<![if x]><div>{NEW}</div><div>On 13 May 2026 09:12, Bo wrote:<br></div><blockquote>{OLD}</blockquote>"
    turns = said("a.eml", mail(body, more="Content-Type: text/html\n"))
    assert [turn[:2] for turn in turns] == [("Bo", OLD), ("Ada", NEW)]


@pytest.mark.parametrize("packing", ["mbox", "folder", "zip"])
def test_a_mail_is_read_once_and_oldest_first(save, tmp_path, packing):
    first = mail(f"Hello.\n{OLD} We eat salad.", "a", 13, "Bo <bo@example.org>")
    reply = mail(f"Bo wrote:\n> The oven broke\n> two days ago.\n\n{NEW}", more="In-Reply-To: <a>\n")
    for number, each in enumerate([reply, first, reply]):
        path = save(f"mail/{number}.eml", each).parent
    if packing == "mbox":
        path = save("all.mbox", mbox(reply, first, reply).replace("\n", "\r\n"))
    if packing == "zip":
        with zipfile.ZipFile(path := tmp_path / "takeout.zip", "w") as archive:
            archive.writestr("Takeout/Mail/All mail.mbox", mbox(reply, first, reply))
            archive.writestr("Takeout/archive_browser.html", "<html>")
    assert [(turn.id, turn.own_id, turn.conversation, turn.user) for turn in read_turns(path)] == [
        ("a", True, "a", "bo@example.org"),
        ("b", True, "a", "ada@example.org"),
    ]


def test_only_a_real_offset_is_the_senders_zone(read):
    assert read("a.eml", mail(NEW, offset="-0400"), tz="Asia/Tokyo")[0].recorded_at.hour == 10
    assert read("a.eml", mail(NEW, offset="+0000"))[0].recorded_at.tzinfo is UNKNOWN_ZONE


def test_the_mbox_line_is_no_clock_and_a_sentence_no_separator(said):
    content = mbox("From: Ada <ada@example.org>\n\nHi.\n\nFrom now on I cycle.\n")
    assert said("a.mbox", content) == [("Ada", "Hi.\n\nFrom now on I cycle.", None)]


def test_attachments_are_not_read(said):
    message = EmailMessage()
    message["From"], message["Subject"] = "Zoë <zoe@example.org>", "Oven"
    message.set_content(NEW)
    message.add_attachment(OLD, filename="notes.txt")
    assert said("a.eml", bytes(message)) == [("Zoë", NEW, None)]


def test_a_charset_that_is_no_name_does_not_stop_the_reading(said):
    assert said("a.eml", mail("Café", more="Content-Type: text/plain; charset*=x''y\n"))[0][1] == "Café"
