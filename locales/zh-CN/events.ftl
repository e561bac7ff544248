## Any event

event-gone = 这个活动已不再保存。
event-closed = 活动已经结束，没有做任何更改。
event-not-host = 只有发起人或有“管理服务器”权限的成员才能这样做。
event-full = 最多 { $limit } 人，已经满了。
event-limit = 你在本服务器未结束的锦标赛和作业已达上限 { $limit } 个。请先关闭一个。
event-bot-absent = 这需要机器人主动发消息，但它不是本服务器的成员，只是装在你的账号上。请管理员把它加进来。
event-cannot-post = 这需要机器人主动发消息，但它在这里做不到。请管理员把它加为成员，并授予“查看频道”和“发送消息”权限，或换一个频道。

## /tournament

tournament-title = **锦标赛：{ $game }** · { $clock } · 主办：{ $host }
tournament-format = { $rounds ->
    [0] 瑞士制，轮数按人数决定。
   *[other] 瑞士制，共 { $rounds } 轮。
}每场比赛两局，双方各先手一局。每轮开始时提醒参赛者一次。
tournament-joined = { $count ->
    [0] 还没有人报名。最多 { $limit } 人。
   *[other] **已有 { $count } 人报名**（最多 { $limit } 人）：{ $names }
}
tournament-cancelled = 尚未开赛就已取消。
tournament-in-round = **第 { $round } 轮，共 { $rounds } 轮** · 还有 { $left } 场未结束
tournament-legend = ✕ 表示已退赛或缺席。获胜或轮空得 1 分，战平得 0.5 分。
tournament-won = 🏆 **{ $names } 夺得冠军**，{ $rounds } 轮得 { $points } 分。
tournament-won-on-tie-break = 🏆 **{ $names } 夺得冠军**，{ $rounds } 轮得 { $points } 分，同分时凭对手分胜出。
tournament-shared = 🏆 **{ $names } 并列冠军**，{ $rounds } 轮得 { $points } 分。
tournament-standings-at = 最终名次：{ $link }
tournament-round = **第 { $round } 轮，共 { $rounds } 轮**。棋盘随后发出，各自从发出时开始计时。一步未走就超时的人按退赛处理。
tournament-bye = { $player } 本轮轮空，得 1 分。
tournament-button-join = 报名
tournament-button-start = 开赛
tournament-button-leave = 退出
tournament-button-cancel = 取消比赛
tournament-button-game = 我的对局
tournament-button-return = 重新参赛
tournament-button-last = 本轮后结束
tournament-already-joined = 你已经在这场锦标赛里了。
tournament-not-joined = 你没有参加这场锦标赛。
tournament-started = 这场锦标赛已经开赛了。
tournament-too-few = 锦标赛至少需要 2 人。想自己参赛，也请按“报名”。
tournament-no-game = 你现在没有比赛。你的下一轮开始时会提醒你。
tournament-rounds-out-of-range = `rounds` 的范围是 1 到 { $limit }。不填则取刚好能决出冠军的轮数。

## /assign

assignment-title = **作业：{ $game }** · 出题人：{ $host }
assignment-task = 请战胜机器人的完美走法。你先手，对局只有你自己看得到，次数不限。截止时间：{ $due }。
assignment-closed = 作业已关闭。
assignment-count = 已获胜 / 已尝试：**{ $won } / { $tried }** 人。
assignment-guarded = 在此之前，机器人在本服务器不回答关于这种规则的问题。
assignment-button-try = 开始作答
assignment-button-again = 再试一次
assignment-button-roster = 名单
assignment-button-close = 关闭作业
assignment-solved = 你已经完成这份作业了。
assignment-lost-start = 从 { $heaps } 开始，先手面对完美走法必败，没有人能完成。请改动其中一堆，或不填 `heaps`，由机器人来选。

roster-title = **名单**：从 { $heaps } 开始，{ $tried } 人中有 { $won } 人获胜。
roster-tries = 试了 { $count } 次
roster-assisted = 问过机器人
roster-slip = 首次失误在第 { $number } 步
roster-slip-in-full = 首次失误在第 { $number } 步：{ $played }
roster-more = 其余 { $count } 人见文件。
roster-not-yours = 只有布置这份作业的人才能查看名单。
