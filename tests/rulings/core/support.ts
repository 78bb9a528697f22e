import { questing } from '#tests/support/table/openings.ts';
import { table } from '#tests/support/table/table.ts';

export const SPAWN = "Ungoliant's Spawn";
export const MIRKWOOD = 'passage-through-mirkwood';
export const ANDUIN = 'journey-along-the-anduin';
export const DOL_GULDUR = 'escape-from-dol-guldur';

export const threats = (t) => [t.threatOf(0), t.threatOf(1)];

export const resolving = (position) =>
  table({ step: 'quest.resolve', heroes: [questing('Éowyn')], ...position });
