## How typed rules were read, and how to type the other reading

reading-taken = The rules were read as { $rules }.
reading-rounding = `/` rounds down. For the exact share, type { $rules }.
reading-caret = `^` is a power. For exclusive or, type { $rules }.
reading-brackets = The brackets hold two amounts. For the range between them, type { $rules }.
reading-all-but = `all but` bans that amount. To take all but that many stones, type { $rules }.
reading-comma = The comma allows both kinds of move. For one to limit the other, type { $rules }.
reading-number = `21` is an amount to take. For the game of counting to 21, type { $rules }.
reading-dots = The dots stand for every number between their neighbours. To continue the pattern, type { $rules }.
reading-start = The first number was read as an amount to take. If it is the heap, give it there, with the rules { $rules }.
reading-opening = The first move may not take the whole heap. If it may, type { $rules }.

## Corrections

reading-did-you-mean = Did you mean this?
reading-stray-option = { $found } was read as part of { $host }. If you meant the option { $option }, pick it from Discord's list, or type its name with the colon and press Tab.
reading-person = To play one person, use `/play opponent:` and pick them from Discord's list. A `/challenge` is open to anyone.
reading-rules-as-heaps = That is a rule, so it goes in `rules:`.

## Invented rules

random-word = random
random-preview = The bot invents a short rule with a pattern to find
random-invented = Invented rule: { $rules }. Give that as the rules to have it again.
random-none = No good rule was found in time. Try again, or give one such as `take 1,3,4`.
