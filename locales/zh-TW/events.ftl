## Any event

event-gone = 這個活動已不再保留。
event-closed = 活動已經結束，沒有做任何更改。
event-not-host = 只有發起人或有「管理伺服器」權限的成員才能這樣做。
event-full = 最多 { $limit } 人，已經滿了。
event-limit = 你在本伺服器未結束的錦標賽和作業已達上限 { $limit } 個。請先關閉一個。
event-bot-absent = 這需要機器人主動發訊息，但它不是本伺服器的成員，只是裝在你的帳號上。請管理員把它加進來。
event-cannot-post = 這需要機器人主動發訊息，但它在這裡做不到。請管理員把它加為成員，並授予「檢視頻道」和「傳送訊息」權限，或換一個頻道。

## /tournament

tournament-title = **錦標賽：{ $game }** · { $clock } · 主辦：{ $host }
tournament-format = { $rounds ->
    [0] 瑞士制，輪數按人數決定。
   *[other] 瑞士制，共 { $rounds } 輪。
}每場比賽兩局，雙方各先手一局。每輪開始時提醒參賽者一次。
tournament-joined = { $count ->
    [0] 還沒有人報名。最多 { $limit } 人。
   *[other] **已有 { $count } 人報名**（最多 { $limit } 人）：{ $names }
}
tournament-cancelled = 尚未開賽就已取消。
tournament-in-round = **第 { $round } 輪，共 { $rounds } 輪** · 還有 { $left } 場未結束
tournament-legend = ✕ 表示已退賽或缺席。獲勝或輪空得 1 分，戰平得 0.5 分。
tournament-won = 🏆 **{ $names } 奪得冠軍**，{ $rounds } 輪得 { $points } 分。
tournament-won-on-tie-break = 🏆 **{ $names } 奪得冠軍**，{ $rounds } 輪得 { $points } 分，同分時憑對手分勝出。
tournament-shared = 🏆 **{ $names } 並列冠軍**，{ $rounds } 輪得 { $points } 分。
tournament-standings-at = 最終名次：{ $link }
tournament-round = **第 { $round } 輪，共 { $rounds } 輪**。棋盤隨後發出，各自從發出時開始計時。一步未走就逾時的人按退賽處理。
tournament-bye = { $player } 本輪輪空，得 1 分。
tournament-button-join = 報名
tournament-button-start = 開賽
tournament-button-leave = 退出
tournament-button-cancel = 取消比賽
tournament-button-game = 我的對局
tournament-button-return = 重新參賽
tournament-button-last = 本輪後結束
tournament-already-joined = 你已經在這場錦標賽裡了。
tournament-not-joined = 你沒有參加這場錦標賽。
tournament-started = 這場錦標賽已經開賽了。
tournament-too-few = 錦標賽至少需要 2 人。想自己參賽，也請按「報名」。
tournament-no-game = 你現在沒有比賽。你的下一輪開始時會提醒你。
tournament-rounds-out-of-range = `rounds` 的範圍是 1 到 { $limit }。不填則取剛好能決出冠軍的輪數。

## /assign

assignment-title = **作業：{ $game }** · 出題人：{ $host }
assignment-task = 請戰勝機器人的完美走法。你先手，對局只有你自己看得到，次數不限。截止時間：{ $due }。
assignment-closed = 作業已關閉。
assignment-count = 已獲勝 / 已嘗試：**{ $won } / { $tried }** 人。
assignment-guarded = 在此之前，機器人在本伺服器不回答關於這種規則的問題。
assignment-button-try = 開始作答
assignment-button-again = 再試一次
assignment-button-roster = 名單
assignment-button-close = 關閉作業
assignment-solved = 你已經完成這份作業了。
assignment-lost-start = 從 { $heaps } 開始，先手面對完美走法必敗，沒有人能完成。請改動其中一堆，或不填 `heaps`，由機器人來選。

roster-title = **名單**：從 { $heaps } 開始，{ $tried } 人中有 { $won } 人獲勝。
roster-tries = 試了 { $count } 次
roster-assisted = 問過機器人
roster-slip = 首次失誤在第 { $number } 步
roster-slip-in-full = 首次失誤在第 { $number } 步：{ $played }
roster-more = 其餘 { $count } 人見檔案。
roster-not-yours = 只有指派這份作業的人才能查看名單。
