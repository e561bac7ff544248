## Verdicts

verdict-first = 先手必勝。
verdict-second = 後手必勝。
verdict-winning-moves = 必勝走法：
verdict-some-winning-moves = 必勝走法（可能還有更多）：
verdict-won-without-move = 已無步可走，按此規則這就是獲勝。
verdict-no-winning-move = 沒有必勝走法。
verdict-grundy = SG 值：{ $value }
verdict-heaps = 各堆：{ $heaps }
verdict-theorem = 依據是定理：{ $theorem }。
verdict-period = 依據是已證明的週期：從 { $start } 起，SG 值以 { $length } 為週期。
verdict-outcome-period = 依據是已證明的週期：從 { $start } 起，勝負以 { $length } 為週期。
verdict-table = 依據是建表：算出了不超過 { $to } 的每一種堆。
verdict-search = 依據是對整局遊戲的搜尋。
verdict-quotient = 依據是反常商（misère quotient），它的 { $order } 個類可以判定任意多個不超過 { $to } 的堆。
verdict-quotient-period = 依據是有 { $order } 個類的反常商（misère quotient），以及已證明的週期：從 { $start } 起，各堆的類每 { $length } 個重複一次。
verdict-quotient-order = 反常商有 { $order } 個類，其中 { $lost } 個是必敗的。
verdict-misere-ferguson = 再由 Ferguson 定理推到反常規則。
verdict-misere-adjusted = 反常規則只影響殘局，已據此調整。
verdict-theorem-nim = Bouton 定理，看各堆的互斥或
verdict-theorem-bash = 大小為 n 的堆，SG 值為 n mod { $cycle }
verdict-theorem-range = 大小為 n 的堆，SG 值為 ⌊(n mod { $cycle }) / { $low }⌋
verdict-theorem-at-least = 大小為 n 的堆，SG 值為 ⌊n / { $low }⌋
verdict-theorem-odd = 大小為 n 的堆，SG 值為 n mod 2
verdict-theorem-at-most-half = SG 值滿足 g(2m) = m，g(2m + 1) = g(m)
verdict-theorem-divisors = 一堆的 SG 值等於其大小中因數 2 的個數加一
verdict-theorem-proper-divisors = 一堆的 SG 值等於其大小中因數 2 的個數
verdict-theorem-lasker = 一堆的 SG 值等於其大小，只是 4j + 3 與 4j + 4 互換
verdict-theorem-sum = 每堆的 SG 值都有公式，再取互斥或
verdict-theorem-wythoff = 威佐夫定理，看數對 (⌊dφ⌋, ⌊dφ⌋ + d)
verdict-theorem-zeckendorf = Whinihan 定理，看齊肯多夫表示
verdict-theorem-moore = 摩爾定理，看二進位各位之和
verdict-theorem-staircase = 相當於第 2、4、… 級臺階上的尼姆博弈
verdict-theorem-automaton = 為這套規則找到並證明的數位規律
verdict-theorem-euclid = Cole–Davie 定理，看黃金比例
verdict-theorem-stone-ix = 這一堆數下的公式
verdict-theorem-leetcode = 只有石子模 3 的餘數有影響，勝負由各餘數的個數決定
verdict-unknown = 未知：{ $cause ->
        [memory] 所需記憶體超出了預算。
       *[time] 預算的時間已用完。
    }
verdict-reached-heap = 已算到 { $size }，不超過它的堆都可以求解。
verdict-reached-single-heap = 已算到 { $size }，不超過它的單獨一堆可以求解。
verdict-reached-search = { $positions ->
        [0] 局面太大，無法開始搜尋
       *[other] 已搜尋 { $positions } 個局面
    }；{ $size ->
        [0] 堆更少、更小
       *[other] 堆數不變、每堆不超過 { $size }
    }，就可以求解。
verdict-observed = 僅為觀察所得，未經證明：從 { $start } 起，表以 { $length } 為週期。
verdict-period-proved = 從 { $start } 起，週期為 { $length }（已證明）。
verdict-no-period = 沒有週期：此遊戲的 SG 值有公式，且永遠不會進入循環。
