## Explanations. "You" is the player to move. A variable such as $lost or $won is "yes" or "no".

explain-page = 第 { $page } 步，共 { $pages } 步
explain-back = 上一步
explain-forward = 下一步
explain-play = 开一局
explain-steps = 跳到某一步
explain-verdict-title = 谁会赢
explain-game = 游戏：{ $name }
explain-heaps = 各堆：{ $heaps }
explain-you-win = 如果轮到你，这样走就能赢：{ $played }。
explain-you-lose = 如果轮到你，只要对手不失误，你怎么走都会输。
explain-won-and-lost = 下面假设轮到你走。如果轮到谁走谁就逃不掉失败，这个局面就叫“必败态”，否则叫“必胜态”。全部诀窍就是：每一步都把必败态留给对手。
explain-so-lost = 所以这个局面是必败态。
explain-so-won = 所以这个局面是必胜态。
explain-some-move-wins = 至少有一种走法能把必败态留给对手，所以这个局面是必胜态。
explain-all-moves-lose = 每种走法都把必胜态留给对手，所以这个局面是必败态。
explain-move-leaving = { $played }，剩下 { $heaps }
explain-more-heaps = ……还有 { $count } 堆
explain-idea-title = 思路
explain-test-title = 当前局面
explain-move-title = 必胜走法
explain-the-move = 你的走法：{ $played }。
explain-landing-check = 用同样的方法检验走完后的局面。
explain-landing = 这样留给对手的就是必败态。
explain-over-title = 游戏已经结束
explain-over-won = 已经无步可走。按此规则，本该走棋的一方获胜。
explain-over-lost = 已经无步可走。按此规则，本该走棋的一方输了。

## The Bash game

explain-bash-pairs = 不管对手取几个，你都能让这两步合起来恰好取 { $round } 个：
explain-bash-pair = • 对手取 { $theirs } 个，你就取 { $yours } 个
explain-bash-multiples =
    所以要留下 { $round } 的倍数。对手一步到不了下一个倍数，而你总能到。一轮一轮下去，你会走到 0，也就是取走最后一个石子。

    必败态是 { $sizes }，依此类推。
explain-bash-misere =
    这里走最后一步的人输，所以目标是留下 1，而不是 0。要留下“{ $round } 的倍数加 1”：对手一步到不了下一个这样的数，而你总能到。一轮一轮下去，你会走到 1，对手只好取走它。

    必败态是 { $sizes }，依此类推。
explain-bash-test =
    { $size } 除以 { $round } 余 { $rest }，{ $lost ->
        [yes] 正好是必败态的余数。
       *[no] 而必败态的余数是 { $target }。
    }
    { $sum }
explain-counting = 如果从 0 往上报数，报出 { $size } 的人输，那么应该停在这些数上：{ $counts }。

## Nim

explain-mirror-title = 先看两堆
explain-mirror =
    假设你留下一样多的两堆，比如 5 和 5。对手从一堆取几个，你就从另一堆取几个。你总有应手，所以最后一个石子是你的。两堆相等是必败态。

    这招管用，是因为每个石子都配成了对。堆更多时，胜负仍然取决于配对，只是配对的单位变成了“捆”：每捆 1、2、4、8……个石子，依次翻倍。
explain-columns-title = 把捆配成对
explain-columns-stones = 把每一堆拆成 1、2、4、8……个一捆，每次都拆出尽量大的一捆。同一堆里不会有两捆一样大。
explain-columns-values = 把每一堆的 SG 值拆成 1、2、4、8……这样的捆，每次都拆出尽量大的一捆。同一个值里不会有两捆一样大。
explain-columns-grid = 每堆占一行，每种大小的捆占一列，有这一捆就写 1（这就是二进制）。然后数一数每列有几个 1。
explain-columns-hidden = 标着 … 的一行代表其余 { $count } 堆，其中成对的捆已经抵消。
explain-columns-cut = 列太多，只显示了一部分。
explain-columns-even = 每列都有偶数个 1，每一捆都配成了对。各列是平衡的。
explain-columns-odd = 有奇数个 1 的列用 ^ 标出，共 { $count } 列。落单的捆里最大的是 { $bundle }。各列不平衡。
explain-columns-xor = 把落单的捆加起来，就叫异或（xor），也叫 Nim 和：{ $sum }
explain-balance-title = 为什么平衡决定胜负
explain-balance-stones =
    任何一步都保不住平衡。一步只改变一行，所以总有某一列多一个或少一个 1，变成奇数。

    而总有一步能恢复平衡。找到落单的最大一捆，选一个含有它的堆。去掉这一捆，再增减更小的捆，直到每列都是偶数。更小的捆全加起来也不如去掉的那捆大，所以这一堆变小了，这一步是合法的。
explain-balance-values =
    任何一步都保不住平衡。一步只动一堆，而且一定改变它的 SG 值，所以总有某一列多一个或少一个 1，变成奇数。

    而总有一步能恢复平衡。找到落单的最大一捆，选一个 SG 值含有它的堆。去掉这一捆，再增减更小的捆，直到每列都是偶数。得到的值比原来小，而一堆总能走到比自己小的每一个值。
explain-balance-end = 无步可走的终局是平衡的。所以谁留下平衡的局面，谁就能每一步都这样做，并走出最后一步。平衡的局面是必败态，其余都是必胜态。
explain-balance-misere = 所以谁留下平衡的局面，谁就能每一步都这样做，始终掌握主动。在反常规则下，这一方要在快结束时改变走法，见下一步。
explain-evening-pick = 落单的最大一捆是 { $bundle }，{ $stones ->
        [yes] 第 { $heap } 堆
       *[no] 第 { $heap } 堆的 SG 值
    }里就有这一捆。
explain-evening-flip = 在第 { $heap } 堆那一行，把标了 ^ 的各列的数字翻转：1 变 0，0 变 1。这样每列都是偶数，这一行变成 { $to }，{ $stones ->
        [yes] 这就是该留下的石子数。
       *[no] 所以要找一步走到这个值。
    }
    { $sum }
explain-evening-alone = { $stones ->
        [yes] 只有一堆，全部取走即可。
       *[no] 找一步使 SG 值变成 0，把必败态留给对手。
    }
explain-evening-raises = 这一步把该堆的 SG 值从 { $from } 升到了 { $to }。尼姆博弈里不会这样，但在这里较小的堆可以有较大的值，而我们只看结果。
explain-evening-other = 另一种必胜走法会使一堆的 SG 值变大，这在尼姆博弈里是不会发生的：{ $played }。
    { $sum }
explain-evening-ones = { $stones ->
        [yes] 只留下单个石子的堆，并且堆数是奇数，这里是 { $ones } 堆。每步只能取走一个，所以最后一个归对手。
       *[no] 不留下大于 1 的 SG 值，并使值为 1 的堆有奇数个，这里是 { $ones } 个。留给对手的就是必败态。
    }

## Grundy values

explain-values-title = 给每堆一个 SG 值
explain-values =
    这个游戏里的每一堆，都相当于某个大小的尼姆堆（可以任意取的堆）。那个大小就叫它的 SG 值，大小为 n 的堆记作 g(n)。

    SG 值为 3 的堆能走到值 0、1、2，却走不到 3，就像有 3 个石子的尼姆堆。它也可能走到更大的值，但对方可以马上把它走回来。
explain-values-table = 下面是最小几种堆的 SG 值。下一步讲它们是怎么算出来的。
explain-values-of-heap = 第 { $heap } 堆的规则是 { $name }。下面是它较小时的 SG 值。
explain-values-zero = 单独一堆是必败态，当且仅当它的 SG 值为 0。
explain-values-misere = 这些是正常规则（走最后一步的人赢）下的 SG 值，反常规则用的也是它们。
explain-values-memory = 这里每堆都记得上一次从它取了多少，SG 值也取决于这一点。所以大小相同的两堆，SG 值可能不同。
explain-mex-title = SG 值怎么算
explain-mex = 从空堆开始往上算。列出一步能走到的所有 SG 值，再从 0、1、2……数起，第一个没出现的数就是这一堆的 SG 值。这个运算叫 mex，即“最小的未出现的非负整数”。无步可走时什么也列不出，值就是 0。
explain-mex-example = 大小为 { $size } 的堆可以变成 { $sizes }，它们的 SG 值是 { $values }。第一个没出现的数是 { $value }。
explain-mex-split = 一步留下几堆时，走到的值是这几堆 SG 值的异或（xor）：写成二进制后做不进位的加法，例如 1 xor 1 是 0，1 xor 2 是 3。
explain-formula-title = 规律
explain-formula-nim =
    可以任意取的堆能走到每一个更小的值，所以 SG 值就是它的大小。
    `g(n) = n`
explain-formula-bash =
    SG 值从 0 往上数，每 { $round } 个重来一遍。看堆的大小除以 { $round } 的余数：一步能走到每个更小的余数，却走不到相同的余数。所以 SG 值就是这个余数，记作 mod。
    `g(n) = n mod { $round }`
explain-formula-range =
    每步至少取 { $low } 个，所以相同的 SG 值连续出现这么多次；任何一步都能被凑成两步共取 { $round } 个，所以每 { $round } 个重来一遍。⌊ ⌋ 表示向下取整。
    `g(n) = ⌊(n mod { $round }) / { $low }⌋`
explain-formula-at-least =
    不少于 { $low } 个就可以取，所以这相当于以 { $low } 个石子为一包的尼姆博弈，SG 值就是整包的个数。⌊ ⌋ 表示向下取整。
    `g(n) = ⌊n / { $low }⌋`
explain-formula-odd =
    取奇数个总是把偶数变成奇数，把奇数变成偶数。所以偶数堆的 SG 值是 0，奇数堆是 1。
    `g(n) = n mod 2`
explain-formula-even =
    石子成对地取走，多出的一个永远不动。这相当于以“对”为单位的尼姆博弈，有几对，SG 值就是几。
    `g(n) = ⌊n / 2⌋`
explain-formula-half =
    偶数堆的 SG 值是其大小的一半。奇数堆与它的一半（向下取整）同值，所以一直减半，直到变成偶数。原因是：从一堆的一半到它本身，各个大小的 SG 值恰好不重不漏地取遍 0 到这一半。
    `g(2m) = m`，`g(2m + 1) = g(m)`
explain-formula-divisors =
    数一数堆的大小能被 2 整除几次，再加 1。取走一个约数可以把这个次数变成任何更小的数，或把堆取光，却不可能保持不变。
    `g(2^t × m) = t + 1`，其中 m 是奇数
explain-formula-proper-divisors =
    SG 值是堆的大小能被 2 整除的次数。取走一个真约数可以把这个次数变成任何更小的数，却不可能保持不变。
    `g(2^t × m) = t`，其中 m 是奇数
explain-formula-lasker =
    和尼姆博弈一样，SG 值就是堆的大小，只是 3 和 4 互换，7 和 8、11 和 12 等也互换。3 可以分成 1 和 2，从而走到值 3，把自己的值顶到了 4；此后每四个数都会发生一次。
    `g(4j + 3) = 4j + 4`，`g(4j + 4) = 4j + 3`
explain-period-title = 规律永远重复
explain-period = 从大小 { $start } 起，{ $values ->
        [yes] SG 值
       *[no] 胜负
    }以 { $length } 为周期：给一堆加上 { $length } 个，结果不变。
explain-period-window = 这是证明出来的，不只是观察。每步至多取 { $width } 个，所以每一堆都由它前面的 { $width } 个大小决定。大小 { $first } 与 { $second } 的结果逐个相同，于是两段之后的下一个也相同，再下一个也是，永无止境。
explain-period-split =
    这是证明出来的，不只是观察。每步至多取 { $most } 个。足够大的堆被拆开时，较大的那部分已经落在重复的范围里，给它加上 { $length } 个不会改变什么。所以大堆能走到的值，与再大一个周期的堆完全相同。

    Guy 和 Smith 算出了检验到哪里就足够，而检验通过了：
    对 { $start } 到 { $checked } 的每个 n，都有 `g(n + { $length }) = g(n)`
explain-lookup-title = 当前各堆的 SG 值
explain-lookup-period = 对较大的堆，减去整数个周期，直到落回第一个周期里。
explain-lookup-heap = 第 { $heap } 堆：{ $sum }
explain-lookup-nim = 接下来，把这些值当作尼姆博弈里的堆。
explain-lookup-won = SG 值不是 0，所以这个局面是必胜态。
explain-lookup-lost = SG 值是 0，怎么走都会变成别的值，对手又能把它走回 0。这个局面是必败态。

## One heap, by wins and losses

explain-outcomes-title = 从最小的堆往上推
explain-outcomes =
    { $misere ->
        [yes] 无步可走的堆是必胜态（W），因为最后一步是对方走的。
       *[no] 无步可走的堆是必败态（L）。
    }然后依次看每个大小：能走到某个 L，就是必胜态（W）；只能走到 W，就是必败态（L）。
explain-outcome-period = 大小 { $size } 比 { $same } 恰好多出整数个周期，而后者是{ $lost ->
        [yes] 必败态。
       *[no] 必胜态。
    }
explain-outcome-table = 照这样推下去，大小为 { $size } 的堆是{ $lost ->
        [yes] 必败态。
       *[no] 必胜态。
    }
explain-outcome-options = 一步可以留下：
explain-outcome-option = • { $size }，是{ $lost ->
        [yes] 必败态
       *[no] 必胜态
    }

## Misère

explain-misere-title = 反常规则：最后关头变招
explain-misere-stones =
    这里走最后一步的人输。如果每堆都只剩一个石子，每步只能取走一个，那么你要留下奇数堆，正好与正常规则相反。

    只要还有一堆不少于 2 个，就照正常的尼姆博弈走，留下平衡的局面（异或和为 0）。平衡的局面里不会只有一个这样的堆，所以最后一个这样的堆一定轮到你来处理。把它取到剩 1 个或 0 个，使单个石子的堆数是奇数。
explain-misere-values =
    这里走最后一步的人输，但变化比想象的小。当可取的数量与堆的大小无关时，Ferguson 定理说：
    • 只要有一堆的 SG 值不小于 2，异或和为 0 就是必败态，与正常规则相同。
    • 当所有 SG 值都是 0 或 1 时则相反：有奇数个 1 才是必败态。
explain-misere-small = 这里没有一堆{ $stones ->
        [yes] 多于一个石子，单个石子的堆
       *[no] 的 SG 值大于 1，值为 1 的堆
    }有 { $ones } 个。
explain-misere-large = 这里有 { $count } 堆{ $stones ->
        [yes] 不少于 2 个石子
       *[no] 的 SG 值不小于 2
    }，异或和是 { $xor }。
explain-departure-title = 与正常规则对比
explain-departure = 如果改成走最后一步的人赢，这个局面是{ $normally ->
        [yes] 必胜态。
       *[no] 必败态。
    }{ $same ->
        [yes] 反常规则没有改变这个结论。
       *[no] 反常规则把结论反了过来。
    }
explain-departure-move = 正常规则下的一种必胜走法是：{ $played }。{ $wins ->
        [yes] 在反常规则下它同样能赢。
       *[no] 在反常规则下它却会输。
    }
explain-departure-wild = 反常规则并不是把正常规则的胜负对调，正常规则的诀窍在这个游戏里靠不住。例如在 Kayles 游戏里，4 和 8 的 SG 值相同，但在反常规则下 4 是必败态，8 却是必胜态。
explain-classes =
    在这个游戏的反常规则下，只看 SG 值是不够的。我们换一种办法：如果两个局面不论再加上哪些堆，胜负都相同，就把它们归为同一个**类**。每个类用其中最简单的局面来命名：`[2 5]` 是 2 和 5 两堆合在一起所属的类，`[]` 是空局面的类。

    把两个局面并在一起，就是把它们的类相乘，而乘积只取决于类。这些类连同乘法，叫作这个游戏的**反常商**（misère quotient）。
explain-classes-whole = 这里共有 { $order } 个类。已经证明：从 { $start } 起，各堆的类每 { $length } 个重复一次，所以它们适用于任意大小的堆。
explain-classes-partial = 这里共有 { $order } 个类，适用于任意多个不超过 { $reach } 的堆。
explain-classes-lost = 必败的类共 { $count } 个：{ $classes }。已经验证：从必败局面走不到必败局面，而其他有步可走的局面都能走到某个必败的类。
explain-classes-lost-some = 其中 { $count } 个是必败的，最简单的几个是 { $classes }。已经验证：从必败局面走不到必败局面，而其他有步可走的局面都能走到某个必败的类。
explain-classes-heap = 第 { $heap } 堆有 { $size } 个，属于类 { $class }
explain-classes-product = 各类的乘积是 { $sum }，它{ $lost ->
        [yes] 是必败的类。
       *[no] 不是必败的类。
    }
explain-classes-apart-title = SG 值不够用的地方
explain-classes-apart = 在正常规则下，{ $one } 和 { $other } 这两堆的 SG 值都是 { $value }，可以互相代替。在反常规则下，它们的类分别是 { $first } 和 { $second }：单独一堆或配上某些别的堆时，一个赢而另一个输。另外，正常规则下两个相等的堆总会抵消，它们的类却不一定。

## Searches and lines of play

explain-search-title = 从终局倒推
explain-search = 这里没有用公式，而是从终局开始，倒推可能出现的局面。能走到某个必败态的是必胜态；只能走到必胜态的是必败态。
explain-search-all = 你的走法：
explain-search-some = 你的部分走法：
explain-search-move = • { $played }：{ $wins ->
        [yes] 胜
       *[no] 负
    }
explain-line-title = 最佳变化
explain-line = 对局可能这样进行：胜方从不失误，负方用小步拖延。
explain-line-move = { $number }. { $yours ->
        [yes] 你
       *[no] 对手
    }：{ $played }
explain-line-end = { $finished ->
        [yes] 游戏到此结束，
       *[no] 照这样走下去，最终
    }{ $won ->
        [yes] 你获胜。
       *[no] 对手获胜。
    }
explain-tries-title = 如果你这样走……
explain-tries = 不管你怎么走，胜方都有应手，再把必败态留给你。
explain-next-title = 接下来会怎样
explain-next = 你走：{ $played }。之后不管对手怎么走，你都有应手。
explain-try =
    • 尝试：{ $tried }
    ↳ 应手：{ $reply }
explain-try-fatal =
    • 尝试：{ $tried }
    ↳ 游戏就此结束，走这一步的人输。
explain-tries-more = 还有别的走法，但每一种同样会输。
