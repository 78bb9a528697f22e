import { en } from './en/index.ts';
import { fr } from './fr/index.ts';
import type { MessageKey } from './message.ts';
import { addWordings } from './wording.ts';

export { messageFormat, translate } from './wording.ts';

export function addMessages<Key extends MessageKey>(
  english: Record<Key, string>,
  french: Record<NoInfer<Key>, string>,
): void {
  addWordings('en', english);
  addWordings('fr', french);
}

addMessages(en, fr);
