"""Chinese."""

from memlab.extractor.languages.description import Description, Signs, fixed, numbered
from memlab.extractor.layout.rules import Rule

_NEW_YEAR = ("CN", r"Chinese New Year \(Spring Festival\)")

CHINESE = Description(
    code="zh",
    name="Chinese",
    common_words="",
    spelling=r"[的了是我你他她们們这這吗嗎呢吧没沒很说說个点點号號] | [今明昨前后後]天 | 星期 | 周",
    script="\u4e00-\u9fff",
    variants="""個个 週周 禮礼 後后 點点 時时 鐘钟 號号 這这 兩两 幾几 從从 來来 會会 將将 過过 經经 開开 間间 約约
        現现 內内 於于 準准 備备 計计 劃划 畫划 預预 見见 剛刚 說说 證证 農农
        曆历 歷历 陰阴 當当 線线 樓楼 頭头 氣气 並并 為为 沒没 嗎吗""",
    ignored="月 日 分",
    has_tenses=False,
    today_may_mean_nowadays=False,
    words={
        "holiday": {
            "元旦": fixed("01-01"),
            "劳动节": fixed("05-01"),
            "国庆节": fixed("10-01"),
            "圣诞节": fixed("12-25"),
        }
        | {"春节|大年初一": _NEW_YEAR, "除夕|大年三十": (*_NEW_YEAR, -1), "元宵节": (*_NEW_YEAR, 14)}
        | {"端午节": ("CN", "Dragon Boat Festival"), "中秋节": ("CN", "Mid-Autumn Festival")},
        "era": {"民国": 1911},
        "position": {"最后一": -1},
        "digit": numbered("零|〇 一 二 三 四 五 六 七 八 九", 0),
        "spelled": numbered("一 二|两 三 四 五 六 七 八 九") | {"一百": 100},
        "amount": {"几": (3, 2, 6), "好几|数": (4, 3, 8), "半": (0.5, 0.5, 0.5), "十几": (14, 11, 19)}
        | {"一两": (1, 1, 2), "两三": (2, 2, 3), "三四": (3, 3, 4), "四五": (4, 4, 5)},
        "unit": {"个星期|礼拜|个礼拜": "week", "个小时|个钟头|钟头": "hour", "个季度": "quarter"},
        "bare_unit": {"月": "month", "年": "year", "周|星期|礼拜": "week", "季度": "quarter"},
        "weekday": {"周天": 6},
        "days_ago": {"前几天|前些天": (3, 2, 7), "前两天": (2, 1, 5)},
        "weekend": {"周末": None},
        "season": {"春天|春季": 3, "夏天|夏季": 6, "秋天|秋季": 9, "冬天|冬季": 12},
        "daypart": {"凌晨": "small hours", "早上|早晨|上午|清晨|一早": "morning", "中午": "noon", "下午": "afternoon"}
        | {"傍晚": "evening", "晚上|夜里|夜间|晚间|深夜|半夜": "night"},
        "bare_daypart": {"早|晨": "morning", "晚|夜": "night"},
        "minutes": {"半": 30, "一刻": 15, "三刻": 45},
    },
    offsets={"今日": (0, "day"), "昨日": (-1, "day"), "明日": (1, "day"), "前年": (-2, "year"), "后年": (2, "year")},
    phrases={
        "tens": "<digit>? 十 <digit>?",
        "either": "<number> 到|至|-|~ <number>",
        "or_more": "<number> 多|余",
        "units_and_a_half": "<number> 个 半|多 <bare_unit>|<unit>",
        "and_a_half": "<duration> 半",
        "summed": "<duration> 零? <duration>",
        "roughly": "大约|大概|约|差不多|将近|快 <duration>; <duration> 多|左右",
        "day": "<number> 日|号",
        "numbered_month": "<number> 月 份?",
        "year_by_digits": "<digit> <digit> <digit> <digit>",
        "sure": "<year> 年; <month>|<day>|<weekend>",
        "date": "<month> <day>",
        "undotted_date": "<month> <figure>",
        "joined": "<when> 的|,? <when>",
        "quarter": "第? <number> 季度",
        "last": "上 个|一个? <bare_unit>; 上 个 <weekend>",
        "this": "这|本 个|一? <bare_unit>; 这 个 <weekend>|<season>",
        "next": "下 个|一个? <bare_unit>",
        "before_last": "上上 个? <bare_unit>",
        "after_next": "下下 个? <bare_unit>",
        "in_last_week": "上 个? <weekday>|<weekend>",
        "in_this_week": "这|本 个? <weekday>|<weekend>",
        "in_next_week": "下 个? <weekday>|<weekend>",
        "ago": "<duration> 前|之前|以前",
        "wait_or_length": "<duration> 后|之后|以后",
        "wait": "再过 <duration>; 还有|还剩 <duration> 就",
        "start_of": "<when>|<bare_unit> 初|上旬|年初|月初",
        "middle_of": "<when> 中旬|年中|中期",
        "end_of": "<when>|<bare_unit> 底|下旬|年底|月底|年末|月末; <when> 末",
        "first_half": "<when> 上半年",
        "second_half": "<when> 下半年",
        "time": "<number> 点|时 钟|整?; <number> 点|时 零? <number> 分?; <number> 点|时 <number> 分 <number> 秒",
        "minutes_past": "<clock> <minutes>",
        "on_the_clock": "<clock> 左右|许",
        "in_part": "<daypart>|<bare_daypart> <clock>",
        "part_of": "<when> 的? <daypart>",
        "part_of_today": "今 <bare_daypart>",
        "part_of_yesterday": "昨 <bare_daypart>",
        "part_of_tomorrow": "明 <bare_daypart>",
        "at_time": "<when> 的 <clock>",
        "at": "在|于 <when>; 直到|直至 <when> ,? 才",
        "of": "<when> 的",
        "since": "自从 <when> 以来|起|开始?; 自|从? <when> 以来|至今|到现在",
        "starting": "从|自 <when> 起|开始?; <when> 起|开始",
        "starting_for": "从|自? <when> 起|开始 的? <duration>",
        "within": "在? <duration> 内|之内|以内",
        "week_of": "<when> 那 一? 周",
        "until": """直到|到|至|持续到 <when> 为止|止; 直到|直至|持续到|至|有效期至|有效期到|用到|待到|住到 <when>;
            <when> 为止""",
        "by": "截止|截止到|截至|最晚|最迟 在|于? <when> 前|之前?",
        "before": "在|于? <when> 前|之前|以前",
        "after": "在|于|从|自? <when> 后|之后|以后",
        "between": "从|自|在? <when> 起|开始? 到|至|-|~ <when> 之间|期间|为止|止?; <year> 到|至|-|~ <when>",
        "hours_of": "<when> 从? <clock> 到|至|-|~ <clock>",
        "so_far": "已经 有? <duration> 了",
        "lately": "过去|最近 的|这? <duration> 里|内|来|以来?; 这|近 <duration> 来|以来|内",
        "shortly": "未来|接下来|今后|之后 的? <duration> 里|内?",
        "era_year": "<era> <number> 年",
        "in_short_year": "<two_digits> 年 <when>",
        "short_year": "<two_digits> 年",
        "first_stretch": "<when> 的 前|头 <duration>",
        "decade": "上世纪|上个世纪? <number> 年代",
        "decade_of_century": "<number> 世纪 的? <number> 年代",
        "nth": "<when> 的? 第 <number> 个? <period>; <when> 的? <position> 个? <period>",
        "no_date": "<when> 的? 后 <duration>; <when> 前 <duration>",
    },
    signs=Signs(
        past=r"""(?<![为除算罢好\x00])了(?![解不\x00])(?!\W*$)
            | ^(?!.*(?:[就要快该不太]|可以)).*(?<![为除算罢好满\x00])了\W*$
            | (?<![不通经超跳难错度])过(?![来去程期滤年节于]) | 已经? | 曾经?
            | 刚刚? | (?:是\x00.*|\x00[^\x00]{1,4})[^\x00是好行]的\W*$ | 当时 | 出生 | 成立 | 发生 | 遭""",
        future=r"""(?<![主重需只不摘必想])要(?![求素点是])
            | (?<![开机社员聚学晚宴约大议协工周例年一过个完的乐])会(?![议员话计上]) | 将(?!近) | 打算 | 准备(?!好)
            | 计划 | 预计 | 预定
            | 定[于在] | 改到 | 想[去要订预] | 预订 | \x00见 | 记得 | 提醒我 | 别忘 | 有空 | 方便 | 可以""",
        present="",
        habit=r"每 | 经常 | 通常 | 一般 | 总是 | 常常 | 平时 | 有时 | 往往",
        occasion=r"""出差 | 旅[行游] | 度假 | 休假 | 请假 | 开会 | 会议 | 面试 | 考试 | 体检 | 看病 | 医院 | 牙医 | 手术
            | 聚[会餐]
            | 吃饭 | 见面 | 约会 | 拜访 | 看望 | 参加 | 比赛 | 演[出唱] | 电影 | 航班 | 飞[往去] | 爬山 | 打球""",
        beginning=r"""开始 | (?<!一)起(?!飞) | 搬 | 入职 | 加入 | 上班 | 工作 | 定居 | 入学 | 留学 | 结婚 | 退休 | 生效
            | 改[为成用]""",
        birth=r"出生 | 生于",
        personal=r"[我你您咱请]",
        unsure=r"如果 | 假如 | 要是 | 可能 | 也许 | 或许 | 是否 | 若",
        example=r"例如 | 比如 | 示例 | 举例 | 假设 | 格式 | 譬如 | 如:",
        new_clause=r"但是 | 不过 | 然后 | 所以",
        side_clause=r"因为 | 虽然",
        question=r"吗",
    ),
    lookalikes=(
        Rule("any day or weekend", r"(?<![月十\d])一日 | (?<=[度过])周末", "我们可以去度周末"),
        Rule(
            "length that looks like a year",
            r"""(?:[要还]?[早晚](?<![最较]早)了?|距今|长达|历时|持续了?|超过|将近|已有)\ ?\d{4}\ ?多?年(?!\ ?\d)
                | (?<!\d)(?:1[0-8]|2[015])00\ ?年(?=[之以]?前|的?历史)""",
            "它比长城要早2000年",
        ),
        Rule(
            "reign",
            r"(?:康熙|雍正|乾隆|嘉庆|道光|咸丰|同治|光绪|宣统|洪武|永乐|嘉靖|万历)[\d一二三四五六七八九十元年月日]+",
            "他康熙20年9月去了",
        ),
        Rule(
            "the future",
            r"""(?:为了|面对|美好|的)明天 | (?:好像|仿佛).{0,3}昨天 | 今日的 | 新年初 | 对于
                | [这那上下]一?年(?![级])""",
            "为了明天的希望",
        ),
        Rule(
            "end of another word",
            r"""(?:[目之以提当空]前|[以之然最前落背]后|[说证聪文透发表声]明|[如至当]今|[过失]去)(?=[天年日晚早])
            | (?:[基成版日根脚副文样]本|[以线马加配登晚早网]上|[以线一]下)(?=个?[周月](?![一二三四五六日末]))
            | [赶跟加]上(?=周|星期) | [现存实所正]在(?=[\d今昨明去前])""",
            "目前天气很好",
        ),
        Rule(
            "start of another word",
            r"""(?<=[周期拜])(?:一(?=[直起次定些共样般下切])|天(?=[气天])|日(?=[本志常报程期])|[二两三四五六](?=次))
                | 周(?=[期围边年岁])
            | 年(?=[级轻龄薪纪]) | (?<![\d十])年(?=代) | (?<=[\d一二三四五六七八九十])号(?=[线楼机码门房院位厅床馆店])
            | 日(?=[元志]) | (?<![\d一二三四五六七八九十])日(?=本)
            | 月(?=[饼亮球龄光])
            | 前(?=[端往台进面提缀]) | 后(?=[端台续果缀]) | 起(?=[床飞来诉]) | 今日(?=头条) | 初(?=[中级始步])
            | 底(?=[层部])""",
            "我住在3号楼了",
        ),
        Rule(
            "a little",
            r"(?<![午上晨晚天十])[一两二]点(?![钟半整\d]) | [第这那哪][\d一二三四五六七八九十]+[点天号]",
            "我会快一点",
        ),
        Rule("every", r"每个?(?:[周月年天]|星期|礼拜)的?[\d一二三四五六七八九十日天月号末底初到至]*", "我每周五要开会"),
        Rule(
            "lunar calendar",
            r"""(?:[农阴旧]历|公元前)[\d〇零一二三四五六七八九十正腊冬闰年月日号初廿]+
                | [\d一二三四五六七八九十]+月(?:初|廿)[一二三四五六七八九十]""",
            "我农历八月十五回家了",
        ),
        Rule(
            "of another year",
            r"(?:同年|当年|次年|翌年|该年|那年|同月|当月|次月)的?[\d一二三四五六七八九十月日号]+",
            "他同年5月3日去了上海",
        ),
    ),
)
