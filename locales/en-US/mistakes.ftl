## Mistakes in heaps and rules

mistake-placed = { $found } (character { $column })
mistake-placed-line = { $found } (line { $line }, character { $column })
mistake-did-you-mean = Did you mean { $texts }?
mistake-rules-examples = Rules look like `take 1,3,4`, `1..3`, `squares` or `kayles`.
mistake-no-move = Say how many to take, or what to leave.
mistake-no-heaps = No heaps were given. Write their sizes like `3 4 5`.
mistake-not-a-heap = { $found } is not a heap size. Write whole numbers, like `3 4 5` or `10^18`.
mistake-not-one-number = { $found } is not one number. Write numbers like `12`, `1e6` or `2*10^9`, and each heap by itself, like `3 4 5`.
mistake-not-text = This is not plain text: { $found } cannot be read. Save it as UTF-8 text, with contents like `3 4 5`.
mistake-invisible = The invisible character { $found } stands between digits, so they could be one number or two. Type them again, like `34` or `3 4`.
mistake-not-digits = { $found } is not an ordinary digit. Write numbers like `12`, `10^6` or `10⁶`.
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
mistake-not-in-condition = { $found } is not understood in a condition, which has `k`, `n`, integers, `+ - * / % ^`, comparisons, `and or not`, `last total in divides`, `gcd min max abs sqrt xor digitsum prime square cube fibonacci power primepower palindrome hasdigit`, like `take k where 2 * k <= n`.
mistake-unfinished = The rules stop short after { $found }. Whole rules look like `take 1,3,4` or `take k where 2 * k <= n`.
mistake-needs-number = { $found } needs a number after it.
mistake-zero = { $found } is too small here: the least is 1, like `take 1,3,4`.
mistake-backward-range = The range { $found } runs backwards.
mistake-bad-octal = { $found } is not an octal code, which has 0 or 4 before the point and digits up to 7 after it, like `0.77`.
mistake-two-meanings = { $found } has two meanings.
mistake-bare-part = In { $found } the semicolons part one rule for each heap, and each needs a word.
mistake-not-combinable = { $found } is a whole game, and cannot be joined with other rules. Use it alone, or join rules like `take 1,2 or split`.
mistake-no-amounts = { $found } leaves no amount to take. To allow either kind, write `or`, like `odd or even`.
mistake-for-points = { $found } is played for points, and I solve games that the last move decides. Of the Stone Games, those are `stone game iv` and `stone game ix`.
mistake-needs-statement = { $found } is a number, where something true or false is needed. Compare it, like `k % 2 = 1`.
mistake-needs-value = { $found } is true or false, where a number is needed. Join such parts with `and` or `or`, like `prime(k) and k < 10`.
mistake-arguments = { $found } has the wrong arguments. Write `gcd(k, n)`, `min(k, 3)`, `max(k, 3)`, `prime(k)` or `square(k)`.
mistake-between-comparisons = { $found } does not join two comparisons. Write `and` or `or`, like `k > 1 and k < 5`. Between numbers, `&` works on their bits, and `|` means "divides".
mistake-own-ending = { $found } has an ending of its own, so misère does not apply. Use { $found } alone.
mistake-both-endings = { $found } contradicts the ending that was already asked for. Keep one, like `misere nim`.
mistake-sum-ended = With { $found }, a multiple of 3, the game has already been lost. Give a game that goes on, like `leetcode 2029, sum 1, second to move`.
mistake-heap-count = { $found } needs exactly { $needed ->
        [one] one heap
       *[other] { $needed } heaps
    }, like { $example }, but got { $given }.
mistake-empty-heap = Heap { $number } is `0`, but in { $found } every heap has at least one stone, like `4 7`.
mistake-condition = { $k ->
        [0] The rule fails on a heap of { $n }
       *[other] The condition fails at k = { $k }, n = { $n }
    }: { $fault ->
        [overflow] overflow, a number too large to work with
        [zero] division by zero
        [root] the square root of a negative number
       *[exponent] a negative exponent
    }. Guard it with `and`, like `k > 1 and n % (k - 1) = 0`.
mistake-no-table = One heap size does not describe this game, so it has no table or period by size. If it can be played on two heaps, a table with `heaps:2` (`--heaps 2`) lists the lost pairs. Otherwise solve a position of it.
