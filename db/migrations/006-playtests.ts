export const playtests = `
  CREATE TABLE playtests (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    format INTEGER NOT NULL,
    started_at INTEGER NOT NULL,
    -- JSON: the decks with their versions, the quests, and the bot with its version.
    facts TEXT NOT NULL,
    -- JSON: all that is needed to play any of its games again.
    experiment TEXT NOT NULL,
    -- JSON: the headline figures, then all of them.
    headline TEXT NOT NULL,
    results TEXT NOT NULL
  ) STRICT;

  CREATE TABLE playtest_decks (
    playtest_id INTEGER NOT NULL REFERENCES playtests (id) ON DELETE CASCADE,
    version_id INTEGER NOT NULL REFERENCES deck_versions (id),
    PRIMARY KEY (playtest_id, version_id)
  ) STRICT, WITHOUT ROWID;
`;
