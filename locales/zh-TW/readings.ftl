## How typed rules were read, and how to type the other reading

reading-taken = 規則被理解為 { $rules }。
reading-rounding = `/` 會向下取整。若要精確的比例，請輸入 { $rules }。
reading-caret = `^` 表示次方。若要互斥或，請輸入 { $rules }。
reading-brackets = 方括號裡是兩個可取的數量。若要兩者之間的範圍，請輸入 { $rules }。
reading-all-but = `all but` 表示不能取這個數量。若要取到只剩這麼多個，請輸入 { $rules }。
reading-comma = 逗號表示兩種走法都可以。若要用後者限制前者，請輸入 { $rules }。
reading-number = `21` 是每次取的數量。若要數到 21 的遊戲，請輸入 { $rules }。
reading-dots = 這些點表示前後兩數之間的每個數。若要按規律延續，請輸入 { $rules }。
reading-start = 第一個數被理解為可取的數量。如果它是堆的大小，請把它作為堆給出，規則寫 { $rules }。
reading-opening = 第一步不能取走整堆。如果可以，請輸入 { $rules }。

## Corrections

reading-did-you-mean = 你是指這個嗎？
reading-stray-option = { $found } 被當成了 { $host } 的一部分。如果你指的是選項 { $option }，請從 Discord 的清單中選擇它，或輸入它的名稱和冒號後按 Tab。
reading-person = 要和某個人對局，請用 `/play opponent:`，再從 Discord 的清單裡選擇對方。`/challenge` 則是任何人都能應戰。
reading-rules-as-heaps = 這是一條規則，應該填在 `rules:` 裡。

## Invented rules

random-word = 隨機
random-preview = 由機器人編一條簡短的規則，其中的規律等你來找
random-invented = 隨機產生的規則：{ $rules }。把它填進規則，就能再用一次。
random-none = 沒能及時找到合適的規則。請再試一次，或自己給出一條，如 `take 1,3,4`。
