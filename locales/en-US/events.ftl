## Any event

event-gone = That event is no longer kept.
event-closed = That is over, so nothing was changed.
event-not-host = Only whoever began this, or a member with Manage Server, can do that.
event-full = There is room for only { $limit } people, and it is full.
event-limit = You are at the limit of { $limit } open tournaments and assignments on this server. Close one first.
event-bot-absent = This needs the bot to post on its own, and it is not a member of this server: it came with your account. Ask a manager to add it.
event-cannot-post = This needs the bot to post on its own, and it cannot here. Ask a manager to add it as a member with View Channel and Send Messages, or use another channel.

## /tournament

tournament-title = **Tournament: { $game }** · { $clock } · held by { $host }
tournament-format = { $rounds ->
    [0] Swiss rounds, as many as the field needs.
    [one] One round.
   *[other] { $rounds } Swiss rounds.
} Each match is two games, and each player opens one. Those who join are pinged once a round.
tournament-joined = { $count ->
    [0] Nobody has joined yet. There is room for { $limit }.
   *[other] **{ $count } joined** (at most { $limit }): { $names }
}
tournament-cancelled = It was called off before it began.
tournament-in-round = **Round { $round } of { $rounds }** · matches still being played: { $left }
tournament-legend = ✕ has left, or was absent. A win or a bye is 1 point, and a draw 0.5.
tournament-won = 🏆 **{ $names } wins the tournament,** with { $points } of { $rounds }.
tournament-won-on-tie-break = 🏆 **{ $names } wins the tournament,** with { $points } of { $rounds }, on the tie-break: their opponents scored more.
tournament-shared = 🏆 **The tournament is won jointly by { $names },** with { $points } of { $rounds }.
tournament-standings-at = Final standings: { $link }
tournament-round = **Round { $round } of { $rounds }.** The boards follow, and each clock starts with its board. Whoever lets it run out without a move is dropped.
tournament-bye = { $player } has a bye, worth 1 point.
tournament-button-join = Join
tournament-button-start = Start
tournament-button-leave = Leave
tournament-button-cancel = Cancel
tournament-button-game = My game
tournament-button-return = Come back
tournament-button-last = End after this round
tournament-already-joined = You are in this tournament already.
tournament-not-joined = You are not playing in this tournament.
tournament-started = This tournament has already started.
tournament-too-few = A tournament needs at least 2 players. Press Join to play in it yourself.
tournament-no-game = You have no match just now. You will be pinged when your next round begins.
tournament-rounds-out-of-range = `rounds` goes from 1 to { $limit }. Leave it out for just enough to find a winner.

## /assign

assignment-title = **Assignment: { $game }** · set by { $host }
assignment-task = Beat the bot's perfect play. You move first, in a game that only you see, and may try as often as you like. Due { $due }.
assignment-closed = It is closed.
assignment-count = Won so far: **{ $won } of { $tried }** who have tried.
assignment-guarded = Until then, the bot answers no questions about these rules on this server.
assignment-button-try = Play
assignment-button-again = Try again
assignment-button-roster = Roster
assignment-button-close = Close
assignment-solved = You have already won this assignment.
assignment-lost-start = Whoever opens on { $heaps } loses to perfect play, so nobody could complete that. Change a heap, or leave out `heaps` and the bot will choose.

roster-title = **Roster:** { $won } of { $tried } have won from { $heaps }.
roster-tries = { $count } { $count ->
    [one] try
   *[other] tries
}
roster-assisted = asked the bot
roster-slip = first slip at move { $number }
roster-slip-in-full = first slip at move { $number }: { $played }
roster-more = The file has { $count } more.
roster-not-yours = Only whoever set this assignment can see its roster.
