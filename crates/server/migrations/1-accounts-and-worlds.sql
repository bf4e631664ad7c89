-- Times are seconds since 1970, and a flag is 0 or 1. A released migration is never edited.

-- An id is never used twice.
CREATE TABLE counters (name TEXT PRIMARY KEY, value BIGINT NOT NULL);
INSERT INTO counters VALUES ('account', 0), ('letter', 0), ('order', 0);

CREATE TABLE accounts (
    id BIGINT PRIMARY KEY,
    name TEXT NOT NULL,
    folded_name TEXT NOT NULL UNIQUE,
    -- Empty for a guest.
    password TEXT NOT NULL,
    created_at BIGINT NOT NULL,
    is_muted BIGINT NOT NULL DEFAULT 0,
    is_banned BIGINT NOT NULL DEFAULT 0
);
CREATE TABLE sessions (
    token_hash TEXT PRIMARY KEY,
    account BIGINT NOT NULL REFERENCES accounts ON DELETE CASCADE,
    expires_at BIGINT NOT NULL
);
CREATE INDEX sessions_by_account ON sessions (account);

CREATE TABLE files (
    account BIGINT NOT NULL REFERENCES accounts ON DELETE CASCADE,
    game TEXT NOT NULL,
    number BIGINT NOT NULL,
    -- The connection that opened it last, which alone may write it.
    holder BIGINT NOT NULL,
    save TEXT NOT NULL,
    card TEXT NOT NULL,
    PRIMARY KEY (account, game, number)
);
CREATE TABLE achievements (
    account BIGINT NOT NULL REFERENCES accounts ON DELETE CASCADE,
    game TEXT NOT NULL,
    id TEXT NOT NULL,
    earned_at BIGINT NOT NULL,
    PRIMARY KEY (account, game, id)
);

-- Two are friends when each has asked the other.
CREATE TABLE friendships (
    asker BIGINT NOT NULL REFERENCES accounts ON DELETE CASCADE,
    asked BIGINT NOT NULL REFERENCES accounts ON DELETE CASCADE,
    PRIMARY KEY (asker, asked)
);
CREATE INDEX friendships_by_asked ON friendships (asked);
CREATE TABLE letters (
    id BIGINT PRIMARY KEY,
    sender BIGINT NOT NULL REFERENCES accounts ON DELETE CASCADE,
    recipient BIGINT NOT NULL REFERENCES accounts ON DELETE CASCADE,
    body TEXT NOT NULL,
    sent_at BIGINT NOT NULL,
    is_unread BIGINT NOT NULL
);
CREATE INDEX letters_by_sender ON letters (sender, recipient);
CREATE INDEX letters_by_recipient ON letters (recipient);

-- Each host that opens a world draws a new epoch, and can write only while that one stands.
CREATE TABLE worlds (game TEXT PRIMARY KEY, seed BIGINT NOT NULL, epoch BIGINT NOT NULL);
-- The realm is the zone with no name.
CREATE TABLE zones (game TEXT NOT NULL, zone TEXT NOT NULL, save TEXT NOT NULL, PRIMARY KEY (game, zone));
CREATE TABLE characters (
    account BIGINT NOT NULL REFERENCES accounts ON DELETE CASCADE,
    game TEXT NOT NULL,
    save TEXT NOT NULL,
    PRIMARY KEY (account, game)
);

-- These three matter only to running servers, and are in no backup.
CREATE TABLE servers (id BIGINT PRIMARY KEY, seen_at BIGINT NOT NULL);
CREATE TABLE presence (
    server BIGINT NOT NULL REFERENCES servers ON DELETE CASCADE,
    account BIGINT NOT NULL,
    title TEXT NOT NULL,
    PRIMARY KEY (account, server)
);
CREATE TABLE orders (id BIGINT PRIMARY KEY, account BIGINT NOT NULL, kind TEXT NOT NULL, given_at BIGINT NOT NULL);
