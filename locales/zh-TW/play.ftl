## Alt text of a board's picture

picture-heaps = 各堆石子：{ $heaps }。
picture-pins = 各排球瓶：{ $heaps }。
picture-stairs = 階梯上的石子，從地面往上依序是：{ $heaps }。
picture-values = 各石子的價值：{ $heaps }。
picture-count = 從 1 到 { $target } 的數，現在數到了 { $count }。
picture-with-move = { $picture }圖中標出了上一步：{ $move }。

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
board-assignment = 作業
board-no-contest = 休閒局（這種規則分不出高下）
board-clock = 每步 { $time }
board-title-in-round = { $title } · 第 { $round } 輪
board-rules = { $moves }{ $goal }
board-heaps = 各堆：{ $heaps }
board-no-heaps = 各堆：已取完
board-count = 已數到 { $count }，終點是 { $target }
board-move = 第 { $number } 步，{ $player }：{ $played }
board-move-counting = 數到 { $count }
board-at-count = 已數到 { $count }
board-turn = **輪到 { $player }**。截止時間：{ $deadline }。
board-turn-team = **輪到全頻道**，任何人都可以走。截止時間：{ $deadline }。
board-solve = 求解目前局面：{ $line }
board-solve-rated = 求解後本局將不計分：{ $line }
board-solve-start = 求解初始局面：{ $line }
board-won = **對局結束：{ $winner } 獲勝**！
board-won-because = **對局結束：{ $winner } 獲勝**，{ $reason }。
board-rating = { $player } 的積分現為 { $rating }（{ $change }）。
board-after-loss = 按「覆盤」看看轉折在哪一步，或者換個簡單些的難度。
board-lost-start = 面對完美走法，你這一方的開局是必敗的。按「交換先後手」可以換到能贏的一方。
board-replaced = 這局 { $game } 已轉到後面的訊息。
board-erased = 這局已結束：有玩家刪除了自己的資料。

reason-resigned = { $loser } 認輸
reason-out-of-time = { $loser } 逾時
reason-last-move = 因為 { $loser } 走了最後一步
reason-fatal-total = 因為 { $loser } 留下的石子總數是 3 的倍數
reason-fatal-sum = 因為 { $loser } 使已取石子之和成了 3 的倍數
reason-stones-ran-out = 因為石子取完了，此時後手獲勝
reason-stuck-wins = 因為 { $winner } 無步可走，按這種規則算贏
reason-stuck-loses = 因為 { $loser } 無步可走

match-first = **第 1 局，共 2 局**。第 2 局換一個開局，由另一方先手。
match-second = **第 2 局，共 2 局**。{ $first }
match-game-won = { $winner } 贏下第 { $number } 局，最後一步是：{ $played }。
match-game-won-because = { $winner } 贏下第 { $number } 局，{ $reason }。
match-won = **對局結束：{ $winner } 獲勝**，比分 2–0。
match-drawn = **對局結束：雙方戰平**，比分 1–1。
match-called-off = 比賽取消：{ $leaver } 在與 { $other } 各走一步之前就離開了。積分不變。
match-called-off-late = 比賽取消：{ $leaver } 在與 { $other } 各走一步之前就逾時了。積分不變。
match-forfeited = **對局結束：{ $other } 獲勝**，{ $leaver } 一步未走就逾時，按棄權處理。積分不變。

resign-question = 確定認輸嗎？
resign-question-first-game = 確定第 1 局認輸嗎？之後還要下第 2 局。
resign-question-call-off = 確定認輸嗎？雙方還沒有各走一步，比賽會就此取消。
resign-moved-on = 剛才問你之後，對局又有了變化。{ $question }
resign-button-confirm = 確認認輸
resign-button-cancel = 繼續下
resign-cancelled = 對局繼續。
resign-next-game = 第 1 局你已認輸。第 2 局已在棋盤上開始。

ping-on = 這局輪到你時會提醒你。再按一次即可關閉。
ping-off = 這局不再提醒你。
ping-turn = { $player }，你與 { $opponent } 的對局輪到你了。截止時間：{ $deadline }。
ping-cannot-post = 機器人不能在這個頻道發訊息，所以無法在這裡提醒你。

game-button-hint = 提示
game-button-undo = 悔棋
game-button-resign = 認輸
game-button-swap = 交換先後手
game-button-ping = 輪到我時提醒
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
challenge-match = 比賽共兩局，雙方各先手一局。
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
game-set-aside = 那局的紀錄無法讀取，已被擱置，不計入成績。用 `/play` 開始新的一局。
game-set-aside-note = 這裡上一局的紀錄無法讀取，已被擱置，不計入成績。
game-stranger = 這不是你的對局。用 `/play` 就能在這裡開一局自己的。
game-out-of-turn = 還沒輪到你，現在該 { $mover } 走。
game-over = 這局已經結束了。用 `/play` 可以開新的一局。
game-timed-out = 這局已因逾時結束。用 `/play` 可以開新的一局。
game-stale = 這個棋盤已過時：對局已經往下走了，所以這次點擊沒有生效。現在各堆是 { $heaps }。
game-repaired = { $reason }原訊息已更新為最新狀態。
game-not-shown = 對局已儲存，但棋盤沒能傳到 Discord。用 `/board` 可以重新傳送。
game-ambiguous = 符合的走法不止一種，你指的是哪一種？
game-ambiguous-many = 符合的走法很多，這裡只列出前 { $shown } 種。要走別的，請用 `/move`，並填寫 `heap:` 和 `to:`。
game-needs-bot = 只有與機器人對局時才能提示和悔棋。
game-unaided = 作業不能使用提示和悔棋。
game-no-swap = 只有在必敗的開局裡還沒走第一步時，才能交換先後手。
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

guard-own-game = 你正在和別人下 { $game } 的計分局或錦標賽，所以要等那局結束，才能詢問這種規則。對局不受影響。
guard-assignment = 本伺服器有一份 { $game } 的作業，所以要等它截止（{ $due }）或關閉，才能詢問這種規則。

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
review-start-later = 前 { $skipped } 步之後的局面是 { $heaps }，此時 { $player } 有必勝策略。
review-of-match = -# 比賽的第 { $number } 局
review-slip =
    ❌ **{ $line }**
    ↳ 這一步錯失了勝局。在 { $heaps } 時，保住勝局的走法是：{ $better }。
review-swap = 這局的勝負在開局時就已註定。按「換先再戰」可以交換先後手。
review-unplayed-win = 對局中止時，{ $player } 本有必勝走法：{ $played }。
review-button-explain = 講解第 { $number } 步
review-button-retry = 從第 { $number } 步重下
review-button-second = 覆盤第 2 局

## /puzzle

option-puzzle-difficulty = 謎題的難度，預設為中等
puzzle-title = 謎題（{ $difficulty }）
puzzle-daily-title = 每日一題（{ $difficulty }）
puzzle-task = 輪到你走。{ $legal } 種走法裡有 { $winning } 種能贏，請找出一種。你的答案只有你自己看得到。
puzzle-task-wide = 輪到你走。走法超過 { $legal } 種，其中 { $winning } 種能贏，請找出一種。你的答案只有你自己看得到。
puzzle-daily-terms = 在 { $ends } 之前，大家做的都是這道題。只有第一次作答計入連對天數，看答案算作答錯。
puzzle-daily-fixed = 每日一題對所有人都一樣，不能指定 `rules`、`misere` 或 `difficulty`。請單獨使用 `/puzzle daily:true`，或去掉 `daily`。
puzzle-none = 沒能為 { $name } 出題：在試過的局面裡，怎麼走都不影響勝負。請換一種規則，例如 `take 1,3,4`。
puzzle-pick = 選擇你的走法
puzzle-answer = 作答
puzzle-reveal = 看答案
puzzle-explain = 講解
puzzle-another = 再來一題
puzzle-ambiguous = 符合的走法不止一種，所以這不算作答。請指明是哪一堆，或寫出留下的石子數。
puzzle-right = ✅ 答對了：{ $played }。對手已經無路可逃。
puzzle-wrong =
    ❌ 這樣走會輸：{ $played }。
    對手的應手：{ $reply }。之後你怎麼走都會輸。
puzzle-wrong-final =
    ❌ 這樣走會輸：{ $played }。
    對手的應手：{ $reply }。遊戲就此結束，對手獲勝。
puzzle-wrong-fatal =
    ❌ 這樣走會輸：{ $played }。
    遊戲就此結束，對手獲勝。
puzzle-solution = 必勝走法：{ $played }。
puzzle-daily-solved = 已連對 { $streak } 天（最長 { $best } 天）。明天再來吧！
puzzle-daily-missed = 已連對 { $streak } 天（最長 { $best } 天）。明天會有新題。
puzzle-daily-repeat = 每天只有第一次作答算數。已連對 { $streak } 天（最長 { $best } 天）。
puzzle-daily-past = 這道題的日期已過，不計入連對天數。今天的題請用 `/puzzle daily:true`。
puzzle-share = 分享
puzzle-shared = ✅ { $player } 一次就解出了今天的每日一題，已連續答對 { $streak } 天。用 `/puzzle daily:true` 來試試，截止時間：{ $ends }。
puzzle-share-repeat = 你已經在這個頻道分享過今天的成績了。
puzzle-share-past = 只能分享今天的成績。今天的題目見 `/puzzle daily:true`。

daily-yesterday = **昨天的題目**是 { $game }，各堆為 { $heaps }。一種必勝走法：{ $played }。
daily-solvers = { $count ->
    [0] 本伺服器沒有人解出。
   *[other] 本伺服器有 { $count } 人解出：{ $names }
}
daily-streaks = 連續答對最多：
daily-streak = { $player } · { $days } 天
