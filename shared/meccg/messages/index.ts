import { addMessages } from '#shared/messages/translate.ts';
import en from './en.json' with { type: 'json' };
import fr from './fr.json' with { type: 'json' };

declare module '#shared/messages/message.ts' {
  interface MessageKeys {
    meccg: keyof typeof en;
  }
}

addMessages(en, fr);
