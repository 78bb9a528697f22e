export const questLog = `
  CREATE TABLE quest_log (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    -- YYYY-MM-DD.
    date TEXT NOT NULL,
    -- An official quest's key, or the name that was typed.
    quest TEXT NOT NULL,
    quest_key TEXT NOT NULL,
    mode TEXT NOT NULL,
    players INTEGER NOT NULL,
    outcome TEXT NOT NULL,
    round INTEGER,
    score INTEGER,
    -- JSON: the parts of the score.
    sheet TEXT CHECK (json_valid(sheet) OR sheet IS NULL),
    notes TEXT NOT NULL,
    edited INTEGER NOT NULL DEFAULT 0,
    -- 'deleted' by the player, or 'withdrawn' while its game's ending is undone.
    hidden TEXT,
    hidden_at INTEGER,
    -- The rest is for a game played in the app. Its ending tells a redo from a new result.
    ending TEXT,
    game_id INTEGER UNIQUE REFERENCES games (id) ON DELETE SET NULL,
    assisted INTEGER NOT NULL DEFAULT 0,
    rewound INTEGER NOT NULL DEFAULT 0
  ) STRICT;

  CREATE INDEX quest_log_by_date ON quest_log (hidden, date, id, outcome);

  -- Names are copied in, so that nothing done to a deck or to the catalogue changes an entry.
  CREATE TABLE quest_log_seats (
    entry_id INTEGER NOT NULL REFERENCES quest_log ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    -- JSON: the player, the deck and the heroes.
    content TEXT NOT NULL CHECK (json_valid(content)),
    player_key TEXT,
    deck_key TEXT,
    version_id INTEGER REFERENCES deck_versions,
    PRIMARY KEY (entry_id, seat)
  ) STRICT, WITHOUT ROWID;

  CREATE INDEX quest_log_by_deck ON quest_log_seats (deck_key);
  CREATE INDEX quest_log_by_version ON quest_log_seats (version_id);

  CREATE TABLE quest_log_heroes (
    entry_id INTEGER NOT NULL REFERENCES quest_log ON DELETE CASCADE,
    hero_key TEXT NOT NULL,
    PRIMARY KEY (entry_id, hero_key)
  ) STRICT, WITHOUT ROWID;
`;
