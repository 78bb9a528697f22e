export const campaigns = `
  -- A deleted campaign keeps its rows, so that it can be restored.
  CREATE TABLE campaigns (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    -- The format of its setup and of all its entries.
    format INTEGER NOT NULL,
    -- JSON: the template, the scenarios, and the players with their first heroes.
    setup TEXT NOT NULL CHECK (json_valid(setup)),
    game_under_way INTEGER REFERENCES games (id) ON DELETE SET NULL,
    updated_at INTEGER NOT NULL,
    deleted_at INTEGER
  ) STRICT;

  CREATE TABLE campaign_entries (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    campaign_id INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    position INTEGER NOT NULL,
    entry TEXT NOT NULL CHECK (json_valid(entry))
  ) STRICT;

  CREATE INDEX campaign_entries_in_order ON campaign_entries (campaign_id, position);
`;
