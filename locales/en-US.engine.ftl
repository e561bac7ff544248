## Rules, moves and verdicts
