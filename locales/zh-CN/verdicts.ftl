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
verdict-quotient = 依据是反常商（misère quotient），它的 { $order } 个类可以判定任意多个不超过 { $to } 的堆。
verdict-quotient-period = 依据是有 { $order } 个类的反常商（misère quotient），以及已证明的周期：从 { $start } 起，各堆的类每 { $length } 个重复一次。
verdict-quotient-order = 反常商有 { $order } 个类，其中 { $lost } 个是必败的。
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
verdict-theorem-automaton = 为这套规则找到并证明的数位规律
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
