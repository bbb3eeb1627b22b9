"""Classes of words that bear on whether one memory ends another. What each class counts for is learned."""

# What a word suggests of its sentence: that something ended, say, or that it was only a passing mishap.
# An underscore joins two words, which then count in place of the first.
SIGNS = {
    "parting": """left quit sold resigned retired cancelled canceled dropped removed deleted ditched scrapped
        abandoned shelved stopped ended closed terminated unsubscribed uninstalled decommissioned deprecated archived
        disbanded dissolved discontinued withdrew withdrawn donated rehomed surrendered returned lapsed expired
        revoked lifted killed axed binned dumped divorced separated split fired sacked dismissed evicted discharged
        gone rid outgrown outgrew sunset vacated traded demolished dismantled forfeited redundant reverted""",
    "ceasing": """no_longer any_more any_longer anymore no_more gave_up given_up stepped_down stood_down shut_down
        done_with is_over are_over is_off is_gone are_gone came_off paid_off broke_up split_up moved_out let_go
        called_off""",
    "negation": "no not never nothing",
    "setback": """fell_through ran_out backed_out turned_down ruled_out decided_against passed_on rejected declined
        walked_out sold_out""",
    "unfinished": "to_go to_do so_far for_now more_to not_yet halfway remaining reached",
    "this_time": """this_week this_month this_weekend this_morning this_year last_night
        today_'s tonight_'s week_'s month_'s""",
    "habit": """every each daily weekly monthly nightly mondays tuesdays wednesdays thursdays fridays saturdays sundays
        mornings evenings nights weekends most newsletter column blog podcast diary""",
    "one_day": "on_monday on_tuesday on_wednesday on_thursday on_friday on_saturday on_sunday yesterday",
    "death": "died dead death funeral euthanised euthanized buried ashes widow widowed memorial grieving mourning",
    "milestone": """birth born baby newborn twins graduation diploma viva honeymoon newlyweds citizen citizenship
        homeowner keys pension retirement sober sobriety weaned lasik retainer paycheck payslip""",
    "replacing": """switched replaced replaces replacing migrated swapped moved relocated transferred converted
        upgraded downgraded renamed changed superseded supersedes rewritten rewrote ported cutover migration promoted
        became become succeeded successor reassigned rescheduled inherited takeover instead
        rather_than in_place took_over taken_over""",
    "resetting": """raised lowered increased reduced decreased bumped doubled halved extended shortened revised
        adjusted updated rose risen grown grew shrank tightened relaxed pushed postponed slipped capped""",
    "finishing": """finished completed complete done passed graduated submitted delivered shipped merged launched
        released published landed signed filed sent defended concluded wrapped finalised finalized approved granted
        accepted awarded earned qualified certified live arrived installed implemented added enabled paid repaid
        settled booked renewed""",
    "getting": """bought purchased got hired found adopted chose chosen picked joined enrolled started began secured
        leased rented acquired appointed elected married engaged ordered""",
    "healing": """healed recovered cured cleared fixed resolved repaired solved sorted restored reopened resumed
        mended patched remission normal reliably stable""",
    "now": """now nowadays henceforth anymore longer lately onwards onward currently these going_forward from_here
        effective""",
    "for_good": """finally officially permanently fully completely entirely altogether forever final farewell goodbye
        after last for_good""",
    "former": "old former formerly previous previously ex earlier original originally used",
    "slip": """actually correction meant typo sorry oops wrong mistake misread misspoke misremembered corrected
        clarified turns turned mixed incorrect misheard""",
    "mishap": """broke broken failed crashed skipped missed forgot lost fell spilled dropped delayed late stuck outage
        flat burst leaked cracked scratched jammed stalled glitch sick""",
    "upkeep": """serviced cleaned washed checked tested reviewed inspected tuned painted visited attended met watched
        tried borrowed lent rotated restarted rebooted reran tweaked refilled practised practiced""",
    "once": """today tonight morning afternoon evening weekend night once hour hours minutes briefly temporarily
        temporary trip holiday vacation visit visiting days""",
    "musing": """considering considered thinking thought might may maybe could would if whether wondering wonders
        wondered discussed suggested proposed floated toying tempted dreams dreamt daydreams joked jokes joking
        threatened threatens swears wishes wish perhaps someday rumour rumor almost nearly asked asks debating""",
    "keeping": """still stays stay stayed staying remains remain remained keeps keep kept keeping continues continue
        continued unchanged untouched same usual always again sticking despite anyway""",
    "adding": """also too well second another extra additional addition alongside both spare backup separate side plus
        other third as_well""",
    "contrast": "but though although only",
    "part": """first half halfway part chapter module section phase step stage draft some few several one partly
        progress""",
    "seeking": """looking searching hunting seeking shopping comparing evaluating choosing deciding applying applied
        interviewing waiting awaiting waitlist pending saving collecting quotes""",
    "meaning": """plan plans planning planned intends intend going need needs wants want hoping hopes aims todo must
        should due scheduled booked upcoming goal roadmap next will""",
    "under_way": """training studying preparing learning writing building renovating recovering reading working taking
        fostering staying borrowing renting progress until while currently moment yet temporarily temporary trial
        interim probation leave frozen paused blocked pregnant expecting""",
    "trouble": """bug flaky broken failing fails leak leaks leaking issue problem error slow injury injured sprained
        pain sore infection cast crutches owes debt loan struggling struggles stuck""",
    "liking": "likes like loves love enjoys enjoy prefers prefer favourite favorite fan adores obsessed hooked",
    "disliking": """hates hate dislikes dislike stand boring refuses avoids afraid scared terrified detests sick tired
        bored""",
    "lifelong": "grew_up allergic native name_is birthday speaks childhood blood handed originally heritage",
    "feeling": """feels feel felt believes values finds appreciates grateful thankful excited happy proud inspired
        expresses expressed shared shares mentioned mentions encourages supports thinks recommends important""",
    "other_person": """friend friends colleague coworker cousin neighbour neighbor brother sister uncle aunt niece
        nephew mate classmate competitor""",
}
# Two memories may be of one matter and share no word: "is pregnant", and "had a baby".
MATTERS = {
    "home": """live lives living reside moved relocated flat apartment house condo studio bedroom rent renting lease
        landlord mortgage dorm housing unpacking keys roommate flatmate flatmates housemate lodger address""",
    "job": """job work works working employed employer hired promoted promotion career offer resigned redundant
        unemployed freelance freelances freelancing retired retirement pension intern internship interviewing shift
        shifts role position paycheck""",
    "schooling": """student studying studies graduated graduation degree diploma semester undergraduate freshman
        sophomore school university college phd thesis dissertation viva defended doctorate masters grad grade
        kindergarten daycare nursery""",
    "couple": """single dating girlfriend boyfriend engaged fiance fiancee proposed married wedding husband wife
        divorce divorced separated widowed honeymoon partner relationship""",
    "baby": "pregnant pregnancy expecting trimester birth born newborn baby twins maternity miscarriage",
    "feeding": "breastfeeding weaned formula nursing bottles",
    "commute": """commute commutes commuting bus train metro tram subway rail cycles cycling bike scooter drives
        driving walks""",
    "licence": "licence license learner permit driving",
    "residency": "visa citizenship citizen naturalized naturalised residency passport permit",
    "injury": """injury injured cast crutches fracture sprained brace splint sling physio physiotherapy rehab therapy
        healed recovered recovering discharged stitches surgery""",
    "treatment": "chemo chemotherapy radiotherapy remission cancer",
    "medicine": "mg mcg dose medication meds prescribed prescription pills tablets tapered",
    "eyesight": "glasses contacts lenses lasik eyesight",
    "teeth": "braces aligners invisalign retainer",
    "smoking": "smokes smoke smoking smoker cigarette cigarettes vape vapes vaping nicotine tobacco",
    "drinking": "sober sobriety teetotal alcohol beer wine drinks drinking",
    "eating": "vegan vegetarian pescatarian meat chicken steak fish keto diet carbs dairy plant",
    "caffeine": "coffee decaf caffeine espresso tea",
    "debt": "debt loan owes owe mortgage repaid instalment installment overdraft",
    "pay": "salary earns earn income raise wage wages charges rate",
    "spending": "budget spend spending cap limit",
    "weight": "weighs weight kg kilos lbs",
    "workplace": "remote remotely office hybrid wfh onsite",
    "leave": "leave sabbatical furlough",
    "sleep": "insomnia sleep sleeps sleeping",
    "hair": "hair beard shaved dyed haircut",
    "reading": "reading book novel chapter",
    "race": "marathon race triathlon ran",
    "length": "long short brief detailed concise terse verbose",
    "schedule": "hourly daily nightly weekly monthly quarterly interval",
    "boss": "manager reports lead head",
}
