import { cardsOf, type PackCard } from '#main/engine/script/index.ts';
import type { BuiltInDeck, Pack } from '../pack.ts';
import * as dolGuldurOrcs from './dol-guldur-orcs.ts';
import * as escape from './escape-from-dol-guldur.ts';
import french from './fr.json' with { type: 'json' };
import * as journey from './journey-along-the-anduin.ts';
import * as leadership from './leadership.ts';
import * as lore from './lore.ts';
import * as neutral from './neutral.ts';
import { orcGuard } from './orc-guard.ts';
import * as passage from './passage-through-mirkwood.ts';
import * as sauronsReach from './saurons-reach.ts';
import { scenarios } from './scenarios.ts';
import * as spiders from './spiders-of-mirkwood.ts';
import * as spirit from './spirit.ts';
import * as tactics from './tactics.ts';
import * as wilderlands from './wilderlands.ts';

/** A learning deck is every card of one sphere, and a Gandalf. */
function learningDeck(key: string, name: string, sphere: Record<string, PackCard>): BuiltInDeck {
  const all = cardsOf(sphere);
  const cards = all
    .filter(({ type }) => type !== 'hero')
    .map(({ id, copies }) => ({ id, count: copies }));
  return {
    key,
    name,
    heroes: all.filter(({ type }) => type === 'hero').map(({ id }) => id),
    contract: null,
    cards: [...cards, { id: neutral.gandalf.id, count: 1 }],
    sideboard: [],
  };
}

export const core: Pack = {
  cards: cardsOf(
    leadership,
    tactics,
    spirit,
    lore,
    neutral,
    spiders,
    wilderlands,
    dolGuldurOrcs,
    passage,
    escape,
    journey,
    sauronsReach,
  ),
  guises: [orcGuard],
  scenarios,
  decks: [
    learningDeck('core-leadership', 'Core Leadership', leadership),
    learningDeck('core-tactics', 'Core Tactics', tactics),
    learningDeck('core-spirit', 'Core Spirit', spirit),
    learningDeck('core-lore', 'Core Lore', lore),
  ],
  french,
};
