## The store

store-full = The bot's storage is full, so nothing was changed. Please tell whoever runs the bot, and try again later.
store-locked = The bot's storage is busy, so nothing was changed. Try again in a moment.
store-read-only = The bot's storage is read-only, so nothing was changed. Please tell whoever runs the bot.
store-corrupt = The bot's storage is damaged, so nothing was changed. Please tell whoever runs the bot.
store-unavailable = The bot cannot reach its storage just now. Your games are safe: try again in a moment.
