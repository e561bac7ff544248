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
verdict-quotient = Known from the misère quotient, whose { $order } classes decide any number of heaps up to { $to }.
verdict-quotient-period = Known by the misère quotient, of { $order } classes, and a proved period: from heap { $start } on, the classes repeat every { $length }.
verdict-quotient-order = The misère quotient has { $order } classes, of which { $lost } are lost.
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
verdict-theorem-automaton = a pattern in the heaps' digits, found and proved for these rules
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
