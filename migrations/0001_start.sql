-- Ids are never reused, so a stale link cannot open someone else's task.
CREATE TABLE workspaces (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    kind TEXT NOT NULL,
    name TEXT NOT NULL,
    -- A JSON list of absolute paths.
    folders TEXT NOT NULL,
    mode TEXT NOT NULL,
    archived INTEGER NOT NULL DEFAULT 0
) STRICT;

INSERT INTO workspaces (id, kind, name, folders, mode) VALUES (1, 'chat', 'Chat', '[]', 'accept-edits');

CREATE TABLE conversations (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    workspace INTEGER NOT NULL REFERENCES workspaces ON DELETE CASCADE,
    title TEXT NOT NULL,
    mode TEXT NOT NULL,
    provider TEXT NOT NULL,
    model TEXT NOT NULL,
    -- Follows from the events, and is written with them so that lists need not read logs.
    status TEXT NOT NULL DEFAULT 'idle',
    unread INTEGER NOT NULL DEFAULT 0,
    updated INTEGER NOT NULL
) STRICT;

CREATE INDEX conversations_by_workspace ON conversations (workspace, updated);

CREATE TABLE events (
    conversation INTEGER NOT NULL REFERENCES conversations ON DELETE CASCADE,
    seq INTEGER NOT NULL,
    parent INTEGER,
    at INTEGER NOT NULL,
    version INTEGER NOT NULL,
    body TEXT NOT NULL,
    -- Last, so that its overflow pages are read only by queries that name it.
    payload TEXT,
    PRIMARY KEY (conversation, seq)
) STRICT;

-- What a call was about to do to a path, written before it did. Rows outlive their conversation.
CREATE TABLE changes (
    id INTEGER PRIMARY KEY,
    workspace INTEGER NOT NULL,
    conversation INTEGER NOT NULL,
    -- The event that started the call.
    seq INTEGER NOT NULL,
    -- Paths are the system's own bytes, which need not be UTF-8.
    path BLOB NOT NULL,
    destination BLOB,
    change TEXT NOT NULL
) STRICT;

CREATE TABLE providers (
    id TEXT PRIMARY KEY,
    address TEXT NOT NULL,
    key_place TEXT NOT NULL,
    models TEXT NOT NULL
) STRICT;

CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT;

-- Codes and tokens are kept only as hashes.
CREATE TABLE access_codes (hash TEXT PRIMARY KEY, expires INTEGER NOT NULL) STRICT;

CREATE TABLE devices (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    token_hash TEXT NOT NULL UNIQUE,
    created INTEGER NOT NULL
) STRICT;
