export const collection = `
  CREATE TABLE collection (
    product TEXT PRIMARY KEY,
    boxes INTEGER NOT NULL CHECK (boxes > 0)
  ) STRICT;
`;
