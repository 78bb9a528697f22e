<!-- @component The deck's counts against their limits, and each problem with its rule. -->
<script lang="ts">
  import CircleX from '@lucide/svelte/icons/circle-x';
  import TriangleAlert from '@lucide/svelte/icons/triangle-exclamation-point';
  import { LIMITS, SIDEBOARD_LIMIT, type DeckReport } from '#shared/meccg/legality/check.ts';
  import { POOL } from '#shared/meccg/legality/pool.ts';
  import { describeProblem, describeRule } from '#shared/meccg/legality/problem.ts';
  import type { GameLength } from '#shared/meccg/players.ts';
  import { language, t } from '../../app/i18n.ts';
  import Legality from './Legality.svelte';

  let { report, length }: { report: DeckReport; length: GameLength } = $props();

  const { counts, problems, legal, seat } = $derived(report);
  const atMost = (limit: number): string => t('meccg.deck.atMost', { limit });
  const range = { fewest: LIMITS.fewestResources, limit: LIMITS.resources };
  const figures = $derived(
    [
      [t('meccg.role.resources'), counts.resources, t('meccg.deck.range', range)],
      [t('meccg.role.hazards'), counts.hazards, t('meccg.deck.asResources')],
      [
        t('meccg.deck.creatures'),
        counts.creatures,
        t('meccg.deck.atLeast', { limit: LIMITS.creatures }),
      ],
      [t('meccg.role.characters'), counts.characters, atMost(LIMITS.characters)],
      [t('meccg.role.avatars'), counts.avatars, atMost(LIMITS.avatars)],
      [t('meccg.section.sideboard'), counts.sideboard, atMost(SIDEBOARD_LIMIT[length])],
      counts.agentMind > 0 && [
        t('meccg.deck.agentMind'),
        counts.agentMind,
        atMost(LIMITS.agentMind),
      ],
      seat.player === 'fallen-wizard' && [
        t('meccg.deck.poolStagePoints'),
        counts.poolStagePoints,
        t('meccg.deck.exactly', { limit: POOL.stagePoints }),
      ],
    ].filter((figure) => figure !== false),
  );
</script>

<dl>
  {#each figures as [label, count, limit] (label)}
    <dt>{label}</dt>
    <dd><b>{count?.toLocaleString(language())}</b><span class="meccg-note">{limit}</span></dd>
  {/each}
</dl>
<p role="status"><Legality {legal} /></p>
{#if problems.length > 0}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
  <ul class="meccg-list" aria-label={t('editor.problems')} tabindex="0">
    {#each problems as problem, at (at)}
      {const Symbol = $derived(problem.severity === 'error' ? CircleX : TriangleAlert)}
      <li class={problem.severity}>
        <Symbol aria-label={t(`editor.${problem.severity}`)} />
        <span>
          {describeProblem(problem, language())}
          {#if problem.rule}<cite class="muted">{describeRule(problem.rule, language())}</cite>{/if}
        </span>
      </li>
    {/each}
  </ul>
{/if}

<style>
  dl {
    display: grid;
    grid-template-columns: 1fr auto;
    align-items: baseline;
    margin: 0;
    line-height: 1.3;
  }
  dd {
    display: grid;
    grid-template-columns: 2.4rem 5rem;
    align-items: baseline;
    gap: var(--space-2);
    margin: 0;
  }
  b {
    font: 700 var(--text-large) var(--serif);
    font-variant-numeric: lining-nums;
    text-align: right;
  }
  p {
    margin-block: var(--space-2);
    padding-top: var(--space-2);
    border-top: 1px solid var(--line);
  }
  ul {
    overflow-y: auto;
    font-size: var(--text-small);
    line-height: 1.25;
  }
  li {
    display: flex;
    gap: 0.4em;
    padding-bottom: var(--space-2);
  }
  li span {
    color: var(--text);
    overflow-wrap: anywhere;
  }
  cite {
    display: block;
  }
  .error {
    color: var(--danger);
  }
  .warning {
    color: var(--warning);
  }
</style>
