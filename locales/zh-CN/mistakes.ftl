## Mistakes in heaps and rules

mistake-placed = { $found }（第 { $column } 个字符）
mistake-placed-line = { $found }（第 { $line } 行第 { $column } 个字符）
mistake-did-you-mean = 你是不是想输入 { $texts }？
mistake-rules-examples = 规则可以写成 `取1到3个`、`take 1,3,4`、`squares` 或 `威佐夫博弈`。
mistake-no-move = 请说明取多少，或留下什么。
mistake-no-heaps = 没有给出任何堆。请写出各堆大小，如 `3 4 5`。
mistake-not-a-heap = { $found } 不是堆的大小。请写整数，如 `3 4 5` 或 `10^18`。
mistake-not-one-number = { $found } 不是一个数。数可以写成 `12`、`1e6` 或 `2*10^9`；各堆请分开写，如 `3 4 5`。
mistake-not-text = 这不是纯文本：无法读取 { $found }。请保存为 UTF-8 文本，内容如 `3 4 5`。
mistake-invisible = 数字之间有不可见字符 { $found }，无法确定是一个数还是两个数。请重新输入，如 `34` 或 `3 4`。
mistake-not-digits = { $found } 不是普通数字。请写成 `12`、`10^6` 或 `10⁶` 这样。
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
mistake-not-in-condition = 无法理解条件中的 { $found }。条件里可以用 `k`、`n`、整数、`+ - * / % ^`、比较符、`and or not` 和 `last total in divides`、`gcd min max abs sqrt xor digitsum prime square cube fibonacci power primepower palindrome hasdigit`，如 `take k where 2 * k <= n`。
mistake-unfinished = 规则在 { $found } 之后没有写完。完整的规则如 `take 1,3,4` 或 `take k where 2 * k <= n`。
mistake-needs-number = { $found } 后面需要一个数。
mistake-zero = { $found } 在这里太小了：至少是 1，如 `take 1,3,4`。
mistake-backward-range = 范围 { $found } 写反了。
mistake-bad-octal = { $found } 不是八进制编码：小数点前应为 0 或 4，之后各位不超过 7，如 `0.77`。
mistake-two-meanings = { $found } 有两种含义。
mistake-bare-part = { $found } 中的分号用来分隔每堆各自的规则，每条规则都要带一个词。
mistake-not-combinable = { $found } 是一个完整的游戏，不能与其他规则组合。请单独使用，或组合这样的规则：`take 1,2 or split`。
mistake-no-amounts = { $found } 没有留下任何可取的数量。若两类都可以取，请用 `or`，如 `odd or even`。
mistake-for-points = { $found } 按得分决定胜负，而我只解由最后一步决定胜负的游戏。石子游戏系列中可解的是 `stone game iv` 和 `stone game ix`。
mistake-needs-statement = { $found } 是一个数，但这里需要判断真假。请作比较，如 `k % 2 = 1`。
mistake-needs-value = { $found } 表示真假，但这里需要一个数。请用 `and` 或 `or` 连接，如 `prime(k) and k < 10`。
mistake-arguments = { $found } 的参数不对。请写成 `gcd(k, n)`、`min(k, 3)`、`max(k, 3)`、`prime(k)` 或 `square(k)`。
mistake-between-comparisons = { $found } 不能连接两个比较。请用 `and` 或 `or`，例如 `k > 1 and k < 5`。在数与数之间，`&` 是按位与，`|` 表示“整除”。
mistake-own-ending = { $found } 有自己的胜负规则，不能用反常规则。请单独使用 { $found }。
mistake-both-endings = { $found } 与已指定的胜负规则矛盾。请只留一个，如 `反尼姆`。
mistake-sum-ended = { $found } 是 3 的倍数，胜负已分。请给出尚未结束的局面，如 `leetcode 2029, sum 1, second to move`。
mistake-heap-count = { $found } 需要恰好 { $needed } 堆，如 { $example }，但给出了 { $given } 堆。
mistake-empty-heap = 第 { $number } 堆是 `0`，但 { $found } 中每堆至少有一个石子，如 `4 7`。
mistake-condition = { $k ->
        [0] 规则在大小为 { $n } 的堆上
       *[other] 条件在 k = { $k }，n = { $n } 时
    }无法计算：{ $fault ->
        [overflow] 数太大，发生溢出
        [zero] 除数为零
        [root] 负数开平方
       *[exponent] 指数为负
    }。请用 `and` 加上限制，如 `k > 1 and n % (k - 1) = 0`。
mistake-no-table = 此游戏不能只用一堆的大小来描述，所以没有按大小列出的表或周期。如果它能用两堆来玩，打表时加上 `heaps:2`（`--heaps 2`）可以列出两堆的必败态；否则请求解具体局面。
