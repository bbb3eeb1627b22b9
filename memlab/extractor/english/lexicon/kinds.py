"""Kinds of things, so that "the car" can mean a Volvo, and a Pixel can take the place of an iPhone.

A word with a capital counts only with one, since it is an everyday word too. An underscore joins two words.
"""

from memlab.extractor.english.lexicon import listed

# One uses one of each at a time, more or less. The key is the kind's own noun.
RIVALS = {
    "phone": "smartphone iphone Pixel Galaxy oneplus xiaomi motorola nokia huawei fairphone redmi oppo android_phone",
    "car": """vehicle hatchback sedan suv minivan audi bmw chevy chevrolet citroen citroën dacia fiat Ford honda hyundai
        jeep kia lexus mazda mercedes nissan peugeot polestar porsche prius renault rivian skoda škoda subaru suzuki
        tesla toyota vauxhall opel volkswagen volvo vw Golf Civic corolla camry Outback Fiesta rav4 ioniq byd""",
    "laptop": "macbook thinkpad chromebook xps zenbook ideapad elitebook Dell lenovo Framework_laptop Surface_laptop",
    "smartwatch": "garmin fitbit Apple_watch Whoop coros suunto",
    "bank": """banking monzo barclays hsbc lloyds natwest santander revolut Starling Chase Nationwide citibank
        wells_fargo ing n26 hdfc icici Ally capital_one""",
    "carrier": "verizon vodafone t-mobile at&t o2 ee giffgaff airtel jio Mint_mobile telstra",
    "broadband": "isp comcast xfinity Spectrum starlink bt Virgin_media hyperoptic talktalk",
    "os": "operating_system Windows macos linux ubuntu debian fedora Arch nixos",
    "browser": "Chrome firefox Safari Brave Edge Arc vivaldi",
    "editor": """ide vim neovim nvim emacs vscode vs_code intellij pycharm Cursor Zed Helix Sublime webstorm
        Windsurf""",
    "shell": "zsh bash Fish nushell powershell",
    "notetaker": "Notion Obsidian evernote onenote logseq Roam Bear joplin",
    "planner": "todoist ticktick omnifocus Things",
    "tracker": "jira Linear trello Asana clickup youtrack",
    "vault": "1password bitwarden lastpass dashlane keepass",
    "jukebox": "spotify Tidal deezer Apple_music youtube_music",
    "mailbox": "gmail Outlook fastmail protonmail Proton hotmail",
    "messenger": "Slack Teams mattermost zulip Discord",
    "ledger": "quickbooks xero freshbooks ynab Mint Monarch",
    "crm": "salesforce hubspot pipedrive zoho",
    "sketchpad": "figma Sketch penpot adobe_xd",
    "database": """db postgres postgresql mysql mariadb sqlite mongodb mongo dynamodb cockroachdb sql_server firestore
        cassandra couchdb planetscale supabase""",
    "warehouse": "redshift Snowflake bigquery databricks duckdb",
    "cache": "redis memcached valkey",
    "queue": "broker kafka rabbitmq sqs Nats Pulsar Celery sidekiq bullmq kinesis",
    "ci": "jenkins circleci travis github_actions gitlab_ci buildkite teamcity Drone azure_pipelines",
    "forge": "github gitlab bitbucket gitea codeberg",
    "hosting": """heroku vercel netlify fly.io Render Railway aws gcp Azure digitalocean hetzner linode cloudflare ecs
        eks gke ec2 cloud_run kubernetes k8s fargate""",
    "orchestrator": "scheduler airflow dagster Prefect luigi cron Temporal argo",
    "installer": "package_manager pip Poetry uv pipenv conda pdm pip-tools",
    "npm": "pnpm Yarn Bun",
    "bundler": "webpack vite rollup esbuild Parcel turbopack rspack",
    "linter": "flake8 pylint ruff eslint Biome tslint oxlint",
    "formatter": "Black Prettier yapf autopep8",
    "typechecker": "mypy pyright",
    "runner": "pytest unittest Jest vitest Mocha Jasmine rspec minitest junit",
    "e2e": "Cypress Playwright selenium puppeteer",
    "webframework": "django Flask fastapi Express fastify nestjs Rails laravel hono Gin Spring_boot",
    "uiframework": "React vue Angular svelte sveltekit next.js nextjs nuxt Remix astro gatsby",
    "styling": "Tailwind Bootstrap styled-components Sass scss css_modules Emotion",
    "statestore": "redux zustand mobx jotai vuex pinia Recoil",
    "orm": "prisma Drizzle typeorm sequelize sqlalchemy knex",
    "auth": "auth0 okta cognito Clerk keycloak nextauth",
    "monitoring": "datadog grafana prometheus new_relic Honeycomb splunk cloudwatch",
    "errortracker": "Sentry rollbar bugsnag",
    "pager": "pagerduty opsgenie",
    "dashboard": "Looker Tableau metabase Superset power_bi redash",
    "provisioner": "terraform pulumi cloudformation opentofu cdk",
    "proxy": "nginx Caddy traefik Apache haproxy Envoy",
    "searchengine": "elasticsearch opensearch algolia meilisearch typesense solr",
    "mailer": "sendgrid mailgun Postmark ses Resend mailchimp",
    "payments": "Stripe adyen braintree Paddle paypal",
    "codelanguage": "Python javascript typescript Java kotlin Go golang Rust Ruby php scala Swift Elixir",
    "storefront": "shopify woocommerce squarespace wix wordpress webflow",
    "diet": "vegan vegetarian pescatarian pescetarian keto paleo carnivore omnivore flexitarian",
}
# One has these rather than uses them, so that a new one is a rival without a word of switching.
BELONGINGS = listed("phone car laptop smartwatch")
SAME_AS = {"postgresql": "postgres", "mongo": "mongodb", "nvim": "neovim", "k8s": "kubernetes", "vw": "volkswagen"}
SAME_AS |= {"db": "database", "node.js": "node", "nodejs": "node", "golang": "go", "uni": "university"}
SAME_AS |= {"boss": "manager", "supervisor": "manager", "favorite": "favourite", "fave": "favourite", "gp": "doctor"}
SAME_AS |= {"mom": "mother", "mum": "mother", "dad": "father", "physician": "doctor", "e-mail": "email"}
SAME_AS |= {"mama": "mother", "mam": "mother", "papa": "father", "motorbike": "motorcycle"}
SAME_AS |= {"apartment": "flat", "licence": "license", "bicycle": "bike", "movie": "film", "movies": "films"}
SAME_AS |= {"fiancé": "fiance", "fiancée": "fiance", "fiancee": "fiance", "gf": "girlfriend", "bf": "boyfriend"}
SAME_AS |= {"grandchildren": "grandchild", "chemo": "chemotherapy", "storage": "store", "retention": "retain"}
SAME_AS |= {"landlady": "landlord", "neighbor": "neighbour", "color": "colour", "vacation": "holiday", "cell": "phone"}

_DOGS = """puppy pup beagle labrador retriever poodle terrier spaniel collie bulldog corgi dachshund husky greyhound
    lurcher whippet pug chihuahua rottweiler cockapoo labradoodle goldendoodle mutt shiba german_shepherd pitbull"""
_CATS = "kitten tabby moggy siamese ragdoll maine_coon"
_COFFEE = "espresso latte cappuccino americano flat_white flat_whites cold_brew"
DWELLINGS = """house flat apartment condo cottage bungalow villa hostel bhk townhouse studio dorm duplex loft place room
    home farmhouse penthouse bedsit maisonette houseboat dormitory dorms accommodation"""
AILMENTS = """flu cold covid fever cough infection migraine headache insomnia injury sprain fracture pain ache rash
    tendonitis tendinitis fasciitis sciatica concussion pneumonia bronchitis anemia anaemia cancer tumour tumor
    deficiency splints stones acne eczema toothache burnout depression anxiety prediabetes allergy"""
FAULTS = "bug issue leak race regression error crash outage failure problem blocker flake deadlock vulnerability fault"

# Each is a kind of its key, and one may have any number of them.
KINDS = {
    "dog": _DOGS,
    "cat": _CATS,
    "pet": f"dog cat rabbit hamster parrot budgie gecko tortoise guinea_pig ferret goldfish gerbil {_DOGS} {_CATS}",
    "child": "kid children son daughter baby twin toddler",
    "grandchild": "grandson granddaughter grandkid",
    "coffee": _COFFEE,
    "caffeine": f"coffee energy_drink energy_drinks {_COFFEE}",
    "alcohol": "beer wine whisky whiskey gin vodka cocktail pint booze lager",
    "smoke": "cigarette smoker tobacco cig",
    "meat": "chicken beef pork steak bacon lamb burger turkey sausage",
    "fish": "salmon tuna seafood",
    "dairy": "milk cheese yogurt yoghurt",
    "soda": "Coke pepsi cola",
    "home": DWELLINGS.replace(" place room", " lease"),
    "job": "role position employment internship",
    "trip": "holiday vacation honeymoon getaway",
    "bike": "bicycle e-bike ebike brompton",
    "gym": "puregym Equinox planet_fitness crossfit",
    "network": """instagram tiktok twitter bluesky mastodon reddit facebook linkedin strava tinder Hinge Bumble duolingo
        toastmasters parkrun goodreads letterboxd""",
    "debt": "loan mortgage overdraft",
    "exam": "test gmat gre ielts toefl toeic lsat mcat jlpt nclex cpa cfa certification boards",
    "fault": FAULTS,
    "ailment": AILMENTS,
}

OCCUPATIONS = listed("""accountant actor administrator adviser advisor analyst apprentice architect assistant
    associate attorney auditor baker banker barista bartender bookkeeper carpenter cashier ceo cfo chef clerk
    coach consultant contractor cook coordinator copywriter counsellor counselor cto dentist designer dev
    developer director dispatcher doctor driver editor electrician engineer executive farmer fellow firefighter
    founder freelancer guard head hygienist instructor intern journalist lawyer lead lecturer librarian manager
    marketer mechanic midwife nurse officer paralegal paramedic partner pharmacist photographer physician
    physiotherapist pilot planner plumber pm postdoc president principal producer professor programmer
    psychologist receptionist recruiter rep representative researcher resident scientist secretary server
    solicitor specialist sre strategist supervisor surgeon teacher technician tester therapist trainee
    translator tutor vet veterinarian vp waiter waitress worker writer guide surveyor interpreter operator gardener
    inspector optometrist radiographer dietitian barber hairdresser welder actuary economist curator nanny""")
SCHOOLS = listed(
    """school university college academy kindergarten preschool nursery daycare institute polytechnic mit
    lyceum gymnasium"""
)
GROUPS = listed("""band choir team club board committee society council group league orchestra squad union association
    gym church class troupe ensemble guild chorus course program programme bootcamp""")
PARTNERS = listed("girlfriend boyfriend partner wife husband fiance spouse")
RELATIVES = PARTNERS | listed("""sister brother mother father parents son daughter grandma grandpa grandmother
    grandfather manager ex landlord doctor dentist therapist baby""")
# One has several of these, so two reports of "my friend" need not be of one person.
ACQUAINTANCES = listed("""friend friends colleague coworker cousin aunt uncle niece nephew neighbour roommate flatmate
    buddy mate client kid kids child children teammate classmate student sibling guy someone""")
# One person holds each of these at a time, for a given person or thing.
ROLES = listed("""manager doctor dentist therapist landlord principal advisor adviser accountant mentor coach
    trainer teacher lead chair captain treasurer president ceo cfo cto reviewer owner maintainer contact vet
    psychiatrist physio nanny roommate flatmate""")
