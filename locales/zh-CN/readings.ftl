## How typed rules were read, and how to type the other reading

reading-taken = 规则被理解为 { $rules }。
reading-rounding = `/` 会向下取整。若要精确的比例，请输入 { $rules }。
reading-caret = `^` 表示乘方。若要异或，请输入 { $rules }。
reading-brackets = 方括号里是两个可取的数量。若要两者之间的范围，请输入 { $rules }。
reading-all-but = `all but` 表示不能取这个数量。若要取到只剩这么多个，请输入 { $rules }。
reading-comma = 逗号表示两种走法都可以。若要用后者限制前者，请输入 { $rules }。
reading-number = `21` 是每次取的数量。若要数到 21 的游戏，请输入 { $rules }。
reading-dots = 这些点表示前后两数之间的每个数。若要按规律延续，请输入 { $rules }。
reading-start = 第一个数被理解为可取的数量。如果它是堆的大小，请把它作为堆给出，规则写 { $rules }。
reading-opening = 第一步不能取走整堆。如果可以，请输入 { $rules }。

## Corrections

reading-did-you-mean = 你是指这个吗？
reading-stray-option = { $found } 被当成了 { $host } 的一部分。如果你指的是选项 { $option }，请从 Discord 的列表中选择它，或输入它的名称和冒号后按 Tab。
reading-person = 要和某个人对局，请用 `/play opponent:`，再从 Discord 的列表里选择对方。`/challenge` 则是任何人都能应战。
reading-rules-as-heaps = 这是一条规则，应该填在 `rules:` 里。

## Invented rules

random-word = 随机
random-preview = 由机器人编一条简短的规则，其中的规律等你来找
random-invented = 随机生成的规则：{ $rules }。把它填进规则，就能再用一次。
random-none = 没能及时找到合适的规则。请再试一次，或自己给出一条，如 `take 1,3,4`。
