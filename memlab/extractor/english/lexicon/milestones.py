"""Events that put an end to something that they do not name. Each is given with the words that tell of that thing."""

MILESTONES = {
    """gave birth, was born, were born, had a baby, had the baby, had her baby, had their baby, had our baby,
        had a girl, had a boy, had twins, baby arrived, newborn, delivered a healthy, welcomed a baby, welcomed
        their, miscarriage""": ("pregnant pregnancy expecting due trimester children kids"),
    "graduated, graduation, got my degree, got her degree, got his degree, diploma, alumna, alumnus": (
        "student studying undergraduate undergrad semester enrolled sophomore school"
    ),
    "defended, viva, doctorate": "phd thesis dissertation doctoral",
    "got married, newlywed, newlyweds, honeymoon, wedding was, tied the knot": "engaged fiance wedding",
    "got engaged, proposed to, said yes": "dating",
    "divorce was, divorce is final, divorce came, is widowed": "married husband wife",
    "driving test, road test, driver s license, driving licence": "license learner learning permit",
    "citizenship ceremony, naturalized, naturalised, became a citizen, green card": "visa citizenship",
    "got the keys, closed on, homeowner, homeowners, bought a house, bought a flat, bought a condo": (
        "rent renting deposit landlord hunting"
    ),
    "retirement party, retirement began, first pension": "work job",
    "remission, cancer free, rang the bell, last chemo, final chemo": "chemo chemotherapy cancer radiotherapy",
    "cast came off, cast is off, cast was removed, off crutches, without crutches, pain free, discharged": (
        "cast broken crutches fracture injury recovering physio physiotherapy rehab hospital"
    ),
    "lasik, laser eye": "glasses contacts lenses",
    "retainer": "braces aligners invisalign",
    "weaned": "breastfeeding nursing",
    "potty trained": "nappies diapers",
    "sober, sobriety, alcohol free": "alcohol",
    "smoke free, without a cigarette, nicotine free": "smoke vape",
    "debt free, last payment, final payment, final instalment, final installment": "debt owe",
    "qualified, fully licensed": "student apprentice trainee",
    "probation is over, passed probation, passed my probation": "probation",
    "decaf": "coffee",
    "first paycheck, first payslip, first shift, first week at, onboarding at": "unemployed hunting interviewing",
    "back in the office, back at the office, return to office": "remotely remote wfh",
    "back at work, back to work, returned to work": "leave sabbatical",
    "got back, came back, returned home, back home, flew home": "holiday trip staying travelling backpacking",
    "moved in with, moved in together": "alone roommate flatmate",
}
