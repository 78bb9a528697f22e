<script lang="ts">
  import '#shared/sbg/messages/index.ts';
  import '../lab/lab.css';
  import './sbg.css';
  import { Tabs } from 'bits-ui';
  import { t } from '../app/i18n.ts';
  import { armoury } from './armoury.svelte.ts';
  import Forces from './armoury/Forces.svelte';
  import Profiles from './armoury/Profiles.svelte';
  import Battles from './battle/Battles.svelte';
  import Odds from './odds/Odds.svelte';
  import Reference from './reference/Reference.svelte';
  import { shown, TABS } from './tabs.svelte.ts';

  const PAGES = {
    odds: Odds,
    battle: Battles,
    forces: Forces,
    profiles: Profiles,
    reference: Reference,
  };

  let loaded = $state(false);
  void armoury.load().finally(() => (loaded = true));
</script>

<Tabs.Root bind:value={shown.tab} class="sbg">
  <header>
    <h1>{t('sbg.title')}</h1>
    <span class="sbg-tag">{t('sbg.edition')}</span>
    <Tabs.List class="screen-tabs">
      {#each TABS as value (value)}
        <Tabs.Trigger {value} class="plain">{t(`sbg.tab.${value}`)}</Tabs.Trigger>
      {/each}
    </Tabs.List>
  </header>
  {#if armoury.unread > 0}
    <p class="sbg-problem" role="alert">{t('sbg.unread', { count: armoury.unread })}</p>
  {/if}
  <Tabs.Content value={shown.tab} class="sbg-page">
    {#if loaded}
      {const Page = $derived(PAGES[shown.tab])}
      <Page />
    {/if}
  </Tabs.Content>
</Tabs.Root>

<style>
  header {
    display: flex;
    align-items: center;
    gap: var(--space-3);
    padding: var(--space-1) var(--margin) 0;
    border-bottom: 1px solid var(--line);
  }
  h1 {
    font-size: 1.5rem;
  }
  p {
    padding: var(--space-2) var(--margin);
  }
</style>
