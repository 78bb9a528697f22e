export const decks = `
  -- A deleted deck keeps its row, so that it can be restored and its versions keep their owner.
  CREATE TABLE decks (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL,
    cards TEXT NOT NULL CHECK (json_valid(cards)),
    notes TEXT NOT NULL,
    created_at INTEGER NOT NULL,
    updated_at INTEGER NOT NULL,
    deleted_at INTEGER
  ) STRICT;

  CREATE TABLE deck_tags (
    deck_id INTEGER NOT NULL REFERENCES decks ON DELETE CASCADE,
    position INTEGER NOT NULL,
    tag TEXT NOT NULL,
    PRIMARY KEY (deck_id, position)
  ) STRICT, WITHOUT ROWID;

  CREATE TABLE deck_versions (
    id INTEGER PRIMARY KEY,
    deck_id INTEGER NOT NULL REFERENCES decks,
    number INTEGER NOT NULL,
    label TEXT NOT NULL,
    name TEXT NOT NULL,
    cards TEXT NOT NULL CHECK (json_valid(cards)),
    created_at INTEGER NOT NULL,
    UNIQUE (deck_id, number)
  ) STRICT;

  CREATE TRIGGER deck_versions_are_immutable
  BEFORE UPDATE OF deck_id, number, name, cards ON deck_versions
  BEGIN
    SELECT RAISE(ABORT, 'A deck version cannot be changed');
  END;
`;
