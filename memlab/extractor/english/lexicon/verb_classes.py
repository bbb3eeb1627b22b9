"""Verbs by what they mean for time."""

from memlab.extractor.english.lexicon import listed

# Said of a period, they fill it: "lived in Oslo in 2019".
STATIVE = listed("live work stay own belong rent reside serve remain attend study")

# They take no time, so "before June" says when they happened and not when they stopped.
PUNCTUAL = listed("""arrive leave buy sell start begin finish end stop quit join move die bear marry graduate retire
resign sign send submit pay order book cancel find lose win get receive return come go land open close launch release
ship deliver happen occur break fail meet call complete decide notice realise realize learn discover file renew fix
merge deploy adopt hire fire diagnose take give make tell say email reply respond check expire""")

# Their present tense can be a timetable: "the course starts in March".
SCHEDULED = listed("""be have start begin commence end finish leave depart arrive land open close expire come go get
return resume launch ship kick take fly move turn graduate retire join meet air premiere drop release renew reopen
run happen host play face sail head need want plan expect hope intend aim see visit present travel vote debut relocate
transfer switch deploy release finish reach become""")

# What follows them lies ahead of them, whatever their tense: "booked it for Friday", "agreed to meet in May".
FORWARD_LOOKING = listed("""book schedule reschedule plan set arrange reserve postpone push move delay defer bump shift
extend renew slate expect agree promise decide ask invite order hope intend aim want need pencil rebook offer tell
advise instruct vow pledge threaten urge propose sign register apply confirm forecast project predict buy get change
put switch rearrange prepare request approve suspend adjourn remand list target""")

RESCHEDULING = listed("move push reschedule postpone delay bump shift defer rebook rearrange change switch bring slip")
# Their past tense arranges something that is still to come: "booked a table", "accepted an invitation".
ARRANGING = listed("""book schedule reschedule postpone delay defer rebook plan set arrange rearrange reserve confirm
agree promise decide invite offer suggest propose accept commit enroll enrol register sign prepare organize organise
choose order request block coordinate lock""")
CALLING_OFF = listed("cancel scrap postpone reschedule")

# A clause may follow them with no "that".
REPORTING = listed("""say think know believe hope guess suppose mean feel hear tell realise realize wish bet assume
understand remember notice find suggest claim report announce confirm swear promise admit add warn state note reckon
doubt agree decide learn show mention expect figure imagine suspect see seem argue insist ensure forget""")

# An adjective may follow them, as it follows "be".
LINKING = listed("get feel look seem sound become stay remain keep")

# In the past tense they tell of a plan, which may never have come about.
INTENDING = listed("plan hope intend mean want think schedule expect aim suppose consider")

# Their present tense tells how things are in general, and never of an appointment.
GENERAL = listed("""like love hate prefer enjoy dislike avoid tend bloom snow rain cost take mean feel suffer peak
wake sleep eat drink live""")
