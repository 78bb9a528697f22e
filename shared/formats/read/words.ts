import type { CardType, Sphere } from '#shared/cards/card.ts';
import { fold } from '#shared/text/fold.ts';

/** Letters and digits only, so that punctuation and spacing never decide a match. */
export function squash(text: string): string {
  return fold(text)
    .replace(/&/g, 'and')
    .replace(/[^\p{L}\p{N}]/gu, '');
}

/** A look-up from any of the English or French spellings of a word to its meaning. */
export function vocabulary<Meaning extends string>(
  spellings: Partial<Record<Meaning, string>>,
): (text: string) => Meaning | undefined {
  const meanings = new Map<string, Meaning>();
  for (const meaning of Object.keys(spellings) as Meaning[]) {
    for (const word of spellings[meaning]?.split(',') ?? []) meanings.set(squash(word), meaning);
  }
  return (text) => meanings.get(squash(text));
}

export const typeNamed = vocabulary<CardType>({
  hero: 'hero, heroes, héros, starting heroes',
  ally: 'ally, allies, allié',
  attachment: 'attachment, attachments, attachement, attachements',
  event: 'event, events, événement, événements',
  playerSideQuest:
    'side quest, side quests, player side quest, player side quests, quête annexe, quêtes annexes',
  playerObjective: 'player objective, player objectives',
  contract: 'contract, contracts, contrat, contrats',
  treasure: 'treasure, treasures, trésor, trésors',
});

export const sphereNamed = vocabulary<Sphere>({
  leadership: 'leadership, commandement',
  tactics: 'tactics, tactic, tactique',
  spirit: 'spirit, énergie',
  lore: 'lore, connaissance',
  neutral: 'neutral, neutre',
  baggins: 'baggins, sacquet',
  fellowship: 'fellowship, communauté',
});

export const partNamed = vocabulary({
  main: 'main, main deck, deck, deck list, draw deck, player deck, cards, card list, player cards, deck principal, cartes',
  sideboard: 'sideboard, side, side deck, sb, maybeboard, réserve',
  other: 'other, others, other cards, campaign, campaign cards, set aside, autres',
});
