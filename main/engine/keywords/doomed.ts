import { eachPlayer, keywordValue, passive, raiseThreat, self, when } from '../script/index.ts';
import { keyword } from './keyword.ts';

export const doomed = keyword('doomed', (bearers) => ({
  revealed: passive({
    label: 'Doomed',
    on: when('revealKeywords', bearers),
    effect: raiseThreat(eachPlayer, keywordValue(self, 'doomed')),
  }),
}));
