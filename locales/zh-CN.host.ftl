## Descriptions of commands, options and choices: at most 100 characters each

command-solve = 谁必胜、怎么走，以及结论的依据
command-explain = 逐步讲解一个局面为什么必胜或必败
command-table = 打表：SG 值、必败态、周期和图表
command-judge = 按 S-Nim 评测格式求解（HDU 1536、POJ 2960）
command-play = 与机器人或朋友开一局
command-move = 在你于本频道的对局中走一步
command-board = 重新发出你的对局
command-resign = 在你于本频道的对局中认输
command-challenge = 发起一局，频道里任何人都可以应战
command-puzzle = 找出必胜走法
command-stats = 战绩、等级分和每日一题的连对天数
command-leaderboard = 本服务器的排行榜
command-help = 可以直接运行的例子，以及五节入门短课
command-settings = 查看或修改机器人在本服务器的设置
command-forget = 删除机器人保存的与你有关的数据

option-heaps = 各堆的石子数，如 3 4 5 或 10^18
option-start = 各堆的石子数，如 3 4 5。不填则由机器人来定
option-rules = 每步能怎么取，如 take 1,3,4、取1到3个或威佐夫博弈。默认为尼姆博弈
option-misere = 反常规则：走最后一步的人输
option-private = 回复仅你可见
option-user = 查看谁的战绩。默认是你自己
option-solve-file = 写有各堆石子数的文本文件，适合堆数很多的情况
option-table-to = 表中最大的石子数
option-judge-file = 以文本文件给出的输入
option-judge-input = 写成一行的输入，如 2 2 5 1 2 5 12 0
option-play-opponent = 要挑战的人。默认是机器人
option-play-level = 机器人的难度
option-play-first = 谁先手
option-play-team = 允许频道里的任何人替你这一方走
option-move-take = 取多少个石子
option-move-heap = 第几堆，从 1 数起
option-move-to = 这一堆剩下多少，如分成两堆写 2 3；不指定堆时，写出走完后的所有堆
option-puzzle-daily = 今天的每日一题，所有人都一样
option-settings-allow = 添加一个允许使用机器人的频道，其子区也随之允许
option-settings-disallow = 从允许使用机器人的频道中移除一个
option-settings-everywhere = 恢复为所有频道都可以使用机器人
option-settings-language = 机器人在本服务器回复所用的语言
option-settings-level = 未指定难度时所用的难度
option-settings-ratings = 本服务器的对局是否计算等级分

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

## Alt text of a board's picture

picture-heaps = 各堆石子：{ $heaps }。
picture-pins = 各排球瓶：{ $heaps }。
picture-stairs = 阶梯上的石子，从地面往上依次是：{ $heaps }。
picture-values = 各石子的价值：{ $heaps }。
picture-count = 从 1 到 { $target } 的数，现在数到了 { $count }。
picture-with-move = { $picture }图中标出了上一步：{ $move }。

## The gate

error-server-only = 这个命令用于服务器，在私信里不起作用。
error-manage-server = 只有拥有“管理服务器”权限的成员才能这样做。
error-wrong-channel = 本服务器只允许在 { $channels } 使用机器人。
error-slow-down = 请慢一点：每分钟最多 { $limit } 条命令。请 { $seconds } 秒后再试。
error-slow-down-moves = 请慢一点：每分钟最多走棋或点击 { $limit } 次。请 { $seconds } 秒后再试。

## /solve

solve-heaps-and-file = `heaps` 和 `file` 只能给一个。
solve-unknown = 在计算限额内无法判定胜负。
solve-question =
    各堆：{ $heaps }
    规则：{ $name }。{ $moves }{ $goal }
solve-no-move = 已经无步可走，对局结束了。
solve-every-move-loses = 只要对手不出错，怎么走都会输。
solve-moves = { $count ->
        [1] 唯一的必胜走法：
       *[other] 全部 { $count } 种必胜走法：
    }
solve-some-moves = { $count } 种必胜走法（可能还有更多）：
solve-moves-in-file = 附件列出了这 { $count } 种走法。
solve-explain = 讲解
solve-play = 开一局

## /judge

ask-judge-both = `file` 和 `input` 只能给一个。
ask-judge-neither = 请用 `file` 上传输入，或直接写在 `input` 里：`/judge input:2 2 5 2 2 5 12 3 2 4 7 0`。
ask-judge-blocks = { $count ->
        [0] 输入在第一组数据之前就结束了。
       *[other] 共 { $count } 组 S-Nim 数据，每组一行，依据是算出的 SG 值。无法操作的人输；W 表示先手必胜，L 表示先手必败。
    }

## /settings

settings-heading = 本服务器的设置
settings-saved = 已保存。本服务器现在的设置
settings-summary =
    频道：{ $channels }
    语言：{ $language }
    默认难度：{ $level }
    等级分：{ $ratings }
settings-every-channel = 全部
settings-these-channels = { $channels } 及其子区
settings-on = 开
settings-off = 关
settings-not-a-choice = { $value } 不是这个选项的可选值，请从 Discord 给出的列表中选择。
settings-needs-a-channel = 机器人要么在所有频道可用，要么只在列出的频道可用，而这样做会让列表变空。请先用 `/settings allow:` 指定一个频道，或使用 `/settings everywhere:true`。
settings-too-many-channels = 列表最多容纳 { $limit } 个频道。请用 `/settings disallow:` 移除一个，或使用 `/settings everywhere:true`。
