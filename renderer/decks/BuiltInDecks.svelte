<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import type { DeckList } from '#shared/decks/deck.ts';
  import { call } from '../app/api.ts';
  import { say, t } from '../app/i18n.ts';
  import { go } from '../app/navigation.svelte.ts';
  import DeckRow from './DeckRow.svelte';
  import PlayButton from './PlayButton.svelte';

  async function clone(list: DeckList): Promise<void> {
    await go('editor', { id: await call('decks.add', { list, notes: '', tags: [] }) });
  }
</script>

{#await call('decks.builtIn') then decks}
  {#each decks as deck (deck.key)}
    {const name = $derived(say(deck.name))}
    {const copy = $derived({ ...deck.list, name: t('decks.copyOf', { name }) })}
    <DeckRow deck={{ ...deck, name }} onopen={() => go('editor', { start: copy })}>
      <PlayButton key={() => deck.key} />
      <button onclick={() => clone(copy)}><Copy />{t('decks.clone')}</button>
    </DeckRow>
  {/each}
{/await}
