## Lists

words-comma = { ", " }
words-or = { $rest } or { $last }
words-and = { $rest } and { $last }
words-or-clause = { $rest }; or { $last }
words-sentences = { $first } { $second }
words-many-heaps = { $first } … ({ $count } heaps)
words-no-heaps = none

## Names of games

rules-name-nim = Nim
rules-name-bash = The Bash game
rules-name-lasker = Lasker's Nim
rules-name-grundy = Grundy's game
rules-name-kayles = Kayles
rules-name-dawsons-kayles = Dawson's Kayles
rules-name-dawsons-chess = Dawson's Chess
rules-name-officers = Officers
rules-name-twenty-one = The 21 game
rules-name-wythoff = Wythoff's game
rules-name-fibonacci = Fibonacci Nim
rules-name-moore = Moore's Nim ({ $most })
rules-name-staircase = Staircase Nim
rules-name-euclid = The game of Euclid
rules-name-stone-ix = Stone Game IX
rules-name-leetcode = LeetCode 2029
rules-name-misere = { $name }, misère

## Legal moves

rules-move = A move: { $moves }.
rules-each-heap = Each heap has its own rule, in order: { $rules }.
rules-heap = heap { $heap }: { $moves }
rules-heap-by-heap = A move is made in one heap, by that heap's rule ({ $rules }).
rules-no-moves = there is none
rules-take = take { $amounts } from one heap
rules-range = { $low } to { $high }
rules-any = any amount
rules-at-least = at least { $low }
rules-all-but = any amount except { $amounts }
rules-many-amounts = one of the amounts { $amounts }
rules-squares = a square number
rules-cubes = a cube number
rules-primes = a prime number
rules-fibonacci-numbers = a Fibonacci number
rules-powers = a power of { $base } (1 counts)
rules-odd = an odd number
rules-even = an even number
rules-at-most-half = take at most half of one heap
rules-divisors = take from one heap a divisor of its size
rules-proper-divisors = take from one heap a divisor of its size, but not the whole heap
rules-condition = take k from one heap of n where { $condition }
rules-split = split one heap into two non-empty heaps
rules-split-unequal = split one heap into two unequal, non-empty heaps
rules-digit = take { $amounts } from one heap, { $bits ->
        [1] if that is the whole heap
        [2] but not the whole heap
        [4] and split the rest into two heaps
        [5] emptying it or splitting the rest into two heaps
        [6] but not the whole heap, and split the rest in two if you like
       *[7] and split the rest in two if you like
    }
rules-by-text = play by { $rules }
rules-twenty-one = A move: count on by 1, 2 or 3, which takes that many from what is left.
rules-wythoff = A move: take any amount from one heap, or the same amount from both.
rules-fibonacci-start = A move: take at least 1 but not the whole heap at first, and after that at most twice the last take.
rules-fibonacci = A move: take at most twice the last take, which was { $last }, so 1 to { $most }.
rules-moore = A move: take any amounts from at least 1 and at most { $most } heaps.
rules-staircase = A move: bring any amount one stair down. The heaps are stairs from the bottom, and the first is the floor.
rules-euclid = A move: take a multiple of the smaller heap from the larger.
rules-stone-ix = A move: take at least one stone from one heap, leaving at least one there.
rules-leetcode = A move: pick one stone. The numbers are the stones' values.
rules-leetcode-midway = A move: pick one stone. The numbers are the stones' values, and those picked so far sum to { $sum } (mod 3).

## Endings

rules-goal-normal = Whoever makes the last move wins.
rules-goal-misere = Misère: whoever makes the last move loses.
rules-goal-twenty-one = Whoever says the last number loses.
rules-goal-euclid = Whoever empties a heap wins.
rules-goal-euclid-misere = Misère: whoever empties a heap loses.
rules-goal-stuck-wins = Whoever leaves a total that is a multiple of 3 loses, and a player who cannot move wins.
rules-goal-stuck-loses = Whoever leaves a total that is a multiple of 3 loses, and so does a player who cannot move.
rules-goal-leetcode = Whoever makes the sum of the picked stones a multiple of 3 loses; if the stones run out, the player who moved second wins.
rules-goal-leetcode-midway = Whoever makes the sum of the picked stones a multiple of 3 loses; if the stones run out, the player who moved second in the game wins, and that is the one to move now.
rules-namesake-stone-ix = Another game is also called Stone Game IX: for the one in which stones are picked by value, use `leetcode 2029`.
rules-namesake-leetcode = Another game is also called Stone Game IX: for the one in which stones are taken from heaps, use `stone ix`.

## Moves

step-take = take { $amount } from heap { $heap } ({ $from } → { $to })
step-cut = { $amount } from heap { $heap } ({ $from } → { $to })
step-several = take { $cuts }
step-many = take from { $count } heaps: { $cuts }, …
step-split = split heap { $heap } ({ $from } → { $left } + { $right })
step-take-and-split = take { $amount } from heap { $heap } and split it ({ $from } → { $left } + { $right })
step-lower = move { $amount } from stair { $heap } down to stair { $below } ({ $from } → { $to })
step-pick = pick stone { $stone } (value { $value })

## Verdicts

verdict-first = The first player wins.
verdict-second = The second player wins.
verdict-winning-moves = Winning moves:
verdict-some-winning-moves = Winning moves (there may be more):
verdict-won-without-move = There is no move, and by these rules that is a win.
verdict-no-winning-move = There is no winning move.
verdict-grundy = Grundy value: { $value }
verdict-heaps = Heaps: { $heaps }
verdict-theorem = Known by a theorem: { $theorem }.
verdict-period = Known by a proved period: from heap { $start } on, the Grundy values repeat every { $length }.
verdict-outcome-period = Known by a proved period: from heap { $start } on, wins and losses repeat every { $length }.
verdict-table = Known from a computed table of the heaps up to { $to }.
verdict-search = Known from a search of the whole game.
verdict-misere-ferguson = Ferguson's rule carries this over to misère.
verdict-misere-adjusted = Misère changes only how the game ends, and that is allowed for.
verdict-theorem-nim = Bouton's, by the xor of the heaps
verdict-theorem-bash = a heap of n has the Grundy value n mod { $cycle }
verdict-theorem-range = a heap of n has the Grundy value ⌊(n mod { $cycle }) / { $low }⌋
verdict-theorem-at-least = a heap of n has the Grundy value ⌊n / { $low }⌋
verdict-theorem-odd = a heap of n has the Grundy value n mod 2
verdict-theorem-at-most-half = the Grundy values are g(2m) = m and g(2m + 1) = g(m)
verdict-theorem-divisors = a heap's Grundy value is one more than the number of times that 2 divides it
verdict-theorem-proper-divisors = a heap's Grundy value is the number of times that 2 divides it
verdict-theorem-lasker = a heap's Grundy value is its size, except that 4j + 3 and 4j + 4 swap
verdict-theorem-sum = each heap's Grundy value has a formula, and the values add by xor
verdict-theorem-wythoff = Wythoff's, by the pairs (⌊dφ⌋, ⌊dφ⌋ + d)
verdict-theorem-zeckendorf = Whinihan's, by the Zeckendorf representation
verdict-theorem-moore = Moore's, by the sums of the binary columns
verdict-theorem-staircase = the game is Nim on the 2nd, 4th, … stairs
verdict-theorem-euclid = Cole and Davie's, by the golden ratio
verdict-theorem-stone-ix = the formula for this number of heaps
verdict-theorem-leetcode = only the stones' remainders mod 3 matter, and their counts decide
verdict-unknown = Unknown: { $cause ->
        [memory] the answer needs more memory than the budget allows.
       *[time] the budget's time ran out first.
    }
verdict-reached-heap = The work reached heap { $size }, so heaps up to that size would work.
verdict-reached-single-heap = The work reached heap { $size }, so a single heap up to that size would work.
verdict-reached-search = { $positions ->
        [0] This is too large to begin a search
       *[other] The search reached { $positions } positions
    }; { $size ->
        [0] fewer and smaller heaps
       *[other] as many heaps, each up to { $size },
    } would work.
verdict-observed = Observed, but not proved: from heap { $start } on, the table repeats every { $length }.
verdict-period-proved = Period { $length }, from heap { $start } on (proved).
verdict-no-period = There is no period: a formula gives this game's values, and they never settle into one.

## Mistakes in heaps and rules

mistake-placed = { $found } (character { $column })
mistake-placed-line = { $found } (line { $line }, character { $column })
mistake-did-you-mean = Did you mean { $texts }?
mistake-rules-examples = Rules look like `take 1,3,4`, `1..3`, `squares` or `kayles`.
mistake-no-heaps = No heaps were given. Write their sizes like `3 4 5`.
mistake-not-a-heap = { $found } is not a heap size. Write whole numbers, like `3 4 5` or `10^18`.
mistake-not-one-number = { $found } is not one number. Write numbers like `12`, `1e6` or `2*10^9`, and each heap by itself, like `3 4 5`.
mistake-not-text = This is not plain text: { $found } cannot be read. Save it as UTF-8 text, with contents like `3 4 5`.
mistake-negative = { $found } is negative. Write whole numbers, like `3 4 5`.
mistake-not-whole = { $found } is not a whole number. Write numbers like `12`, `1_000` or `10^6`.
mistake-too-large = { $found } is too large: the limit is `10^18`.
mistake-too-many-heaps = There are too many heaps: the limit is 1,000,000.
mistake-missing-heap = A number is missing at { $found }. Write an empty heap as 0, like `3,0,5`.
mistake-unclosed = The bracket in { $found } is not closed. Brackets come in pairs, like `[3, 4, 5]`.
mistake-grouped-digits = { $found } has two readings. Write { $one } for one number, or { $other } for several.
mistake-pair-or-range = { $found } has two readings. Write { $one } for two heaps, or { $other } for every size in the range.
mistake-range-of-heaps = { $found } is a range, but heaps are listed one by one: { $one }. A range of amounts to take goes in the rules.
mistake-count-or-heap = The first line, { $found }, has two readings. If it is the count of the heaps, leave it out: { $one }. If it is a heap, put all on one line: { $other }.
mistake-rule-too-long = The rules are too long: the limit is 6,000 characters.
mistake-too-deep = The condition is nested too deeply at { $found }: the limit is 32 levels.
mistake-not-understood = { $found } is not understood in the rules.
mistake-not-in-condition = { $found } is not understood in a condition, which has `k`, `n`, integers, `+ - * / % ^`, comparisons, `and or not`, `gcd min max prime square`, like `take k where 2 * k <= n`.
mistake-unfinished = The rules stop short after { $found }. Whole rules look like `take 1,3,4` or `take k where 2 * k <= n`.
mistake-needs-number = { $found } needs a number after it.
mistake-zero = { $found } is too small here: the least is 1, like `take 1,3,4`.
mistake-backward-range = The range { $found } runs backwards.
mistake-bad-octal = { $found } is not an octal code, which has 0 or 4 before the point and digits up to 7 after it, like `0.77`.
mistake-two-meanings = { $found } has two meanings.
mistake-bare-part = In { $found } the semicolons part one rule for each heap, and each needs a word.
mistake-not-combinable = { $found } is a whole game, and cannot be joined with other rules. Use it alone, or join rules like `take 1,2 or split`.
mistake-needs-statement = { $found } is a number, where something true or false is needed. Compare it, like `k % 2 = 1`.
mistake-needs-value = { $found } is true or false, where a number is needed. Join such parts with `and` or `or`, like `prime(k) and k < 10`.
mistake-arguments = { $found } has the wrong arguments. Write `gcd(k, n)`, `min(k, 3)`, `max(k, 3)`, `prime(k)` or `square(k)`.
mistake-own-ending = { $found } has an ending of its own, so misère does not apply. Use { $found } alone.
mistake-both-endings = { $found } contradicts the ending that was already asked for. Keep one, like `misere nim`.
mistake-sum-ended = With { $found }, a multiple of 3, the game has already been lost. Give a game that goes on, like `leetcode 2029, sum 1, second to move`.
mistake-heap-count = { $found } needs exactly { $needed ->
        [one] one heap
       *[other] { $needed } heaps
    }, like { $example }, but got { $given }.
mistake-empty-heap = Heap { $number } is `0`, but in { $found } every heap has at least one stone, like `4 7`.
mistake-condition = The condition fails at k = { $k }, n = { $n }: { $fault ->
        [overflow] overflow, a number too large to work with
        [zero] division by zero
       *[exponent] a negative exponent
    }. Guard it with `and`, like `k > 1 and n % (k - 1) = 0`.
mistake-no-table = One heap size does not describe this game, so it has no table or period by size. Solve a position of it instead, or try rules like `take 1,3,4`.

## Illegal moves

illegal-game-over = This game is over.
illegal-incomplete = Say what to take, like `take:2 heap:1`, or what to leave, like `to:1 4 5`.
illegal-no-such-heap = There is no heap { $heap }: the heaps are numbered from 1 to { $count }.
illegal-too-many = Heap { $heap } has only { $size }.
illegal-contradictory = The amount and what is left do not agree. Give just one of them.
illegal-amount = You cannot take { $amount } there.
illegal-no-such-stone = No such stone has the value { $amount }.
illegal-not-in-rules = That is not a legal move from { $heaps }.
