-- A game on the pages that has outgrown its cookie, sealed as the cookie was. The cookie now holds the ticket.
CREATE TABLE overflow (ticket TEXT PRIMARY KEY, revision BIGINT NOT NULL, sealed TEXT NOT NULL, kept_at BIGINT NOT NULL);
