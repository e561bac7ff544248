## /help

help-title = nimbot
help-welcome =
    In a heap game, two players take turns removing stones from heaps. Give nimbot the heaps and the rules, and it tells you who wins, how and why. Then it plays you.

    Press a button to run an example:
    `{ $solve }`
    Who wins this game of Nim, and how?
    `{ $play }`
    A first game: take the last stone to win.
    `{ $table }`
    The pattern behind a contest problem.

    New to all this? The tour teaches you to beat the bot, in five short lessons.
help-commands-title = Commands
help-tour = Take the tour
help-rules-title = Writing rules
# A test reads every code span on a line that starts with • as a rule.
help-rules =
    Type these in the `rules` option. With none, the game is Nim: take any amount from one heap. A player with no move loses.

    {""}**Amounts**
    • A list or a range: `take 1,3,4` `1..3` `up to 3` `3..5,9`
    • A named set: `squares` `cubes` `primes` `fibonacci numbers` `powers of 2` `odd` `even`
    • Anything else: `all but 1,3`
    • By the heap's size: `at most half` `divisors` `proper divisors`

    {""}**Conditions**, for taking k from a heap of n
    • `take k where k <= 2 or 2 * k = n`
    • `take k where k = 1 or (prime(k) and n % k = 0)`
    They may use `+ - * / % ^`, comparisons, `and or not`, `gcd`, `min`, `max`, `prime` and `square`.

    {""}**Splitting and combining**
    • Cut a heap in two: `split` `split unequal`
    • An octal code: `0.77`
    • Either kind of move: `take 1,2 or split`
    • A rule for each heap: `take 1,2; take 2,3; nim`
    • The last move loses: `misere nim` `take 1..3, last move loses`

    {""}**Named games**
    • `kayles` `dawson's kayles` `dawson's chess` `officers` `grundy` `lasker` `wythoff` `fibonacci nim` `moore 2` `staircase` `euclid` `stone ix` `leetcode 2029` `21 game`
    • Part-way through: `fibonacci nim, last take 2`

    {""}**Heaps** are written `3 4 5` or `[3, 4, 5]`, each up to `10^18`.

## The tour. The numbers in each lesson are those of its game.

tour-progress = Lesson { $lesson } of { $lessons }
tour-play = Play this lesson
tour-next = Next lesson
tour-again = Rematch
tour-explain = Show me how
tour-play-hard = Play the hard bot
tour-puzzle = Try a puzzle
tour-bash-title = One heap: the Bash game
tour-bash =
    There is one heap of stones. You and your opponent take turns, and each takes 1, 2 or 3. Whoever takes the last stone wins.

    Think from the end. If you leave **4**, your opponent is stuck: they take 1 and you take 3, they take 2 and you take 2, they take 3 and you take 1. You always get the last stone.

    In the same way, if you leave **8** you can always get to 4, and from **12** to 8. We call these positions **lost**, because whoever has to move from one loses.

    {""}**The rule: leave a multiple of 4.** (If a move may take up to 5, leave a multiple of 6.)

    Your turn: there are 10 stones, and the bot makes no mistakes. How many do you take?
tour-mirror-title = Two heaps: copy your opponent
tour-mirror =
    Now there are two heaps. A move takes **as many stones as you like, from one heap**. The last stone still wins. This game is called Nim.

    Suppose you leave two equal heaps. Whatever your opponent takes from one, you take from the other. As long as they have a move, so do you, and so the last stone is yours.

    {""}**The rule: make the heaps equal, then copy.**

    Your turn: the heaps are 4 and 7.
tour-nim-title = Nim: pair up the bundles
tour-nim =
    Copying works because every stone has a partner. With more heaps, look for partners among **bundles** of 1, 2, 4, 8, …

    Break each heap into bundles, always taking the biggest that fits:
    ```
    3 =     2 + 1
    4 = 4
    5 = 4     + 1
    ```
    The 4s pair up, and so do the 1s. The 2 has no partner. Take it away, leaving 1 4 5, and every bundle has one. That is **balanced**.

    Any move spoils a balance, since it changes the bundles of just one heap. And you can always restore it:
    1. Find the biggest bundle with no partner, and pick a heap that has it.
    2. Ignore that heap, and add up the bundles that have no partner among the **other** heaps.
    3. Cut your heap down to that number.

    Say the bot leaves 1 2 5. The 4 in the 5 has no partner. The other heaps leave a 1 and a 2 unpaired, so cut the 5 down to 3.

    {""}**The rule: leave every bundle with a partner.** (Programmers say: make the xor 0.)

    Your turn: the heaps are 3 4 5.
tour-mex-title = Other rules: give each heap a value
tour-mex =
    Now a move must take **1, 3 or 4** stones from one heap. The trick is to give each heap a **value**, and play Nim on the values.

    An empty heap has the value 0. For any other, list the values that it can move to. Its own is the first of 0, 1, 2, … that is missing from the list. That is called the **mex**.
    ```
    heap   0 1 2 3 4 5 6 7 8
    value  0 1 0 1 2 3 2 0 1
    ```
    For example, 5 can become 4, 2 or 1, whose values are 2, 0 and 1. The first one missing is 3. So a heap of 5 can move to the values 0, 1 and 2, just like a Nim heap of 3.

    {""}**The rule: leave the values balanced.** With two heaps, make their values equal. `/table` lists the values for any rules.

    Your turn: the heaps are 6 and 8, with the values 2 and 1.
tour-misere-title = Misère: the last stone loses
tour-misere =
    Back to Nim, with one change: whoever takes the last stone **loses**. This is called misère.

    Surprisingly, you play almost as before. The difference comes when only single stones are left. They go one a turn, so you want to leave an **odd** number of them: 1, or 1 1 1.

    {""}**The rule: balance as usual, until just one heap has more than one stone. Then cut that heap to 1 or 0, so as to leave an odd number of single stones.**

    From 1 1 4, for example, leave 1 1 1. From 1 4, leave 1.

    Your turn: the heaps are 1 3 4.
tour-end-title = Now beat the bot
tour-end =
    That is the whole secret. On every turn:
    1. Break the heaps into bundles of 1, 2, 4 and 8. Under other rules, break their values.
    2. Leave every bundle with a partner.
    3. If it is balanced already, take just a little and wait for a slip. Every level but `perfect` slips.

    These are worth knowing by sight, since all are balanced: any two equal heaps, 1 2 3, 1 4 5, 1 6 7, 2 4 6, 2 5 7, 3 4 7 and 3 5 6.

    After a game, Review shows where a win was thrown away. `/explain` reasons through any position, and `/puzzle daily:true` keeps you in practice.

    Your turn: the heaps are 2 5 6 7, against `hard`.
