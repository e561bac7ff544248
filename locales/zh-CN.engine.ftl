## Lists

words-comma = 、
words-or = { $rest } 或 { $last }
words-and = { $rest }，并{ $last }
words-or-clause = { $rest }；或{ $last }
words-sentences = { $first }{ $second }
words-many-heaps = { $first } …（共 { $count } 堆）
words-no-heaps = 无

## Names of games

rules-name-nim = 尼姆博弈
rules-name-bash = 巴什博弈
rules-name-lasker = 拉斯克尼姆
rules-name-grundy = Grundy 游戏
rules-name-kayles = Kayles 游戏
rules-name-dawsons-kayles = 道森 Kayles 游戏
rules-name-dawsons-chess = 道森棋
rules-name-officers = Officers 游戏
rules-name-twenty-one = 报数 21 游戏
rules-name-wythoff = 威佐夫博弈
rules-name-fibonacci = 斐波那契博弈
rules-name-moore = 摩尔尼姆（{ $most }）
rules-name-staircase = 阶梯博弈
rules-name-euclid = 欧几里得游戏
rules-name-stone-ix = 石子游戏 IX
rules-name-leetcode = 力扣 2029
rules-name-misere = { $name }（反常规则）

## Legal moves

rules-move = 每一步：{ $moves }。
rules-each-heap = 各堆依次有自己的规则：{ $rules }。
rules-heap = 第 { $heap } 堆：{ $moves }
rules-heap-by-heap = 每一步选一堆，按该堆的规则操作（{ $rules }）。
rules-no-moves = 没有可走的步
rules-take = 从一堆中取石子，数量为 { $amounts }
rules-range = { $low } 到 { $high }
rules-any = 任意正整数
rules-at-least = 至少 { $low }
rules-all-but = 除 { $amounts } 以外的任意正整数
rules-many-amounts = { $amounts } 之一
rules-squares = 平方数
rules-cubes = 立方数
rules-primes = 质数
rules-fibonacci-numbers = 斐波那契数
rules-powers = { $base } 的幂（含 1）
rules-odd = 奇数
rules-even = 偶数
rules-at-most-half = 从一堆中取走至多一半
rules-divisors = 从一堆中取石子，数量为该堆大小的约数
rules-proper-divisors = 从一堆中取石子，数量为该堆大小的约数，但不能取光
rules-condition = 从大小为 n 的一堆中取 k 个，须满足 { $condition }
rules-split = 把一堆分成非空的两堆
rules-split-unequal = 把一堆分成不相等且非空的两堆
rules-digit = 从一堆中取 { $amounts } 个，{ $bits ->
        [1] 且恰好取光
        [2] 但不能取光
        [4] 并把剩下的分成两堆
        [5] 恰好取光，或把剩下的分成两堆
        [6] 但不能取光，剩下的可以分成两堆
       *[7] 剩下的可以分成两堆
    }
rules-by-text = 按 { $rules } 操作
rules-twenty-one = 每一步：接着往上报 1、2 或 3 个数，剩余的数随之减少。
rules-wythoff = 每一步：从一堆中取任意多个，或从两堆中取同样多个。
rules-fibonacci-start = 每一步：第一步至少取 1 个且不能取光，此后至多取上一步的两倍。
rules-fibonacci = 每一步：至多取上一步的两倍；上一步取了 { $last } 个，所以可取 1 到 { $most } 个。
rules-moore = 每一步：选 1 到 { $most } 堆，从每堆中各取任意多个。
rules-staircase = 每一步：把任意多个石子向下移一级。各堆是自下而上的台阶，第一堆是地面。
rules-euclid = 每一步：从较大的一堆中取走较小一堆的正整数倍。
rules-stone-ix = 每一步：从一堆中至少取一个，并至少留下一个。
rules-leetcode = 每一步：拿走一颗石子。各数是石子的价值。
rules-leetcode-midway = 每一步：拿走一颗石子。各数是石子的价值，已拿走的总和模 3 余 { $sum }。

## Endings

rules-goal-normal = 走最后一步的人获胜。
rules-goal-misere = 反常规则：走最后一步的人输。
rules-goal-twenty-one = 报出最后一个数的人输。
rules-goal-euclid = 取光一堆的人获胜。
rules-goal-euclid-misere = 反常规则：取光一堆的人输。
rules-goal-stuck-wins = 使剩余总数成为 3 的倍数的人输；无步可走的人获胜。
rules-goal-stuck-loses = 使剩余总数成为 3 的倍数的人输；无步可走的人也输。
rules-goal-leetcode = 使已拿石子的总和成为 3 的倍数的人输；若石子拿完，则后手获胜。
rules-goal-leetcode-midway = 使已拿石子的总和成为 3 的倍数的人输；若石子拿完，则开局时的后手获胜，也就是现在要走的一方。
rules-namesake-stone-ix = 另有一个游戏也叫石子游戏 IX：按价值拿石子的那个请用 `leetcode 2029`。
rules-namesake-leetcode = 另有一个游戏也叫石子游戏 IX：从堆中取石子的那个请用 `stone ix`。

## Moves

step-take = 从第 { $heap } 堆取 { $amount } 个（{ $from } → { $to }）
step-cut = 从第 { $heap } 堆取 { $amount } 个（{ $from } → { $to }）
step-several = { $cuts }
step-many = 从 { $count } 堆中取：{ $cuts }……
step-split = 拆分第 { $heap } 堆（{ $from } → { $left } + { $right }）
step-take-and-split = 从第 { $heap } 堆取 { $amount } 个并拆分（{ $from } → { $left } + { $right }）
step-lower = 把 { $amount } 个从第 { $heap } 级移到第 { $below } 级（{ $from } → { $to }）
step-pick = 拿第 { $stone } 颗石子（价值 { $value }）

## Verdicts

verdict-first = 先手必胜。
verdict-second = 后手必胜。
verdict-winning-moves = 必胜走法：
verdict-some-winning-moves = 必胜走法（可能还有更多）：
verdict-won-without-move = 已无步可走，按此规则这就是获胜。
verdict-no-winning-move = 没有必胜走法。
verdict-grundy = SG 值：{ $value }
verdict-heaps = 各堆：{ $heaps }
verdict-theorem = 依据是定理：{ $theorem }。
verdict-period = 依据是已证明的周期：从 { $start } 起，SG 值以 { $length } 为周期。
verdict-outcome-period = 依据是已证明的周期：从 { $start } 起，胜负以 { $length } 为周期。
verdict-table = 依据是打表：算出了不超过 { $to } 的每一种堆。
verdict-search = 依据是对整局游戏的搜索。
verdict-misere-ferguson = 再由 Ferguson 定理推到反常规则。
verdict-misere-adjusted = 反常规则只影响残局，已据此调整。
verdict-theorem-nim = Bouton 定理，看各堆的异或和
verdict-theorem-bash = 大小为 n 的堆，SG 值为 n mod { $cycle }
verdict-theorem-range = 大小为 n 的堆，SG 值为 ⌊(n mod { $cycle }) / { $low }⌋
verdict-theorem-at-least = 大小为 n 的堆，SG 值为 ⌊n / { $low }⌋
verdict-theorem-odd = 大小为 n 的堆，SG 值为 n mod 2
verdict-theorem-at-most-half = SG 值满足 g(2m) = m，g(2m + 1) = g(m)
verdict-theorem-divisors = 一堆的 SG 值等于其大小中因子 2 的个数加一
verdict-theorem-proper-divisors = 一堆的 SG 值等于其大小中因子 2 的个数
verdict-theorem-lasker = 一堆的 SG 值等于其大小，只是 4j + 3 与 4j + 4 互换
verdict-theorem-sum = 每堆的 SG 值都有公式，再取异或和
verdict-theorem-wythoff = 威佐夫定理，看数对 (⌊dφ⌋, ⌊dφ⌋ + d)
verdict-theorem-zeckendorf = Whinihan 定理，看齐肯多夫表示
verdict-theorem-moore = 摩尔定理，看二进制各列之和
verdict-theorem-staircase = 相当于第 2、4、… 级台阶上的尼姆博弈
verdict-theorem-euclid = Cole–Davie 定理，看黄金比例
verdict-theorem-stone-ix = 这一堆数下的公式
verdict-theorem-leetcode = 只有石子模 3 的余数有影响，胜负由各余数的个数决定
verdict-unknown = 未知：{ $cause ->
        [memory] 所需内存超出了预算。
       *[time] 预算的时间已用完。
    }
verdict-reached-heap = 已算到 { $size }，不超过它的堆都可以求解。
verdict-reached-single-heap = 已算到 { $size }，不超过它的单独一堆可以求解。
verdict-reached-search = { $positions ->
        [0] 局面太大，无法开始搜索
       *[other] 已搜索 { $positions } 个局面
    }；{ $size ->
        [0] 堆更少、更小
       *[other] 堆数不变、每堆不超过 { $size }
    }，就可以求解。
verdict-observed = 仅为观察所得，未经证明：从 { $start } 起，表以 { $length } 为周期。
verdict-period-proved = 从 { $start } 起，周期为 { $length }（已证明）。
verdict-no-period = 没有周期：此游戏的 SG 值有公式，且永远不会进入循环。

## Mistakes in heaps and rules

mistake-placed = { $found }（第 { $column } 个字符）
mistake-placed-line = { $found }（第 { $line } 行第 { $column } 个字符）
mistake-did-you-mean = 你是不是想输入 { $texts }？
mistake-rules-examples = 规则可以写成 `取1到3个`、`take 1,3,4`、`squares` 或 `威佐夫博弈`。
mistake-no-heaps = 没有给出任何堆。请写出各堆大小，如 `3 4 5`。
mistake-not-a-heap = { $found } 不是堆的大小。请写整数，如 `3 4 5` 或 `10^18`。
mistake-not-one-number = { $found } 不是一个数。数可以写成 `12`、`1e6` 或 `2*10^9`；各堆请分开写，如 `3 4 5`。
mistake-not-text = 这不是纯文本：无法读取 { $found }。请保存为 UTF-8 文本，内容如 `3 4 5`。
mistake-negative = { $found } 是负数。请写非负整数，如 `3 4 5`。
mistake-not-whole = { $found } 不是整数。数可以写成 `12`、`1_000` 或 `10^6`。
mistake-too-large = { $found } 太大了：上限是 `10^18`。
mistake-too-many-heaps = 堆数太多：上限是 1,000,000。
mistake-missing-heap = { $found } 处少了一个数。空堆请写 0，如 `3,0,5`。
mistake-unclosed = { $found } 中的括号没有闭合。括号要成对，如 `[3, 4, 5]`。
mistake-grouped-digits = { $found } 有两种理解。表示一个数请写 { $one }，表示几个数请写 { $other }。
mistake-pair-or-range = { $found } 有两种理解。表示两堆请写 { $one }，表示范围内的每一种大小请写 { $other }。
mistake-range-of-heaps = { $found } 是一个范围，但各堆要逐个列出：{ $one }。可取数量的范围请写在规则里。
mistake-count-or-heap = 第一行 { $found } 有两种理解。如果它是堆数，请删去：{ $one }。如果它是一堆，请全部写在一行：{ $other }。
mistake-rule-too-long = 规则太长：上限是 6,000 个字符。
mistake-too-deep = 条件在 { $found } 处嵌套太深：上限是 32 层。
mistake-not-understood = 无法理解规则中的 { $found }。
mistake-not-in-condition = 无法理解条件中的 { $found }。条件里可以用 `k`、`n`、整数、`+ - * / % ^`、比较符、`and or not` 和 `gcd min max prime square`，如 `take k where 2 * k <= n`。
mistake-unfinished = 规则在 { $found } 之后没有写完。完整的规则如 `take 1,3,4` 或 `take k where 2 * k <= n`。
mistake-needs-number = { $found } 后面需要一个数。
mistake-zero = { $found } 在这里太小了：至少是 1，如 `take 1,3,4`。
mistake-backward-range = 范围 { $found } 写反了。
mistake-bad-octal = { $found } 不是八进制编码：小数点前应为 0 或 4，之后各位不超过 7，如 `0.77`。
mistake-two-meanings = { $found } 有两种含义。
mistake-bare-part = { $found } 中的分号用来分隔每堆各自的规则，每条规则都要带一个词。
mistake-not-combinable = { $found } 是一个完整的游戏，不能与其他规则组合。请单独使用，或组合这样的规则：`take 1,2 or split`。
mistake-needs-statement = { $found } 是一个数，但这里需要判断真假。请作比较，如 `k % 2 = 1`。
mistake-needs-value = { $found } 表示真假，但这里需要一个数。请用 `and` 或 `or` 连接，如 `prime(k) and k < 10`。
mistake-arguments = { $found } 的参数不对。请写成 `gcd(k, n)`、`min(k, 3)`、`max(k, 3)`、`prime(k)` 或 `square(k)`。
mistake-own-ending = { $found } 有自己的胜负规则，不能用反常规则。请单独使用 { $found }。
mistake-both-endings = { $found } 与已指定的胜负规则矛盾。请只留一个，如 `反尼姆`。
mistake-sum-ended = { $found } 是 3 的倍数，胜负已分。请给出尚未结束的局面，如 `leetcode 2029, sum 1, second to move`。
mistake-heap-count = { $found } 需要恰好 { $needed } 堆，如 { $example }，但给出了 { $given } 堆。
mistake-empty-heap = 第 { $number } 堆是 `0`，但 { $found } 中每堆至少有一个石子，如 `4 7`。
mistake-condition = 条件在 k = { $k }，n = { $n } 时无法计算：{ $fault ->
        [overflow] 数太大，发生溢出
        [zero] 除数为零
       *[exponent] 指数为负
    }。请用 `and` 加上限制，如 `k > 1 and n % (k - 1) = 0`。
mistake-no-table = 此游戏不能只用一堆的大小来描述，所以没有按大小列出的表或周期。请改为求解具体局面，或试试 `take 1,3,4` 这样的规则。

## Illegal moves

illegal-game-over = 这局已经结束。
illegal-incomplete = 请说明取多少，如 `take:2 heap:1`，或留下什么，如 `to:1 4 5`。
illegal-no-such-heap = 没有第 { $heap } 堆：堆的编号是 1 到 { $count }。
illegal-too-many = 第 { $heap } 堆只有 { $size } 个。
illegal-contradictory = 所取的数量与留下的结果不一致。请只给出其中一个。
illegal-amount = 那里不能取 { $amount } 个。
illegal-no-such-stone = 所选的石子中没有价值为 { $amount } 的。
illegal-not-in-rules = 在局面 { $heaps } 下，这不是合法的一步。
