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
explain-values-memory = 這裡每堆都記得上一次從它取了多少，SG 值也取決於這一點。所以大小相同的兩堆，SG 值可能不同。
explain-mex-title = SG 值怎麼算
explain-mex = 從空堆開始往上算。列出一步能走到的所有 SG 值，再從 0、1、2……數起，第一個沒出現的數就是這一堆的 SG 值。這個運算叫 mex，即「最小的未出現的非負整數」。無步可走時什麼也列不出，值就是 0。
explain-mex-example = 大小為 { $size } 的堆可以變成 { $sizes }，它們的 SG 值是 { $values }。第一個沒出現的數是 { $value }。
explain-mex-split = 一步留下幾堆時，走到的值是這幾堆 SG 值的互斥或（xor）：寫成二進位後做不進位的加法，例如 1 xor 1 是 0，1 xor 2 是 3。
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
explain-classes =
    在這個遊戲的反常規則下，只看 SG 值是不夠的。我們換一種辦法：如果兩個局面不論再加上哪些堆，勝負都相同，就把它們歸為同一個**類**。每個類用其中最簡單的局面來命名：`[2 5]` 是 2 和 5 兩堆合在一起所屬的類，`[]` 是空局面的類。

    把兩個局面並在一起，就是把它們的類相乘，而乘積只取決於類。這些類連同乘法，叫作這個遊戲的**反常商**（misère quotient）。
explain-classes-whole = 這裡共有 { $order } 個類。已經證明：從 { $start } 起，各堆的類每 { $length } 個重複一次，所以它們適用於任意大小的堆。
explain-classes-partial = 這裡共有 { $order } 個類，適用於任意多個不超過 { $reach } 的堆。
explain-classes-lost = 必敗的類共 { $count } 個：{ $classes }。已經驗證：從必敗局面走不到必敗局面，而其他有步可走的局面都能走到某個必敗的類。
explain-classes-lost-some = 其中 { $count } 個是必敗的，最簡單的幾個是 { $classes }。已經驗證：從必敗局面走不到必敗局面，而其他有步可走的局面都能走到某個必敗的類。
explain-classes-heap = 第 { $heap } 堆有 { $size } 個，屬於類 { $class }
explain-classes-product = 各類的乘積是 { $sum }，它{ $lost ->
        [yes] 是必敗的類。
       *[no] 不是必敗的類。
    }
explain-classes-apart-title = SG 值不夠用的地方
explain-classes-apart = 在正常規則下，{ $one } 和 { $other } 這兩堆的 SG 值都是 { $value }，可以互相代替。在反常規則下，它們的類分別是 { $first } 和 { $second }：單獨一堆或配上某些別的堆時，一個贏而另一個輸。另外，正常規則下兩個相等的堆總會抵消，它們的類卻不一定。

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
