<!-- @component Win rates by deck, version, hero, quest or player. -->
<script lang="ts">
  import { SUBJECTS, type Filter, type Subject, type WinRate } from '#shared/quest-log/filter.ts';
  import { call } from '../app/api.ts';
  import { t } from '../app/i18n.ts';
  import RateTable from './RateTable.svelte';
  import Segments from './Segments.svelte';

  interface Props {
    by: Subject;
    filter: Filter;
    revision: number;
    onpick: (filter: Filter) => void;
  }

  let { by = $bindable(), filter, revision, onpick }: Props = $props();

  let loaded = $state.raw<{ by: Subject; rates: WinRate[] }>();

  $effect(() => {
    void revision;
    const asked = by;
    void call('questLog.rates', { by, filter }).then((rates) => (loaded = { by: asked, rates }));
  });
</script>

<header>
  <Segments
    label={t('questLog.rates.by')}
    values={SUBJECTS}
    textOf={(subject) => t(`questLog.${subject}`)}
    bind:value={by}
  />
  <p class="muted">{t('questLog.rates.explained')}</p>
</header>
{#if loaded?.rates.length}
  {const { by, rates } = $derived(loaded)}
  <RateTable {by} {rates} onpick={({ key }) => onpick({ [by]: key })} />
{:else if loaded}
  <p class="none muted">
    {t(loaded.by === 'version' ? 'questLog.rates.noVersions' : 'questLog.rates.none')}
  </p>
{/if}

<style>
  header {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-4);
    padding: var(--space-3) var(--space-1);
  }
  header p {
    font-size: var(--text-small);
    text-align: right;
  }
  .none {
    padding: var(--space-6);
    font-size: var(--text-large);
    text-align: center;
  }
</style>
