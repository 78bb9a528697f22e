// The lab's charts, as Plot options. Colours are design tokens, so they follow the theme.
import { areaY, gridY, lineY, rectY, ruleY, type PlotOptions } from '@observablehq/plot';
import type { Report } from '#shared/lab/report.ts';
import { t } from '../app/i18n.ts';

interface Series {
  label: string;
  colour: string;
}

export interface ChartSpec {
  series: Series[];
  options: PlotOptions;
}

const SCORES_IN_A_BAR = 10;
/** A mean over fewer of the games than this is too rough to draw. */
const LEAST_SHARE = 0.05;

const wholeTicks = {
  tickFormat: (value: number): string => (Number.isInteger(value) ? String(value) : ''),
  tickSize: 0,
};
const frame = [gridY({ ticks: 4 }), ruleY([0], { strokeOpacity: 0.4 })];
const axes = (x: string): PlotOptions => ({
  x: { label: x, labelArrow: 'none', ...wholeTicks },
  y: { label: null, ticks: 4, ...wholeTicks },
});

export function roundsChart({ rounds }: Report): ChartSpec {
  const [won, lost] = [
    { label: t('lab.won'), colour: 'var(--success)' },
    { label: t('lab.lost'), colour: 'var(--danger)' },
  ] as const;
  const bars = rounds.flatMap((each) => [
    { round: each.round, games: each.lost, colour: lost.colour },
    { round: each.round, games: each.won, colour: won.colour },
  ]);
  const marks = [
    ...frame,
    rectY(bars, {
      x1: (bar) => bar.round - 0.42,
      x2: (bar) => bar.round + 0.42,
      y: 'games',
      fill: 'colour',
    }),
  ];
  return {
    series: [won, lost],
    options: { ...axes(t('lab.round')), color: { type: 'identity' }, marks },
  };
}

export function scoresChart({ scores }: Report): ChartSpec {
  const bars = [
    ...Map.groupBy(scores, ({ score }) => Math.floor(score / SCORES_IN_A_BAR) * SCORES_IN_A_BAR),
  ].map(([from, group]) => ({
    from,
    games: group.reduce((sum, { games }) => sum + games, 0),
  }));
  const marks = [
    ...frame,
    rectY(bars, {
      x1: 'from',
      x2: (bar) => bar.from + SCORES_IN_A_BAR,
      y: 'games',
      fill: 'var(--accent)',
      insetLeft: 1,
    }),
  ];
  return { series: [], options: { ...axes(t('lab.score')), marks } };
}

export function byRoundChart({ byRound, wins, losses }: Report): ChartSpec {
  const rounds = byRound.filter(({ games }) => games >= LEAST_SHARE * (wins + losses));
  const lines = [
    { y: 'threat', label: t('lab.threat'), colour: 'var(--danger)' },
    { y: 'willpower', label: t('lab.willpower'), colour: 'var(--accent)' },
    { y: 'stagingThreat', label: t('lab.stagingThreat'), colour: 'var(--spirit)' },
  ];
  const marks = [
    ...frame,
    areaY(rounds, {
      x: 'round',
      y1: 'stagingThreat',
      y2: 'willpower',
      fill: 'var(--accent)',
      fillOpacity: 0.12,
    }),
    ...lines.map(({ y, colour }) =>
      lineY(rounds, { x: 'round', y, stroke: colour, strokeWidth: 2 }),
    ),
  ];
  return { series: lines, options: { ...axes(t('lab.round')), marks } };
}
