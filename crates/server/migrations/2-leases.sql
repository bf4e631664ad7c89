-- Several servers can host one world. Its zones are fenced one by one, and none of this is in a backup.
ALTER TABLE worlds DROP COLUMN epoch;
INSERT INTO counters VALUES ('host', 0);

-- A server that hosts a game raises its `beat`. One whose beat stands still is removed by the others.
CREATE TABLE hosts (
    id BIGINT PRIMARY KEY,
    game TEXT NOT NULL,
    server BIGINT NOT NULL,
    version TEXT NOT NULL,
    beat BIGINT NOT NULL,
    -- 1 while it cannot reach NATS.
    is_cut_off BIGINT NOT NULL
);
-- The right to write a zone. Each commit first checks that its token is still here.
CREATE TABLE leases (
    token BIGINT PRIMARY KEY,
    host BIGINT NOT NULL REFERENCES hosts ON DELETE CASCADE,
    game TEXT NOT NULL,
    name TEXT NOT NULL,
    UNIQUE (game, name)
);
-- The one lease that can write a character.
CREATE TABLE seats (
    game TEXT NOT NULL,
    account BIGINT NOT NULL,
    token BIGINT NOT NULL REFERENCES leases ON DELETE CASCADE,
    PRIMARY KEY (game, account)
);
CREATE INDEX seats_by_token ON seats (token);
