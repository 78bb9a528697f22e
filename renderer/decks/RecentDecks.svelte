<!-- @component The decks last changed, for the home screen. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { savedDeckKey } from '#shared/decks/key.ts';
  import type { DeckSummary } from '#shared/decks/saved.ts';
  import { call } from '../app/api.ts';
  import { t } from '../app/i18n.ts';
  import { go } from '../app/navigation.svelte.ts';
  import DeckRow from './DeckRow.svelte';
  import PlayButton from './PlayButton.svelte';

  let decks = $state.raw<DeckSummary[]>();

  void call('decks.list', { limit: 3 }).then((recent) => (decks = recent));
</script>

<section>
  <header>
    <h2>{t('decks.recent')}</h2>
    <button class="quiet small" onclick={() => go('decks')}>{t('decks.all')}</button>
    <button class="small" onclick={() => go('editor')}><Plus />{t('decks.new')}</button>
  </header>
  {#each decks ?? [] as deck (deck.id)}
    <DeckRow {deck} onopen={() => go('editor', { id: deck.id })}>
      <PlayButton disabled={deck.heroes.length === 0} key={() => savedDeckKey(deck.id)} />
    </DeckRow>
  {/each}
  {#if decks?.length === 0}<p class="muted">{t('decks.none')}</p>{/if}
</section>

<style>
  section {
    container-type: inline-size;
  }
  header {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    padding-bottom: var(--space-2);
    border-bottom: 1px solid var(--line);
  }
  h2 {
    flex: 1;
  }
  p {
    padding-block: var(--space-3);
  }
</style>
