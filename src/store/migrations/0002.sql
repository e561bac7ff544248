-- Format 2: matches, events, and what the bot does unasked.

-- The message that shows the game.
ALTER TABLE games ADD COLUMN board BIGINT;
-- `opponent` may now be 'team' as well.
ALTER TABLE results ADD COLUMN draws BIGINT NOT NULL DEFAULT 0;

-- A player's rated matches against each opponent, of which `recent` were played since `since`.
-- Opponent 0 stands for all who have been forgotten.
CREATE TABLE rivals (
    player BIGINT NOT NULL,
    guild BIGINT NOT NULL,
    opponent BIGINT NOT NULL,
    since BIGINT NOT NULL,
    recent BIGINT NOT NULL,
    wins BIGINT NOT NULL,
    losses BIGINT NOT NULL,
    PRIMARY KEY (player, guild, opponent)
);
CREATE INDEX rivals_by_opponent ON rivals (opponent);

CREATE TABLE names (
    player BIGINT NOT NULL,
    guild BIGINT NOT NULL,
    name TEXT NOT NULL,
    PRIMARY KEY (player, guild)
);

-- Small facts that hold for a while. `marks.rs` says what `owner` and `subject` are for each kind.
CREATE TABLE marks (
    owner BIGINT NOT NULL,
    kind TEXT NOT NULL,
    subject BIGINT NOT NULL,
    expires BIGINT NOT NULL,
    PRIMARY KEY (owner, kind, subject)
);
CREATE INDEX marks_by_subject ON marks (subject, kind);

-- `record` is a tournament or an assignment as JSON. `guarded` is the position that may not be asked about, or empty.
CREATE TABLE events (
    id BIGINT PRIMARY KEY,
    guild BIGINT NOT NULL,
    host BIGINT,
    is_open BIGINT NOT NULL,
    deadline BIGINT NOT NULL,
    guarded TEXT NOT NULL,
    record TEXT NOT NULL
);
CREATE INDEX events_by_guild ON events (guild, is_open);

-- What the bot has still to do. `name` is the errand as JSON, and `version` counts how often it was asked for.
CREATE TABLE errands (
    name TEXT PRIMARY KEY,
    channel BIGINT NOT NULL,
    shard_key BIGINT NOT NULL,
    due BIGINT NOT NULL,
    held_until BIGINT NOT NULL,
    version BIGINT NOT NULL,
    failures BIGINT NOT NULL
);
CREATE INDEX errands_by_time ON errands (due);
