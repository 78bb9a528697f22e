export const sbg = `
  -- Each row is one JSON document under a UUID. A force names its profiles by id.
  CREATE TABLE sbg_profiles (
    id TEXT PRIMARY KEY,
    format INTEGER NOT NULL,
    data TEXT NOT NULL CHECK (json_valid(data)),
    updated_at INTEGER NOT NULL
  ) STRICT;

  CREATE TABLE sbg_forces (
    id TEXT PRIMARY KEY,
    format INTEGER NOT NULL,
    data TEXT NOT NULL CHECK (json_valid(data)),
    updated_at INTEGER NOT NULL
  ) STRICT;

  -- A battle has its own copy of its profiles, so that editing one does not change it.
  CREATE TABLE sbg_battles (
    id TEXT PRIMARY KEY,
    format INTEGER NOT NULL,
    data TEXT NOT NULL CHECK (json_valid(data)),
    updated_at INTEGER NOT NULL
  ) STRICT;
`;
