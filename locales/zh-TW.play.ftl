## The store

store-full = 機器人的儲存空間已滿，本次操作沒有生效。請告知機器人的管理者，稍後再試。
store-locked = 機器人的儲存空間忙碌中，本次操作沒有生效。請稍後再試。
store-read-only = 機器人的儲存空間處於唯讀狀態，本次操作沒有生效。請告知機器人的管理者。
store-corrupt = 機器人的儲存空間已損毀，本次操作沒有生效。請告知機器人的管理者。
store-unavailable = 機器人暫時連不上儲存空間。你的對局不會遺失，請稍後再試。

## Sides and levels

side-team = 全頻道
side-bot = nimbot
side-bot-at-level = nimbot（{ $level }）
side-someone = 某位玩家
level-easy = 簡單
level-medium = 中等
level-hard = 困難
level-perfect = 完美

## The board

board-title = **{ $game }** · { $host } 對 { $guest } · { $status }
board-rated = 計分局
board-casual = 休閒局
board-assisted = 用過輔助，不計分
board-rules = { $moves }{ $goal }
board-heaps = 各堆：{ $heaps }
board-no-heaps = 各堆：已取完
board-count = 已數到 { $count }，終點是 { $target }
board-move = 第 { $number } 步，{ $player }：{ $played }
board-move-counting = 數到 { $count }，即{ $played }
board-turn = **輪到 { $player }**。截止時間：{ $deadline }。
board-turn-team = **輪到全頻道**，任何人都可以走。截止時間：{ $deadline }。
board-solve = 求解目前局面：{ $line }
board-solve-rated = 求解後本局將不計分：{ $line }
board-solve-start = 求解初始局面：{ $line }
board-won = **對局結束：{ $winner } 獲勝**！
board-won-by-fatal-move = **對局結束：{ $winner } 獲勝**，因為 { $loser } 湊出了 3 的倍數。
board-won-by-resignation = **對局結束：{ $winner } 獲勝**，{ $loser } 認輸。
board-won-on-time = **對局結束：{ $winner } 獲勝**，{ $loser } 逾時。
board-rating = { $player } 的積分現為 { $rating }（{ $change }）。
board-after-loss = 按「覆盤」看看轉折在哪一步，或者換個簡單些的難度。

game-button-hint = 提示
game-button-undo = 悔棋
game-button-resign = 認輸
game-button-rematch = 換先再戰
game-button-review = 覆盤
game-button-easier = 降低難度：{ $level }
game-button-fresh = 換個開局
game-button-accept = 接受
game-button-decline = 拒絕
game-button-withdraw = 撤回
game-button-show = 顯示棋盤
game-button-replace = 認輸並開始新對局

## Controls for a move. Buttons share a line on a phone, so their labels are short.

pad-take = 取 { $amount }
pad-take-from = #{ $heap } −{ $amount }
pad-take-from-both = 兩堆各 −{ $amount }
pad-leave = { $size } → { $parts }
pad-leave-in = #{ $heap }: { $size } → { $parts }
pad-lower = #{ $heap } ↓{ $amount }
pad-pick = 取走 { $value }
pad-count-to = 數到 { $count }
pad-heap = 第 { $heap } 堆（{ $size } 個）
pad-stair = 第 { $heap } 階（{ $size } 個）
pad-choose-move = 選擇走法
pad-choose-move-on = { $heap }：選擇走法
pad-choose-move-on-several = 同時取多堆：選擇走法
pad-choose-heap = 選擇要操作的一堆
pad-type-move = 輸入走法…
pad-type-move-on = 操作第 { $heap } 堆…
pad-type-move-on-stair = 從第 { $heap } 階下移…

form-title = 你的走法
form-take = 取幾個？
form-lower = 往下移幾個？
form-take-from = 從第 { $heap } 堆取幾個
form-take-from-hint = 現有 { $size } 個。不取就留空。
form-leave = 或者：這一堆剩下什麼？
form-leave-example = 填一個數；分成兩堆則填兩個：3 4
form-leave-all = 走完後每一堆的石子數
form-heap = 第幾堆？
form-heap-hint = 1 到 { $heaps }

## Challenges

challenge-open = { $host } 向所有人發起挑戰：**{ $game }** · { $status }
challenge-direct = { $guest }，{ $host } 向你發起挑戰：**{ $game }** · { $status }
challenge-rematch = { $guest }，{ $host } 邀你再來一局：**{ $game }** · { $status }
challenge-hidden-start = 各堆的石子數在開局時揭曉。
challenge-opener = { $player } 先手。
challenge-opener-random = 隨機決定先手。
challenge-terms = { $opener }挑戰截止時間：{ $deadline }。
challenge-declined = { $guest } 拒絕了 { $host } 的挑戰。
challenge-withdrawn = { $host } 撤回了挑戰。
challenge-lapsed = { $host } 的挑戰已過期。用 `/challenge` 可以重新發起。
challenge-stranger = 這不該由你來回應。用 `/challenge` 可以發起你自己的挑戰。
challenge-own = 這是你自己發起的挑戰，要由別人來接受。
challenge-taken = 這個挑戰已經被接受了。用 `/challenge` 可以另外發起。
challenge-expired = 這個挑戰已過期。用 `/challenge` 可以重新發起。
challenge-called-off = 這個挑戰已取消。用 `/challenge` 可以重新發起。
challenge-waiting = 挑戰被接受後，對局才會開始。
challenge-already-offered = 你已經發出邀請，對手接受後就會開始。
challenge-limit = 等待回應的挑戰已達上限（{ $limit } 個）。請過幾分鐘再試。
challenge-limit-user = 你發起的挑戰已達上限（{ $limit } 個）。請撤回一個，或等它過期。

## Refusals

game-none = 你在本頻道沒有對局。用 `/play` 開一局吧。
game-gone = 這局已不再保留。用 `/play` 可以開新的一局。
game-stranger = 這不是你的對局。用 `/play` 就能在這裡開一局自己的。
game-out-of-turn = 還沒輪到你，現在該 { $mover } 走。
game-over = 這局已經結束了。用 `/play` 可以開新的一局。
game-timed-out = 這局已因逾時結束。用 `/play` 可以開新的一局。
game-stale = 這個棋盤已過時：對局已經往下走了，所以這次點擊沒有生效。現在各堆是 { $heaps }。
game-repaired = { $reason }原訊息已更新為最新狀態。
game-not-shown = 對局已儲存，但棋盤沒能傳到 Discord。用 `/board` 可以重新傳送。
game-ambiguous = 符合的走法不止一種，你指的是哪一種？
game-ambiguous-many = 符合的走法很多，這裡只列出前 { $shown } 種。要走別的，請填寫 `heap` 和 `to`。
game-needs-bot = 只有與機器人對局時才能提示和悔棋。
game-nothing-to-undo = 你還沒走過，無棋可悔。
game-not-captain = 只有發起團隊對局的 { $host } 才能認輸。
game-seated = 你在本頻道已有一局。請先下完或用 `/resign` 認輸；`/board` 可以顯示它。
game-seated-team = 本頻道已有團隊對局，你可以直接加入。
game-seated-other = { $player } 正在本頻道進行另一局，等那局結束再試吧。
game-limit = 進行中的對局已達上限（{ $limit } 局）。請稍後再試。
game-limit-user = { $player } 進行中的對局已達上限（{ $limit } 局），要先下完或認輸一局。

setup-self = 不能和自己對局。不填 `opponent` 就是與機器人對局，也可以用 `/challenge` 等人應戰。
setup-bot-only = `{ $option }` 只適用於與機器人對局。請去掉它或去掉 `opponent`。
setup-private-team = 只有你能看到的對局，全頻道無法一起下。請去掉 `team` 或 `private`。
setup-too-many-heaps = 開局最多 { $limit } 堆，這裡有 { $heaps } 堆。`/solve` 可以處理更多。
setup-no-move = 按這個規則，{ $heaps } 無步可走，無法開局。請給出更大的堆，或不填 `heaps`，由機器人來選。
setup-no-start = 按這個規則，機器人沒找到有步可走的開局。請在 `heaps` 中給出一個。
setup-too-large = 機器人無法保證從這個局面完美地下到終局，所以不能開局。{ $detail }
setup-opponent-gone = 你的對手已經不在了。用 `/challenge` 另找一位吧。

## Hints and reviews

hint-win = 現在是必勝態，可以這樣走：**{ $played }**。
hint-lost = 現在是必敗態，對手不出錯就贏不了。少取一點，等對手失誤吧。
hint-lost-undo = 現在是必敗態，對手不出錯就贏不了。可以悔棋，或者少取一點，等對手失誤。
hint-assisted = 本局已標記為用過輔助，不計分。

review-not-over = 對局結束後才能覆盤。
review-title = **{ $game } 覆盤**：{ $slips ->
    [0] 沒有哪一步錯失勝局。
   *[other] 有 { $slips } 步錯失勝局。
}
review-start = 從 { $heaps } 開始，{ $player } 有必勝策略。
review-start-later = 前 { $skipped } 步之後各堆是 { $heaps }，此時 { $player } 有必勝策略。
review-slip =
    ❌ **{ $line }**
    ↳ 這一步錯失了勝局。在 { $heaps } 時，保住勝局的走法是：{ $better }。
review-swap = 這局的勝負在開局時就已註定。按「換先再戰」可以交換先後手。
review-unplayed-win = 對局中止時，{ $player } 本有必勝走法：{ $played }。
review-button-explain = 講解第 { $number } 步
review-button-retry = 從第 { $number } 步重下

## Standing

stats-title = **{ $player } 在本伺服器的戰績**
stats-title-direct = **{ $player } 在私訊中的戰績**
stats-rating = 積分：**{ $rating }**，本伺服器第 { $place } 名
stats-people = 對真人：{ $scores }
stats-level = 對{ $level }難度：{ $scores }
stats-score = { $wins } 勝 { $losses } 負
stats-rated = { $score }（計分局）
stats-casual = { $score }（休閒局）
stats-none = 還沒有下完的對局。用 `/play` 開一局吧。
stats-daily = 每日一題：已連對 { $streak } 天（最長 { $best } 天），{ $tried } 題中答對 { $solved } 題
stats-bot = 機器人沒有戰績。請選一位玩家，或不填 `user`。
stats-what-is-rated = 由機器人選開局、隨機定先手且沒用輔助的對局才計分：`/challenge` 或 `/play first:random`。帶 ? 的積分尚未穩定。
stats-ratings-off = 本伺服器已關閉計分。管理員可以用 `/settings` 開啟。

leaderboard-people = **本伺服器積分排行**
leaderboard-person = { $place }. { $player } **{ $rating }** · { $score }
leaderboard-empty = 還沒有人有積分。用 `/challenge` 開一場計分局吧。
leaderboard-place = { $player } 排第 { $place } 名，積分 { $rating }。
leaderboard-unrated = { $player } 在這裡還沒有積分。
leaderboard-bot = **人機對戰排行**
leaderboard-level = { $place }. { $player } **{ $level }** · { $score }
leaderboard-needs-server = 排行榜按伺服器分開，請在伺服器裡查看。這裡可以用 `/stats`。

forget-question =
    {""}**要刪除 nimbot 儲存的關於你的全部資料嗎**？包括你在所有伺服器的對局、戰績、積分和每日一題紀錄。刪除後無法復原。
    進行中的對局按認輸處理。對手的戰績會保留，但不再帶有你的名字。已傳到 Discord 的訊息不受影響。
forget-button-confirm = 確認刪除我的資料
forget-button-cancel = 取消
forget-done = 已刪除：nimbot 不再儲存關於你的任何資料。
forget-cancelled = 沒有刪除任何資料。
forget-not-yours = 這不是問你的。要刪除你的資料，請用 `/forget`。
