<!-- @component A campaign's scenarios in order, with how far the players have come. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import type { CampaignState } from '#shared/campaign/state.ts';
  import type { CampaignWords } from '#shared/campaign/words.ts';
  import { t } from '../app/i18n.ts';

  interface Props {
    scenarios: readonly string[];
    state: CampaignState;
    words: CampaignWords;
  }

  let { scenarios, state, words }: Props = $props();

  const MOST_IN_A_ROW = 10;
  const rows = $derived(Math.ceil(scenarios.length / MOST_IN_A_ROW));
  const columns = $derived(Math.ceil(scenarios.length / rows));
</script>

<ol aria-label={t('campaigns.scenarios')} style:--columns={columns}>
  {#each scenarios as key, at (key)}
    {const isWon = $derived(state.won.has(key))}
    {const score = $derived(state.won.get(key))}
    <li class={{ won: isWon }} aria-current={key === state.next ? 'step' : undefined}>
      <span class="stone" aria-hidden="true">
        {#if isWon}<Check />{:else}{at + 1}{/if}
      </span>
      <span>{words.scenario(key)}</span>
      {#if score === undefined}<span class="visually-hidden">
          {words.progress(state, key)}
        </span>{:else}<span class="muted">{t('campaigns.scored', { score })}</span>{/if}
    </li>
  {/each}
</ol>

<style>
  ol {
    display: grid;
    grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
    row-gap: var(--space-2);
    margin: 0;
    padding: 0;
    list-style: none;
  }
  li {
    position: relative;
    display: grid;
    align-content: start;
    justify-items: center;
    gap: 0.1rem;
    padding-inline: var(--space-1);
    color: var(--text-muted);
    font-size: var(--text-small);
    line-height: 1.15;
    text-align: center;
  }
  li::before {
    position: absolute;
    inset: 0.85rem 0 auto;
    border-top: 1px dashed var(--line-strong);
    content: '';
  }
  li:first-child::before {
    left: 50%;
  }
  li:last-child::before {
    right: 50%;
  }
  .stone {
    position: relative;
    display: grid;
    place-items: center;
    width: 1.7rem;
    height: 1.7rem;
    border: 1px solid var(--line-strong);
    border-radius: 50%;
    background: var(--bg);
    font-weight: 600;
  }
  .won,
  [aria-current] {
    color: var(--text);
  }
  .won::before {
    border-top: 1px solid var(--accent);
  }
  .won .stone {
    border-color: var(--accent);
    background: var(--accent);
    color: var(--on-accent);
  }
  [aria-current] {
    font-weight: 600;
  }
  [aria-current] .stone {
    border: 2px solid var(--accent);
    box-shadow: 0 0 0 0.25rem var(--accent-soft);
    color: var(--accent);
  }
</style>
