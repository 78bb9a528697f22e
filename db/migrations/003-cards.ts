// Nothing refers to these rows by foreign key: a deck keeps a card that the catalogue lacks.
export const cards = `
  CREATE TABLE cards (
    position INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    card TEXT NOT NULL,
    built_in INTEGER NOT NULL,
    -- For a built-in card, the catalogue's own version, to merge again after an update.
    imported TEXT
  ) STRICT;

  CREATE VIRTUAL TABLE card_search USING fts5 (name, text, content = '', tokenize = 'trigram');

  CREATE TABLE scenario_lists (
    position INTEGER PRIMARY KEY,
    list TEXT NOT NULL
  ) STRICT;

  CREATE TABLE catalogue_files (
    path TEXT PRIMARY KEY,
    gzip BLOB NOT NULL
  ) STRICT;

  CREATE TABLE catalogue (
    revision INTEGER NOT NULL,
    built_in_hash TEXT NOT NULL,
    packs TEXT NOT NULL,
    last_import TEXT,
    art_folder TEXT
  ) STRICT;
  INSERT INTO catalogue VALUES (0, '', '[]', NULL, NULL);
`;
