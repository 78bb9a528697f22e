export const games = `
  CREATE TABLE games (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    format INTEGER NOT NULL,
    -- JSON: the quest, mode, seed and decks. It never changes.
    setup TEXT NOT NULL,
    -- JSON: what the list of games shows.
    summary TEXT NOT NULL,
    -- JSON: the prompt that is up, and the moves that can be redone.
    head TEXT NOT NULL,
    played_at INTEGER NOT NULL
  ) STRICT;

  -- The state at the start of each step that asked something, and the answers given in that step.
  CREATE TABLE game_checkpoints (
    game_id INTEGER NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    position INTEGER NOT NULL,
    -- Deflated JSON.
    checkpoint BLOB NOT NULL,
    PRIMARY KEY (game_id, position)
  ) STRICT;
`;
