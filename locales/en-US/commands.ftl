## Descriptions of commands, options and choices: at most 100 characters each

command-solve = Who wins, with which moves, and how that is known
command-explain = Why a position is won or lost, step by step
command-table = Grundy values, losing sizes, the period and a chart
command-judge = Answer a contest's input: S-Nim, or any other with rules and a layout
command-play = Start a game against the bot or a friend
command-move = Make a move in your game in this channel
command-board = Post your game again
command-resign = Give up your game in this channel
command-challenge = Offer a game that anyone in the channel may accept
command-tournament = Hold a Swiss tournament that anyone in the channel may join
command-assign = Set a position for everyone to win against perfect play
command-puzzle = Find the winning move
command-stats = Results, rating and puzzle streak
command-leaderboard = The best players in this server
command-help = Examples to try, and a tour of five short lessons
command-settings = Show or change the bot's settings for this server
command-forget = Erase what the bot has stored about you
menu-challenge = Challenge
menu-solve = Solve this

option-heaps = The heap sizes, such as 3 4 5 or 10^18
option-start = The heap sizes, such as 3 4 5. Leave it out and the bot chooses
option-rules = What a move may do, such as take 1,3,4 or kayles; random invents a rule. Nim by default
option-misere = Whoever makes the last move loses
option-private = Show the reply to you alone
option-clock = The time for each move, from 15s to 3d, such as 30s, 5m or 1d
option-user = Whose results to show. Yours by default
option-solve-file = A text file of heap sizes, for more than you can type
option-table-to = The largest heap size in the table
option-judge-file = The input as a text file
option-judge-input = The input on one line, such as 2 2 5 1 2 5 12 0
option-play-opponent = A person to challenge. The bot by default
option-play-level = How well the bot plays
option-play-first = Who makes the first move
option-play-team = Let anyone in the channel move for your side
option-move-take = How many stones to take. Past 9*10^15, give what you leave in the option "to" instead
option-move-heap = Which heap, counting from 1
option-move-to = What you leave of that heap, such as 2 3 for a split; without a heap, all the heaps you leave
option-puzzle-daily = Today's puzzle, the same for everyone
option-tournament-rounds = How many rounds, up to 20. By default, just enough to find a winner
option-tournament-clock = The time for each move, from 15s to 3d. 2m by default
option-assign-due = How long it stays open, such as 45m or 3d, up to 30d. A day by default
option-settings-allow = Add a channel to those where the bot answers. Its threads follow it
option-settings-disallow = Remove a channel from those where the bot answers
option-settings-everywhere = Let the bot answer in every channel again
option-settings-language = The language of the bot's replies in this server
option-settings-level = The level of games that name none
option-settings-ratings = Whether games in this server are rated
option-settings-daily = Post the daily puzzle in this channel, now and after each midnight UTC
option-settings-no-daily = Stop posting the daily puzzle

choice-easy = easy
choice-medium = medium
choice-hard = hard
choice-perfect = perfect
choice-me = me
choice-opponent = opponent
choice-random = random
choice-auto = each user's own
# This language's name for itself.
choice-language = English

## Lines that any reply may get

reply-continues-in-file = The whole reply is in the attached file.
reply-cut-short = The rest does not fit in a message, and cannot be attached here.
reply-no-files = A file was left out, because the bot lacks the Attach Files permission here.
reply-file-too-large = A file was left out, because it is larger than Discord allows here.
reply-sent-privately = The reply was sent privately.
reply-sent-publicly = The reply is in the channel.
reply-form-too-late = The form could not be opened in time. Please try again.

## Errors that any command may get

error-busy = The bot is busy with heavy questions. Try this one again in a minute; small questions and games still work.
error-discord = Discord did not take the bot's reply. If you were playing, `/board` shows your game.
error-fault = Something went wrong inside the bot, and it has been logged. If you were playing, `/board` shows your game.
error-unknown-command = The bot does not know that command. `/help` lists the ones it has.
error-control-expired = That button no longer works. Run the command again to get a new one.
error-file-too-large = { $name } is too large: the limit is { $limit } MiB. The command line, `nimbot`, takes larger files.
error-download = { $name } could not be fetched from Discord. Please upload it again.

## The gate

error-server-only = This command is for servers, and has nothing to do in a direct message.
error-alone-with-bot = This is for other people to see, and nobody else is in your conversation with the bot. Use it in a server's channel, or play the bot with `/play`.
error-hidden = This is for other people to see, and here Discord shows the bot's replies to you alone: it came with your account, and this channel does not let your apps post. Ask a manager to add the bot, or to allow Use External Apps.
question-no-text = That message has no text to read. `/solve` takes heaps and rules, or a file of heaps.
question-not-found = No heaps with a rule were found in { $text }. It could read `3 4 5`, `10 20 take 1,3,4` or `heaps: 5 7 rules: wythoff`; or give them to `/solve`.
question-unread = This part of the message was not read, so check the rules above: { $text }
error-manage-server = Only members with the Manage Server permission can do this.
error-wrong-channel = This server has the bot answer only in { $channels }.
error-slow-down = Slow down a little: the limit is { $limit } { $limit ->
        [one] command
       *[other] commands
    } a minute. Try again in { $seconds } s.
error-slow-down-moves = Slow down a little: the limit is { $limit } moves and clicks a minute. Try again in { $seconds } s.

## Lengths of time

time-unreadable = { $text } is not a length of time. Give `{ $option }` a number with its unit, such as `30s`, `5m`, `1h30m` or `2d`, from { $shortest } to { $longest }.
time-out-of-range = `{ $option }` goes from { $shortest } to { $longest }, and { $text } is outside that.
time-days = { $count } { $count ->
    [one] day
   *[other] days
}
time-hours = { $count } { $count ->
    [one] hour
   *[other] hours
}
time-minutes = { $count } { $count ->
    [one] minute
   *[other] minutes
}
time-seconds = { $count } { $count ->
    [one] second
   *[other] seconds
}

## /settings

settings-heading = This server's settings
settings-saved = Saved. This server's settings are now
settings-summary =
    Channels: { $channels }
    Language: { $language }
    Default level: { $level }
    Ratings: { $ratings }
    Daily puzzle: { $daily }
settings-every-channel = all
settings-these-channels = { $channels }, with their threads
settings-on = on
settings-off = off
settings-not-a-choice = { $value } is not one of that option's choices. Pick one from the list that Discord shows.
settings-needs-a-channel = The bot answers either everywhere or in a list of channels, and that would leave the list empty. Name a channel where it may answer with `/settings allow:`, or use `/settings everywhere:true`.
settings-too-many-channels = The list holds at most { $limit } channels. Remove one with `/settings disallow:`, or use `/settings everywhere:true`.
settings-cannot-post = The bot cannot post in { $channel }, so nothing was changed. It must be a member of this server, with View Channel and Send Messages there, and the channel must not be a forum.
settings-daily-both = `daily` starts the daily puzzle and `no_daily` stops it. Give only one of them.

## The store

store-full = The bot's storage is full, so nothing was changed. Please tell whoever runs the bot, and try again later.
store-locked = The bot's storage is busy, so nothing was changed. Try again in a moment.
store-read-only = The bot's storage is read-only, so nothing was changed. Please tell whoever runs the bot.
store-corrupt = The bot's storage is damaged, so nothing was changed. Please tell whoever runs the bot.
store-unavailable = The bot cannot reach its storage just now. Your games are safe: try again in a moment.

## Standing

stats-title = **Results of { $player } on this server**
stats-title-direct = **Results of { $player } in direct messages**
stats-rating = Rating: **{ $rating }**, number { $place } here
stats-rating-unplaced = Rating: **{ $rating }**, with no place until it rests on a second opponent
stats-people = Against people: { $scores }
stats-level = Against { $level }: { $scores }
stats-team = In team games: { $scores }
stats-score = { $wins } won, { $losses } lost
stats-score-with-draws = { $wins } won, { $draws } drawn, { $losses } lost
stats-rated = { $score } (rated)
stats-casual = { $score } (casual)
stats-none = No finished games yet. `/play` starts one.
stats-daily = Daily puzzle: a streak of { $streak } (best { $best }), with { $solved } of { $tried } solved
stats-bot = Bots have no results. Choose a person, or leave out `user`.
stats-what-is-rated = Rated games are unaided, from the bot's choice of heaps, with a random opener: `/challenge`, or `/play first:random`. A ? marks a rating that has not settled.
stats-ratings-off = Ratings are off on this server. A manager can turn them on with `/settings`.

leaderboard-people = **Ratings on this server**
leaderboard-no-place = A dash marks a rating that rests on one opponent. It gets a place with a second.
leaderboard-empty = Nobody is rated yet. `/challenge` starts a rated game.
leaderboard-place = { $player } is number { $place }, with { $rating }.
leaderboard-unplaced = { $player } has { $rating }, with no place until that rests on a second opponent.
leaderboard-unrated = { $player } has no rating here yet.
leaderboard-bot = **Best against the bot**
leaderboard-needs-server = Each server has its own leaderboard, so ask in one. `/stats` works here.

forget-question =
    {""}**Erase everything that nimbot has stored about you?** That is your name, games, results, ratings, puzzle streak and your part in tournaments and assignments, on every server. It cannot be undone.
    Games that you are playing are resigned, and assignments that you set are closed. An opponent keeps their own result, without your name. Messages already in Discord stay there.
forget-button-confirm = Yes, erase my data
forget-button-cancel = Cancel
forget-done = Done: nimbot no longer stores anything about you.
forget-cancelled = Nothing was erased.
forget-not-yours = That question was for someone else. `/forget` asks you.
