## The store

store-full = 机器人的存储空间已满，本次操作没有生效。请告知机器人的运营者，稍后再试。
store-locked = 机器人的存储正忙，本次操作没有生效。请稍后再试。
store-read-only = 机器人的存储处于只读状态，本次操作没有生效。请告知机器人的运营者。
store-corrupt = 机器人的存储已损坏，本次操作没有生效。请告知机器人的运营者。
store-unavailable = 机器人暂时连不上存储。你的对局不会丢失，请稍后再试。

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
board-rules = { $moves }{ $goal }
board-heaps = 各堆：{ $heaps }
board-no-heaps = 各堆：已取完
board-count = 已数到 { $count }，终点是 { $target }
board-move = 第 { $number } 步，{ $player }：{ $played }
board-move-counting = 数到 { $count }，即{ $played }
board-turn = **轮到 { $player }**。截止时间：{ $deadline }。
board-turn-team = **轮到全频道**，任何人都可以走。截止时间：{ $deadline }。
board-solve = 求解当前局面：{ $line }
board-solve-rated = 求解后本局将不计分：{ $line }
board-solve-start = 求解初始局面：{ $line }
board-won = **对局结束：{ $winner } 获胜**！
board-won-by-fatal-move = **对局结束：{ $winner } 获胜**，因为 { $loser } 凑出了 3 的倍数。
board-won-by-resignation = **对局结束：{ $winner } 获胜**，{ $loser } 认输。
board-won-on-time = **对局结束：{ $winner } 获胜**，{ $loser } 超时。
board-rating = { $player } 的等级分现为 { $rating }（{ $change }）。
board-after-loss = 点“复盘”看看转折在哪一步，或者换个简单些的难度。

game-button-hint = 提示
game-button-undo = 悔棋
game-button-resign = 认输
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
game-stranger = 这不是你的对局。用 `/play` 就能在这里开一局自己的。
game-out-of-turn = 还没轮到你，现在该 { $mover } 走。
game-over = 这局已经结束了。用 `/play` 可以开新的一局。
game-timed-out = 这局已因超时结束。用 `/play` 可以开新的一局。
game-stale = 这个棋盘已过时：对局已经往下走了，所以这次点击没有生效。现在各堆是 { $heaps }。
game-repaired = { $reason }原消息已更新为最新状态。
game-not-shown = 对局已保存，但棋盘没能发到 Discord。用 `/board` 可以重新发送。
game-ambiguous = 符合的走法不止一种，你指的是哪一种？
game-ambiguous-many = 符合的走法很多，这里只列出前 { $shown } 种。要走别的，请填写 `heap` 和 `to`。
game-needs-bot = 只有与机器人对局时才能提示和悔棋。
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
review-start-later = 前 { $skipped } 步之后各堆是 { $heaps }，此时 { $player } 有必胜策略。
review-slip =
    ❌ **{ $line }**
    ↳ 这一步错失了胜局。在 { $heaps } 时，保住胜局的走法是：{ $better }。
review-swap = 这局的胜负在开局时就已注定。点“换先再战”可以交换先后手。
review-unplayed-win = 对局中止时，{ $player } 本有必胜走法：{ $played }。
review-button-explain = 讲解第 { $number } 步
review-button-retry = 从第 { $number } 步重下

## Standing

stats-title = **{ $player } 在本服务器的战绩**
stats-title-direct = **{ $player } 在私信中的战绩**
stats-rating = 等级分：**{ $rating }**，本服务器第 { $place } 名
stats-people = 对真人：{ $scores }
stats-level = 对{ $level }难度：{ $scores }
stats-score = { $wins } 胜 { $losses } 负
stats-rated = { $score }（计分局）
stats-casual = { $score }（休闲局）
stats-none = 还没有下完的对局。用 `/play` 开一局吧。
stats-daily = 每日一题：已连对 { $streak } 天（最长 { $best } 天），{ $tried } 题中答对 { $solved } 题
stats-bot = 机器人没有战绩。请选一位玩家，或不填 `user`。
stats-what-is-rated = 由机器人选开局、随机定先手且没用辅助的对局才计分：`/challenge` 或 `/play first:random`。带 ? 的等级分尚未稳定。
stats-ratings-off = 本服务器已关闭计分。管理员可以用 `/settings` 开启。

leaderboard-people = **本服务器等级分排行**
leaderboard-person = { $place }. { $player } **{ $rating }** · { $score }
leaderboard-empty = 还没有人有等级分。用 `/challenge` 开一场计分局吧。
leaderboard-place = { $player } 排第 { $place } 名，等级分 { $rating }。
leaderboard-unrated = { $player } 在这里还没有等级分。
leaderboard-bot = **人机对战排行**
leaderboard-level = { $place }. { $player } **{ $level }** · { $score }
leaderboard-needs-server = 排行榜按服务器分开，请在服务器里查看。这里可以用 `/stats`。

forget-question =
    {""}**要删除 nimbot 保存的关于你的全部数据吗**？包括你在所有服务器的对局、战绩、等级分和每日一题记录。删除后无法恢复。
    进行中的对局按认输处理。对手的战绩会保留，但不再带有你的名字。已发在 Discord 的消息不受影响。
forget-button-confirm = 确认删除我的数据
forget-button-cancel = 取消
forget-done = 已删除：nimbot 不再保存关于你的任何数据。
forget-cancelled = 没有删除任何数据。
forget-not-yours = 这不是问你的。要删除你的数据，请用 `/forget`。
