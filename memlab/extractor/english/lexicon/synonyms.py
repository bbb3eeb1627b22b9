"""Words of everyday life that stand for one another, where WordNet lacks them or buries them among rare senses."""

# Between two bars, each word may stand for any other.
SYNONYMS = """friend buddy pal mate bestie | family fam | grandma grandmother granny gran nan nana | sister sis
| grandpa grandfather granddad grandad | brother bro | husband hubby | mother mum mom mam mama | father dad papa
| colleague coworker workmate | roommate flatmate housemate roomie | landlord landlady | neighbour neighbor
| doctor doc gp physician | therapist counsellor counselor psychologist | vet veterinarian | coach trainer instructor
| hairdresser barber stylist | nanny childminder babysitter sitter | cleaner housekeeper | lawyer solicitor attorney
| boss manager supervisor | advisor adviser supervisor | tutor teacher | baby newborn | puppy pup | cat kitty
| rabbit bunny | photo picture pic photograph | film movie | book novel | song track | tv television telly series
| cinema theater | gig concert show | exhibition exhibit | festival fest | lecture talk speech presentation keynote
| play theatre | competition contest tournament tourney comp | match game fixture | birthday bday
| party celebration bash | wedding marry | funeral burial | propose engage | divorce separate | breakup split
| die death | flat apartment condo | sofa couch | garden yard backyard | fridge refrigerator | boiler furnace
| shed outbuilding | renovation remodel refit refurbishment makeover renovate refurbish | restore rebuild restoration
| build construct | paint repaint redecorate | outage blackout | electricity power | leak drip
| broadband internet isp wifi | network carrier provider | phone mobile | laptop computer | tablet ipad
| subscription membership | insurance insurer | bike bicycle | cycle bike biking | motorbike motorcycle | car auto
| truck lorry pickup | boat dinghy yacht tinny | tyre tire | puncture blowout | crash accident collision
| licence license | fine ticket | flight fly | tube subway metro | university uni college
| class course lesson workshop | exam test examination | thesis dissertation | study learn | degree diploma
| certificate certification | weigh weight | paper article | essay assignment | internship placement
| promote promotion | interview audition | salary pay wage | shop store | restaurant bistro | cafe coffeeshop
| pub bar | takeaway takeout | meal dinner lunch supper | cook bake | barbecue bbq | bread loaf sourdough
| vegetarian veggie | alcohol booze drink | cigarette smoke cig fag | workout gym exercise | run jog
| hike trek tramp | climb summit scale | swim dip | soccer football | fish angling | ill sick unwell flu
| hurt injure sprain | surgery operation op operate | physio physiotherapy | checkup physical
| vaccination vaccine jab shot vaccinate immunisation booster | medicine medication meds pill tablet drug
| covid coronavirus | headache migraine | glasses spectacles specs | tooth molar | scan mri ultrasound | fall tumble
| haircut trim | tattoo ink | dye colour | donate donation | volunteer voluntary | hire employ
| sack dismiss fire layoff | finish complete | fix repair mend | receive get | launch open release
| attend join participate | find discover uncover | publish appear | renew extend | approve award grant
| reject refuse deny | steal rob burgle theft | argue argument row quarrel | dreadlocks dreads | move relocate
| recommend suggest recommendation | advice tip | goal aim | problem issue trouble | relax unwind chill
| meet introduce"""

# Between two bars are one word and the ways in which chat clips it.
CLIPPED = """birthday bday | weekend wknd | people ppl | picture pic | girlfriend gf | boyfriend bf | vacation vacay
| favorite favourite fav fave | appointment appt | apartment apt | message msg | meeting mtg | homework hw
| conversation convo | information info | anniversary anni | christmas xmas | restaurant resto | video vid
| professor prof | semester sem | chocolate choc | breakfast brekkie bfast | university uni | government govt"""

# Two words that mean another. The second of them stands for it.
PHRASES = {
    "home loan": "mortgage",
    "passed away": "die",
    "power cut": "outage",
    "power out": "outage",
    "power failure": "outage",
    "lost power": "outage",
    "gave birth": "born",
    "the knot": "marry",
    "got hitched": "marry",
    "worked out": "workout",
    "broke up": "breakup",
    "split up": "breakup",
    "emergency room": "er",
    "flat tyre": "puncture",
    "flat tire": "puncture",
    "the movies": "cinema",
    "laid off": "layoff",
    "made redundant": "layoff",
    "shifted to": "move",
    "ate out": "restaurant",
    "hair cut": "haircut",
    "broken into": "burgle",
}
