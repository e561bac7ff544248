## /table

table-title = 大小為 0 到 { $to } 的堆
table-values = SG 值。每列開頭是該列第一堆的大小。
table-outcomes = 先手必勝（W）或必敗（L）：
table-sizes = { $count ->
        [0] 表中沒有必敗態。
       *[other] 必敗態（{ $count } 個）：{ $sizes }
    }
table-pairs = { $count ->
        [0] 表中沒有必敗態。
       *[other] 必敗態，小堆在前（{ $count } 對）：{ $pairs }
    }
table-period-proved = { $values ->
        [yes] SG 值
       *[no] 勝負
    }的週期是 { $length }，從 { $start } 開始。已證明對所有大小都成立。
table-period-observed = { $values ->
        [yes] SG 值
       *[no] 勝負
    }的週期是 { $length }，從 { $start } 開始。這只是觀察所得，未經證明，對更大的堆可能不成立。
table-no-period = 沒有找到週期。
table-legend = 圖中 L 一列和亮色的格子是必敗態。
table-legend-period = 圖中 L 一列和亮色的格子是必敗態。週期 p 從虛線處開始，框出的是一個週期。
table-legend-map = 圖中橫軸是第 1 堆，縱軸是第 2 堆。亮色的格子是必敗態。
table-alt = 大小為 0 到 { $to } 的堆的圖表，其中有 { $count } 個必敗態。{ $period }
table-alt-map = 兩堆各為 0 到 { $to } 的平面圖，必敗態標在對角線兩側，共 { $count } 對。
table-csv = 完整的表在 CSV 檔案裡。
table-csv-cut = 受 Discord 的限制，CSV 檔案只有前 { $rows } 列。`nimbot table --csv` 可以寫出全部。
table-terminal-cut = 這只是表的開頭。`--json` 可以給出全部。
table-csv-limit = CSV 檔案給每個大小寫一條記錄，上限是 { $limit }。請減小 `--to`，或使用 `--json`。
table-no-csv = 其餘部分需要用檔案傳送，但機器人在這裡沒有「附加檔案」權限。

## /puzzle

option-puzzle-difficulty = 謎題的難度，預設為中等
puzzle-title = 謎題（{ $difficulty }）
puzzle-daily-title = 每日一題（{ $difficulty }）
puzzle-task = 輪到你走。{ $legal } 種走法裡有 { $winning } 種能贏，請找出一種。你的答案只有你自己看得到。
puzzle-task-wide = 輪到你走。走法超過 { $legal } 種，其中 { $winning } 種能贏，請找出一種。你的答案只有你自己看得到。
puzzle-daily-terms = 在 { $ends } 之前，大家做的都是這道題。只有第一次作答計入連對天數，看答案算作答錯。
puzzle-daily-fixed = 每日一題對所有人都一樣，不能指定規則或難度。請單獨使用 `/puzzle daily:true`，或去掉 `daily`。
puzzle-none = 沒能為 { $name } 出題：在試過的局面裡，怎麼走都不影響勝負。請換一種規則，例如 `take 1,3,4`。
puzzle-pick = 選擇你的走法
puzzle-answer = 作答
puzzle-reveal = 看答案
puzzle-explain = 講解
puzzle-another = 再來一題
puzzle-ambiguous = 符合的走法不止一種，所以這不算作答。請指明是哪一堆，或寫出留下的石子數。
puzzle-right = ✅ 答對了：{ $played }。對手已經無路可逃。
puzzle-wrong =
    ❌ 這樣走會輸：{ $played }。
    對手的應手：{ $reply }。之後你怎麼走都會輸。
puzzle-wrong-final =
    ❌ 這樣走會輸：{ $played }。
    對手的應手：{ $reply }。遊戲就此結束，對手獲勝。
puzzle-wrong-fatal =
    ❌ 這樣走會輸：{ $played }。
    遊戲就此結束，對手獲勝。
puzzle-solution = 必勝走法：{ $played }。
puzzle-daily-solved = 已連對 { $streak } 天（最長 { $best } 天）。明天再來吧！
puzzle-daily-missed = 已連對 { $streak } 天（最長 { $best } 天）。明天會有新題。
puzzle-daily-repeat = 每天只有第一次作答算數。已連對 { $streak } 天（最長 { $best } 天）。
puzzle-daily-past = 這道題的日期已過，不計入連對天數。今天的題請用 `/puzzle daily:true`。

## /help

help-title = nimbot
help-welcome =
    在取石子遊戲裡，兩個人輪流從幾堆石子中取。把各堆和規則告訴 nimbot，它會告訴你誰贏、怎麼贏、為什麼，還能陪你下一局。

    按下按鈕，試試這些例子：
    `{ $solve }`
    這局尼姆博弈誰會贏？怎麼贏？
    `{ $play }`
    入門的一局：取走最後一個石子就贏。
    `{ $table }`
    建表找出競賽題背後的規律。

    第一次接觸？教學用五節短課教你打敗機器人。
help-commands-title = 指令
help-tour = 開始教學
help-rules-title = 規則怎麼寫
# A test reads every code span on a line that starts with • as a rule.
help-rules =
    把下面的寫法填進 `rules` 選項。不填就是尼姆博弈：從一堆中取任意多個。無步可走的人輸。

    {""}**取多少**
    • 清單或範圍：`take 1,3,4` `1..3` `取1到3個` `3..5,9`
    • 平方數、立方數、質數、斐波那契數、冪、奇數、偶數：`squares` `cubes` `primes` `fibonacci numbers` `powers of 2` `odd` `even`
    • 除某些數以外：`all but 1,3`
    • 至多一半、因數、真因數：`at most half` `divisors` `proper divisors`

    {""}**條件**：從大小為 n 的堆中取 k 個
    • `take k where k <= 2 or 2 * k = n`
    • `take k where k = 1 or (prime(k) and n % k = 0)`
    條件裡可以用 `+ - * / % ^`、比較、`and or not`、`gcd`、`min`、`max`、`prime` 和 `square`。

    {""}**拆分與組合**
    • 把一堆分成兩堆，或不相等的兩堆：`split` `split unequal`
    • 八進位代碼：`0.77`
    • 兩種走法任選：`take 1,2 or split`
    • 每堆各有規則：`take 1,2; take 2,3; nim`
    • 反常規則，走最後一步的人輸：`反尼姆` `misere take 1..3`

    {""}**有名字的遊戲**
    • `巴什博弈 3` `威佐夫博弈` `斐波那契博弈` `階梯博弈` `石子遊戲 IX` `kayles` `dawson's kayles` `dawson's chess` `officers` `grundy` `lasker` `moore 2` `euclid` `leetcode 2029` `21 game`
    • 從中途開始：`fibonacci nim, last take 2`

    {""}**各堆**寫作 `3 4 5` 或 `[3, 4, 5]`，每堆最多 `10^18`。

## The tour. The numbers in each lesson are those of its game.

tour-progress = 第 { $lesson } 課，共 { $lessons } 課
tour-play = 練一局
tour-explain = 看講解
tour-play-hard = 挑戰困難機器人
tour-puzzle = 做一道謎題
tour-bash-title = 一堆石子：巴什博弈
tour-bash =
    有一堆石子。你和對手輪流取，每次取 1、2 或 3 個。取走最後一個的人贏。

    從結尾倒著想。如果你留下 **4** 個，對手就沒辦法了：對手取 1 你取 3，對手取 2 你取 2，對手取 3 你取 1。最後一個總是你的。

    同樣，留下 **8** 個，你總能走到 4；留下 **12** 個，總能走到 8。這樣的局面叫**必敗態**，因為輪到誰走誰就輸。

    {""}**訣竅：留下 4 的倍數。** 如果每次最多能取 5 個，就留下 6 的倍數。

    輪到你了：有 10 個石子，機器人不會犯錯。你取幾個？
tour-mirror-title = 兩堆石子：模仿對手
tour-mirror =
    現在有兩堆。每一步可以**從一堆中取任意多個**，仍然是取走最後一個的人贏。這就是尼姆博弈。

    假設你留下一樣多的兩堆。對手從一堆取幾個，你就從另一堆取幾個。只要對手有步可走，你就也有，所以最後一個石子是你的。

    {""}**訣竅：先讓兩堆相等，然後模仿。**

    輪到你了：兩堆是 4 和 7。
tour-nim-title = 尼姆博弈：把捆配成對
tour-nim =
    模仿之所以有效，是因為每個石子都配成了對。堆更多時，就把石子紮成 1、2、4、8……個一**捆**，再來配對。

    把每一堆拆成捆，每次都拆出儘量大的一捆：
    ```
    3 =     2 + 1
    4 = 4
    5 = 4     + 1
    ```
    兩個 4 成對，兩個 1 也成對，只有 2 落單。把它取走，剩下 1 4 5，每一捆就都成對了。這叫**平衡**。

    任何一步都會打破平衡，因為它只改變一堆的捆。而你總能恢復平衡：
    1. 找到落單的最大一捆，選一個含有它的堆。
    2. 先不看這一堆，把**其他**各堆裡落單的捆加起來。
    3. 把選中的那堆取到只剩這個數。

    比如機器人留下 1 2 5。5 裡面的 4 落單了。其他兩堆裡落單的是 1 和 2，所以把 5 取到剩 3。

    {""}**訣竅：讓每一捆都配成對。** 用程式設計師的話說，就是讓互斥或的結果為 0。

    輪到你了：三堆是 3 4 5。
tour-mex-title = 別的規則：給每堆一個 SG 值
tour-mex =
    現在每一步必須從一堆中取 **1、3 或 4** 個。辦法是給每堆算出一個 **SG 值**，再拿這些值玩尼姆。

    空堆的值是 0。對其他的堆，列出它一步能走到的值；0、1、2……裡第一個沒出現的數，就是它自己的值。這個運算叫 **mex**。
    ```
    n     0 1 2 3 4 5 6 7 8
    g(n)  0 1 0 1 2 3 2 0 1
    ```
    例如 5 可以變成 4、2 或 1，它們的值是 2、0、1，第一個沒出現的是 3。所以 5 能走到值 0、1、2，就像有 3 個石子的尼姆堆。

    {""}**訣竅：讓各堆的 SG 值平衡。** 只有兩堆時，就是讓兩個值相等。`/table` 能列出任何規則的 SG 值。

    輪到你了：兩堆是 6 和 8，SG 值是 2 和 1。
tour-misere-title = 反常規則：取最後一個的人輸
tour-misere =
    回到尼姆博弈，只改一處：取走最後一個石子的人**輸**。這叫反常規則（misère）。

    出人意料的是，走法幾乎不變。區別只在每堆都只剩一個石子的時候。那時每步只能取走一個，所以你要留下**奇數**堆，比如 1，或者 1 1 1。

    {""}**訣竅：照常保持平衡，直到只有一堆多於一個石子。這時把那一堆取到剩 1 個或 0 個，使單個石子的堆數是奇數。**

    例如從 1 1 4 走到 1 1 1，從 1 4 走到 1。

    輪到你了：三堆是 1 3 4。
tour-end-title = 去打敗機器人吧
tour-end =
    秘訣就這麼多。每一步都這樣做：
    1. 把各堆拆成 1、2、4、8 個一捆。換了規則，就拆它們的 SG 值。
    2. 讓每一捆都配成對。
    3. 如果已經平衡，就少取一點，等對手失誤。除了「完美」，每個難度都會失誤。

    這些局面都是平衡的，值得記住：任意相等的兩堆、1 2 3、1 4 5、1 6 7、2 4 6、2 5 7、3 4 7 和 3 5 6。

    下完一局，「覆盤」會指出哪一步丟了勝局。`/explain` 能講解任何局面，`/puzzle daily:true` 讓你每天練手。

    輪到你了：四堆是 2 5 6 7，對手是「困難」難度。
