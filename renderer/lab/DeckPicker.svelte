<!-- @component A deck, and for a saved one that has versions, which of them. -->
<script lang="ts">
  import { savedDeckId } from '#shared/decks/key.ts';
  import type { DeckChoice } from '#shared/game/lobby.ts';
  import type { DeckPick } from '#shared/lab/playtest.ts';
  import { call } from '../app/api.ts';
  import { say, t } from '../app/i18n.ts';

  interface Props {
    label: string;
    decks: DeckChoice[];
    /** An empty key is no deck. */
    pick: DeckPick;
    /** The text for no deck, where that is allowed. */
    none?: string;
  }

  let { label, decks, pick = $bindable(), none }: Props = $props();

  const id = $derived(savedDeckId(pick.key));
  const versions = $derived(
    id === undefined ? Promise.resolve([]) : call('decks.versions', { id }),
  );
</script>

<div>
  <label>
    <span class="eyebrow">{label}</span>
    <select bind:value={() => pick.key, (key) => (pick = { key })}>
      {#if none}<option value="">{none}</option>{/if}
      {#each decks as { key, name } (key)}<option value={key}>{say(name)}</option>{/each}
    </select>
  </label>
  {#await versions then list}
    {#if list.length}
      <select
        aria-label={t('lab.versionOf', { deck: label })}
        bind:value={
          () => pick.version ?? 0,
          (version) => (pick = { key: pick.key, version: version || undefined })
        }
      >
        <option value={0}>{t('lab.presentCards')}</option>
        {#each list as { id, number, label } (id)}<option value={id}>
            {label || t('versions.number', { number })}
          </option>{/each}
      </select>
    {/if}
  {/await}
</div>

<style>
  div {
    display: flex;
    align-items: end;
    gap: var(--space-1);
  }
  label {
    display: grid;
    flex: 1;
    gap: 0.15rem;
    min-width: 0;
  }
  select {
    min-width: 0;
    text-overflow: ellipsis;
  }
  div > select {
    width: 7.5rem;
  }
</style>
