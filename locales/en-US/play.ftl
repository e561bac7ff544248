## Alt text of a board's picture

picture-heaps = Heaps of stones: { $heaps }.
picture-pins = Rows of pins: { $heaps }.
picture-stairs = Stones on stairs, from the floor up: { $heaps }.
picture-values = Stones with the values { $heaps }.
picture-count = The numbers from 1 to { $target }. The count is at { $count }.
picture-with-move = { $picture } The last move is marked: { $move }.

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
board-assignment = assignment
board-no-contest = casual, since these rules make no fair contest
board-clock = { $time } a move
board-title-in-round = { $title } · round { $round }
board-rules = { $moves } { $goal }
board-heaps = Heaps: { $heaps }
board-no-heaps = Heaps: none left
board-count = Count: { $count } of { $target }
board-move = Move { $number }, { $player }: { $played }
board-move-counting = count to { $count }
board-at-count = a count of { $count }
board-turn = **Your turn, { $player }.** Time runs out { $deadline }.
board-turn-team = **The channel's turn:** anyone here may move. Time runs out { $deadline }.
board-solve = To ask about this position: { $line }
board-solve-rated = Asking makes this game unrated: { $line }
board-solve-start = To ask about the start: { $line }
board-won = **Game over: { $winner } wins!**
board-won-because = **Game over: { $winner } wins,** because { $reason }.
board-rating = { $player } is now rated { $rating } ({ $change }).
board-after-loss = See where it turned with Review, or try an easier level.
board-lost-start = Against perfect play, your side of this start is lost. Swap sides for the one that can win.
board-replaced = This game of { $game } went on in a later message.
board-erased = This game is over: a player asked to be forgotten.

reason-resigned = { $loser } resigned
reason-out-of-time = { $loser } ran out of time
reason-last-move = { $loser } made the last move
reason-fatal-total = { $loser } left a total that is a multiple of 3
reason-fatal-sum = { $loser } made the sum of the picked stones a multiple of 3
reason-stones-ran-out = the stones ran out, and then the player who moved second wins
reason-stuck-wins = { $winner } has no move left, and under these rules that wins
reason-stuck-loses = { $loser } has no move left

match-first = **Game 1 of 2.** The other player opens the second, from other heaps.
match-second = **Game 2 of 2.** { $first }
match-game-won = { $winner } won game { $number } with the last move: { $played }.
match-game-won-because = { $winner } won game { $number }, because { $reason }.
match-won = **Game over: { $winner } wins** the match, 2–0.
match-drawn = **Game over: the match is a draw,** 1–1.
match-called-off = The match was called off: { $leaver } left before they and { $other } had both moved. No rating has changed.
match-called-off-late = The match was called off: { $leaver } ran out of time before they and { $other } had both moved. No rating has changed.
match-forfeited = **Game over: { $other } wins** by forfeit, because { $leaver } ran out of time without a move. No rating has changed.

resign-question = Resign this game?
resign-question-first-game = Resign game 1? The match goes on with game 2.
resign-question-call-off = Resign? You have not both moved yet, so the match will be called off.
resign-moved-on = The game has moved on since you were asked. { $question }
resign-button-confirm = Yes, resign
resign-button-cancel = Play on
resign-cancelled = The game goes on.
resign-next-game = You resigned game 1. Game 2 is on the board.

ping-on = You will be pinged when it is your turn in this game. Press the button again to stop that.
ping-off = You will no longer be pinged in this game.
ping-turn = { $player }, it is your turn against { $opponent }. Time runs out { $deadline }.
ping-cannot-post = The bot may not send messages in this channel, so it cannot ping you here.

game-button-hint = Hint
game-button-undo = Undo
game-button-resign = Resign
game-button-swap = Swap sides
game-button-ping = Ping me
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
challenge-match = It is a match of two games, and each player opens one.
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
game-set-aside = That game's record cannot be read, so it has been set aside, and counts for nothing. `/play` starts a new one.
game-set-aside-note = The last game here could not be read. It has been set aside, and counts for nothing.
game-stranger = This is not your game. `/play` starts one of your own, right here.
game-out-of-turn = It is not your turn: { $mover } is to move.
game-over = That game is already over. `/play` starts a new one.
game-timed-out = That game is over: its time ran out. `/play` starts a new one.
game-stale = That board is out of date: the game has already moved on, so this click changed nothing. The heaps are now { $heaps }.
game-repaired = { $reason } The message now shows how things stand.
game-not-shown = Your game is saved, but Discord did not take its board. `/board` posts it again.
game-ambiguous = More than one move fits. Which do you mean?
game-ambiguous-many = Many moves fit, and these are the first { $shown }. For another, use `/move` with `heap:` and `to:`.
game-needs-bot = Hint and Undo are for games against the bot.
game-unaided = An assignment has no Hint and no Undo.
game-no-swap = Sides can be swapped only before your first move from a lost start.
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

guard-own-game = You are playing { $game } against another person for a rating or in a tournament, so questions about those rules wait until that game is over. The game is unaffected.
guard-assignment = This server has an assignment in { $game }, so questions about those rules wait until it is due { $due }, or closed.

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
review-start-later = After the first { $skipped } moves, from { $heaps }, { $player } could force a win.
review-of-match = -# Game { $number } of the match
review-slip =
    ❌ **{ $line }**
    ↳ This threw away the win. From { $heaps }, the move that kept it was: { $better }.
review-swap = The start decided this game. Rematch swaps the sides.
review-unplayed-win = When the game stopped, { $player } had a winning move: { $played }.
review-button-explain = Explain move { $number }
review-button-retry = Play from move { $number }
review-button-second = Review game 2

## /puzzle

option-puzzle-difficulty = How hard the puzzle is. Medium by default
puzzle-title = Puzzle ({ $difficulty })
puzzle-daily-title = Daily puzzle ({ $difficulty })
puzzle-task = It is your move, and { $winning } of your { $legal } moves { $winning ->
        [one] wins. Find it.
       *[other] win. Find one.
    } Only you will see your answer.
puzzle-task-wide = It is your move. You have over { $legal } to choose from, and { $winning ->
        [one] one wins. Find it.
       *[other] { $winning } win. Find one.
    } Only you will see your answer.
puzzle-daily-terms = Everyone has this puzzle until { $ends }. Your first answer counts for your streak, and giving up counts as a wrong one.
puzzle-daily-fixed = The daily puzzle is the same for everyone, so it takes no `rules`, `misere` or `difficulty`. Use `/puzzle daily:true` alone, or leave `daily` out.
puzzle-none = No puzzle was found for { $name }: in the positions that were tried, the choice of move never matters. Try other rules, such as `take 1,3,4`.
puzzle-pick = Choose your move
puzzle-answer = Answer
puzzle-reveal = Give up
puzzle-explain = Explain
puzzle-another = Another puzzle
puzzle-ambiguous = More than one move fits that, so it does not count as an answer. Name the heap, or say what you leave of it.
puzzle-right = ✅ Correct: { $played }. Your opponent cannot escape now.
puzzle-wrong =
    ❌ That move loses: { $played }.
    Your opponent answers: { $reply }. From there, every move of yours loses.
puzzle-wrong-final =
    ❌ That move loses: { $played }.
    Your opponent answers: { $reply }. That ends the game, and they have won.
puzzle-wrong-fatal =
    ❌ That move loses: { $played }.
    It ends the game, and your opponent has won.
puzzle-solution = A winning move: { $played }.
puzzle-daily-solved = Daily streak: { $streak } (best: { $best }). Come back tomorrow!
puzzle-daily-missed = Daily streak: { $streak } (best: { $best }). There is a new puzzle tomorrow.
puzzle-daily-repeat = Only your first answer of the day counts. Daily streak: { $streak } (best: { $best }).
puzzle-daily-past = This puzzle's day is over, so it does not count for your streak. `/puzzle daily:true` has today's.
puzzle-share = Share
puzzle-shared = ✅ { $player } solved today's daily puzzle at the first try, for a streak of { $streak }. `/puzzle daily:true` has it, and it ends { $ends }.
puzzle-share-repeat = You have already shared today's result in this channel.
puzzle-share-past = Only today's result can be shared. `/puzzle daily:true` has today's puzzle.

daily-yesterday = **Yesterday** was { $game } on { $heaps }. A winning move: { $played }.
daily-solvers = { $count ->
    [0] Nobody here solved it.
   *[other] Solved here by { $count }: { $names }
}
daily-streaks = Best streaks:
daily-streak = { $player } · { $days } { $days ->
    [one] day
   *[other] days
}
