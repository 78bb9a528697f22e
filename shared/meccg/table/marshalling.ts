// What each card is worth to the player who has it.
import { wordingOf } from '../card-text.ts';
import { isItem, printedValues, type MeccgCard } from '../card.ts';
import type { Seat, Wizard } from '../players.ts';

export interface Marshalled {
  card: MeccgCard;
  /** The value in brackets applies. */
  conditional?: boolean;
  /** Stored somewhere other than a Wizardhaven. */
  storedAway?: boolean;
  withAlatar?: boolean;
  /** Set by hand, over every rule. */
  points?: number;
}

export interface Worth {
  points: number;
  /** The rule that gave it, or the card that did. */
  reason:
    | 'printed'
    | 'fallen'
    | 'worthless'
    | 'storedAway'
    | 'otherSide'
    | 'byHand'
    | { raisedBy: string };
}

const FALLEN_AVATARS: Record<Wizard, string> = {
  Alatar: 'WH-1',
  Gandalf: 'WH-4',
  Pallando: 'WH-7',
  Radagast: 'WH-8',
  Saruman: 'WH-9',
};
export const JOIN_THE_HUNT = 'WH-93';
/** Their effect turns on when or where other cards were played, so the player sets those values. */
export const SCORED_BY_HAND = ['WH-80', 'WH-85', 'WH-96'];

/** The Palantíri of Elostirion and Orthanc, whose text outranks every override. */
const WORTHLESS_TO_FALLEN = ['TW-298', 'TW-300', 'LE-332', 'LE-334'];

const FREE_AND_FELL = ['Man', 'Dwarf', 'Dúnadan', 'Hobbit', 'Orc', 'Troll'];

const isKill = (card: MeccgCard): boolean => card.marshallingPointsType === 'kill';
const isAlly = (card: MeccgCard): boolean => card.subtype === 'Ally';
const isHeroAlly = (card: MeccgCard): boolean => isAlly(card) && card.alignment === 'Hero';
const isFaction = (card: MeccgCard): boolean => card.subtype === 'Faction';
const isUniqueFaction = (card: MeccgCard): boolean => isFaction(card) && card.unique === true;
const isRing = (card: MeccgCard): boolean =>
  isItem(card) && /\bRings?\b/.test([card.name.en, card.subtype, card.keywords].join(' '));
const isWarGear = (card: MeccgCard): boolean =>
  isItem(card) && /(^|\. ?)(Weapon|Armor|Shield|Helmet)\./.test(wordingOf(card));
/** Whether Join the Hunt and Oromë's Warders count it in full. */
export const hunts = (card: MeccgCard): boolean =>
  isWarGear(card) || (isAlly(card) && card.prowess !== undefined);

/** What a card in play makes another worth, or false where it has no say. */
type Override = (
  held: Marshalled & { printed: number },
  avatar: Wizard | undefined,
) => number | false;

const OVERRIDES: Record<string, Override> = {
  'WH-1': ({ card, printed }) => isKill(card) && printed,
  'WH-4': ({ card, printed }) => (card.type === 'Character' || isHeroAlly(card)) && printed,
  'WH-7': ({ card }) => isFaction(card) && [...FREE_AND_FELL, 'Elf'].includes(card.race ?? '') && 2,
  'WH-8': ({ card, printed }) =>
    isHeroAlly(card)
      ? printed
      : isUniqueFaction(card) && !FREE_AND_FELL.includes(card.race ?? '') && 2,
  'WH-9': ({ card, printed }) => isItem(card) && !isWarGear(card) && printed,
  'WH-59': ({ card, printed }) => isKill(card) && printed,
  'WH-64': ({ card, printed }) => isRing(card) && printed,
  'WH-72': ({ card, printed }) => (card.type === 'Character' || isAlly(card)) && printed >= 2 && 2,
  'WH-76': ({ card, printed }) => isItem(card) && !isRing(card) && printed,
  [JOIN_THE_HUNT]: ({ card, printed, withAlatar = false }, avatar) =>
    avatar === 'Alatar' && withAlatar && hunts(card) && printed,
  'WH-94': ({ card, printed }) =>
    hunts(card) ? printed : isFaction(card) && card.race === 'Elf' && 2,
  'WH-99': ({ card, printed }, avatar) =>
    avatar === 'Gandalf' && card.unique === true && card.type !== 'Character' && printed === 1 && 2,
  'WH-100': ({ card, printed }, avatar) =>
    avatar === 'Gandalf' &&
    isUniqueFaction(card) &&
    card.alignment === 'Hero' &&
    (printed >= 3 ? 3 : 2),
  'WH-119': ({ card }) =>
    card.subtype === 'Permanent-event' && /Information is playable/.test(wordingOf(card)) && 2,
};

/** Gatherer of Loyalties asks who the player is, whether or not his avatar is in play. */
const GATHERER = 'WH-70';

function gathered(card: MeccgCard, printed: number, wizard: Wizard | undefined): number | false {
  if (!isUniqueFaction(card)) return false;
  if (wizard === 'Alatar' && card.race === 'Dragon') return 4;
  return wizard === 'Pallando' && printed >= 3 ? 3 : 2;
}

export interface Position extends Seat {
  avatarInPlay: boolean;
  /** The ids of the player's other cards in play. */
  inPlay: readonly string[];
}

function fallenWorth(held: Marshalled, printed: number, position: Position): Worth {
  const { card } = held;
  if (WORTHLESS_TO_FALLEN.includes(card.id)) return { points: 0, reason: 'worthless' };
  if (held.storedAway) return { points: 0, reason: 'storedAway' };
  const avatar = position.avatarInPlay ? position.wizard : undefined;
  let best: Worth =
    card.alignment === 'Stage' || printed === 1
      ? { points: printed, reason: 'printed' }
      : { points: 1, reason: 'fallen' };
  for (const id of [...(avatar ? [FALLEN_AVATARS[avatar]] : []), ...position.inPlay]) {
    const points =
      id === GATHERER
        ? gathered(card, printed, position.wizard)
        : OVERRIDES[id]?.({ ...held, printed }, avatar);
    if (points && points > best.points) best = { points, reason: { raisedBy: id } };
  }
  return best;
}

export function worthOf(held: Marshalled, position: Position): Worth {
  if (held.points !== undefined) return { points: held.points, reason: 'byHand' };
  const { card } = held;
  const { usual, conditional = usual } = printedValues(card.marshallingPoints);
  const printed = held.conditional ? conditional : usual;
  if (printed <= 0) return { points: printed, reason: 'printed' };
  if (position.player === 'fallen-wizard') return fallenWorth(held, printed, position);
  const otherSide = position.player === 'wizard' ? 'Minion' : 'Hero';
  return isItem(card) && card.alignment === otherSide
    ? { points: Math.ceil(printed / 2), reason: 'otherSide' }
    : { points: printed, reason: 'printed' };
}
