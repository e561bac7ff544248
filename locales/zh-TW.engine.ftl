## Lists

words-comma = 、
words-or = { $rest } 或 { $last }
words-and = { $rest }，並{ $last }
words-or-clause = { $rest }；或{ $last }
words-sentences = { $first }{ $second }
words-many-heaps = { $first } …（共 { $count } 堆）
words-no-heaps = 無

## Names of games

rules-name-nim = 尼姆博弈
rules-name-bash = 巴什博弈
rules-name-lasker = 拉斯克尼姆
rules-name-grundy = Grundy 遊戲
rules-name-kayles = Kayles 遊戲
rules-name-dawsons-kayles = 道森 Kayles 遊戲
rules-name-dawsons-chess = 道森棋
rules-name-officers = Officers 遊戲
rules-name-twenty-one = 報數 21 遊戲
rules-name-wythoff = 威佐夫博弈
rules-name-fibonacci = 斐波那契博弈
rules-name-moore = 摩爾尼姆（{ $most }）
rules-name-staircase = 階梯博弈
rules-name-euclid = 歐幾里得遊戲
rules-name-stone-ix = 石子遊戲 IX
rules-name-leetcode = LeetCode 2029
rules-name-misere = { $name }（反常規則）

## Legal moves

rules-move = 每一步：{ $moves }。
rules-each-heap = 各堆依次有自己的規則：{ $rules }。
rules-heap = 第 { $heap } 堆：{ $moves }
rules-heap-by-heap = 每一步選一堆，按該堆的規則操作（{ $rules }）。
rules-no-moves = 沒有可走的步
rules-take = 從一堆中取石子，數量為 { $amounts }
rules-range = { $low } 到 { $high }
rules-any = 任意正整數
rules-at-least = 至少 { $low }
rules-all-but = 除 { $amounts } 以外的任意正整數
rules-many-amounts = { $amounts } 之一
rules-squares = 平方數
rules-cubes = 立方數
rules-primes = 質數
rules-fibonacci-numbers = 斐波那契數
rules-powers = { $base } 的冪（含 1）
rules-odd = 奇數
rules-even = 偶數
rules-at-most-half = 從一堆中取走至多一半
rules-divisors = 從一堆中取石子，數量為該堆大小的因數
rules-proper-divisors = 從一堆中取石子，數量為該堆大小的因數，但不能取光
rules-condition = 從大小為 n 的一堆中取 k 個，須滿足 { $condition }
rules-split = 把一堆分成非空的兩堆
rules-split-unequal = 把一堆分成不相等且非空的兩堆
rules-digit = 從一堆中取 { $amounts } 個，{ $bits ->
        [1] 且恰好取光
        [2] 但不能取光
        [4] 並把剩下的分成兩堆
        [5] 恰好取光，或把剩下的分成兩堆
        [6] 但不能取光，剩下的可以分成兩堆
       *[7] 剩下的可以分成兩堆
    }
rules-by-text = 按 { $rules } 操作
rules-twenty-one = 每一步：接著往上報 1、2 或 3 個數，剩餘的數隨之減少。
rules-wythoff = 每一步：從一堆中取任意多個，或從兩堆中取同樣多個。
rules-fibonacci-start = 每一步：第一步至少取 1 個且不能取光，此後至多取上一步的兩倍。
rules-fibonacci = 每一步：至多取上一步的兩倍；上一步取了 { $last } 個，所以可取 1 到 { $most } 個。
rules-moore = 每一步：選 1 到 { $most } 堆，從每堆中各取任意多個。
rules-staircase = 每一步：把任意多個石子向下移一級。各堆是自下而上的臺階，第一堆是地面。
rules-euclid = 每一步：從較大的一堆中取走較小一堆的正整數倍。
rules-stone-ix = 每一步：從一堆中至少取一個，並至少留下一個。
rules-leetcode = 每一步：拿走一顆石子。各數是石子的價值。
rules-leetcode-midway = 每一步：拿走一顆石子。各數是石子的價值，已拿走的總和模 3 餘 { $sum }。

## Endings

rules-goal-normal = 走最後一步的人獲勝。
rules-goal-misere = 反常規則：走最後一步的人輸。
rules-goal-twenty-one = 報出最後一個數的人輸。
rules-goal-euclid = 取光一堆的人獲勝。
rules-goal-euclid-misere = 反常規則：取光一堆的人輸。
rules-goal-stuck-wins = 使剩餘總數成為 3 的倍數的人輸；無步可走的人獲勝。
rules-goal-stuck-loses = 使剩餘總數成為 3 的倍數的人輸；無步可走的人也輸。
rules-goal-leetcode = 使已拿石子的總和成為 3 的倍數的人輸；若石子拿完，則後手獲勝。
rules-goal-leetcode-midway = 使已拿石子的總和成為 3 的倍數的人輸；若石子拿完，則開局時的後手獲勝，也就是現在要走的一方。
rules-namesake-stone-ix = 另有一個遊戲也叫石子遊戲 IX：按價值拿石子的那個請用 `leetcode 2029`。
rules-namesake-leetcode = 另有一個遊戲也叫石子遊戲 IX：從堆中取石子的那個請用 `stone ix`。

## Moves

step-take = 從第 { $heap } 堆取 { $amount } 個（{ $from } → { $to }）
step-cut = 從第 { $heap } 堆取 { $amount } 個（{ $from } → { $to }）
step-several = { $cuts }
step-many = 從 { $count } 堆中取：{ $cuts }……
step-split = 拆分第 { $heap } 堆（{ $from } → { $left } + { $right }）
step-take-and-split = 從第 { $heap } 堆取 { $amount } 個並拆分（{ $from } → { $left } + { $right }）
step-lower = 把 { $amount } 個從第 { $heap } 級移到第 { $below } 級（{ $from } → { $to }）
step-pick = 拿第 { $stone } 顆石子（價值 { $value }）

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

## Mistakes in heaps and rules

mistake-placed = { $found }（第 { $column } 個字元）
mistake-placed-line = { $found }（第 { $line } 行第 { $column } 個字元）
mistake-did-you-mean = 你是不是想輸入 { $texts }？
mistake-rules-examples = 規則可以寫成 `取1到3個`、`take 1,3,4`、`squares` 或 `威佐夫博弈`。
mistake-no-heaps = 沒有給出任何堆。請寫出各堆大小，如 `3 4 5`。
mistake-not-a-heap = { $found } 不是堆的大小。請寫整數，如 `3 4 5` 或 `10^18`。
mistake-not-one-number = { $found } 不是一個數。數可以寫成 `12`、`1e6` 或 `2*10^9`；各堆請分開寫，如 `3 4 5`。
mistake-not-text = 這不是純文字：無法讀取 { $found }。請儲存為 UTF-8 文字檔，內容如 `3 4 5`。
mistake-negative = { $found } 是負數。請寫非負整數，如 `3 4 5`。
mistake-not-whole = { $found } 不是整數。數可以寫成 `12`、`1_000` 或 `10^6`。
mistake-too-large = { $found } 太大了：上限是 `10^18`。
mistake-too-many-heaps = 堆數太多：上限是 1,000,000。
mistake-missing-heap = { $found } 處少了一個數。空堆請寫 0，如 `3,0,5`。
mistake-unclosed = { $found } 中的括號沒有閉合。括號要成對，如 `[3, 4, 5]`。
mistake-grouped-digits = { $found } 有兩種理解。表示一個數請寫 { $one }，表示幾個數請寫 { $other }。
mistake-pair-or-range = { $found } 有兩種理解。表示兩堆請寫 { $one }，表示範圍內的每一種大小請寫 { $other }。
mistake-range-of-heaps = { $found } 是一個範圍，但各堆要逐個列出：{ $one }。可取數量的範圍請寫在規則裡。
mistake-count-or-heap = 第一行 { $found } 有兩種理解。如果它是堆數，請刪去：{ $one }。如果它是一堆，請全部寫在一行：{ $other }。
mistake-rule-too-long = 規則太長：上限是 6,000 個字元。
mistake-too-deep = 條件在 { $found } 處巢狀層數太深：上限是 32 層。
mistake-not-understood = 無法理解規則中的 { $found }。
mistake-not-in-condition = 無法理解條件中的 { $found }。條件裡可以用 `k`、`n`、整數、`+ - * / % ^`、比較運算子、`and or not` 和 `gcd min max prime square`，如 `take k where 2 * k <= n`。
mistake-unfinished = 規則在 { $found } 之後沒有寫完。完整的規則如 `take 1,3,4` 或 `take k where 2 * k <= n`。
mistake-needs-number = { $found } 後面需要一個數。
mistake-zero = { $found } 在這裡太小了：至少是 1，如 `take 1,3,4`。
mistake-backward-range = 範圍 { $found } 寫反了。
mistake-bad-octal = { $found } 不是八進位編碼：小數點前應為 0 或 4，之後各位不超過 7，如 `0.77`。
mistake-two-meanings = { $found } 有兩種意思。
mistake-bare-part = { $found } 中的分號用來分隔每堆各自的規則，每條規則都要帶一個詞。
mistake-not-combinable = { $found } 是一個完整的遊戲，不能與其他規則組合。請單獨使用，或組合這樣的規則：`take 1,2 or split`。
mistake-needs-statement = { $found } 是一個數，但這裡需要判斷真假。請作比較，如 `k % 2 = 1`。
mistake-needs-value = { $found } 表示真假，但這裡需要一個數。請用 `and` 或 `or` 連接，如 `prime(k) and k < 10`。
mistake-arguments = { $found } 的參數不對。請寫成 `gcd(k, n)`、`min(k, 3)`、`max(k, 3)`、`prime(k)` 或 `square(k)`。
mistake-own-ending = { $found } 有自己的勝負規則，不能用反常規則。請單獨使用 { $found }。
mistake-both-endings = { $found } 與已指定的勝負規則矛盾。請只留一個，如 `反尼姆`。
mistake-sum-ended = { $found } 是 3 的倍數，勝負已分。請給出尚未結束的局面，如 `leetcode 2029, sum 1, second to move`。
mistake-heap-count = { $found } 需要恰好 { $needed } 堆，如 { $example }，但給出了 { $given } 堆。
mistake-empty-heap = 第 { $number } 堆是 `0`，但 { $found } 中每堆至少有一個石子，如 `4 7`。
mistake-condition = 條件在 k = { $k }，n = { $n } 時無法計算：{ $fault ->
        [overflow] 數太大，發生溢位
        [zero] 除數為零
       *[exponent] 指數為負
    }。請用 `and` 加上限制，如 `k > 1 and n % (k - 1) = 0`。
mistake-no-table = 此遊戲不能只用一堆的大小來描述，所以沒有按大小列出的表或週期。請改為求解具體局面，或試試 `take 1,3,4` 這樣的規則。

## Illegal moves

illegal-game-over = 這局已經結束。
illegal-incomplete = 請說明取多少，如 `take:2 heap:1`，或留下什麼，如 `to:1 4 5`。
illegal-no-such-heap = 沒有第 { $heap } 堆：堆的編號是 1 到 { $count }。
illegal-too-many = 第 { $heap } 堆只有 { $size } 個。
illegal-contradictory = 所取的數量與留下的結果不一致。請只給出其中一個。
illegal-amount = 那裡不能取 { $amount } 個。
illegal-no-such-stone = 所選的石子中沒有價值為 { $amount } 的。
illegal-not-in-rules = 在局面 { $heaps } 下，這不是合法的一步。
