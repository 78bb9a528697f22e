<!-- @component Corruption checks and gold ring tests. -->
<script lang="ts">
  import {
    CHECKERS,
    corruptionModifier,
    corruptionOutcome,
    outcomesFor,
    type CorruptionCheck,
  } from '#shared/meccg/table/corruption.ts';
  import {
    CIRCUMSTANCES,
    GOLD_RINGS,
    isHeroRing,
    kindsOf,
    ringModifier,
    ringsFor,
    type RingTest,
  } from '#shared/meccg/table/rings.ts';
  import { t } from '../../app/i18n.ts';
  import Counter from './Counter.svelte';
  import Odds from './Odds.svelte';

  let { check = $bindable(), test = $bindable() }: { check: CorruptionCheck; test: RingTest } =
    $props();

  const COLOURS = {
    unharmed: 'success',
    tapped: 'spirit',
    discarded: 'warning',
    eliminated: 'danger',
    one: 'accent',
    dwarven: 'tactics',
    spirit: 'leadership',
    magic: 'spirit',
    lesser: 'neutral',
  };
  const colourOf = (outcome: keyof typeof COLOURS): string => `var(--${COLOURS[outcome]})`;
</script>

<div class="meccg-columns">
  <section class="panel meccg-stack" aria-label={t('meccg.corruption.title')}>
    <h2>{t('meccg.corruption.title')}</h2>
    <div class="settings">
      <label class="meccg-field">
        {t('meccg.corruption.character')}
        <select bind:value={check.character}>
          {#each CHECKERS as value (value)}
            <option {value}>{t(`meccg.corruption.${value}`)}</option>
          {/each}
        </select>
      </label>
      <Counter label={t('meccg.corruption.points')} bind:value={check.points} />
      <Counter label={t('meccg.corruption.support')} bind:value={check.support} />
      <Counter label={t('meccg.dice.modifier')} signed bind:value={check.modifier} />
      {#if check.character === 'minion'}
        <label class="meccg-check">
          <input type="checkbox" bind:checked={check.besideAvatar} />
          {t('meccg.corruption.besideAvatar')}
        </label>
      {/if}
    </div>
    <Odds
      outcomes={outcomesFor(check.character)}
      resultsOf={(roll) => [corruptionOutcome(check, roll)]}
      modifier={corruptionModifier(check)}
      labelOf={(outcome) => t(`meccg.corruption.${outcome}`)}
      {colourOf}
    />
    <p class="meccg-note">{t('meccg.corruption.note')}</p>
  </section>
  <section class="panel meccg-stack" aria-label={t('meccg.ring.title')}>
    <h2>{t('meccg.ring.title')}</h2>
    <div class="settings">
      <label class="meccg-field">
        {t('meccg.ring.ring')}
        <select bind:value={test.ring}>
          {#each ['Hero', 'Minion'] as const as side (side)}
            <optgroup label={t(`meccg.alignment.${side}`)}>
              {#each GOLD_RINGS.filter((ring) => isHeroRing(ring) === (side === 'Hero')) as value (value)}
                <option {value}>{t(`meccg.ring.${value}`)}</option>
              {/each}
            </optgroup>
          {/each}
        </select>
      </label>
      {#each CIRCUMSTANCES as value (value)}
        <label class="meccg-check">
          <input type="checkbox" {value} bind:group={test.circumstances} />
          {t(`meccg.ring.${value}`)}
        </label>
      {/each}
      <Counter label={t('meccg.dice.modifier')} signed bind:value={test.modifier} />
    </div>
    <Odds
      outcomes={kindsOf(test.ring)}
      resultsOf={(roll) => ringsFor(test, roll)}
      modifier={ringModifier(test)}
      labelOf={(kind) => t(`meccg.ring.${kind}`)}
      {colourOf}
    />
    <p class="meccg-note">{t('meccg.ring.note')}</p>
  </section>
</div>

<style>
  .meccg-columns {
    align-items: stretch;
  }
  .settings {
    display: grid;
    align-content: start;
    gap: var(--space-1);
    min-height: 11rem;
  }
</style>
