// Which cards a player may include, and how many of each.
import { wordingOf } from '../card-text.ts';
import { isHaven, isItem, isOrcOrTroll, mindOf, nameKey, type MeccgCard } from '../card.ts';
import type { CardDatabase } from '../database.ts';
import { AVATAR_ALIGNMENT, type Player, type Seat } from '../players.ts';
import { BANS } from './bans.ts';
import { error, warning, type Problem } from './problem.ts';

/** Balrog sites with no other version, which anyone may carry for the sake of hazards. */
const OPEN_BALROG_SITES = ['BA-83', 'BA-89', 'BA-95', 'BA-96', 'BA-104'];
const BALROG_DARKHAVENS = ['BA-93', 'BA-100'];
const BALROG_FACTIONS = ['Orc', 'Troll', 'Wolf', 'Animal', 'Dragon'];
const BALROG_MIND_LIMIT = 9;
const BLACK_HORSE = 'AS-72';

export const agentsAreHazards = (player: Player): boolean =>
  player === 'wizard' || player === 'balrog';

/** Whether the player may use a resource as a resource. */
export function suitsAsResource(card: MeccgCard, player: Player): boolean {
  if (player === 'fallen-wizard' || card.alignment === 'Dual') return true;
  if (card.alignment === 'Stage') return false;
  return isItem(card) || card.alignment === (player === 'wizard' ? 'Hero' : 'Minion');
}

function siteProblem(card: MeccgCard, player: Player, database: CardDatabase): Problem | undefined {
  if (OPEN_BALROG_SITES.includes(card.id) || card.alignment === AVATAR_ALIGNMENT[player]) return;
  if (player === 'fallen-wizard' && card.alignment !== 'Balrog') return;
  if (player !== 'balrog' || card.alignment !== 'Minion') {
    return error('site.alignment', '1.4', card);
  }
  if (database.versionsOf(card).some(({ alignment }) => alignment === 'Balrog')) {
    return error('site.balrog', 'balrog', card);
  }
  return card.siteType === '{D}' ? warning('site.darkHold', '1.4.B', card) : undefined;
}

function characterProblem(card: MeccgCard, player: Player): Problem | undefined {
  if (card.avatar) {
    return card.alignment === AVATAR_ALIGNMENT[player] ? undefined : error('avatar', '1.3', card);
  }
  if (player === 'fallen-wizard' || (card.agent && agentsAreHazards(player))) return;
  if (card.alignment !== (player === 'wizard' ? 'Hero' : 'Minion')) {
    return error('alignment', '1.3', card);
  }
  if (player !== 'balrog') return;
  if (!isOrcOrTroll(card)) return error('race', 'balrog', card);
  const tooStrong = mindOf(card) >= BALROG_MIND_LIMIT && card.specific !== 'Balrog';
  return tooStrong ? error('mind', 'balrog', card, { mind: mindOf(card) }) : undefined;
}

function resourceProblem(card: MeccgCard, player: Player): Problem | undefined {
  if (card.playableAsHazard) return;
  if (!suitsAsResource(card, player)) return error('alignment', '1.3', card);
  if (player !== 'balrog') return;
  if (card.subtype === 'Faction' && !BALROG_FACTIONS.includes(card.race ?? '')) {
    return error('faction', 'balrog', card);
  }
  return card.alignment === 'Hero' ? warning('alignment.heroItem', '1.3.B3', card) : undefined;
}

function specificProblem(card: MeccgCard, { player, wizard }: Seat): Problem | undefined {
  const { specific } = card;
  if (specific === undefined) return;
  // A Fallen-wizard who has yet to declare is told that once, not for each card.
  const fits =
    specific === 'Balrog'
      ? player === 'balrog'
      : player === 'fallen-wizard' && specific === (wizard ?? specific);
  return fits ? undefined : error('specific', '1.3.4', card, { avatar: specific });
}

/** Why the card has no place, or a doubtful one, in this player's deck. */
export function cardProblem(
  card: MeccgCard,
  seat: Seat,
  database: CardDatabase,
): Problem | undefined {
  const { player } = seat;
  const ban = BANS[player]?.get(card.id);
  if (ban) return error('banned', ban, card);
  if (card.type === 'Region') return error('site.region', '1.4', card);
  if (card.type === 'Site') return siteProblem(card, player, database);
  if (card.type === 'Character')
    return characterProblem(card, player) ?? specificProblem(card, seat);
  if (card.type === 'Resource') return resourceProblem(card, player) ?? specificProblem(card, seat);
  return specificProblem(card, seat);
}

function siteLimit(card: MeccgCard, player: Player): number {
  if (player === 'balrog') return BALROG_DARKHAVENS.includes(card.id) ? Infinity : 1;
  const isOwn = card.alignment === AVATAR_ALIGNMENT[player];
  return isOwn && (player === 'fallen-wizard' || isHaven(card)) ? Infinity : 1;
}

/** Over all parts of the deck. */
export function copyLimit(card: MeccgCard, player: Player): number {
  if (card.type === 'Site') return siteLimit(card, player);
  if (card.avatar) return 3;
  if (card.unique) return 1;
  const isHazard = card.type === 'Hazard' || card.playableAsHazard;
  if (player === 'fallen-wizard' && !isHazard && card.alignment !== 'Stage') return 2;
  return card.id === BLACK_HORSE ? 9 : 3;
}

/** Cards with the same key share one copy limit: reprints, and manifestations of a unique resource. */
export function copyKey(card: MeccgCard): string {
  if (card.type === 'Site' || card.avatar) return card.id;
  const manifests =
    card.type === 'Resource' && card.unique
      ? /Manifestation of (?:hero |minion )?(.+?)(?: and |\.)/.exec(wordingOf(card))?.[1]
      : undefined;
  return `${card.type} ${nameKey(manifests ?? card.name.en)}`;
}
