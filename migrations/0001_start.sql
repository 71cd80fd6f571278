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

-- The audit trail.
CREATE INDEX finished_calls ON events (at) WHERE body ->> 'type' = 'call_finished';

-- All that one turn, undo, redo or restore did to files. It outlives its conversation and its workspace.
CREATE TABLE changesets (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    workspace INTEGER NOT NULL,
    -- The workspace's first folder. Connecting it again finds its history.
    folder TEXT NOT NULL,
    kind TEXT NOT NULL,
    conversation INTEGER,
    -- The event that started the turn.
    turn INTEGER,
    title TEXT,
    at INTEGER NOT NULL,
    -- For an undo, whether it has been redone.
    redone INTEGER NOT NULL DEFAULT 0,
    -- For a turn, whether an undo has had to leave some of it alone.
    resisted INTEGER NOT NULL DEFAULT 0,
    UNIQUE (conversation, turn)
) STRICT;

CREATE INDEX changesets_by_workspace ON changesets (workspace, kind);

-- How things were before a call that has not been settled yet. One whose folders nobody has locked was cut off.
CREATE TABLE watches (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    changeset INTEGER NOT NULL REFERENCES changesets ON DELETE CASCADE,
    -- A JSON list of the real paths that the call has locked.
    folders TEXT NOT NULL,
    watch BLOB NOT NULL
) STRICT;

CREATE TABLE changes (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    changeset INTEGER NOT NULL REFERENCES changesets ON DELETE CASCADE,
    -- The watch that saw it.
    step INTEGER NOT NULL,
    -- Paths are the system's own bytes, which need not be UTF-8. States are JSON.
    old_path BLOB,
    old_state TEXT,
    new_path BLOB,
    new_state TEXT,
    -- The names in lower case, for searching. A change that history does not list has none.
    names TEXT,
    -- The undo that took it back.
    undone_by INTEGER
) STRICT;

CREATE INDEX changes_by_changeset ON changes (changeset, undone_by);

CREATE TABLE rules (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    -- None means everywhere.
    workspace INTEGER REFERENCES workspaces ON DELETE CASCADE,
    tool TEXT NOT NULL,
    pattern TEXT NOT NULL,
    allow INTEGER NOT NULL,
    last_used INTEGER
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
