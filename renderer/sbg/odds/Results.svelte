<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices';
  import { untrack } from 'svelte';
  import type { Fact } from '#shared/sbg/dice/odds.ts';
  import { seededDice, type AccountLine } from '#shared/sbg/dice/random.ts';
  import { trialOf, type Question } from '#shared/sbg/question.ts';
  import type { Side } from '#shared/sbg/tables.ts';
  import { t } from '../../app/i18n.ts';
  import { focusOn } from '../focus.ts';
  import Roll from './Roll.svelte';
  import { Solver } from './solver.svelte.ts';
  import SpreadChart from './SpreadChart.svelte';
  import { factWords, percent } from './words.ts';

  /** `sound` is whether every field holds something possible. */
  let { question, sound }: { question: Question; sound: boolean } = $props();

  /** The side for which a fact of a fight is good news. */
  const FAVOURS: Partial<Record<Fact['what'], Side>> = {
    goodWins: 'good',
    evilSlain: 'good',
    evilWins: 'evil',
    goodSlain: 'evil',
  };
  const sideOf = ({ what }: Pick<Fact, 'what'>): Side | undefined => FAVOURS[what];

  const solver = new Solver();
  let rolled = $state.raw<{ account: AccountLine[]; facts: Fact[] }>();

  const odds = $derived(sound ? solver.odds : undefined);
  // What cannot befall a model is left out, unless it is the question itself.
  const events = $derived(
    odds?.events.filter((one, at) => at === 0 || !one.who || sideOf(one) || one.decimal > 0),
  );
  const spreads = $derived(odds?.spreads.filter(({ bars }) => bars.length > 1));

  $effect(() => {
    const asked = sound && question;
    rolled = undefined;
    if (asked) untrack(() => solver.ask(asked));
  });
  $effect(() => () => solver.stop());

  function roll(): void {
    const account: AccountLine[] = [];
    rolled = { account, facts: trialOf(question)(seededDice(crypto.randomUUID(), account)) };
  }

  function putAway(): Promise<void> {
    rolled = undefined;
    return focusOn('.roll');
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || !(event.ctrlKey || event.metaKey) || !sound) return;
    event.preventDefault();
    roll();
  }
</script>

<svelte:window {onkeydown} />

<section aria-label={t('sbg.odds.title')} aria-busy={solver.busy}>
  <header class="sbg-row centred">
    <h2>{t('sbg.odds.title')}</h2>
    {#if solver.busy}
      <span class="sbg-hint">{t('sbg.odds.working')}</span>
    {:else if odds}
      <span class="sbg-tag">{t(odds.sampled ? 'sbg.odds.estimate' : 'sbg.odds.exact')}</span>
    {/if}
    <button
      class="primary sbg-push roll"
      title={t('sbg.odds.rollKeys')}
      aria-keyshortcuts="Control+Enter"
      disabled={!sound}
      onclick={roll}
    >
      <Dices />{t('sbg.odds.roll')}
    </button>
  </header>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
  <div class="sbg-stack body" tabindex="0">
    {#if rolled}<Roll {...rolled} onclose={putAway} />{/if}
    {#if !sound}<p class="panel muted">{t('sbg.odds.mend')}</p>{/if}
    {#if odds}
      {#if odds.sampled}<p class="sampled">{t('sbg.odds.sampled', { rolls: odds.sampled })}</p>{/if}
      <ul class="panel sbg-list sbg-stack events">
        {#each events as event, at (at)}
          <li data-side={sideOf(event)}>
            <span>{factWords(event)}</span>
            <b>{odds.sampled ? '≈ ' : ''}{percent(event)}</b>
            <span class="bar"><i style:width="{100 * event.decimal}%"></i></span>
            {#if !odds.sampled}<small>{event.fraction}</small>{/if}
          </li>
        {/each}
      </ul>
      {#each spreads as spread, at (at)}<SpreadChart {spread} exact={!odds.sampled} />{/each}
    {/if}
    <div>
      <h3 class="eyebrow">{t('sbg.odds.assumed')}</h3>
      <p class="sbg-hint">{t(`sbg.policy.${question.kind}`)}</p>
    </div>
  </div>
</section>

<style>
  section {
    display: grid;
    grid-template: auto minmax(0, 1fr) / 100%;
    border-left: 1px solid var(--line);
  }
  header {
    padding: var(--space-3) 0 var(--space-3) var(--space-4);
  }
  .body {
    position: relative;
    padding: 0 0 var(--space-4) var(--space-4);
    overflow-y: auto;
    outline-offset: -2px;
  }
  .sampled {
    color: var(--warning);
    font-size: var(--text-small);
  }
  .events {
    gap: var(--space-2);
    padding: var(--space-3) var(--space-4);
  }
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: baseline;
    column-gap: var(--space-3);
    line-height: 1.25;
  }
  b {
    font: 700 1.25rem var(--serif);
    font-variant-numeric: lining-nums;
    text-align: right;
  }
  .bar,
  small {
    grid-column: 1 / -1;
  }
  .bar {
    height: 0.35rem;
    border-radius: 1rem;
    background: var(--line);
  }
  i {
    display: block;
    height: 100%;
    border-radius: inherit;
    background: var(--side, var(--accent));
    transition: width var(--brief);
  }
  small {
    color: var(--text-muted);
    text-align: right;
    overflow-wrap: anywhere;
  }
</style>
