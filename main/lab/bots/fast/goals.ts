// The scenario's hints, as they apply now.
import { currentQuest } from '#main/engine/core/facts.ts';
import type { Game } from '#main/engine/core/game.ts';
import { newCtx, scenarioCard } from '#main/engine/core/queries.ts';
import type { Ctx } from '#main/engine/core/ability.ts';
import type { CardState } from '#main/engine/core/state.ts';
import { WEIGHTS } from './weights.ts';

const stageCtx = (g: Game): Ctx => newCtx(g, currentQuest(g, 0) ?? scenarioCard(g));

export function isAdvised(
  g: Game,
  advice: 'pursue' | 'avoid' | 'protect',
  card: CardState,
): boolean {
  const list = g.scenario.hints?.[advice];
  if (!list) return false;
  const ctx = stageCtx(g);
  const now = g.def(ctx.self).stage;
  return list.some(
    ({ cards, stage = now, if: applies }) =>
      stage === now && cards.has(ctx, card) && (!applies || applies(ctx)),
  );
}

/** What the scenario adds to dealing with this card. */
export function goalWorth(g: Game, card: CardState): number {
  if (isAdvised(g, 'pursue', card)) return WEIGHTS.goal;
  return isAdvised(g, 'avoid', card) ? -WEIGHTS.goal : 0;
}

export function isStageTo(g: Game, advice: 'prepareAt' | 'pressAt'): boolean {
  return g.scenario.hints?.[advice]?.includes(g.def(stageCtx(g).self).stage ?? 0) ?? false;
}
