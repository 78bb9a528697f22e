<script lang="ts" module>
  const TABS = ['decks', 'cards', 'points', 'company', 'dice', 'deeps'] as const;
  /** Kept while the app runs, so that coming back finds the same tab. */
  let tab = $state<(typeof TABS)[number]>('decks');
</script>

<script lang="ts">
  import { Tabs } from 'bits-ui';
  import '#shared/meccg/messages/index.ts';
  import type { TableState } from '#shared/meccg/table-state.ts';
  import { call } from '../app/api.ts';
  import { t } from '../app/i18n.ts';
  import CardBrowser from './cards/CardBrowser.svelte';
  import { database, loadDatabase } from './cards/database.svelte.ts';
  import GetCards from './cards/GetCards.svelte';
  import Decks from './decks/Decks.svelte';
  import UnderDeeps from './deeps/UnderDeeps.svelte';
  import { keepFocus } from './keep-focus.ts';
  import './meccg.css';
  import Company from './table/Company.svelte';
  import Dice from './table/Dice.svelte';
  import Points from './table/Points.svelte';

  let table = $state<TableState>();
  let openDeck = $state<number>();
  let stored: string | undefined;

  void Promise.all([call('meccg.table'), loadDatabase()]).then(([state]) => {
    stored = JSON.stringify(state);
    table = state;
  });

  $effect(() => {
    const now = JSON.stringify(table);
    if (table && now !== stored) void call('meccg.saveTable', JSON.parse((stored = now)));
  });
</script>

<Tabs.Root bind:value={tab}>
  {#snippet child({ props })}
    <div {...props} class="meccg">
      <header>
        <h1>{t('meccg.title')}</h1>
        <Tabs.List class="screen-tabs" aria-label={t('meccg.title')}>
          {#each TABS as value (value)}
            <Tabs.Trigger {value} class="plain">{t(`meccg.tab.${value}`)}</Tabs.Trigger>
          {/each}
        </Tabs.List>
      </header>
      <Tabs.Content value={tab} class="content" tabindex={-1} {@attach keepFocus}>
        {#if table}
          {#if tab === 'dice'}
            <Dice bind:check={table.corruption} bind:test={table.ring} />
          {:else if tab === 'deeps'}
            <UnderDeeps bind:journey={table.journey} />
          {:else if tab === 'decks'}
            <Decks bind:openId={openDeck} />
          {:else if database().cards.length === 0}
            <div class="page"><GetCards /></div>
          {:else if tab === 'cards'}
            <CardBrowser />
          {:else if tab === 'points'}
            <Points bind:table />
          {:else}
            <Company bind:table />
          {/if}
        {/if}
      </Tabs.Content>
    </div>
  {/snippet}
</Tabs.Root>

<style>
  .meccg {
    display: flex;
    flex-direction: column;
    height: 100%;
  }
  header {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    column-gap: var(--space-5);
    padding: var(--space-1) var(--space-5) 0;
    border-bottom: 1px solid var(--line);
  }
  h1 {
    font-size: 1.5rem;
  }
  .meccg > :global(.content) {
    flex: 1;
    min-height: 0;
    outline: none;
  }
</style>
