import type { en } from '../en/index.ts';
import cards from './cards.json' with { type: 'json' };
import catalogue from './catalogue.json' with { type: 'json' };
import app from './app.json' with { type: 'json' };
import editor from './editor.json' with { type: 'json' };
import table from './table.json' with { type: 'json' };
import home from './home.json' with { type: 'json' };
import ui from './ui.json' with { type: 'json' };
import decks from './decks.json' with { type: 'json' };
import problems from './problems.json' with { type: 'json' };
import collection from './collection.json' with { type: 'json' };
import interchange from './interchange.json' with { type: 'json' };
import bots from './bots.json' with { type: 'json' };
import games from './games.json' with { type: 'json' };
import hand from './hand.json' with { type: 'json' };
import glossary from './glossary.json' with { type: 'json' };
import lab from './lab.json' with { type: 'json' };
import log from './log.json' with { type: 'json' };
import prompt from './prompt.json' with { type: 'json' };
import rules from './rules.json' with { type: 'json' };
import questLog from './quest-log.json' with { type: 'json' };
import campaigns from './campaigns.json' with { type: 'json' };
import campaignPlay from './campaign-play.json' with { type: 'json' };
import backups from './backups.json' with { type: 'json' };
import desktop from './desktop.json' with { type: 'json' };
import terms from './terms.json' with { type: 'json' };

export const fr: Record<keyof typeof en, string> = {
  ...app,
  ...editor,
  ...table,
  ...home,
  ...ui,
  ...decks,
  ...problems,
  ...cards,
  ...catalogue,
  ...collection,
  ...interchange,
  ...bots,
  ...games,
  ...hand,
  ...glossary,
  ...lab,
  ...log,
  ...prompt,
  ...rules,
  ...questLog,
  ...campaigns,
  ...campaignPlay,
  ...backups,
  ...desktop,
  ...terms,
};
