## /table

table-title = 大小为 0 到 { $to } 的堆
table-values = SG 值。每行开头是该行第一堆的大小。
table-outcomes = 先手必胜（W）或必败（L）：
table-sizes = { $count ->
        [0] 表中没有必败态。
       *[other] 必败态（{ $count } 个）：{ $sizes }
    }
table-pairs = { $count ->
        [0] 表中没有必败态。
       *[other] 必败态，小堆在前（{ $count } 对）：{ $pairs }
    }
table-period-proved = { $values ->
        [yes] SG 值
       *[no] 胜负
    }的周期是 { $length }，从 { $start } 开始。已证明对所有大小都成立。
table-period-observed = { $values ->
        [yes] SG 值
       *[no] 胜负
    }的周期是 { $length }，从 { $start } 开始。这只是观察所得，未经证明，对更大的堆可能不成立。
table-no-period = 没有找到周期。
table-legend = 图中 L 一行和亮色的格子是必败态。
table-legend-period = 图中 L 一行和亮色的格子是必败态。周期 p 从虚线处开始，框出的是一个周期。
table-legend-map = 图中横轴是第 1 堆，纵轴是第 2 堆。亮色的格子是必败态。
table-alt = 大小为 0 到 { $to } 的堆的图表，其中有 { $count } 个必败态。{ $period }
table-alt-map = 两堆各为 0 到 { $to } 的平面图，必败态标在对角线两侧，共 { $count } 对。
table-csv = 完整的表在 CSV 文件里。
table-csv-cut = 受 Discord 的限制，CSV 文件只有前 { $rows } 行。`nimbot table --csv` 可以写出全部。
table-terminal-cut = 这只是表的开头。`--json` 可以给出全部。
table-csv-limit = CSV 文件给每个大小写一条记录，上限是 { $limit }。请减小 `--to`，或使用 `--json`。
table-no-csv = 其余部分需要用文件发送，但机器人在这里没有“添加附件”权限。

## /puzzle

option-puzzle-difficulty = 谜题的难度，默认为中等
puzzle-title = 谜题（{ $difficulty }）
puzzle-daily-title = 每日一题（{ $difficulty }）
puzzle-task = 轮到你走。{ $legal } 种走法里有 { $winning } 种能赢，请找出一种。你的答案只有你自己看得到。
puzzle-task-wide = 轮到你走。走法超过 { $legal } 种，其中 { $winning } 种能赢，请找出一种。你的答案只有你自己看得到。
puzzle-daily-terms = 在 { $ends } 之前，大家做的都是这道题。只有第一次作答计入连对天数，看答案算作答错。
puzzle-daily-fixed = 每日一题对所有人都一样，不能指定规则或难度。请单独使用 `/puzzle daily:true`，或去掉 `daily`。
puzzle-none = 没能为 { $name } 出题：在试过的局面里，怎么走都不影响胜负。请换一种规则，例如 `take 1,3,4`。
puzzle-pick = 选择你的走法
puzzle-answer = 作答
puzzle-reveal = 看答案
puzzle-explain = 讲解
puzzle-another = 再来一题
puzzle-ambiguous = 符合的走法不止一种，所以这不算作答。请指明是哪一堆，或写出留下的石子数。
puzzle-right = ✅ 答对了：{ $played }。对手已经无路可逃。
puzzle-wrong =
    ❌ 这样走会输：{ $played }。
    对手的应手：{ $reply }。之后你怎么走都会输。
puzzle-wrong-final =
    ❌ 这样走会输：{ $played }。
    对手的应手：{ $reply }。游戏就此结束，对手获胜。
puzzle-wrong-fatal =
    ❌ 这样走会输：{ $played }。
    游戏就此结束，对手获胜。
puzzle-solution = 必胜走法：{ $played }。
puzzle-daily-solved = 已连对 { $streak } 天（最长 { $best } 天）。明天再来吧！
puzzle-daily-missed = 已连对 { $streak } 天（最长 { $best } 天）。明天会有新题。
puzzle-daily-repeat = 每天只有第一次作答算数。已连对 { $streak } 天（最长 { $best } 天）。
puzzle-daily-past = 这道题的日期已过，不计入连对天数。今天的题请用 `/puzzle daily:true`。

## /help

help-title = nimbot
help-welcome =
    在取石子游戏里，两个人轮流从几堆石子中取。把各堆和规则告诉 nimbot，它会告诉你谁赢、怎么赢、为什么，还能陪你下一局。

    按下按钮，试试这些例子：
    `{ $solve }`
    这局尼姆博弈谁会赢？怎么赢？
    `{ $play }`
    入门的一局：取走最后一个石子就赢。
    `{ $table }`
    打表找出竞赛题背后的规律。

    第一次接触？教程用五节短课教你打败机器人。
help-commands-title = 命令
help-tour = 开始教程
help-rules-title = 规则怎么写
# A test reads every code span on a line that starts with • as a rule.
help-rules =
    把下面的写法填进 `rules` 选项。不填就是尼姆博弈：从一堆中取任意多个。无步可走的人输。

    {""}**取多少**
    • 列表或范围：`take 1,3,4` `1..3` `取1到3个` `3..5,9`
    • 平方数、立方数、质数、斐波那契数、幂、奇数、偶数：`squares` `cubes` `primes` `fibonacci numbers` `powers of 2` `odd` `even`
    • 除某些数以外：`all but 1,3`
    • 至多一半、约数、真约数：`at most half` `divisors` `proper divisors`

    {""}**条件**：从大小为 n 的堆中取 k 个
    • `take k where k <= 2 or 2 * k = n`
    • `take k where k = 1 or (prime(k) and n % k = 0)`
    条件里可以用 `+ - * / % ^`、比较、`and or not`、`gcd`、`min`、`max`、`prime` 和 `square`。

    {""}**拆分与组合**
    • 把一堆分成两堆，或不相等的两堆：`split` `split unequal`
    • 八进制代码：`0.77`
    • 两种走法任选：`take 1,2 or split`
    • 每堆各有规则：`take 1,2; take 2,3; nim`
    • 反常规则，走最后一步的人输：`反尼姆` `misere take 1..3`

    {""}**有名字的游戏**
    • `巴什博弈 3` `威佐夫博弈` `斐波那契博弈` `阶梯博弈` `石子游戏 IX` `kayles` `dawson's kayles` `dawson's chess` `officers` `grundy` `lasker` `moore 2` `euclid` `leetcode 2029` `21 game`
    • 从中途开始：`fibonacci nim, last take 2`

    {""}**各堆**写作 `3 4 5` 或 `[3, 4, 5]`，每堆最多 `10^18`。

## The tour. The numbers in each lesson are those of its game.

tour-progress = 第 { $lesson } 课，共 { $lessons } 课
tour-play = 练一局
tour-explain = 看讲解
tour-play-hard = 挑战困难机器人
tour-puzzle = 做一道谜题
tour-bash-title = 一堆石子：巴什博弈
tour-bash =
    有一堆石子。你和对手轮流取，每次取 1、2 或 3 个。取走最后一个的人赢。

    从结尾倒着想。如果你留下 **4** 个，对手就没办法了：对手取 1 你取 3，对手取 2 你取 2，对手取 3 你取 1。最后一个总是你的。

    同样，留下 **8** 个，你总能走到 4；留下 **12** 个，总能走到 8。这样的局面叫**必败态**，因为轮到谁走谁就输。

    {""}**诀窍：留下 4 的倍数。** 如果每次最多能取 5 个，就留下 6 的倍数。

    轮到你了：有 10 个石子，机器人不会犯错。你取几个？
tour-mirror-title = 两堆石子：模仿对手
tour-mirror =
    现在有两堆。每一步可以**从一堆中取任意多个**，仍然是取走最后一个的人赢。这就是尼姆博弈。

    假设你留下一样多的两堆。对手从一堆取几个，你就从另一堆取几个。只要对手有步可走，你就也有，所以最后一个石子是你的。

    {""}**诀窍：先让两堆相等，然后模仿。**

    轮到你了：两堆是 4 和 7。
tour-nim-title = 尼姆博弈：把捆配成对
tour-nim =
    模仿之所以管用，是因为每个石子都配成了对。堆更多时，就把石子扎成 1、2、4、8……个一**捆**，再来配对。

    把每一堆拆成捆，每次都拆出尽量大的一捆：
    ```
    3 =     2 + 1
    4 = 4
    5 = 4     + 1
    ```
    两个 4 成对，两个 1 也成对，只有 2 落单。把它取走，剩下 1 4 5，每一捆就都成对了。这叫**平衡**。

    任何一步都会打破平衡，因为它只改变一堆的捆。而你总能恢复平衡：
    1. 找到落单的最大一捆，选一个含有它的堆。
    2. 先不看这一堆，把**其他**各堆里落单的捆加起来。
    3. 把选中的那堆取到只剩这个数。

    比如机器人留下 1 2 5。5 里面的 4 落单了。其他两堆里落单的是 1 和 2，所以把 5 取到剩 3。

    {""}**诀窍：让每一捆都配成对。** 用程序员的话说，就是让异或和为 0。

    轮到你了：三堆是 3 4 5。
tour-mex-title = 别的规则：给每堆一个 SG 值
tour-mex =
    现在每一步必须从一堆中取 **1、3 或 4** 个。办法是给每堆算出一个 **SG 值**，再拿这些值玩尼姆。

    空堆的值是 0。对其他的堆，列出它一步能走到的值；0、1、2……里第一个没出现的数，就是它自己的值。这个运算叫 **mex**。
    ```
    n     0 1 2 3 4 5 6 7 8
    g(n)  0 1 0 1 2 3 2 0 1
    ```
    例如 5 可以变成 4、2 或 1，它们的值是 2、0、1，第一个没出现的是 3。所以 5 能走到值 0、1、2，就像有 3 个石子的尼姆堆。

    {""}**诀窍：让各堆的 SG 值平衡。** 只有两堆时，就是让两个值相等。`/table` 能列出任何规则的 SG 值。

    轮到你了：两堆是 6 和 8，SG 值是 2 和 1。
tour-misere-title = 反常规则：取最后一个的人输
tour-misere =
    回到尼姆博弈，只改一处：取走最后一个石子的人**输**。这叫反常规则（misère）。

    出人意料的是，走法几乎不变。区别只在每堆都只剩一个石子的时候。那时每步只能取走一个，所以你要留下**奇数**堆，比如 1，或者 1 1 1。

    {""}**诀窍：照常保持平衡，直到只有一堆多于一个石子。这时把那一堆取到剩 1 个或 0 个，使单个石子的堆数是奇数。**

    例如从 1 1 4 走到 1 1 1，从 1 4 走到 1。

    轮到你了：三堆是 1 3 4。
tour-end-title = 去打败机器人吧
tour-end =
    秘诀就这么多。每一步都这样做：
    1. 把各堆拆成 1、2、4、8 个一捆。换了规则，就拆它们的 SG 值。
    2. 让每一捆都配成对。
    3. 如果已经平衡，就少取一点，等对手失误。除了“完美”，每个难度都会失误。

    这些局面都是平衡的，值得记住：任意相等的两堆、1 2 3、1 4 5、1 6 7、2 4 6、2 5 7、3 4 7 和 3 5 6。

    下完一局，“复盘”会指出哪一步丢了胜局。`/explain` 能讲解任何局面，`/puzzle daily:true` 让你每天练手。

    轮到你了：四堆是 2 5 6 7，对手是“困难”难度。
