// Which of a site's cards a Fallen-wizard's company may use.
import { isHaven, type MeccgCard } from '../card.ts';
import type { Wizard } from '../players.ts';

export const HEART_GROWN_COLD = 'WH-21';
export const PLOTTING_RUIN = 'WH-79';
const RHOSGOBEL = 'WH-57';

/** The stage points from which Heart Grown Cold forces the minion card, by the hero card's type. */
const COLD_FROM: Record<string, number> = { '{H}': -Infinity, '{F}': 5, '{B}': 8 };

export interface Visit {
  overt: boolean;
  wizard?: Wizard;
  stagePoints: number;
  /** Ids of the cards in play, sites included. */
  inPlay: readonly string[];
  discarded: readonly string[];
}

type Requirement = 'ruins' | 'dark' | 'covert' | 'overt' | 'plottingRuin' | 'heartGrownCold';

export interface Verdict {
  card: MeccgCard;
  usable: boolean;
  reason: Requirement | 'discarded' | 'lockedOut' | 'own' | 'radagast';
}

const MINION_REQUIRED: Requirement[] = ['overt', 'plottingRuin', 'heartGrownCold'];

function requirement(versions: readonly MeccgCard[], visit: Visit): Requirement {
  if (versions.some((card) => card.alignment === 'Minion' && isHaven(card))) return 'dark';
  const type = versions.find(({ alignment }) => alignment === 'Hero')?.siteType ?? '';
  const coldFrom = COLD_FROM[type];
  if (coldFrom === undefined) return type === '{R}' ? 'ruins' : 'dark';
  if (visit.overt) return 'overt';
  if (visit.inPlay.includes(PLOTTING_RUIN)) return 'plottingRuin';
  const isCold = visit.inPlay.includes(HEART_GROWN_COLD) && visit.stagePoints >= coldFrom;
  return isCold ? 'heartGrownCold' : 'covert';
}

/** `versions` are the cards of one site. */
export function siteVerdicts(versions: readonly MeccgCard[], visit: Visit): Verdict[] {
  const open = versions.filter(({ alignment }) => alignment !== 'Balrog');
  const required = requirement(open, visit);
  const side = MINION_REQUIRED.includes(required) ? 'Minion' : 'Hero';
  const isOut = ({ id }: MeccgCard): boolean =>
    visit.inPlay.includes(id) || visit.discarded.includes(id);

  function barOn(card: MeccgCard): Verdict['reason'] | undefined {
    if (card.alignment === 'Fallen-wizard') {
      if (card.id === RHOSGOBEL && visit.wizard !== 'Radagast') return 'radagast';
    } else if (visit.discarded.includes(card.id)) return 'discarded';
    else if (required !== 'ruins' && card.alignment !== side) return required;
    return open.some((other) => other !== card && isOut(other)) ? 'lockedOut' : undefined;
  }

  return open.map((card): Verdict => {
    const bar = barOn(card);
    const reason = bar ?? (card.alignment === 'Fallen-wizard' ? 'own' : required);
    return { card, usable: bar === undefined, reason };
  });
}
