import { readFileSync } from 'node:fs';
import { buildCatalogue, type Catalogue } from '#main/catalogue/catalogue.ts';
import { CardPool } from '#shared/cards/pool.ts';
import { referencePath } from './reference.ts';

let catalogue: Catalogue | undefined;
let pool: CardPool | undefined;

/** The public data, with its scenario `lists`. Call it inside a test that needs `hasReference`. */
export const fullCatalogue = () =>
  (catalogue ??= buildCatalogue((path) => readFileSync(referencePath('data', path), 'utf8')));

/** Every card of the public data, fan cards included. Needs `hasReference`. */
export const fullPool = () => (pool ??= new CardPool(fullCatalogue()));
