-- Whether a Skill or a connector is used: everywhere where `workspace` is null, and else in that one.
CREATE TABLE switches (
    kind TEXT NOT NULL,
    name TEXT NOT NULL,
    workspace INTEGER REFERENCES workspaces (id) ON DELETE CASCADE,
    enabled INTEGER NOT NULL
) STRICT;
CREATE UNIQUE INDEX one_switch ON switches (kind, name, ifnull(workspace, 0));

-- What the user has accepted of the Skills and connectors that came with a folder. Any change voids it.
CREATE TABLE consents (
    subject TEXT PRIMARY KEY,
    hash TEXT NOT NULL
) STRICT;

CREATE TABLE skill_sources (
    name TEXT PRIMARY KEY,
    source TEXT NOT NULL
) STRICT;
