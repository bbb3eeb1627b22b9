"""Japanese."""

from memlab.extractor.languages.description import Description, Signs, numbered
from memlab.extractor.layout.rules import Rule

JAPANESE = Description(
    code="ja",
    name="Japanese",
    common_words="",
    spelling=r"""[\u3041-\u30ff] | 曜 | [先来今]週 | [先来今]月 | [来昨]年 | 昨日 | 明後?日 | 午[前後] | 令和 | 平成
        | 昭和 | \d時 | [週年日]間""",
    script="\u3041-\u30ff\u4e00-\u9fff",
    variants="ヵヶ ケヶ 箇ヶ",
    ignored="時 翌月 翌週 翌年",
    verb_comes_last=True,
    words={
        "digit": numbered("〇|零 一 二 三 四 五 六 七 八 九", 0),
        "spelled": numbered("一 二 三 四 五 六 七 八 九"),
        "amount": {"数": (3, 2, 6), "半": (0.5, 0.5, 0.5)},
        "duration": {"半月": (15, "day")},
        "unit": {"年間": "year", "ヶ月間|か月間|カ月間": "month"},
        "bare_unit": {"月": "month", "年": "year"},
        "era": {"令和": 2018, "平成": 1988, "昭和": 1925},
        "first": {"元": 1},
        "weekday": numbered("月曜 火曜 水曜 木曜 金曜 土曜 日曜", 0),
        "weekend": {"週末": None},
        "season": {"春": 3, "夏": 6, "秋": 9, "冬": 12},
        "daypart": {"未明": "small hours", "朝|早朝|午前|午前中": "morning", "昼|お昼": "noon", "午後": "afternoon"}
        | {"夕方|夕": "evening", "夜|晩|深夜|夜中": "night"},
        "clock": {"正午": 12},
        "minutes": {"半": 30},
        "days_ago": {"先日": (5, 2, 21)},
    },
    offsets={"本日": (0, "day"), "きのう": (-1, "day"), "おととい|おとつい": (-2, "day"), "あさって": (2, "day")}
    | {"再来週": (2, "week"), "先々月": (-2, "month"), "再来月": (2, "month"), "一昨年|おととし": (-2, "year")}
    | {"再来年": (2, "year"), "本年": (0, "year"), "明々後日|しあさって": (3, "day")},
    phrases={
        "tens": "<digit>? 十 <digit>?",
        "either": "<number> 、|~|-|, <number>",
        "and_a_half": "<duration> 半",
        "summed": "<duration> と? <duration>",
        "roughly": "約|およそ <duration>; <duration> ほど|くらい|ぐらい|程|程度|以上|近く",
        "day": "<number> 日",
        "numbered_month": "<number> 月",
        "year_by_digits": "<digit> <digit> <digit> <digit>",
        "era_year": "<era> <number>|<first> 年",
        "sure": "<year> 年; <month>|<weekend>",
        "doubtful": "<day>",
        "date": "<month> の? <day>",
        "joined": "<when> の|、|,? <when>",
        "quarter": "第 <number> 四半期",
        "last": "この前の|先日の|この間の <weekday>|<weekend>",
        "this": "この <weekday>|<weekend>|<season>; 今 <season>",
        "next": "次の|今度の <weekday>|<weekend>",
        "in_last_week": "先 <weekend>",
        "in_this_week": "今 <weekend>",
        "in_next_week": "来 <weekend>",
        "itself": "<when> 頃|ごろ|中",
        "ago": "今から? <duration> 前",
        "from_now": "今から|今日から <duration> 後|で; あと <duration> で",
        "wait_or_length": "<duration> 後",
        "start_of": "<when> の? 初め|始め|はじめ|初頭|初旬|上旬|頭",
        "middle_of": "<when> の? 中旬|半ば|中頃",
        "end_of": "<when> の? 末|下旬|終わり|年末|月末|末日; <bare_unit> 末",
        "first_half": "<when> の? 前半",
        "second_half": "<when> の? 後半",
        "time": "<number> 時; <number> 時 <number> 分; <number> 時 <number> 分 <number> 秒",
        "minutes_past": "<clock> <minutes>",
        "in_part": "<daypart> の? <clock>",
        "part_of": "<when> の? <daypart>",
        "part_of_today": "今 <daypart>",
        "part_of_yesterday": "昨 <daypart>; ゆうべ",
        "part_of_tomorrow": "明 <daypart>",
        "at_time": "<when> の|、 <clock>",
        "at": "<when> に|は",
        "of": "<when> の",
        "since": "<when> 以来",
        "starting": "<when> から|より|以降|以後",
        "until": "<when> まで|迄|をもって|いっぱい",
        "by": "<when> までに|迄に",
        "before": "<when> 以前|より前|の前",
        "after": "<when> より後|の後",
        "between": "<when>|<year> から|より|~|- 、? <when> まで|にかけて|の間?",
        "hours_of": "<when> の? <clock> から|~|- <clock> まで?",
        "lately": "過去|ここ|直近|この|最近 の? <duration>",
        "shortly": "今後|これから|向こう の? <duration>",
        "no_date": """<when> の|から|より <duration> 前|後?; <when> の? 第 <number> <period>;
            <when> の? 最初|最後|最終 の? <period>""",
    },
    signs=Signs(
        past=r"""(?:た|んだ(?<!るんだ)(?<!なんだ))(?:んです|のです|んだ|の|よ|ね|な|っけ|か|が|けど|ので|から|し
            |ら?しい)*(?=\W*$) | ました | でした | 済み?(?=\W*$)""",
        future=r"""予定 | つもり | でしょう | ましょう
            | (?<!てい)(?<!でい)(?<!あり)(?<!思い)(?<!でき)(?<!おり)(?<!ござい)(?<!なり)(?<!て)ます
            | たい(?:です|と|な|\W*$) | ください | (?:[行帰戻会来出]|す)[くるう](?:よ|ね|\W*$) | [よこ]う(?:と|\W*$)""",
        present=r"(?:です|あります|ある|います|いる|てる|なります|ません|だ)(?:よ|ね|か|が|けど)*(?=\W*$)",
        habit=r"毎 | いつも | 普段 | 通常 | たいてい | よく | 隔週 | 定休",
        unsure=r"もし | かもしれ | たぶん | 多分 | 場合 | ですか | ますか | でしょうか",
        example=r"例えば | たとえば | 例: | 例\) | 形式 | フォーマット",
        new_clause="",
        side_clause="",
    ),
    lookalikes=(
        Rule("nowadays", r"今日(?=では|的|まで|に至|において|でも) | 明日(?=香|葉)", "今日では珍しいことです"),
        Rule(
            "another word",
            r"""[年日月週](?=目|生|代|度|分(?!の)|ぶり|あたり|当たり|おき|ごと|連続|以内) | 十分
                | 一時(?=的|停止|保存|期|ファイル) | 一日中 | 前(?=後|提|回|者)
            | (?<![\d十月])(?<![\d月]\ )[1一]日(?![\ ]?[前後(]) | 朝(?=[食日鮮]) | 中(?=[止国心学断]) | 日(?=本)""",
            "3日目に行きました",
        ),
        Rule(
            "every",
            r"毎[週月年日朝晩]の?(?:[\d一二三四五六七八九十月火水木金土日曜末時]|、(?=.曜))*",
            "毎週月曜日に行きます",
        ),
        Rule(
            "counted from an event",
            r"(?<=[^\W\d日年月週]の)[\d一二三四五六七八九十数半]+(?:日|週間|[ヶかカ]月|年|時間|分)[前後]",
            "試験の3日前に行きました",
        ),
        Rule(
            "of another year",
            r"(?:同年|翌年|前年|その年|同月|翌月|旧暦|紀元前)の?[\d一二三四五六七八九十年月日]+",
            "同年5月3日に行きました",
        ),
    ),
)
