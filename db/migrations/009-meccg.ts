// Nothing refers to the cards by foreign key: a deck keeps a card that the database lacks.
export const meccg = `
  -- Downloaded: an import replaces it whole.
  CREATE TABLE meccg_cards (
    position INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    card TEXT NOT NULL CHECK (json_valid(card))
  ) STRICT;

  -- A deleted deck keeps its row, so that it can be restored.
  CREATE TABLE meccg_decks (
    id INTEGER PRIMARY KEY,
    format INTEGER NOT NULL,
    deck TEXT NOT NULL CHECK (json_valid(deck)),
    updated_at INTEGER NOT NULL,
    deleted_at INTEGER
  ) STRICT;

  -- The table aid: one game at a time.
  CREATE TABLE meccg_table (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    format INTEGER NOT NULL,
    state TEXT NOT NULL CHECK (json_valid(state))
  ) STRICT;
`;
