import { gameEntry, noEffects } from '#shared/campaign/entries.ts';
import { foldCampaign } from '#shared/campaign/fold.ts';
import { scenariosOf } from '#shared/campaign/templates.ts';

const COSTS = { Aragorn: 12, Théodred: 8, Glóin: 9, Denethor: 8, Éowyn: 9, Gimli: 11, Legolas: 9 };

const hero = (name) => ({ name, threatCost: COSTS[name] });

/** Ann and Bob, with three heroes each unless others are given. */
export function setupOf(template = 'revisedCore', rest = {}, parties = undefined) {
  const heroes = parties ?? [
    ['Aragorn', 'Théodred', 'Glóin'],
    ['Éowyn', 'Gimli', 'Legolas'],
  ];
  return {
    name: 'Fridays',
    template,
    scenarios: scenariosOf(template),
    players: heroes.map((names, at) => ({
      name: ['Ann', 'Bob', 'Cy', 'Di'][at],
      heroes: names.map(hero),
    })),
    expert: false,
    notes: '',
    ...rest,
  };
}

export const [PASSAGE, ANDUIN, DOL_GULDUR] = scenariosOf('revisedCore');

export const win = (scenario, rest = {}) =>
  gameEntry(scenario, 'win', { date: '2026-03-06', ...rest });
export const loss = (scenario, rest = {}) =>
  gameEntry(scenario, 'loss', { date: '2026-03-06', ...rest });
export const amendment = (rest) => ({ kind: 'amendment', ...noEffects(), notes: '', ...rest });
export const swap = (player, out, name, reason = undefined) => ({
  player,
  out,
  in: name && hero(name),
  reason,
});

export const boon = (name, rest = {}) => ({ card: { name }, kind: 'boon', ...rest });
export const valor = (hero) => boon('Valor', { permanent: true, hero });

/** Wins the first `count` scenarios of a template. */
export const wins = (template, count) =>
  scenariosOf(template)
    .slice(0, count)
    .map((key) => win(key));

export function after(setup, ...entries) {
  const { state, steps } = foldCampaign({ ...setup, entries: entries.flat() });
  return {
    state,
    steps,
    heroes: state.players.map(({ heroes }) => heroes.map(({ name }) => name)),
    fallen: state.fallen.map(({ name }) => name),
    pool: state.pool.map(({ card }) => card.name),
    problems: steps.flatMap(({ problems }) => problems.map(({ code }) => code)),
  };
}
