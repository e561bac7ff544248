## Mistakes in heaps and rules

mistake-placed = { $found }（第 { $column } 個字元）
mistake-placed-line = { $found }（第 { $line } 行第 { $column } 個字元）
mistake-did-you-mean = 你是不是想輸入 { $texts }？
mistake-rules-examples = 規則可以寫成 `取1到3個`、`take 1,3,4`、`squares` 或 `威佐夫博弈`。
mistake-no-move = 請說明取多少，或留下什麼。
mistake-no-heaps = 沒有給出任何堆。請寫出各堆大小，如 `3 4 5`。
mistake-not-a-heap = { $found } 不是堆的大小。請寫整數，如 `3 4 5` 或 `10^18`。
mistake-not-one-number = { $found } 不是一個數。數可以寫成 `12`、`1e6` 或 `2*10^9`；各堆請分開寫，如 `3 4 5`。
mistake-not-text = 這不是純文字：無法讀取 { $found }。請儲存為 UTF-8 文字檔，內容如 `3 4 5`。
mistake-invisible = 數字之間有不可見字元 { $found }，無法確定是一個數還是兩個數。請重新輸入，如 `34` 或 `3 4`。
mistake-not-digits = { $found } 不是一般的數字。請寫成 `12`、`10^6` 或 `10⁶` 這樣。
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
mistake-not-in-condition = 無法理解條件中的 { $found }。條件裡可以用 `k`、`n`、整數、`+ - * / % ^`、比較運算子、`and or not` 和 `last total in divides`、`gcd min max abs sqrt xor digitsum prime square cube fibonacci power primepower palindrome hasdigit`，如 `take k where 2 * k <= n`。
mistake-unfinished = 規則在 { $found } 之後沒有寫完。完整的規則如 `take 1,3,4` 或 `take k where 2 * k <= n`。
mistake-needs-number = { $found } 後面需要一個數。
mistake-zero = { $found } 在這裡太小了：至少是 1，如 `take 1,3,4`。
mistake-backward-range = 範圍 { $found } 寫反了。
mistake-bad-octal = { $found } 不是八進位編碼：小數點前應為 0 或 4，之後各位不超過 7，如 `0.77`。
mistake-two-meanings = { $found } 有兩種意思。
mistake-bare-part = { $found } 中的分號用來分隔每堆各自的規則，每條規則都要帶一個詞。
mistake-not-combinable = { $found } 是一個完整的遊戲，不能與其他規則組合。請單獨使用，或組合這樣的規則：`take 1,2 or split`。
mistake-no-amounts = { $found } 沒有留下任何可取的數量。若兩類都可以取，請用 `or`，如 `odd or even`。
mistake-for-points = { $found } 按得分決定勝負，而我只解由最後一步決定勝負的遊戲。石子遊戲系列中可解的是 `stone game iv` 和 `stone game ix`。
mistake-needs-statement = { $found } 是一個數，但這裡需要判斷真假。請作比較，如 `k % 2 = 1`。
mistake-needs-value = { $found } 表示真假，但這裡需要一個數。請用 `and` 或 `or` 連接，如 `prime(k) and k < 10`。
mistake-arguments = { $found } 的參數不對。請寫成 `gcd(k, n)`、`min(k, 3)`、`max(k, 3)`、`prime(k)` 或 `square(k)`。
mistake-between-comparisons = { $found } 不能連接兩個比較。請用 `and` 或 `or`，例如 `k > 1 and k < 5`。在數與數之間，`&` 是位元及，`|` 表示「整除」。
mistake-own-ending = { $found } 有自己的勝負規則，不能用反常規則。請單獨使用 { $found }。
mistake-both-endings = { $found } 與已指定的勝負規則矛盾。請只留一個，如 `反尼姆`。
mistake-sum-ended = { $found } 是 3 的倍數，勝負已分。請給出尚未結束的局面，如 `leetcode 2029, sum 1, second to move`。
mistake-heap-count = { $found } 需要恰好 { $needed } 堆，如 { $example }，但給出了 { $given } 堆。
mistake-empty-heap = 第 { $number } 堆是 `0`，但 { $found } 中每堆至少有一個石子，如 `4 7`。
mistake-condition = { $k ->
        [0] 規則在大小為 { $n } 的堆上
       *[other] 條件在 k = { $k }，n = { $n } 時
    }無法計算：{ $fault ->
        [overflow] 數太大，發生溢位
        [zero] 除數為零
        [root] 負數開平方
       *[exponent] 指數為負
    }。請用 `and` 加上限制，如 `k > 1 and n % (k - 1) = 0`。
mistake-no-table = 此遊戲不能只用一堆的大小來描述，所以沒有按大小列出的表或週期。如果它能用兩堆來玩，打表時加上 `heaps:2`（`--heaps 2`）可以列出兩堆的必敗態；否則請求解具體局面。
