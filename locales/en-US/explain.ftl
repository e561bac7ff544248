## Explanations. "You" is the player to move. A variable such as $lost or $won is "yes" or "no".

explain-page = Step { $page } of { $pages }
explain-back = Back
explain-forward = Next
explain-play = Play it
explain-steps = Go to a step
explain-verdict-title = Who wins
explain-game = Game: { $name }
explain-heaps = Heaps: { $heaps }
explain-you-win = If it is your turn, here is how to win: { $played }.
explain-you-lose = If it is your turn, you lose whatever you do, unless your opponent slips.
explain-won-and-lost = In these pages you are the player to move. A position is "lost" if whoever must move from it cannot escape defeat, and "won" otherwise. The whole art is to leave your opponent a lost position, every turn.
explain-so-lost = So this position is lost.
explain-so-won = So this position is won.
explain-some-move-wins = At least one move leaves your opponent a lost position, so this one is won.
explain-all-moves-lose = Every move leaves your opponent a won position, so this one is lost.
explain-move-leaving = { $played }, leaving { $heaps }
explain-more-heaps = … and { $count } more { $count ->
        [one] heap
       *[other] heaps
    }
explain-idea-title = The idea
explain-test-title = This position
explain-move-title = The winning move
explain-the-move = Your move: { $played }.
explain-landing-check = Put the same test to what that leaves.
explain-landing = That leaves your opponent a lost position.
explain-over-title = The game is over
explain-over-won = No move can be made, and under these rules the player whose turn it would be has won.
explain-over-lost = No move can be made, and under these rules the player whose turn it would be has lost.

## The Bash game

explain-bash-pairs = Whatever your opponent takes, you can answer so that the two moves together take exactly { $round }:
explain-bash-pair = • they take { $theirs }, you take { $yours }
explain-bash-multiples =
    So leave a multiple of { $round }. They cannot reach the next multiple down in one move, and you always can. Round by round you arrive at 0, which means that you took the last stone.

    The lost sizes are { $sizes } and so on.
explain-bash-misere =
    Here the last move loses, so aim to leave 1, not 0. Leave one more than a multiple of { $round }: they cannot reach the next such size in one move, and you always can. Round by round you arrive at 1, and they must take it.

    The lost sizes are { $sizes } and so on.
explain-bash-test =
    Dividing { $size } by { $round } leaves { $rest } over. { $lost ->
        [yes] That is just what the lost sizes leave.
       *[no] The lost sizes leave { $target }.
    }
    { $sum }
explain-counting = Counting up from 0, where whoever says { $size } loses, the numbers to stop on are { $counts }.

## Nim

explain-mirror-title = Start with two heaps
explain-mirror =
    Suppose you leave two equal heaps, say 5 and 5. Whatever your opponent takes from one, you take from the other. You always have an answer, so you take the last stone. Two equal heaps are lost.

    That works because every stone has a partner. With more heaps, partners still decide the game, but it is bundles of stones that pair up: bundles of 1, 2, 4, 8 and so on, each twice the one before.
explain-columns-title = Pair up the bundles
explain-columns-stones = Break each heap into bundles of 1, 2, 4, 8 and so on, always taking the biggest that fits. No heap needs the same size twice.
explain-columns-values = Break each heap's value into bundles of 1, 2, 4, 8 and so on, always taking the biggest that fits. No value needs the same size twice.
explain-columns-grid = Give each heap a row and each bundle size a column, and write 1 where the heap has that bundle. (This is binary.) Then count the 1s in each column.
explain-columns-hidden = The row marked … stands for the other { $count ->
        [one] heap.
       *[other] { $count } heaps, with their pairs already cancelled.
    }
explain-columns-cut = There are too many columns to show them all.
explain-columns-even = Every column has an even number of 1s, so every bundle has a partner. The columns are balanced.
explain-columns-odd = { $count ->
        [one] The column marked ^ has an odd number of 1s: a bundle of { $bundle } has no partner.
       *[other] { $count } columns, marked ^, have an odd number of 1s. The biggest bundle with no partner is { $bundle }.
    } The columns are not balanced.
explain-columns-xor = Adding up the bundles that have no partner is called xor, or the nim-sum: { $sum }
explain-balance-title = Why balance decides
explain-balance-stones =
    No move keeps the balance. A move changes just one row, so some column gains or loses a single 1, and turns odd.

    One move always restores it. Pick a heap that has the biggest bundle with no partner. Give up that bundle, and add or drop the smaller ones until every column is even. All smaller bundles together are less than the one you gave up, so the heap shrinks, and the move is legal.
explain-balance-values =
    No move keeps the balance. A move touches one heap and always changes its value, so some column gains or loses a single 1, and turns odd.

    One move always restores it. Pick a heap whose value has the biggest bundle with no partner. Give up that bundle, and add or drop the smaller ones until every column is even. That is a smaller value, and a heap can move to every value below its own.
explain-balance-end = The end of the game, with no move left, is balanced. So whoever leaves the columns balanced can do so every turn, and makes the last move. Balanced positions are lost, and all others are won.
explain-balance-misere = So whoever leaves the columns balanced can do so every turn, and stays in control. Under misère, that player changes course just before the end, as the next step shows.
explain-evening-pick = The biggest bundle with no partner is { $bundle }, and { $stones ->
        [yes] heap { $heap }
       *[no] the value of heap { $heap }
    } has one.
explain-evening-flip = In the row of heap { $heap }, flip the digit in each odd column: 1 becomes 0, and 0 becomes 1. Every column is then even, and the row reads { $to }, so { $stones ->
        [yes] that is how many stones to leave.
       *[no] look for a move to that value.
    }
    { $sum }
explain-evening-alone = { $stones ->
        [yes] With only one heap, take all of it.
       *[no] Look for a move that leaves the value 0, which is lost for your opponent.
    }
explain-evening-raises = This move raises the heap's value, from { $from } to { $to }. That cannot happen in Nim, but here a smaller heap can have a larger value, and only the result matters.
explain-evening-other = Another winning move raises a heap's value, which cannot happen in Nim: { $played }.
    { $sum }
explain-evening-ones = { $stones ->
        [yes] Leave only single stones, and an odd number of them: here, { $ones }. They go one a turn, so your opponent takes the last.
       *[no] Leave no value above 1, and an odd number of heaps of value 1: here, { $ones }. That is lost for your opponent.
    }

## Grundy values

explain-values-title = Give each heap a value
explain-values =
    Every heap in this game behaves like a Nim heap (one from which any amount may be taken) of some other size. That size is its Grundy value, written g(n) for a heap of n.

    A heap of value 3 can move to the values 0, 1 and 2, and never to 3, just like a Nim heap of 3 stones. It may also move to a higher value, but the other player can move it straight back.
explain-values-table = These are the values of the smallest heaps. The next step shows how they are found.
explain-values-of-heap = Heap { $heap } follows the rule { $name }. These are its values at the smallest sizes.
explain-values-zero = A heap on its own is lost exactly when its value is 0.
explain-values-misere = These are the values of normal play, where the last move wins. Misère uses the same ones.
explain-values-memory = Here a heap remembers the previous take from it, and its value depends on that too. So two heaps of one size may have different values.
explain-mex-title = How a value is found
explain-mex = Work up from the empty heap. List the values that one move can reach, then count 0, 1, 2, … until you come to a number that is not on the list. That number is the heap's value. It is called the mex, for "minimum excluded". With no move the list is empty, and the value is 0.
explain-mex-example = A heap of { $size } can become one of these: { $sizes }. Their values are { $values }. The first number missing is { $value }.
explain-mex-split = A move that leaves several heaps reaches the xor of their values: write them in binary and add without carrying, so that 1 xor 1 is 0 and 1 xor 2 is 3.
explain-formula-title = The pattern
explain-formula-nim =
    A heap that may lose any amount can move to every smaller value, so its value is its size.
    `g(n) = n`
explain-formula-bash =
    The values count up from 0 and start again every { $round } heaps. Divide a heap by { $round }: a move can reach every smaller remainder, but never the heap's own. So the value is that remainder, written "mod".
    `g(n) = n mod { $round }`
explain-formula-range =
    The values come in runs of { $low }, since no move takes fewer, and start again every { $round } heaps, since any move can be answered so that the two together take { $round }. The brackets ⌊ ⌋ mean "round down".
    `g(n) = ⌊(n mod { $round }) / { $low }⌋`
explain-formula-at-least =
    Any amount from { $low } up may be taken, so this is Nim with packs of { $low } stones. The value is the number of whole packs. The brackets ⌊ ⌋ mean "round down".
    `g(n) = ⌊n / { $low }⌋`
explain-formula-odd =
    Taking an odd amount always turns an even heap odd, and an odd heap even. So even heaps have the value 0, and odd heaps 1.
    `g(n) = n mod 2`
explain-formula-even =
    Stones leave in pairs, and an odd stone never moves. This is Nim with pairs, so the value is the number of pairs.
    `g(n) = ⌊n / 2⌋`
explain-formula-half =
    An even heap's value is half its size. An odd heap has the value of its half, rounded down, so keep halving until the size is even. The reason: the sizes from half a heap up to the heap itself hold each value up to that half exactly once.
    `g(2m) = m` and `g(2m + 1) = g(m)`
explain-formula-divisors =
    Count how many times the heap can be halved exactly, and add 1. Taking a divisor can bring that count to any lower number, or empty the heap, but can never keep it.
    `g(2^t × m) = t + 1` for odd m
explain-formula-proper-divisors =
    The value is how many times the heap can be halved exactly. Taking a smaller divisor can bring that count to any lower number, but can never keep it.
    `g(2^t × m) = t` for odd m
explain-formula-lasker =
    As in Nim, a heap's value is its size, except that 3 and 4 swap, as do 7 and 8, 11 and 12, and so on. A heap of 3 can split into 1 and 2, which reaches the value 3 and pushes its own up to 4; the same happens every four heaps.
    `g(4j + 3) = 4j + 4` and `g(4j + 4) = 4j + 3`
explain-period-title = The pattern repeats for ever
explain-period = From a heap of { $start } on, the { $values ->
        [yes] values
       *[no] wins and losses
    } repeat with a period of { $length }: adding { $length } to the heap changes nothing.
explain-period-window = That is proved, not just seen. No move takes more than { $width }, so each heap is decided by the { $width } below it. The heaps { $first } match the heaps { $second } one for one. So the heap after each run matches too, then the one after that, and so on without end.
explain-period-split =
    That is proved, not just seen. No move takes more than { $most }. When a large enough heap is split, its bigger part lies where the values already repeat, so adding { $length } to that part changes nothing. A large heap therefore reaches the same values as the heap one period on.

    Guy and Smith worked out how far it is enough to check, and the check holds:
    `g(n + { $length }) = g(n)` for every n from { $start } to { $checked }
explain-lookup-title = The values here
explain-lookup-period = Take whole periods off a large heap until it is back in the first one.
explain-lookup-heap = Heap { $heap }: { $sum }
explain-lookup-nim = From here on, treat these values as heaps in a game of Nim.
explain-lookup-won = The value is not 0, so this position is won.
explain-lookup-lost = The value is 0, so every move leads to another value, from which your opponent can return to 0. This position is lost.

## One heap, by wins and losses

explain-outcomes-title = Work up from the smallest heaps
explain-outcomes =
    { $misere ->
        [yes] A heap with no move is won (W), since the other player made the last move.
       *[no] A heap with no move is lost (L).
    } Then take each size in turn. It is won (W) if some move leads to an L, and lost (L) if every move leads to a W.
explain-outcome-period = A heap of { $size } is a whole number of periods above a heap of { $same }, which is { $lost ->
        [yes] lost.
       *[no] won.
    }
explain-outcome-table = Carrying on in the same way, a heap of { $size } turns out to be { $lost ->
        [yes] lost.
       *[no] won.
    }
explain-outcome-options = One move can leave:
explain-outcome-option = • { $size }, which is { $lost ->
        [yes] lost
       *[no] won
    }

## Misère

explain-misere-title = Misère: change course at the end
explain-misere-stones =
    Here the last move loses. If only single stones are left, they go one a turn, so you want to leave an odd number of them: the opposite of normal play.

    While any heap has 2 or more, play as in normal Nim and leave the columns balanced (xor 0). A balanced position never has just one such heap, so it is you who will face the last of them. Cut it to 1 or to 0, whichever leaves an odd number of single stones.
explain-misere-values =
    Here the last move loses, which changes less than you might expect. When the amounts that may be taken do not depend on the heap, Ferguson's theorem says:
    • While some heap has a value of 2 or more, a position is lost when the xor is 0, as in normal play.
    • Once every value is 0 or 1, it is the other way round: a position is lost when the number of 1s is odd.
explain-misere-small = Here no heap { $stones ->
        [yes] has more than one stone, and the number of single stones
       *[no] has a value above 1, and the number of 1s
    } is { $ones }.
explain-misere-large = Here { $count ->
        [one] one heap has
       *[other] { $count } heaps have
    } { $stones ->
        [yes] 2 or more stones
       *[no] a value of 2 or more
    }, and the xor is { $xor }.
explain-departure-title = Beside normal play
explain-departure = If the last move won instead of losing, these heaps would be { $normally ->
        [yes] won.
       *[no] lost.
    } { $same ->
        [yes] Misère leaves that verdict as it is.
       *[no] Misère reverses that verdict.
    }
explain-departure-move = A winning move of normal play is: { $played }. { $wins ->
        [yes] It wins under misère too.
       *[no] Under misère it loses.
    }
explain-departure-wild = Misère is not simply normal play reversed, and the rules of thumb of normal play cannot be trusted in this game. In Kayles, for example, rows of 4 and 8 have the same Grundy value, yet under misère 4 is lost and 8 is won.
explain-classes =
    Under misère, Grundy values are not enough in this game. Instead, put two positions in one **class** if they have the same winner whatever other heaps are added to both. Each class is named after its simplest position: `[2 5]` is the class of heaps 2 and 5 together, and `[]` that of no heaps.

    Putting positions side by side multiplies their classes, and the product depends on the classes alone. These classes and their products are the game's **misère quotient**.
explain-classes-whole = Here there are { $order } classes. From heap { $start } on, the class of a heap repeats every { $length }, which is proved, so they cover heaps of any size.
explain-classes-partial = Here there are { $order } classes, for any number of heaps up to { $reach }.
explain-classes-lost = The lost ones are { $classes }, { $count } in all. It has been checked that no move leads from a lost position to a lost one, and that every other position with a move has one into a lost class.
explain-classes-lost-some = Of them { $count } are lost, and the simplest of those are { $classes }. It has been checked that no move leads from a lost position to a lost one, and that every other position with a move has one into a lost class.
explain-classes-heap = Heap { $heap } has { $size }: class { $class }
explain-classes-product = The product of the classes is { $sum }, which is { $lost ->
        [yes] a lost class.
       *[no] not a lost class.
    }
explain-classes-apart-title = Where Grundy values fall short
explain-classes-apart = In normal play, heaps of { $one } and { $other } both have the Grundy value { $value }, so either can stand for the other. Under misère their classes are { $first } and { $second }: beside some other heaps, or none, one wins where the other loses. And while two equal heaps always cancel in normal play, their classes need not.

## Searches and lines of play

explain-search-title = Work back from the end
explain-search = No formula is used here: the positions that can arise were worked out from the end of the game backwards. A position is won if some move leads to a lost one, and lost if every move leads to a won one.
explain-search-all = Your moves:
explain-search-some = Some of your moves:
explain-search-move = • { $played }: { $wins ->
        [yes] wins
       *[no] loses
    }
explain-line-title = The best line
explain-line = Here is how the game can go. The winner never slips, and the loser plays for time with small moves.
explain-line-move = { $number }. { $yours ->
        [yes] You
       *[no] They
    }: { $played }
explain-line-end = { $finished ->
        [yes] That ends the game, and
       *[no] Play goes on like this until
    } { $won ->
        [yes] you win.
       *[no] they win.
    }
explain-tries-title = What if you try…
explain-tries = Whatever you try, the winner has an answer that leaves you a lost position again.
explain-next-title = What happens next
explain-next = You play: { $played }. Whatever your opponent then tries, you have an answer.
explain-try =
    • Try: { $tried }
    ↳ Answer: { $reply }
explain-try-fatal =
    • Try: { $tried }
    ↳ That ends the game, and loses it.
explain-tries-more = There are other tries, and each of them fails too.
