## Explanations. "You" is the player to move. A variable such as $lost or $won is "yes" or "no".

explain-page = 第 { $page } 步，共 { $pages } 步
explain-back = 上一步
explain-forward = 下一步
explain-play = 開一局
explain-steps = 跳到某一步
explain-verdict-title = 誰會贏
explain-game = 遊戲：{ $name }
explain-heaps = 各堆：{ $heaps }
explain-you-win = 如果輪到你，這樣走就能贏：{ $played }。
explain-you-lose = 如果輪到你，只要對手不失誤，你怎麼走都會輸。
explain-won-and-lost = 下面假設輪到你走。如果輪到誰走誰就逃不掉失敗，這個局面就叫「必敗態」，否則叫「必勝態」。全部訣竅就是：每一步都把必敗態留給對手。
explain-so-lost = 所以這個局面是必敗態。
explain-so-won = 所以這個局面是必勝態。
explain-some-move-wins = 至少有一種走法能把必敗態留給對手，所以這個局面是必勝態。
explain-all-moves-lose = 每種走法都把必勝態留給對手，所以這個局面是必敗態。
explain-move-leaving = { $played }，剩下 { $heaps }
explain-more-heaps = ……還有 { $count } 堆
explain-idea-title = 思路
explain-test-title = 目前局面
explain-move-title = 必勝走法
explain-the-move = 你的走法：{ $played }。
explain-landing-check = 用同樣的方法檢驗走完後的局面。
explain-landing = 這樣留給對手的就是必敗態。
explain-over-title = 遊戲已經結束
explain-over-won = 已經無步可走。按此規則，本該走棋的一方獲勝。
explain-over-lost = 已經無步可走。按此規則，本該走棋的一方輸了。

## The Bash game

explain-bash-pairs = 不管對手取幾個，你都能讓這兩步合起來恰好取 { $round } 個：
explain-bash-pair = • 對手取 { $theirs } 個，你就取 { $yours } 個
explain-bash-multiples =
    所以要留下 { $round } 的倍數。對手一步到不了下一個倍數，而你總能到。一輪一輪下去，你會走到 0，也就是取走最後一個石子。

    必敗態是 { $sizes }，依此類推。
explain-bash-misere =
    這裡走最後一步的人輸，所以目標是留下 1，而不是 0。要留下「{ $round } 的倍數加 1」：對手一步到不了下一個這樣的數，而你總能到。一輪一輪下去，你會走到 1，對手只好取走它。

    必敗態是 { $sizes }，依此類推。
explain-bash-test =
    { $size } 除以 { $round } 餘 { $rest }，{ $lost ->
        [yes] 正好是必敗態的餘數。
       *[no] 而必敗態的餘數是 { $target }。
    }
    { $sum }
explain-counting = 如果從 0 往上報數，報出 { $size } 的人輸，那麼應該停在這些數上：{ $counts }。

## Nim

explain-mirror-title = 先看兩堆
explain-mirror =
    假設你留下一樣多的兩堆，比如 5 和 5。對手從一堆取幾個，你就從另一堆取幾個。你總有應手，所以最後一個石子是你的。兩堆相等是必敗態。

    這招有效，是因為每個石子都配成了對。堆更多時，勝負仍然取決於配對，只是配對的單位變成了「捆」：每捆 1、2、4、8……個石子，依次翻倍。
explain-columns-title = 把捆配成對
explain-columns-stones = 把每一堆拆成 1、2、4、8……個一捆，每次都拆出儘量大的一捆。同一堆裡不會有兩捆一樣大。
explain-columns-values = 把每一堆的 SG 值拆成 1、2、4、8……這樣的捆，每次都拆出儘量大的一捆。同一個值裡不會有兩捆一樣大。
explain-columns-grid = 每堆佔一橫列，每種大小的捆佔一欄，有這一捆就寫 1（這就是二進位）。然後數一數每欄有幾個 1。
explain-columns-hidden = 標著 … 的一列代表其餘 { $count } 堆，其中成對的捆已經抵消。
explain-columns-cut = 欄太多，只顯示了一部分。
explain-columns-even = 每欄都有偶數個 1，每一捆都配成了對。各欄是平衡的。
explain-columns-odd = 有奇數個 1 的欄用 ^ 標出，共 { $count } 欄。落單的捆裡最大的是 { $bundle }。各欄不平衡。
explain-columns-xor = 把落單的捆加起來，就叫互斥或（xor），也叫 Nim 和：{ $sum }
explain-balance-title = 為什麼平衡決定勝負
explain-balance-stones =
    任何一步都保不住平衡。一步只改變一列，所以總有某一欄多一個或少一個 1，變成奇數。

    而總有一步能恢復平衡。找到落單的最大一捆，選一個含有它的堆。去掉這一捆，再增減更小的捆，直到每欄都是偶數。更小的捆全加起來也不如去掉的那捆大，所以這一堆變小了，這一步是合法的。
explain-balance-values =
    任何一步都保不住平衡。一步只動一堆，而且一定改變它的 SG 值，所以總有某一欄多一個或少一個 1，變成奇數。

    而總有一步能恢復平衡。找到落單的最大一捆，選一個 SG 值含有它的堆。去掉這一捆，再增減更小的捆，直到每欄都是偶數。得到的值比原來小，而一堆總能走到比自己小的每一個值。
explain-balance-end = 無步可走的終局是平衡的。所以誰留下平衡的局面，誰就能每一步都這樣做，並走出最後一步。平衡的局面是必敗態，其餘都是必勝態。
explain-balance-misere = 所以誰留下平衡的局面，誰就能每一步都這樣做，始終掌握主動。在反常規則下，這一方要在快結束時改變走法，見下一步。
explain-evening-pick = 落單的最大一捆是 { $bundle }，{ $stones ->
        [yes] 第 { $heap } 堆
       *[no] 第 { $heap } 堆的 SG 值
    }裡就有這一捆。
explain-evening-flip = 在第 { $heap } 堆那一列，把標了 ^ 的各欄的數字翻轉：1 變 0，0 變 1。這樣每欄都是偶數，這一列變成 { $to }，{ $stones ->
        [yes] 這就是該留下的石子數。
       *[no] 所以要找一步走到這個值。
    }
    { $sum }
explain-evening-alone = { $stones ->
        [yes] 只有一堆，全部取走即可。
       *[no] 找一步使 SG 值變成 0，把必敗態留給對手。
    }
explain-evening-raises = 這一步把該堆的 SG 值從 { $from } 升到了 { $to }。尼姆博弈裡不會這樣，但在這裡較小的堆可以有較大的值，而我們只看結果。
explain-evening-other = 另一種必勝走法會使一堆的 SG 值變大，這在尼姆博弈裡是不會發生的：{ $played }。
    { $sum }
explain-evening-ones = { $stones ->
        [yes] 只留下單個石子的堆，並且堆數是奇數，這裡是 { $ones } 堆。每步只能取走一個，所以最後一個歸對手。
       *[no] 不留下大於 1 的 SG 值，並使值為 1 的堆有奇數個，這裡是 { $ones } 個。留給對手的就是必敗態。
    }

## Grundy values

explain-values-title = 給每堆一個 SG 值
explain-values =
    這個遊戲裡的每一堆，都相當於某個大小的尼姆堆（可以任意取的堆）。那個大小就叫它的 SG 值，大小為 n 的堆記作 g(n)。

    SG 值為 3 的堆能走到值 0、1、2，卻走不到 3，就像有 3 個石子的尼姆堆。它也可能走到更大的值，但對方可以馬上把它走回來。
explain-values-table = 下面是最小幾種堆的 SG 值。下一步講它們是怎麼算出來的。
explain-values-of-heap = 第 { $heap } 堆的規則是 { $name }。下面是它較小時的 SG 值。
explain-values-zero = 單獨一堆是必敗態，若且唯若它的 SG 值為 0。
explain-values-misere = 這些是正常規則（走最後一步的人贏）下的 SG 值，反常規則用的也是它們。
explain-mex-title = SG 值怎麼算
explain-mex = 從空堆開始往上算。列出一步能走到的所有 SG 值，再從 0、1、2……數起，第一個沒出現的數就是這一堆的 SG 值。這個運算叫 mex，即「最小的未出現的非負整數」。無步可走時什麼也列不出，值就是 0。
explain-mex-example = 大小為 { $size } 的堆可以變成 { $sizes }，它們的 SG 值是 { $values }。第一個沒出現的數是 { $value }。
explain-mex-split = 一步留下兩堆時，走到的值是兩堆 SG 值的互斥或（xor）：寫成二進位後做不進位的加法，例如 1 xor 1 是 0，1 xor 2 是 3。
explain-formula-title = 規律
explain-formula-nim =
    可以任意取的堆能走到每一個更小的值，所以 SG 值就是它的大小。
    `g(n) = n`
explain-formula-bash =
    SG 值從 0 往上數，每 { $round } 個重來一遍。看堆的大小除以 { $round } 的餘數：一步能走到每個更小的餘數，卻走不到相同的餘數。所以 SG 值就是這個餘數，記作 mod。
    `g(n) = n mod { $round }`
explain-formula-range =
    每步至少取 { $low } 個，所以相同的 SG 值連續出現這麼多次；任何一步都能被湊成兩步共取 { $round } 個，所以每 { $round } 個重來一遍。⌊ ⌋ 表示無條件捨去。
    `g(n) = ⌊(n mod { $round }) / { $low }⌋`
explain-formula-at-least =
    不少於 { $low } 個就可以取，所以這相當於以 { $low } 個石子為一包的尼姆博弈，SG 值就是整包的個數。⌊ ⌋ 表示無條件捨去。
    `g(n) = ⌊n / { $low }⌋`
explain-formula-odd =
    取奇數個總是把偶數變成奇數，把奇數變成偶數。所以偶數堆的 SG 值是 0，奇數堆是 1。
    `g(n) = n mod 2`
explain-formula-even =
    石子成對地取走，多出的一個永遠不動。這相當於以「對」為單位的尼姆博弈，有幾對，SG 值就是幾。
    `g(n) = ⌊n / 2⌋`
explain-formula-half =
    偶數堆的 SG 值是其大小的一半。奇數堆與它的一半（無條件捨去）同值，所以一直減半，直到變成偶數。原因是：從一堆的一半到它本身，各個大小的 SG 值恰好不重不漏地取遍 0 到這一半。
    `g(2m) = m`，`g(2m + 1) = g(m)`
explain-formula-divisors =
    數一數堆的大小能被 2 整除幾次，再加 1。取走一個因數可以把這個次數變成任何更小的數，或把堆取光，卻不可能保持不變。
    `g(2^t × m) = t + 1`，其中 m 是奇數
explain-formula-proper-divisors =
    SG 值是堆的大小能被 2 整除的次數。取走一個真因數可以把這個次數變成任何更小的數，卻不可能保持不變。
    `g(2^t × m) = t`，其中 m 是奇數
explain-formula-lasker =
    和尼姆博弈一樣，SG 值就是堆的大小，只是 3 和 4 互換，7 和 8、11 和 12 等也互換。3 可以分成 1 和 2，從而走到值 3，把自己的值頂到了 4；此後每四個數都會發生一次。
    `g(4j + 3) = 4j + 4`，`g(4j + 4) = 4j + 3`
explain-period-title = 規律永遠重複
explain-period = 從大小 { $start } 起，{ $values ->
        [yes] SG 值
       *[no] 勝負
    }以 { $length } 為週期：給一堆加上 { $length } 個，結果不變。
explain-period-window = 這是證明出來的，不只是觀察。每步至多取 { $width } 個，所以每一堆都由它前面的 { $width } 個大小決定。大小 { $first } 與 { $second } 的結果逐個相同，於是兩段之後的下一個也相同，再下一個也是，永無止境。
explain-period-split =
    這是證明出來的，不只是觀察。每步至多取 { $most } 個。足夠大的堆被拆開時，較大的那部分已經落在重複的範圍裡，給它加上 { $length } 個不會改變什麼。所以大堆能走到的值，與再大一個週期的堆完全相同。

    Guy 和 Smith 算出了檢驗到哪裡就足夠，而檢驗通過了：
    對 { $start } 到 { $checked } 的每個 n，都有 `g(n + { $length }) = g(n)`
explain-lookup-title = 目前各堆的 SG 值
explain-lookup-period = 對較大的堆，減去整數個週期，直到落回第一個週期裡。
explain-lookup-heap = 第 { $heap } 堆：{ $sum }
explain-lookup-nim = 接下來，把這些值當作尼姆博弈裡的堆。
explain-lookup-won = SG 值不是 0，所以這個局面是必勝態。
explain-lookup-lost = SG 值是 0，怎麼走都會變成別的值，對手又能把它走回 0。這個局面是必敗態。

## One heap, by wins and losses

explain-outcomes-title = 從最小的堆往上推
explain-outcomes =
    { $misere ->
        [yes] 無步可走的堆是必勝態（W），因為最後一步是對方走的。
       *[no] 無步可走的堆是必敗態（L）。
    }然後依次看每個大小：能走到某個 L，就是必勝態（W）；只能走到 W，就是必敗態（L）。
explain-outcome-period = 大小 { $size } 比 { $same } 恰好多出整數個週期，而後者是{ $lost ->
        [yes] 必敗態。
       *[no] 必勝態。
    }
explain-outcome-table = 照這樣推下去，大小為 { $size } 的堆是{ $lost ->
        [yes] 必敗態。
       *[no] 必勝態。
    }
explain-outcome-options = 一步可以留下：
explain-outcome-option = • { $size }，是{ $lost ->
        [yes] 必敗態
       *[no] 必勝態
    }

## Misère

explain-misere-title = 反常規則：最後關頭變招
explain-misere-stones =
    這裡走最後一步的人輸。如果每堆都只剩一個石子，每步只能取走一個，那麼你要留下奇數堆，正好與正常規則相反。

    只要還有一堆不少於 2 個，就照正常的尼姆博弈走，留下平衡的局面（互斥或的結果為 0）。平衡的局面裡不會只有一個這樣的堆，所以最後一個這樣的堆一定輪到你來處理。把它取到剩 1 個或 0 個，使單個石子的堆數是奇數。
explain-misere-values =
    這裡走最後一步的人輸，但變化比想像的小。當可取的數量與堆的大小無關時，Ferguson 定理說：
    • 只要有一堆的 SG 值不小於 2，互斥或的結果為 0 就是必敗態，與正常規則相同。
    • 當所有 SG 值都是 0 或 1 時則相反：有奇數個 1 才是必敗態。
explain-misere-small = 這裡沒有一堆{ $stones ->
        [yes] 多於一個石子，單個石子的堆
       *[no] 的 SG 值大於 1，值為 1 的堆
    }有 { $ones } 個。
explain-misere-large = 這裡有 { $count } 堆{ $stones ->
        [yes] 不少於 2 個石子
       *[no] 的 SG 值不小於 2
    }，互斥或的結果是 { $xor }。
explain-departure-title = 與正常規則對比
explain-departure = 如果改成走最後一步的人贏，這個局面是{ $normally ->
        [yes] 必勝態。
       *[no] 必敗態。
    }{ $same ->
        [yes] 反常規則沒有改變這個結論。
       *[no] 反常規則把結論反了過來。
    }
explain-departure-move = 正常規則下的一種必勝走法是：{ $played }。{ $wins ->
        [yes] 在反常規則下它同樣能贏。
       *[no] 在反常規則下它卻會輸。
    }
explain-departure-wild = 反常規則並不是把正常規則的勝負對調，正常規則的訣竅在這個遊戲裡靠不住。例如在 Kayles 遊戲裡，4 和 8 的 SG 值相同，但在反常規則下 4 是必敗態，8 卻是必勝態。

## Searches and lines of play

explain-search-title = 從終局倒推
explain-search = 這裡沒有用公式，而是從終局開始，倒推可能出現的局面。能走到某個必敗態的是必勝態；只能走到必勝態的是必敗態。
explain-search-all = 你的走法：
explain-search-some = 你的部分走法：
explain-search-move = • { $played }：{ $wins ->
        [yes] 勝
       *[no] 負
    }
explain-line-title = 最佳變化
explain-line = 對局可能這樣進行：勝方從不失誤，負方用小步拖延。
explain-line-move = { $number }. { $yours ->
        [yes] 你
       *[no] 對手
    }：{ $played }
explain-line-end = { $finished ->
        [yes] 遊戲到此結束，
       *[no] 照這樣走下去，最終
    }{ $won ->
        [yes] 你獲勝。
       *[no] 對手獲勝。
    }
explain-tries-title = 如果你這樣走……
explain-tries = 不管你怎麼走，勝方都有應手，再把必敗態留給你。
explain-next-title = 接下來會怎樣
explain-next = 你走：{ $played }。之後不管對手怎麼走，你都有應手。
explain-try =
    • 嘗試：{ $tried }
    ↳ 應手：{ $reply }
explain-try-fatal =
    • 嘗試：{ $tried }
    ↳ 遊戲就此結束，走這一步的人輸。
explain-tries-more = 還有別的走法，但每一種同樣會輸。

## Named games

explain-wythoff-idea =
    必敗態依次是 (0, 0)、(1, 2)、(3, 5)、(4, 7)、(6, 10)、(8, 13)……每一對都以還沒用過的最小數開頭，兩堆之差每次加一。

    這些數對之間一步走不到：從一堆取，另一個數不變；從兩堆取，差不變；而任何兩對既沒有相同的數，也沒有相同的差。從其他任何局面，一步就能走到某一對。

    威佐夫發現，差為 d 的那一對，較小的數是 d 乘以黃金比例 φ = 1.618… 再無條件捨去。
    `(⌊dφ⌋, ⌊dφ⌋ + d)`
explain-wythoff-test =
    { $small } 與 { $large } 相差 { $gap }。這個差對應的必敗態只有 ({ $partner }, { $other })，{ $lost ->
        [yes] 正是這一對。
       *[no] 不是這一對。
    }
explain-wythoff-misere = 在反常規則下只有前兩對不同：必敗態是 (2, 2) 和 (0, 1)，而不是 (0, 0) 和 (1, 2)。它們用到的數和差都一樣，所以後面各對不變。
explain-fibonacci-misere = 在反常規則下，先給對手留出一個石子，再用這個辦法取走其餘石子中的最後一個。
explain-fibonacci-aside = 留出一個石子後，其餘的這樣拆分。
explain-fibonacci-last = 只剩一個石子，輪到的一方只能取走它。
explain-moore-misere = 在反常規則下也是如此，直到每堆都只剩單個石子。從那時起，堆數除以 { $group } 餘 1 才是必敗態。
explain-moore-singles = 只剩單個石子的堆了，所以在反常規則下，必敗態應當餘 1。
explain-fibonacci-idea =
    把這一堆拆成斐波那契數（1、2、3、5、8、13……）之和，每次都拆出儘量大的一個。這叫齊肯多夫表示。每一份都超過任何更小一份的兩倍。

    如果規則允許取走最小的一份，就取走它。下一份超過它的兩倍，對手無法整份取走，而無論對手取多少，你又能取走新的最小一份。最後一份終歸是你的。如果你取不了最小的一份，對手就會這樣對付你。
explain-fibonacci-test =
    { $sum }
    最小的一份是 { $least }，輪到的一方至多能取 { $most } 個，所以{ $lost ->
        [yes] 不能取走它。
       *[no] 可以取走它。
    }
explain-moore-idea =
    把每一堆拆成 1、2、4、8……個一捆，每次都拆出儘量大的一捆。在尼姆博弈裡，同樣大的捆要兩兩配對。這裡一步最多能動 { $most } 堆，所以要每 { $group } 捆湊成一組。

    當每種捆都恰好湊成整組時，任何一步都會破壞它：在這一步改動的捆裡，最大的那種至少減少一捆，卻不到 { $group } 捆。從其他任何局面，都能從大到小地用一步湊成整組。所以必敗態就是每種捆的個數都是 { $group } 的倍數。
explain-moore-test = 數一數每種捆出現在幾堆裡，每 { $group } 捆一組：
explain-moore-column = • 大小為 { $bundle } 的捆：共 { $count } 捆，餘 { $spare }
explain-staircase-idea =
    只有第 2、4、6……級臺階要緊。如果對手把石子移到這些臺階上，你就把同樣多的石子再往下移一級，這些臺階便恢復原樣。

    把石子從這些臺階上移走，就像在尼姆博弈裡取石子。所以只在這些臺階上玩尼姆：把每級拆成 1、2、4、8……個一捆，讓每一捆都配成對。任何一步都保不住這種平衡，而總有一步能恢復它，所以必敗態就是這些臺階平衡的局面。
explain-staircase-test = 下面是偶數級臺階的二進位，每種大小的捆佔一欄。
explain-euclid-idea =
    如果大堆是小堆的倍數，取光它就贏了。如果大堆至少是小堆的兩倍，你就有得選：能取多少取多少，或者少取一份，逼對手取走那一份。隨後的局面由誰面對是你說了算，所以你贏。

    否則你只有一種走法，它會把兩堆之比從小於黃金比例 φ = 1.618… 變成大於它，或者反過來。所以兩堆相等，或大堆超過小堆的 φ 倍時，就是必勝態。
explain-euclid-equal = 兩堆相等，一步就能取光其中一堆。
explain-euclid-test =
    小堆是 { $small }，它的 φ 倍比 { $bound } 多一點。大堆是 { $large }，{ $lost ->
        [yes] 小於
       *[no] 大於
    }這個數。
    `⌊{ $small } × φ⌋ = { $bound }`
explain-stone-blocks-idea =
    把堆的大小每三個分成一段：1 到 3 是第 0 段，4 到 6 是第 1 段，7 到 9 是第 2 段，依此類推。走到更低的一段時，總數除以 3 的餘數可以任選，所以這就像在段號上走一步尼姆。在同一段裡走，段號不變，只改變餘數。

    在這個堆數和這種結束規則下，必敗態恰好要滿足兩條：各段號像尼姆博弈那樣平衡（互斥或的結果為 0），並且總數除以 3 餘 1。
explain-stone-blocks = 下面是每堆的段號 `⌊(x − 1) / 3⌋` 的二進位，x 是堆的大小，每種大小的捆佔一欄。
explain-stone-total = 互斥或的結果是 { $xor }，總數 { $total } 除以 3 餘 { $rest }。必敗態要求兩者分別是 0 和 1。
explain-stone-single-idea = 1 個石子無步可走，在這裡算贏。2 個只能變成 1 個，所以是必敗態。從更大的堆總能留下 2 個，而 2 不是 3 的倍數。所以必敗態只有 2。
explain-stone-single = 這一堆是 { $size }，{ $lost ->
        [yes] 正是唯一的必敗態。
       *[no] 不是 2。
    }
explain-stone-pair-idea =
    有兩堆且大堆不少於 5 個時，必敗態有兩類：
    • 兩堆相等，且除以 3 餘 2，如 5 5 和 8 8；
    • 3 的倍數和緊接著的那個數，如 6 7 和 9 10。

    從 5 起，每個大小恰好屬於其中一對，所以只改變一堆，不可能從一對走到另一對。
explain-stone-pair = { $small } 與 { $large } 相差 { $gap }，小堆除以 3 餘 { $rest }，{ $lost ->
        [yes] 屬於兩類必敗態之一。
       *[no] 不屬於任何一類必敗態。
    }
explain-stone-look-ahead = 總數 { $total } 是 3 的倍數。這只會出現在開局，沒有人因此而輸，上面的判斷法也不適用。所以往前看一步，考察那些留下其他總數的走法。
explain-twins-title = 為什麼只看餘數會出錯
explain-twins =
    很容易想到像 LeetCode 的同名題那樣，按除以 3 的餘數給各堆計數。但 { $lost } 是必敗態，{ $won } 是必勝態，它們的餘數卻完全相同。

    一堆的大小還決定了它能再走幾步，而有步可走就必須走，哪怕每一步都是壞棋。
explain-leetcode-idea =
    只有除以 3 的餘數要緊。如果已拿的總和餘 1，拿餘 2 的石子立刻就輸，安全的是餘 1 的石子。之後總和餘 2，安全的是餘 2 的石子。這兩種必須交替。

    3 的倍數不改變餘數，只是讓一手，但不能用來開局。所以第一顆石子之後，安全的步數就定了，數一數便知勝負。
explain-leetcode-counts = 按餘數統計：餘 0 的 { $zeros } 顆，餘 1 的 { $ones } 顆，餘 2 的 { $twos } 顆。
explain-leetcode-no-opening = 每顆石子都是 3 的倍數，所以第一步就會輸。
explain-leetcode-opening = 用餘 { $rest } 的石子開局，安全的步數一共是 { $safe }。
explain-leetcode-under-way = 已拿的總和餘 { $rest }，所以還剩 { $safe } 步是安全的。
explain-leetcode-runs-out = 這會把石子拿完，開局的先手因此而輸：現在輪到的一方{ $wins ->
        [yes] 獲勝
       *[no] 落敗
    }。
explain-leetcode-forced = { $wins ->
        [yes] 這是奇數，所以致命的一步要由對方來走，輪到的一方獲勝。
       *[no] 這是偶數，所以致命的一步要由輪到的一方來走，這一方落敗。
    }
explain-leetcode-formula = 寫成公式，記三種石子的個數為 c0、c1、c2：當 c0 是偶數且 c1、c2 都大於 0，或 c0 是奇數且 c1 與 c2 相差超過 2 時，先手必勝。
