## Descriptions of commands, options and choices: at most 100 characters each

command-solve = 谁必胜、怎么走，以及结论的依据
command-explain = 逐步讲解一个局面为什么必胜或必败
command-table = 打表：SG 值、必败态、周期和图表
command-judge = 求解竞赛题的输入：S-Nim，或用 rules 和 layout 描述的任何格式
command-play = 与机器人或朋友开一局
command-move = 在你于本频道的对局中走一步
command-board = 重新发出你的对局
command-resign = 在你于本频道的对局中认输
command-challenge = 发起一局，频道里任何人都可以应战
command-tournament = 举办一场瑞士制锦标赛，频道里的人都可以报名
command-assign = 布置一个局面，让大家各自战胜完美走法
command-puzzle = 找出必胜走法
command-stats = 战绩、等级分和每日一题的连对天数
command-leaderboard = 本服务器的排行榜
command-help = 可以直接运行的例子，以及五节入门短课
command-settings = 查看或修改机器人在本服务器的设置
command-forget = 删除机器人保存的与你有关的数据
menu-challenge = 向其挑战
menu-solve = 求解这道题

option-heaps = 各堆的石子数，如 3 4 5 或 10^18
option-start = 各堆的石子数，如 3 4 5。不填则由机器人来定
option-rules = 每步能怎么取，如 take 1,3,4、取1到3个或威佐夫博弈；填“随机”可生成一条。默认为尼姆博弈
option-misere = 反常规则：走最后一步的人输
option-private = 回复仅你可见
option-clock = 每步的时间，15s 到 3d，例如 30s、5m 或 1d
option-user = 查看谁的战绩。默认是你自己
option-solve-file = 写有各堆石子数的文本文件，适合堆数很多的情况
option-table-to = 表中最大的石子数
option-judge-file = 以文本文件给出的输入
option-judge-input = 写成一行的输入，如 2 2 5 1 2 5 12 0
option-play-opponent = 要挑战的人。默认是机器人
option-play-level = 机器人的难度
option-play-first = 谁先手
option-play-team = 允许频道里的任何人替你这一方走
option-move-take = 取多少个石子。超过 9*10^15 时请改用 to 选项，写出剩下多少
option-move-heap = 第几堆，从 1 数起
option-move-to = 这一堆剩下多少，如分成两堆写 2 3；不指定堆时，写出走完后的所有堆
option-puzzle-daily = 今天的每日一题，所有人都一样
option-tournament-rounds = 轮数，最多 20。默认为刚好能决出冠军的轮数
option-tournament-clock = 每步的时间，15s 到 3d。默认为 2m
option-assign-due = 多久之后截止，例如 45m 或 3d，最长 30d。默认为一天
option-settings-allow = 添加一个允许使用机器人的频道，其子区也随之允许
option-settings-disallow = 从允许使用机器人的频道中移除一个
option-settings-everywhere = 恢复为所有频道都可以使用机器人
option-settings-language = 机器人在本服务器回复所用的语言
option-settings-level = 未指定难度时所用的难度
option-settings-ratings = 本服务器的对局是否计算等级分
option-settings-daily = 在这个频道发布每日一题：现在发一次，之后每天 UTC 零点发
option-settings-no-daily = 不再发布每日一题

choice-easy = 简单
choice-medium = 中等
choice-hard = 困难
choice-perfect = 完美
choice-me = 我
choice-opponent = 对手
choice-random = 随机
choice-auto = 跟随每位用户
# This language's name for itself.
choice-language = 简体中文

## Lines that any reply may get

reply-continues-in-file = 完整的回复见附件。
reply-cut-short = 其余内容超出了消息长度，在这里也无法作为附件发送。
reply-no-files = 机器人在这里没有“添加附件”权限，因此少发了一个文件。
reply-file-too-large = 有一个文件超出了 Discord 在这里允许的大小，没有发出。
reply-sent-privately = 回复已单独发给提问者。
reply-sent-publicly = 回复已发在频道里。
reply-form-too-late = 表单没能及时打开，请再试一次。

## Errors that any command may get

error-busy = 机器人正忙于计算量大的问题，请过一分钟再试。小问题和对局不受影响。
error-discord = Discord 没有接收机器人的回复。如果你正在对局，可以用 `/board` 查看。
error-fault = 机器人内部出错，已记入日志。如果你正在对局，可以用 `/board` 查看。
error-unknown-command = 机器人没有这个命令。`/help` 列出了所有命令。
error-control-expired = 这个按钮已失效，请重新运行命令。
error-file-too-large = { $name } 太大了，上限是 { $limit } MiB。命令行工具 `nimbot` 可以处理更大的文件。
error-download = 无法从 Discord 获取 { $name }，请重新上传。

## The gate

error-server-only = 这个命令用于服务器，在私信里不起作用。
error-alone-with-bot = 这是给别人看的，而你和机器人的私信里没有其他人。请到服务器的频道里使用，或者用 `/play` 和机器人对弈。
error-hidden = 这是给别人看的，但在这里 Discord 只把机器人的回复显示给你自己：它装在你的账号上，而这个频道不允许你的应用发言。请管理员把机器人加进来，或允许“使用外部应用”。
question-no-text = 那条消息里没有可读的文字。`/solve` 可以填各堆和规则，也可以上传文件。
question-not-found = 在 { $text } 里没有找到各堆和规则。可以写成 `3 4 5`、`10 20 取1、3或4个` 或 `heaps: 5 7 rules: wythoff`，也可以直接用 `/solve`。
question-unread = 消息的这一部分没有被读取，请核对上面的规则：{ $text }
error-manage-server = 只有拥有“管理服务器”权限的成员才能这样做。
error-wrong-channel = 本服务器只允许在 { $channels } 使用机器人。
error-slow-down = 请慢一点：每分钟最多 { $limit } 条命令。请 { $seconds } 秒后再试。
error-slow-down-moves = 请慢一点：每分钟最多走棋或点击 { $limit } 次。请 { $seconds } 秒后再试。

## Lengths of time

time-unreadable = { $text } 不是一段时间。`{ $option }` 要写数字和单位，例如 `30s`、`5分钟`、`1h30m` 或 `2天`，范围是 { $shortest }到 { $longest }。
time-out-of-range = `{ $option }` 的范围是 { $shortest }到 { $longest }，{ $text } 不在其中。
time-days = { $count } 天
time-hours = { $count } 小时
time-minutes = { $count } 分钟
time-seconds = { $count } 秒

## /settings

settings-heading = 本服务器的设置
settings-saved = 已保存。本服务器现在的设置
settings-summary =
    频道：{ $channels }
    语言：{ $language }
    默认难度：{ $level }
    等级分：{ $ratings }
    每日一题：{ $daily }
settings-every-channel = 全部
settings-these-channels = { $channels } 及其子区
settings-on = 开
settings-off = 关
settings-not-a-choice = { $value } 不是这个选项的可选值，请从 Discord 给出的列表中选择。
settings-needs-a-channel = 机器人要么在所有频道可用，要么只在列出的频道可用，而这样做会让列表变空。请先用 `/settings allow:` 指定一个频道，或使用 `/settings everywhere:true`。
settings-too-many-channels = 列表最多容纳 { $limit } 个频道。请用 `/settings disallow:` 移除一个，或使用 `/settings everywhere:true`。
settings-cannot-post = 机器人不能在 { $channel } 发消息，所以没有做任何更改。机器人必须是本服务器的成员，在那里有“查看频道”和“发送消息”权限，而且那不能是论坛频道。
settings-daily-both = `daily` 用来开启每日一题，`no_daily` 用来关闭。请只填其中一个。

## The store

store-full = 机器人的存储空间已满，本次操作没有生效。请告知机器人的运营者，稍后再试。
store-locked = 机器人的存储正忙，本次操作没有生效。请稍后再试。
store-read-only = 机器人的存储处于只读状态，本次操作没有生效。请告知机器人的运营者。
store-corrupt = 机器人的存储已损坏，本次操作没有生效。请告知机器人的运营者。
store-unavailable = 机器人暂时连不上存储。你的对局不会丢失，请稍后再试。

## Standing

stats-title = **{ $player } 在本服务器的战绩**
stats-title-direct = **{ $player } 在私信中的战绩**
stats-rating = 等级分：**{ $rating }**，本服务器第 { $place } 名
stats-rating-unplaced = 等级分：**{ $rating }**，成绩只来自一位对手，暂无名次
stats-people = 对真人：{ $scores }
stats-level = 对{ $level }难度：{ $scores }
stats-team = 团队对局：{ $scores }
stats-score = { $wins } 胜 { $losses } 负
stats-score-with-draws = { $wins } 胜 { $draws } 平 { $losses } 负
stats-rated = { $score }（计分局）
stats-casual = { $score }（休闲局）
stats-none = 还没有下完的对局。用 `/play` 开一局吧。
stats-daily = 每日一题：已连对 { $streak } 天（最长 { $best } 天），{ $tried } 题中答对 { $solved } 题
stats-bot = 机器人没有战绩。请选一位玩家，或不填 `user`。
stats-what-is-rated = 由机器人选开局、随机定先手且没用辅助的对局才计分：`/challenge` 或 `/play first:random`。带 ? 的等级分尚未稳定。
stats-ratings-off = 本服务器已关闭计分。管理员可以用 `/settings` 开启。

leaderboard-people = **本服务器等级分排行**
leaderboard-no-place = 横线表示成绩只来自一位对手，有了第二位对手才有名次。
leaderboard-empty = 还没有人有等级分。用 `/challenge` 开一场计分局吧。
leaderboard-place = { $player } 排第 { $place } 名，等级分 { $rating }。
leaderboard-unplaced = { $player } 的等级分是 { $rating }，成绩只来自一位对手，暂无名次。
leaderboard-unrated = { $player } 在这里还没有等级分。
leaderboard-bot = **人机对战排行**
leaderboard-needs-server = 排行榜按服务器分开，请在服务器里查看。这里可以用 `/stats`。

forget-question =
    {""}**要删除 nimbot 保存的关于你的全部数据吗**？包括你在所有服务器的名字、对局、战绩、等级分、每日一题记录，以及锦标赛和作业里的记录。删除后无法恢复。
    进行中的对局按认输处理，你布置的作业会关闭。对手的战绩会保留，但不再带有你的名字。已发在 Discord 的消息不受影响。
forget-button-confirm = 确认删除我的数据
forget-button-cancel = 取消
forget-done = 已删除：nimbot 不再保存关于你的任何数据。
forget-cancelled = 没有删除任何数据。
forget-not-yours = 这不是问你的。要删除你的数据，请用 `/forget`。
