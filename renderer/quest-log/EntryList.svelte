<!-- @component The entries that were found. Each page of them is fetched when it comes into view. -->
<script lang="ts">
  import { VList } from 'virtua/svelte';
  import type { Entry } from '#shared/quest-log/entry.ts';
  import { PAGE_SIZE, type Found } from '#shared/quest-log/filter.ts';
  import { call } from '../app/api.ts';
  import EntryRow from './EntryRow.svelte';

  let { found, onopen }: { found: Found; onopen: (entry: Entry) => void } = $props();

  /** A guess in pixels, until a row has been measured. */
  const ROW_HEIGHT = 75;

  let fetched = $state.raw(new Map<number, Entry>());
  const first = $derived(new Map(found.entries.map((entry) => [entry.id, entry])));
  /** Forgotten when the log changes; the rows stay as they are until their pages come again. */
  const asked = $derived(new Set(found.entries.length > 0 ? [0] : []));

  async function fetchPageOf(index: number): Promise<void> {
    const from = index - (index % PAGE_SIZE);
    if (asked.has(from)) return;
    asked.add(from);
    const entries = await call('questLog.entries', found.ids.slice(from, from + PAGE_SIZE));
    fetched = new Map([...fetched, ...entries.map((entry) => [entry.id, entry] as const)]);
  }
</script>

<VList data={found.ids} getKey={(id) => id} bufferSize={ROW_HEIGHT} itemSize={ROW_HEIGHT}>
  {#snippet children(id, index)}
    {const entry = $derived(first.get(id) ?? fetched.get(id))}
    <div {@attach () => void fetchPageOf(index)}>
      {#if entry}<EntryRow {entry} onopen={() => onopen(entry)} />{/if}
    </div>
  {/snippet}
</VList>

<style>
  div {
    min-height: 4rem;
  }
</style>
