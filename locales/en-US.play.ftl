## The store

store-full = The bot's storage is full, so nothing was changed. Please tell whoever runs the bot, and try again later.
store-locked = The bot's storage is busy, so nothing was changed. Try again in a moment.
store-read-only = The bot's storage is read-only, so nothing was changed. Please tell whoever runs the bot.
store-corrupt = The bot's storage is damaged, so nothing was changed. Please tell whoever runs the bot.
store-unavailable = The bot cannot reach its storage just now. Your games are safe: try again in a moment.

## Sides and levels

side-team = the channel
side-bot = nimbot
side-bot-at-level = nimbot ({ $level })
side-someone = someone
level-easy = easy
level-medium = medium
level-hard = hard
level-perfect = perfect

## The board

board-title = **{ $game }** · { $host } against { $guest } · { $status }
board-rated = rated
board-casual = casual
board-assisted = assisted, so not rated
board-rules = { $moves } { $goal }
board-heaps = Heaps: { $heaps }
board-no-heaps = Heaps: none left
board-count = Count: { $count } of { $target }
board-move = Move { $number }, { $player }: { $played }
board-move-counting = count to { $count }, that is, { $played }
board-turn = **Your turn, { $player }.** Time runs out { $deadline }.
board-turn-team = **The channel's turn:** anyone here may move. Time runs out { $deadline }.
board-solve = To ask about this position: { $line }
board-solve-rated = Asking makes this game unrated: { $line }
board-solve-start = To ask about the start: { $line }
board-won = **Game over: { $winner } wins!**
board-won-by-fatal-move = **Game over: { $winner } wins,** because { $loser } made a multiple of 3.
board-won-by-resignation = **Game over: { $winner } wins,** because { $loser } resigned.
board-won-on-time = **Game over: { $winner } wins,** because { $loser } ran out of time.
board-rating = { $player } is now rated { $rating } ({ $change }).
board-after-loss = See where it turned with Review, or try an easier level.

game-button-hint = Hint
game-button-undo = Undo
game-button-resign = Resign
game-button-rematch = Rematch
game-button-review = Review
game-button-easier = Easier: { $level }
game-button-fresh = New start
game-button-accept = Accept
game-button-decline = Decline
game-button-withdraw = Withdraw
game-button-show = Show the board
game-button-replace = Resign it and start the new one

## Controls for a move. Buttons share a line on a phone, so their labels are short.

pad-take = Take { $amount }
pad-take-from = #{ $heap } −{ $amount }
pad-take-from-both = Both −{ $amount }
pad-leave = { $size } → { $parts }
pad-leave-in = #{ $heap }: { $size } → { $parts }
pad-lower = #{ $heap } ↓{ $amount }
pad-pick = Pick { $value }
pad-count-to = Count to { $count }
pad-heap = Heap { $heap } (has { $size })
pad-stair = Stair { $heap } (has { $size })
pad-choose-move = Choose a move
pad-choose-move-on = { $heap }: choose a move
pad-choose-move-on-several = More than one heap: choose a move
pad-choose-heap = Choose a heap to move on
pad-type-move = Move…
pad-type-move-on = Move on heap { $heap }…
pad-type-move-on-stair = Move from stair { $heap }…

form-title = Your move
form-take = How many do you take?
form-lower = How many do you move down?
form-take-from = Take from heap { $heap }
form-take-from-hint = It has { $size }. Leave this empty to take none.
form-leave = Or what do you leave of it?
form-leave-example = One size, or two for a split: 3 4
form-leave-all = All the heaps, as you leave them
form-heap = Which heap?
form-heap-hint = 1 to { $heaps }

## Challenges

challenge-open = { $host } challenges anyone here to **{ $game }** · { $status }
challenge-direct = { $guest }, { $host } challenges you to **{ $game }** · { $status }
challenge-rematch = { $guest }, { $host } offers you another game of **{ $game }** · { $status }
challenge-hidden-start = The heaps are shown when the game begins.
challenge-opener = The first move goes to { $player }.
challenge-opener-random = A coin toss decides who opens.
challenge-terms = { $opener } The offer ends { $deadline }.
challenge-declined = { $guest } declined the challenge from { $host }.
challenge-withdrawn = { $host } withdrew the challenge.
challenge-lapsed = The challenge from { $host } expired. `/challenge` makes a new one.
challenge-stranger = That is not yours to answer. `/challenge` makes a challenge of your own.
challenge-own = This is your own challenge: someone else has to accept it.
challenge-taken = That challenge has already been accepted. `/challenge` makes a new one.
challenge-expired = That challenge has expired. `/challenge` makes a new one.
challenge-called-off = That challenge was called off. `/challenge` makes a new one.
challenge-waiting = The game begins when the challenge is accepted.
challenge-already-offered = You have already offered another game. It begins when your opponent accepts.
challenge-limit = The bot is at its limit of { $limit } open challenges. Try again in a few minutes.
challenge-limit-user = You are at the limit of { $limit } open challenges. Withdraw one, or wait until it expires.

## Refusals

game-none = You have no game in this channel. `/play` starts one.
game-gone = That game is no longer kept. `/play` starts a new one.
game-stranger = This is not your game. `/play` starts one of your own, right here.
game-out-of-turn = It is not your turn: { $mover } is to move.
game-over = That game is already over. `/play` starts a new one.
game-timed-out = That game is over: its time ran out. `/play` starts a new one.
game-stale = That board is out of date: the game has already moved on, so this click changed nothing. The heaps are now { $heaps }.
game-repaired = { $reason } The message now shows how things stand.
game-not-shown = Your game is saved, but Discord did not take its board. `/board` posts it again.
game-ambiguous = More than one move fits. Which do you mean?
game-ambiguous-many = Many moves fit, and these are the first { $shown }. For another, give `heap` and `to`.
game-needs-bot = Hint and Undo are for games against the bot.
game-nothing-to-undo = You have made no move to undo.
game-not-captain = Only { $host }, who started the channel's game, can resign it.
game-seated = You already have a game in this channel. Finish it or `/resign` it first; `/board` shows it.
game-seated-team = This channel already has a team game, and you can join in.
game-seated-other = { $player } is in another game in this channel. Try again when it ends.
game-limit = The bot is at its limit of { $limit } live games. Try again later.
game-limit-user = { $player } is at the limit of { $limit } live games, and has to finish or resign one first.

setup-self = You cannot play yourself. Leave out `opponent` to play the bot, or let anyone accept a `/challenge`.
setup-bot-only = `{ $option }` is for games against the bot. Leave out either it or `opponent`.
setup-private-team = The channel cannot play a game that only you see. Leave out either `team` or `private`.
setup-too-many-heaps = A game starts with at most { $limit } heaps, and this has { $heaps }. `/solve` takes more.
setup-no-move = There is no move from { $heaps } under these rules, so there is nothing to play. Give larger heaps, or leave out `heaps` and the bot will choose.
setup-no-start = The bot found no start with a legal move under these rules. Give one in `heaps`.
setup-too-large = The bot could not play this start perfectly to the end, so it will not begin it. { $detail }
setup-opponent-gone = Your opponent is no longer here. `/challenge` finds another.

## Hints and reviews

hint-win = You can win from here: **{ $played }**.
hint-lost = No move wins from here against perfect play. Make a small move and hope for a slip.
hint-lost-undo = No move wins from here against perfect play. Undo, or make a small move and hope for a slip.
hint-assisted = This game is now marked assisted, and is not rated.

review-not-over = A game can be reviewed once it is over.
review-title = **Review · { $game }:** { $slips ->
    [0] no move threw away a win.
    [one] one move threw away a win.
   *[other] { $slips } moves threw away a win.
}
review-start = From { $heaps }, { $player } could force a win.
review-start-later = After the first { $skipped } moves the heaps were { $heaps }, and { $player } could force a win.
review-slip =
    ❌ **{ $line }**
    ↳ This threw away the win. From { $heaps }, the move that kept it was: { $better }.
review-swap = The start decided this game. Rematch swaps the sides.
review-unplayed-win = When the game stopped, { $player } had a winning move: { $played }.
review-button-explain = Explain move { $number }
review-button-retry = Play from move { $number }

## Standing

stats-title = **Results of { $player } on this server**
stats-title-direct = **Results of { $player } in direct messages**
stats-rating = Rating: **{ $rating }**, number { $place } here
stats-people = Against people: { $scores }
stats-level = Against { $level }: { $scores }
stats-score = { $wins } won, { $losses } lost
stats-rated = { $score } (rated)
stats-casual = { $score } (casual)
stats-none = No finished games yet. `/play` starts one.
stats-daily = Daily puzzle: a streak of { $streak } (best { $best }), with { $solved } of { $tried } solved
stats-bot = Bots have no results. Choose a person, or leave out `user`.
stats-what-is-rated = Rated games are unaided, from the bot's choice of heaps, with a random opener: `/challenge`, or `/play first:random`. A ? marks a rating that has not settled.
stats-ratings-off = Ratings are off on this server. A manager can turn them on with `/settings`.

leaderboard-people = **Ratings on this server**
leaderboard-person = { $place }. { $player } **{ $rating }** · { $score }
leaderboard-empty = Nobody is rated yet. `/challenge` starts a rated game.
leaderboard-place = { $player } is number { $place }, with { $rating }.
leaderboard-unrated = { $player } has no rating here yet.
leaderboard-bot = **Best against the bot**
leaderboard-level = { $place }. { $player } **{ $level }** · { $score }
leaderboard-needs-server = Each server has its own leaderboard, so ask in one. `/stats` works here.

forget-question =
    {""}**Erase everything that nimbot has stored about you?** That is your games, results, ratings and puzzle streak, on every server. It cannot be undone.
    Games that you are playing are resigned. An opponent keeps their own result, without your name. Messages already in Discord stay there.
forget-button-confirm = Yes, erase my data
forget-button-cancel = Cancel
forget-done = Done: nimbot no longer stores anything about you.
forget-cancelled = Nothing was erased.
forget-not-yours = That question was for someone else. `/forget` asks you.
