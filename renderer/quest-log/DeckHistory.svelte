<!-- @component A saved deck's games, and the win rate of each of its versions. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { savedDeckKey } from '#shared/decks/key.ts';
  import type { DeckVersion } from '#shared/decks/saved.ts';
  import type { Entry } from '#shared/quest-log/entry.ts';
  import type { Found, WinRate } from '#shared/quest-log/filter.ts';
  import { call } from '../app/api.ts';
  import { t } from '../app/i18n.ts';
  import { go } from '../app/navigation.svelte.ts';
  import EntryDialog from './EntryDialog.svelte';
  import EntryRow from './EntryRow.svelte';
  import RateTable from './RateTable.svelte';

  interface Props {
    /** Absent while the deck is new and untouched. */
    id: number | undefined;
    /** Saves the deck, and gives its id. */
    saved: () => Promise<number>;
  }

  let { id, saved }: Props = $props();

  let loaded = $state.raw<{ found: Found; rates: WinRate[] }>();
  let versions: DeckVersion[] = [];
  let open = $state.raw<{ entry?: Entry }>();

  const deck = $derived(id === undefined ? undefined : savedDeckKey(id));
  const versionOf = ({ key }: WinRate) => versions.find((each) => each.id === Number(key));
  const titleOf = (rate: WinRate): string =>
    [t('versions.number', { number: rate.versionNumber ?? 0 }), versionOf(rate)?.label]
      .filter((part, at, parts) => part && parts.indexOf(part) === at)
      .join(' · ');

  async function load(): Promise<void> {
    if (id === undefined) return;
    const [found, rates, kept] = await Promise.all([
      call('questLog.find', { deck }),
      call('questLog.rates', { by: 'version', filter: { deck } }),
      call('decks.versions', { id }),
    ]);
    versions = kept;
    // The other seats' decks are among the rates too.
    const own = kept.flatMap(({ id }) => rates.find(({ key }) => Number(key) === id) ?? []);
    loaded = { found, rates: own };
  }
  $effect(() => void load());

  async function add(): Promise<void> {
    await saved();
    open = {};
  }
</script>

<header>
  {#if loaded?.found.ids.length}
    <h2>{t('questLog.tally', { games: loaded.found.ids.length, wins: loaded.found.wins })}</h2>
  {:else if loaded || id === undefined}
    <p class="muted">{t('questLog.history.none')}</p>
  {/if}
  <button onclick={add}><Plus />{t('questLog.add')}</button>
</header>
{#if loaded?.found.ids.length}
  <RateTable
    by="version"
    rates={loaded.rates}
    nameOf={titleOf}
    onpick={({ key }) => go('questLog', { only: { version: key } })}
  />
  {#each loaded.found.entries as entry (entry.id)}
    <EntryRow {entry} onopen={() => (open = { entry })} />
  {/each}
  <button class="all" onclick={() => go('questLog', { only: { deck } })}>
    {t('questLog.history.all')}
  </button>
{/if}

{#if open}
  <EntryDialog
    entry={open.entry}
    start={{ deck }}
    onchange={load}
    onclose={() => (open = undefined)}
  />
{/if}

<style>
  header {
    display: flex;
    align-items: start;
    gap: var(--space-3);
    margin-bottom: var(--space-2);
  }
  header button {
    flex: none;
    margin-left: auto;
  }
  h2 {
    align-self: center;
    font-size: var(--text-large);
  }
  .all {
    margin-top: var(--space-3);
  }
</style>
