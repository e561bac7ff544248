-- Format 1. The same text runs on SQLite and PostgreSQL. Ids are Discord's; times are milliseconds since 1970.

-- `record` is the game as JSON; the other columns find it. `phase` is 0 for a challenge, 1 live and 2 over.
CREATE TABLE games (
    id BIGINT PRIMARY KEY,
    channel BIGINT NOT NULL,
    shard_key BIGINT NOT NULL,
    host BIGINT,
    guest BIGINT,
    phase BIGINT NOT NULL,
    version BIGINT NOT NULL,
    deadline BIGINT NOT NULL,
    allowance BIGINT NOT NULL,
    record TEXT NOT NULL
);
CREATE INDEX games_open ON games (phase) WHERE phase < 2;
CREATE INDEX games_over ON games (deadline) WHERE phase = 2;
CREATE INDEX games_by_host ON games (host, phase);
CREATE INDEX games_by_guest ON games (guest, phase) WHERE guest IS NOT NULL;

-- One live game for each player in a channel. Player 0 is the channel's team.
CREATE TABLE seats (
    channel BIGINT NOT NULL,
    player BIGINT NOT NULL,
    game BIGINT NOT NULL,
    PRIMARY KEY (channel, player)
);

-- Server 0 stands for direct messages. `opponent` is a level or 'person'.
CREATE TABLE results (
    player BIGINT NOT NULL,
    guild BIGINT NOT NULL,
    opponent TEXT NOT NULL,
    rated BIGINT NOT NULL,
    wins BIGINT NOT NULL,
    losses BIGINT NOT NULL,
    PRIMARY KEY (player, guild, opponent, rated)
);
CREATE INDEX results_by_guild ON results (guild, opponent, rated);

CREATE TABLE ratings (
    player BIGINT NOT NULL,
    guild BIGINT NOT NULL,
    rating DOUBLE PRECISION NOT NULL,
    deviation DOUBLE PRECISION NOT NULL,
    volatility DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (player, guild)
);
CREATE INDEX ratings_by_guild ON ratings (guild, rating);

CREATE TABLE daily_puzzles (
    player BIGINT PRIMARY KEY,
    last_day BIGINT NOT NULL,
    streak BIGINT NOT NULL,
    best BIGINT NOT NULL,
    solved BIGINT NOT NULL,
    tried BIGINT NOT NULL
);

CREATE TABLE settings (
    guild BIGINT PRIMARY KEY,
    record TEXT NOT NULL
);

-- What a button needs that does not fit in its id.
CREATE TABLE payloads (
    name TEXT NOT NULL,
    player BIGINT NOT NULL,
    saved BIGINT NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (name, player)
);
CREATE INDEX payloads_by_player ON payloads (player, saved);
CREATE INDEX payloads_by_age ON payloads (saved);

-- When each range of shards was last known to be served.
CREATE TABLE heartbeats (
    shards TEXT PRIMARY KEY,
    seen BIGINT NOT NULL
);
