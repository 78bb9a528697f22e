<!-- @component The deck's size, starting threat, legality and automation. -->
<script lang="ts">
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import CircleX from '@lucide/svelte/icons/circle-x';
  import Hand from '@lucide/svelte/icons/hand';
  import TriangleAlert from '@lucide/svelte/icons/triangle-exclamation-point';
  import type { DeckReport } from '#shared/decks/check.ts';
  import { playedCards } from '#shared/decks/resolve.ts';
  import { nameOf, say, t } from '../app/i18n.ts';

  let { report }: { report: DeckReport } = $props();

  const { size, minSize, threat, problems, legal } = $derived(report);
  const played = $derived(playedCards(report.resolved));
  const byHand = $derived(played.filter((card) => !card.automated).length);
  const adjustments = $derived(threat.parts.filter(({ kind }) => kind !== 'threatCost'));
</script>

<div class="figures">
  <p aria-label={t('decks.size')} role="group">
    <span class="eyebrow">{t('decks.size')}</span>
    <span><b>{size}</b> <span class="muted">/ {minSize}</span></span>
  </p>
  <p aria-label={t('decks.threat')} role="group">
    <span class="eyebrow">{t('decks.threat')}</span>
    <span>
      <b>{threat.starting}</b>
      {#if threat.afterSetup !== threat.starting}
        <span class="muted">{t('editor.afterSetup', { threat: threat.afterSetup })}</span>
      {/if}
    </span>
  </p>
</div>
{#if adjustments.length > 0}
  <p class="adjustments muted">
    {adjustments
      .map(
        ({ card, amount }) => `${nameOf(card)}\u00a0${amount > 0 ? '+' : '−'}${Math.abs(amount)}`,
      )
      .join(' · ')}
  </p>
{/if}
<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
<ul aria-label={t('editor.problems')} aria-live="polite" tabindex="0">
  {#if legal}<li class="legal"><CircleCheck />{t('decks.legal')}</li>{/if}
  {#each problems as { severity, message }, at (at)}
    {const Symbol = $derived(severity === 'error' ? CircleX : TriangleAlert)}
    <li class={severity}>
      <Symbol aria-label={t(`editor.${severity}`)} /><span>{say(message)}</span>
    </li>
  {/each}
  {#if byHand > 0}
    <li class="muted"><Hand />{t('editor.byHand', { byHand, total: played.length })}</li>
  {:else if played.length > 0}
    <li class="muted"><CircleCheck />{t('editor.automated')}</li>
  {/if}
</ul>

<style>
  .figures {
    display: grid;
    grid-template-columns: 2fr 3fr;
  }
  .figures p {
    display: grid;
  }
  b {
    font: 700 2rem/1.1 var(--serif);
    font-variant-numeric: lining-nums;
  }
  .adjustments {
    font-size: var(--text-small);
  }
  ul {
    display: grid;
    flex: none;
    align-content: start;
    gap: var(--space-1);
    max-height: 30vh;
    margin: var(--space-2) 0 0;
    padding: 0 0 2px;
    overflow-y: auto;
    font-size: var(--text-small);
    line-height: 1.25;
  }
  li {
    display: flex;
    gap: 0.4em;
  }
  li span {
    color: var(--text);
  }
  .legal {
    color: var(--success);
    font-weight: 600;
  }
  .error {
    color: var(--danger);
  }
  .warning {
    color: var(--warning);
  }
</style>
