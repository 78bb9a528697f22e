import { hasKeyword, isOrcOrTroll, type MeccgCard } from '../card.ts';

const OVERT_ALLIES = 'AS-71 AS-73 AS-74 AS-75 AS-76 LE-153 LE-155 BA-35 BA-45 BA-46 BA-47';
const FELL_RIDER = 'LE-183';
/** A Half-orc by his text, whom the database gives no keyword. */
const BAUGUR = 'DM-181';
const SHUN_ORCS = ['Elf', 'Dwarf', 'Dúnadan', 'Hobbit'];

const isCharacter = (card: MeccgCard): boolean => card.type === 'Character';
const isHalfOrc = (card: MeccgCard): boolean => hasKeyword(card, 'Half-orc') || card.id === BAUGUR;

export const canJoinCompany = (card: MeccgCard): boolean =>
  isCharacter(card) || card.subtype === 'Ally' || card.id === FELL_RIDER;

/** Who makes the company overt, and for a Half-orc, beside whom. Undefined for a covert company. */
export function overtCause(
  members: readonly MeccgCard[],
): { card: MeccgCard; beside?: MeccgCard } | undefined {
  const characters = members.filter(isCharacter);
  const card =
    characters.find((one) => one.race === 'Balrog' || (isOrcOrTroll(one) && !isHalfOrc(one))) ??
    members.find(({ id }) => id === FELL_RIDER || OVERT_ALLIES.split(' ').includes(id));
  if (card) return { card };
  const halfOrc = characters.find(isHalfOrc);
  const beside = characters.find((one) => one.race !== 'Man' && !isHalfOrc(one));
  return halfOrc && beside && { card: halfOrc, beside };
}

/** Two characters who may share a company only at a haven. */
export function feud(members: readonly MeccgCard[]): [MeccgCard, MeccgCard] | undefined {
  const characters = members.filter(isCharacter);
  const orc = characters.find(isOrcOrTroll);
  const foe = characters.find(({ race = '' }) => SHUN_ORCS.includes(race));
  return orc && foe && [orc, foe];
}
