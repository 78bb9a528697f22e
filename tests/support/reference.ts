import { existsSync } from 'node:fs';
import { join } from 'node:path';

/** Public card data, deck files and rulings: kept beside the checkout, never in it. */
const folder = join(import.meta.dirname, '..', '..', '..', 'shared');

/** For `describe.skipIf(!hasReference)`. */
export const hasReference = existsSync(join(folder, 'data'));

export const referencePath = (...parts: string[]) => join(folder, ...parts);
