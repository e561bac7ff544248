## Alt text of a board's picture

picture-heaps = 各堆石子：{ $heaps }。
picture-pins = 各排球瓶：{ $heaps }。
picture-stairs = 阶梯上的石子，从地面往上依次是：{ $heaps }。
picture-values = 各石子的价值：{ $heaps }。
picture-count = 从 1 到 { $target } 的数，现在数到了 { $count }。
picture-with-move = { $picture }图中标出了上一步：{ $move }。

## Sides and levels

side-team = 全频道
side-bot = nimbot
side-bot-at-level = nimbot（{ $level }）
side-someone = 某位玩家
level-easy = 简单
level-medium = 中等
level-hard = 困难
level-perfect = 完美

## The board

board-title = **{ $game }** · { $host } 对 { $guest } · { $status }
board-rated = 计分局
board-casual = 休闲局
board-assisted = 用过辅助，不计分
board-assignment = 作业
board-no-contest = 休闲局（这种规则分不出高下）
board-clock = 每步 { $time }
board-title-in-round = { $title } · 第 { $round } 轮
board-rules = { $moves }{ $goal }
board-heaps = 各堆：{ $heaps }
board-no-heaps = 各堆：已取完
board-count = 已数到 { $count }，终点是 { $target }
board-move = 第 { $number } 步，{ $player }：{ $played }
board-move-counting = 数到 { $count }
board-at-count = 已数到 { $count }
board-turn = **轮到 { $player }**。截止时间：{ $deadline }。
board-turn-team = **轮到全频道**，任何人都可以走。截止时间：{ $deadline }。
board-solve = 求解当前局面：{ $line }
board-solve-rated = 求解后本局将不计分：{ $line }
board-solve-start = 求解初始局面：{ $line }
board-won = **对局结束：{ $winner } 获胜**！
board-won-because = **对局结束：{ $winner } 获胜**，{ $reason }。
board-rating = { $player } 的等级分现为 { $rating }（{ $change }）。
board-after-loss = 点“复盘”看看转折在哪一步，或者换个简单些的难度。
board-lost-start = 面对完美走法，你这一方的开局是必败的。按“交换先后手”可以换到能赢的一方。
board-replaced = 这局 { $game } 已转到后面的消息。
board-erased = 这局已结束：有玩家删除了自己的数据。

reason-resigned = { $loser } 认输
reason-out-of-time = { $loser } 超时
reason-last-move = 因为 { $loser } 走了最后一步
reason-fatal-total = 因为 { $loser } 留下的石子总数是 3 的倍数
reason-fatal-sum = 因为 { $loser } 使已取石子之和成了 3 的倍数
reason-stones-ran-out = 因为石子取完了，此时后手获胜
reason-stuck-wins = 因为 { $winner } 无步可走，按这种规则算赢
reason-stuck-loses = 因为 { $loser } 无步可走

match-first = **第 1 局，共 2 局**。第 2 局换一个开局，由另一方先手。
match-second = **第 2 局，共 2 局**。{ $first }
match-game-won = { $winner } 赢下第 { $number } 局，最后一步是：{ $played }。
match-game-won-because = { $winner } 赢下第 { $number } 局，{ $reason }。
match-won = **对局结束：{ $winner } 获胜**，比分 2–0。
match-drawn = **对局结束：双方战平**，比分 1–1。
match-called-off = 比赛取消：{ $leaver } 在与 { $other } 各走一步之前就离开了。等级分不变。
match-called-off-late = 比赛取消：{ $leaver } 在与 { $other } 各走一步之前就超时了。等级分不变。
match-forfeited = **对局结束：{ $other } 获胜**，{ $leaver } 一步未走就超时，按弃权处理。等级分不变。

resign-question = 确定认输吗？
resign-question-first-game = 确定第 1 局认输吗？之后还要下第 2 局。
resign-question-call-off = 确定认输吗？双方还没有各走一步，比赛会就此取消。
resign-moved-on = 刚才问你之后，对局又有了变化。{ $question }
resign-button-confirm = 确认认输
resign-button-cancel = 继续下
resign-cancelled = 对局继续。
resign-next-game = 第 1 局你已认输。第 2 局已在棋盘上开始。

ping-on = 这局轮到你时会提醒你。再按一次即可关闭。
ping-off = 这局不再提醒你。
ping-turn = { $player }，你与 { $opponent } 的对局轮到你了。截止时间：{ $deadline }。
ping-cannot-post = 机器人不能在这个频道发消息，所以无法在这里提醒你。

game-button-hint = 提示
game-button-undo = 悔棋
game-button-resign = 认输
game-button-swap = 交换先后手
game-button-ping = 轮到我时提醒
game-button-rematch = 换先再战
game-button-review = 复盘
game-button-easier = 降低难度：{ $level }
game-button-fresh = 换个开局
game-button-accept = 接受
game-button-decline = 拒绝
game-button-withdraw = 撤回
game-button-show = 显示棋盘
game-button-replace = 认输并开始新对局

## Controls for a move. Buttons share a line on a phone, so their labels are short.

pad-take = 取 { $amount }
pad-take-from = #{ $heap } −{ $amount }
pad-take-from-both = 两堆各 −{ $amount }
pad-leave = { $size } → { $parts }
pad-leave-in = #{ $heap }: { $size } → { $parts }
pad-lower = #{ $heap } ↓{ $amount }
pad-pick = 取走 { $value }
pad-count-to = 数到 { $count }
pad-heap = 第 { $heap } 堆（{ $size } 个）
pad-stair = 第 { $heap } 级台阶（{ $size } 个）
pad-choose-move = 选择走法
pad-choose-move-on = { $heap }：选择走法
pad-choose-move-on-several = 同时取多堆：选择走法
pad-choose-heap = 选择要操作的一堆
pad-type-move = 输入走法…
pad-type-move-on = 操作第 { $heap } 堆…
pad-type-move-on-stair = 从第 { $heap } 级下移…

form-title = 你的走法
form-take = 取几个？
form-lower = 往下移几个？
form-take-from = 从第 { $heap } 堆取几个
form-take-from-hint = 现有 { $size } 个。不取就留空。
form-leave = 或者：这一堆剩下什么？
form-leave-example = 填一个数；分成两堆则填两个：3 4
form-leave-all = 走完后每一堆的石子数
form-heap = 第几堆？
form-heap-hint = 1 到 { $heaps }

## Challenges

challenge-open = { $host } 向所有人发起挑战：**{ $game }** · { $status }
challenge-direct = { $guest }，{ $host } 向你发起挑战：**{ $game }** · { $status }
challenge-rematch = { $guest }，{ $host } 邀你再来一局：**{ $game }** · { $status }
challenge-hidden-start = 各堆的石子数在开局时揭晓。
challenge-opener = { $player } 先手。
challenge-opener-random = 随机决定先手。
challenge-match = 比赛共两局，双方各先手一局。
challenge-terms = { $opener }挑战截止时间：{ $deadline }。
challenge-declined = { $guest } 拒绝了 { $host } 的挑战。
challenge-withdrawn = { $host } 撤回了挑战。
challenge-lapsed = { $host } 的挑战已过期。用 `/challenge` 可以重新发起。
challenge-stranger = 这不该由你来回应。用 `/challenge` 可以发起你自己的挑战。
challenge-own = 这是你自己发起的挑战，要由别人来接受。
challenge-taken = 这个挑战已经被接受了。用 `/challenge` 可以另外发起。
challenge-expired = 这个挑战已过期。用 `/challenge` 可以重新发起。
challenge-called-off = 这个挑战已取消。用 `/challenge` 可以重新发起。
challenge-waiting = 挑战被接受后，对局才会开始。
challenge-already-offered = 你已经发出邀请，对手接受后就会开始。
challenge-limit = 等待回应的挑战已达上限（{ $limit } 个）。请过几分钟再试。
challenge-limit-user = 你发起的挑战已达上限（{ $limit } 个）。请撤回一个，或等它过期。

## Refusals

game-none = 你在本频道没有对局。用 `/play` 开一局吧。
game-gone = 这局已不再保存。用 `/play` 可以开新的一局。
game-set-aside = 那局的记录无法读取，已被搁置，不计入成绩。用 `/play` 开始新的一局。
game-set-aside-note = 这里上一局的记录无法读取，已被搁置，不计入成绩。
game-stranger = 这不是你的对局。用 `/play` 就能在这里开一局自己的。
game-out-of-turn = 还没轮到你，现在该 { $mover } 走。
game-over = 这局已经结束了。用 `/play` 可以开新的一局。
game-timed-out = 这局已因超时结束。用 `/play` 可以开新的一局。
game-stale = 这个棋盘已过时：对局已经往下走了，所以这次点击没有生效。现在各堆是 { $heaps }。
game-repaired = { $reason }原消息已更新为最新状态。
game-not-shown = 对局已保存，但棋盘没能发到 Discord。用 `/board` 可以重新发送。
game-ambiguous = 符合的走法不止一种，你指的是哪一种？
game-ambiguous-many = 符合的走法很多，这里只列出前 { $shown } 种。要走别的，请用 `/move`，并填写 `heap:` 和 `to:`。
game-needs-bot = 只有与机器人对局时才能提示和悔棋。
game-unaided = 作业不能使用提示和悔棋。
game-no-swap = 只有在必败的开局里还没走第一步时，才能交换先后手。
game-nothing-to-undo = 你还没走过，无棋可悔。
game-not-captain = 只有发起团队对局的 { $host } 才能认输。
game-seated = 你在本频道已有一局。请先下完或用 `/resign` 认输；`/board` 可以显示它。
game-seated-team = 本频道已有团队对局，你可以直接加入。
game-seated-other = { $player } 正在本频道进行另一局，等那局结束再试吧。
game-limit = 进行中的对局已达上限（{ $limit } 局）。请稍后再试。
game-limit-user = { $player } 进行中的对局已达上限（{ $limit } 局），要先下完或认输一局。

setup-self = 不能和自己对局。不填 `opponent` 就是与机器人对局，也可以用 `/challenge` 等人应战。
setup-bot-only = `{ $option }` 只适用于与机器人对局。请去掉它或去掉 `opponent`。
setup-private-team = 只有你能看到的对局，全频道没法一起下。请去掉 `team` 或 `private`。
setup-too-many-heaps = 开局最多 { $limit } 堆，这里有 { $heaps } 堆。`/solve` 可以处理更多。
setup-no-move = 按这个规则，{ $heaps } 无步可走，没法开局。请给出更大的堆，或不填 `heaps`，由机器人来选。
setup-no-start = 按这个规则，机器人没找到有步可走的开局。请在 `heaps` 中给出一个。
setup-too-large = 机器人无法保证从这个局面完美地下到终局，所以不能开局。{ $detail }
setup-opponent-gone = 你的对手已经不在了。用 `/challenge` 另找一位吧。

guard-own-game = 你正在和别人下 { $game } 的计分局或锦标赛，所以要等那局结束，才能询问这种规则。对局不受影响。
guard-assignment = 本服务器有一份 { $game } 的作业，所以要等它截止（{ $due }）或关闭，才能询问这种规则。

## Hints and reviews

hint-win = 现在是必胜态，可以这样走：**{ $played }**。
hint-lost = 现在是必败态，对手不出错就赢不了。少取一点，等对手失误吧。
hint-lost-undo = 现在是必败态，对手不出错就赢不了。可以悔棋，或者少取一点，等对手失误。
hint-assisted = 本局已标记为用过辅助，不计分。

review-not-over = 对局结束后才能复盘。
review-title = **{ $game } 复盘**：{ $slips ->
    [0] 没有哪一步错失胜局。
   *[other] 有 { $slips } 步错失胜局。
}
review-start = 从 { $heaps } 开始，{ $player } 有必胜策略。
review-start-later = 前 { $skipped } 步之后的局面是 { $heaps }，此时 { $player } 有必胜策略。
review-of-match = -# 比赛的第 { $number } 局
review-slip =
    ❌ **{ $line }**
    ↳ 这一步错失了胜局。在 { $heaps } 时，保住胜局的走法是：{ $better }。
review-swap = 这局的胜负在开局时就已注定。点“换先再战”可以交换先后手。
review-unplayed-win = 对局中止时，{ $player } 本有必胜走法：{ $played }。
review-button-explain = 讲解第 { $number } 步
review-button-retry = 从第 { $number } 步重下
review-button-second = 复盘第 2 局

## /puzzle

option-puzzle-difficulty = 谜题的难度，默认为中等
puzzle-title = 谜题（{ $difficulty }）
puzzle-daily-title = 每日一题（{ $difficulty }）
puzzle-task = 轮到你走。{ $legal } 种走法里有 { $winning } 种能赢，请找出一种。你的答案只有你自己看得到。
puzzle-task-wide = 轮到你走。走法超过 { $legal } 种，其中 { $winning } 种能赢，请找出一种。你的答案只有你自己看得到。
puzzle-daily-terms = 在 { $ends } 之前，大家做的都是这道题。只有第一次作答计入连对天数，看答案算作答错。
puzzle-daily-fixed = 每日一题对所有人都一样，不能指定 `rules`、`misere` 或 `difficulty`。请单独使用 `/puzzle daily:true`，或去掉 `daily`。
puzzle-none = 没能为 { $name } 出题：在试过的局面里，怎么走都不影响胜负。请换一种规则，例如 `take 1,3,4`。
puzzle-pick = 选择你的走法
puzzle-answer = 作答
puzzle-reveal = 看答案
puzzle-explain = 讲解
puzzle-another = 再来一题
puzzle-ambiguous = 符合的走法不止一种，所以这不算作答。请指明是哪一堆，或写出留下的石子数。
puzzle-right = ✅ 答对了：{ $played }。对手已经无路可逃。
puzzle-wrong =
    ❌ 这样走会输：{ $played }。
    对手的应手：{ $reply }。之后你怎么走都会输。
puzzle-wrong-final =
    ❌ 这样走会输：{ $played }。
    对手的应手：{ $reply }。游戏就此结束，对手获胜。
puzzle-wrong-fatal =
    ❌ 这样走会输：{ $played }。
    游戏就此结束，对手获胜。
puzzle-solution = 必胜走法：{ $played }。
puzzle-daily-solved = 已连对 { $streak } 天（最长 { $best } 天）。明天再来吧！
puzzle-daily-missed = 已连对 { $streak } 天（最长 { $best } 天）。明天会有新题。
puzzle-daily-repeat = 每天只有第一次作答算数。已连对 { $streak } 天（最长 { $best } 天）。
puzzle-daily-past = 这道题的日期已过，不计入连对天数。今天的题请用 `/puzzle daily:true`。
puzzle-share = 分享
puzzle-shared = ✅ { $player } 一次就解出了今天的每日一题，已连续答对 { $streak } 天。用 `/puzzle daily:true` 来试试，截止时间：{ $ends }。
puzzle-share-repeat = 你已经在这个频道分享过今天的成绩了。
puzzle-share-past = 只能分享今天的成绩。今天的题目见 `/puzzle daily:true`。

daily-yesterday = **昨天的题目**是 { $game }，各堆为 { $heaps }。一种必胜走法：{ $played }。
daily-solvers = { $count ->
    [0] 本服务器没有人解出。
   *[other] 本服务器有 { $count } 人解出：{ $names }
}
daily-streaks = 连续答对最多：
daily-streak = { $player } · { $days } 天
