## Descriptions of commands, options and choices: at most 100 characters each

command-solve = 誰必勝、怎麼走，以及結論的依據
command-explain = 逐步講解一個局面為什麼必勝或必敗
command-table = 打表：SG 值、必敗態、週期和圖表
command-judge = 求解競賽題的輸入：S-Nim，或以 rules 和 layout 描述的任何格式
command-play = 和機器人或朋友開一局
command-move = 在你於本頻道的對局中走一步
command-board = 重新貼出你的對局
command-resign = 在你於本頻道的對局中認輸
command-challenge = 發起一局，頻道裡任何人都可以應戰
command-tournament = 舉辦一場瑞士制錦標賽，頻道裡的人都可以報名
command-assign = 指派一個局面，讓大家各自戰勝完美走法
command-puzzle = 找出必勝走法
command-stats = 戰績、等級分和每日一題的連續答對天數
command-leaderboard = 本伺服器的排行榜
command-help = 可以直接執行的範例，以及五堂入門短課
command-settings = 查看或修改機器人在本伺服器的設定
command-forget = 刪除機器人儲存的與你有關的資料
menu-challenge = 向其挑戰
menu-solve = 求解這道題

option-heaps = 各堆的石子數，如 3 4 5 或 10^18
option-start = 各堆的石子數，如 3 4 5。不填則由機器人決定
option-rules = 每步能怎麼取，如 take 1,3,4、取1到3個或威佐夫博弈；填「隨機」可生成一條。預設為尼姆博弈
option-misere = 反常規則：走最後一步的人輸
option-private = 回覆只有你看得到
option-clock = 每步的時間，15s 到 3d，例如 30s、5m 或 1d
option-user = 查看誰的戰績。預設是你自己
option-solve-file = 寫有各堆石子數的文字檔，適合堆數很多的情況
option-table-to = 表中最大的石子數
option-judge-file = 以文字檔提供的輸入
option-judge-input = 寫成一行的輸入，如 2 2 5 1 2 5 12 0
option-play-opponent = 要挑戰的人。預設是機器人
option-play-level = 機器人的難度
option-play-first = 誰先手
option-play-team = 允許頻道裡的任何人替你這一方走
option-move-take = 取多少顆石子。超過 9*10^15 時請改用 to 選項，寫出剩下多少
option-move-heap = 第幾堆，從 1 算起
option-move-to = 這一堆剩下多少，如分成兩堆寫 2 3；不指定堆時，寫出走完後的所有堆
option-puzzle-daily = 今天的每日一題，所有人都一樣
option-tournament-rounds = 輪數，最多 20。預設為剛好能決出冠軍的輪數
option-tournament-clock = 每步的時間，15s 到 3d。預設為 2m
option-assign-due = 多久之後截止，例如 45m 或 3d，最長 30d。預設為一天
option-settings-allow = 新增一個允許使用機器人的頻道，其討論串也一併允許
option-settings-disallow = 從允許使用機器人的頻道中移除一個
option-settings-everywhere = 恢復為所有頻道都可以使用機器人
option-settings-language = 機器人在本伺服器回覆所用的語言
option-settings-level = 未指定難度時所用的難度
option-settings-ratings = 本伺服器的對局是否計算等級分
option-settings-daily = 在這個頻道發布每日一題：現在發一次，之後每天 UTC 零點發
option-settings-no-daily = 不再發布每日一題

choice-easy = 簡單
choice-medium = 中等
choice-hard = 困難
choice-perfect = 完美
choice-me = 我
choice-opponent = 對手
choice-random = 隨機
choice-auto = 依每位使用者而定
# This language's name for itself.
choice-language = 繁體中文

## Lines that any reply may get

reply-continues-in-file = 完整的回覆請見附件。
reply-cut-short = 其餘內容超出了訊息長度，在這裡也無法以附件傳送。
reply-no-files = 機器人在這裡沒有「附加檔案」權限，因此少傳了一個檔案。
reply-file-too-large = 有一個檔案超出了 Discord 在這裡允許的大小，沒有送出。
reply-sent-privately = 回覆已單獨傳給提問者。
reply-sent-publicly = 回覆已貼在頻道裡。
reply-form-too-late = 表單沒能及時開啟，請再試一次。

## Errors that any command may get

error-busy = 機器人正忙於計算量大的問題，請過一分鐘再試。小問題和對局不受影響。
error-discord = Discord 沒有接收機器人的回覆。如果你正在對局，可以用 `/board` 查看。
error-fault = 機器人內部發生錯誤，已寫入記錄。如果你正在對局，可以用 `/board` 查看。
error-unknown-command = 機器人沒有這個指令。`/help` 列出了所有指令。
error-control-expired = 這個按鈕已失效，請重新執行指令。
error-file-too-large = { $name } 太大了，上限是 { $limit } MiB。命令列工具 `nimbot` 可以處理更大的檔案。
error-download = 無法從 Discord 取得 { $name }，請重新上傳。

## The gate

error-server-only = 這個指令用於伺服器，在私訊裡沒有作用。
error-alone-with-bot = 這是給別人看的，而你和機器人的私訊裡沒有其他人。請到伺服器的頻道裡使用，或者用 `/play` 和機器人對弈。
error-hidden = 這是給別人看的，但在這裡 Discord 只把機器人的回覆顯示給你自己：它裝在你的帳號上，而這個頻道不允許你的應用發言。請管理員把機器人加進來，或允許「使用外部應用」。
question-no-text = 那條訊息裡沒有可讀的文字。`/solve` 可以填各堆和規則，也可以上傳檔案。
question-not-found = 在 { $text } 裡沒有找到各堆和規則。可以寫成 `3 4 5`、`10 20 取1、3或4個` 或 `heaps: 5 7 rules: wythoff`，也可以直接用 `/solve`。
question-unread = 訊息的這一部分沒有被讀取，請核對上面的規則：{ $text }
error-manage-server = 只有擁有「管理伺服器」權限的成員才能這樣做。
error-wrong-channel = 本伺服器只允許在 { $channels } 使用機器人。
error-slow-down = 請慢一點：每分鐘最多 { $limit } 個指令。請 { $seconds } 秒後再試。
error-slow-down-moves = 請慢一點：每分鐘最多走棋或點擊 { $limit } 次。請 { $seconds } 秒後再試。

## Lengths of time

time-unreadable = { $text } 不是一段時間。`{ $option }` 要寫數字和單位，例如 `30s`、`5分鐘`、`1h30m` 或 `2天`，範圍是 { $shortest }到 { $longest }。
time-out-of-range = `{ $option }` 的範圍是 { $shortest }到 { $longest }，{ $text } 不在其中。
time-days = { $count } 天
time-hours = { $count } 小時
time-minutes = { $count } 分鐘
time-seconds = { $count } 秒

## /settings

settings-heading = 本伺服器的設定
settings-saved = 已儲存。本伺服器現在的設定
settings-summary =
    頻道：{ $channels }
    語言：{ $language }
    預設難度：{ $level }
    等級分：{ $ratings }
    每日一題：{ $daily }
settings-every-channel = 全部
settings-these-channels = { $channels } 及其討論串
settings-on = 開
settings-off = 關
settings-not-a-choice = { $value } 不是這個選項的可選值，請從 Discord 列出的清單中選擇。
settings-needs-a-channel = 機器人不是在所有頻道可用，就是只在列出的頻道可用，而這樣做會讓清單變空。請先用 `/settings allow:` 指定一個頻道，或使用 `/settings everywhere:true`。
settings-too-many-channels = 清單最多容納 { $limit } 個頻道。請用 `/settings disallow:` 移除一個，或使用 `/settings everywhere:true`。
settings-cannot-post = 機器人不能在 { $channel } 發訊息，所以沒有做任何更改。機器人必須是本伺服器的成員，在那裡有「檢視頻道」和「傳送訊息」權限，而且那不能是論壇頻道。
settings-daily-both = `daily` 用來開啟每日一題，`no_daily` 用來關閉。請只填其中一個。

## The store

store-full = 機器人的儲存空間已滿，本次操作沒有生效。請告知機器人的管理者，稍後再試。
store-locked = 機器人的儲存空間忙碌中，本次操作沒有生效。請稍後再試。
store-read-only = 機器人的儲存空間處於唯讀狀態，本次操作沒有生效。請告知機器人的管理者。
store-corrupt = 機器人的儲存空間已損毀，本次操作沒有生效。請告知機器人的管理者。
store-unavailable = 機器人暫時連不上儲存空間。你的對局不會遺失，請稍後再試。

## Standing

stats-title = **{ $player } 在本伺服器的戰績**
stats-title-direct = **{ $player } 在私訊中的戰績**
stats-rating = 積分：**{ $rating }**，本伺服器第 { $place } 名
stats-rating-unplaced = 積分：**{ $rating }**，成績只來自一位對手，暫無名次
stats-people = 對真人：{ $scores }
stats-level = 對{ $level }難度：{ $scores }
stats-team = 團隊對局：{ $scores }
stats-score = { $wins } 勝 { $losses } 負
stats-score-with-draws = { $wins } 勝 { $draws } 平 { $losses } 負
stats-rated = { $score }（計分局）
stats-casual = { $score }（休閒局）
stats-none = 還沒有下完的對局。用 `/play` 開一局吧。
stats-daily = 每日一題：已連對 { $streak } 天（最長 { $best } 天），{ $tried } 題中答對 { $solved } 題
stats-bot = 機器人沒有戰績。請選一位玩家，或不填 `user`。
stats-what-is-rated = 由機器人選開局、隨機定先手且沒用輔助的對局才計分：`/challenge` 或 `/play first:random`。帶 ? 的積分尚未穩定。
stats-ratings-off = 本伺服器已關閉計分。管理員可以用 `/settings` 開啟。

leaderboard-people = **本伺服器積分排行**
leaderboard-no-place = 橫線表示成績只來自一位對手，有了第二位對手才有名次。
leaderboard-empty = 還沒有人有積分。用 `/challenge` 開一場計分局吧。
leaderboard-place = { $player } 排第 { $place } 名，積分 { $rating }。
leaderboard-unplaced = { $player } 的積分是 { $rating }，成績只來自一位對手，暫無名次。
leaderboard-unrated = { $player } 在這裡還沒有積分。
leaderboard-bot = **人機對戰排行**
leaderboard-needs-server = 排行榜按伺服器分開，請在伺服器裡查看。這裡可以用 `/stats`。

forget-question =
    {""}**要刪除 nimbot 儲存的關於你的全部資料嗎**？包括你在所有伺服器的名字、對局、戰績、積分、每日一題紀錄，以及錦標賽和作業裡的紀錄。刪除後無法恢復。
    進行中的對局按認輸處理，你指派的作業會關閉。對手的戰績會保留，但不再帶有你的名字。已發在 Discord 的訊息不受影響。
forget-button-confirm = 確認刪除我的資料
forget-button-cancel = 取消
forget-done = 已刪除：nimbot 不再儲存關於你的任何資料。
forget-cancelled = 沒有刪除任何資料。
forget-not-yours = 這不是問你的。要刪除你的資料，請用 `/forget`。
