// Wording that cards of many packs share.
import {
  amountIf,
  atLeast,
  attachments,
  attachTo,
  attackingEnemy,
  characters,
  constant,
  encounterDeck,
  forThisAttack,
  gainsKeyword,
  gainsTrait,
  gets,
  heroes,
  ifSo,
  is,
  locations,
  may,
  numberOfPlayers,
  self,
  titled,
  undefended,
  untilEndOfPhase,
  type Amount,
  type Cards,
  type Effect,
} from '#main/engine/script/index.ts';

export const onAHero = attachTo(heroes, 'Goes on a hero.');
export const onACharacter = attachTo(characters, 'Goes on a character.');
export const onALocation = attachTo(locations, 'Goes on a location.');

/** "1 (3 instead if this attack is undefended)". */
export const orIfUndefended = (defended: Amount, otherwise: Amount): Amount =>
  amountIf(undefended, otherwise, defended);

export const attackerGets = (bonus: Amount): Effect =>
  forThisAttack(gets(attackingEnemy, 'attack', bonus));

export const conditionOnceAttached = constant({
  label: 'It is then a Condition attachment.',
  if: is(self, attachments),
  rules: [gainsTrait(self, 'Condition')],
});

/** For "each player may" in a Response: alone, using the Response is already saying yes. */
export const mayIfSeveralPlayers = (label: string, effect: Effect): Effect =>
  ifSo(atLeast(numberOfPlayers, 2), may(label, effect), effect);

export const gainSurge = untilEndOfPhase(gainsKeyword(self, 'surge'));

/** One copy. Which copy is of no account, so nobody is asked. */
export const fromEncounterDeck = (title: string): Cards =>
  encounterDeck.that(titled(title)).first();
