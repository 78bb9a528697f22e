<!-- @component Lets the player say which cards a saved deck's unknown ones are. -->
<script lang="ts">
  import type { DeckList } from '#shared/decks/deck.ts';
  import { linesOfDeck } from '#shared/formats/mend.ts';
  import { deckOf } from '#shared/formats/reading.ts';
  import { t } from '../app/i18n.ts';
  import { cardPool } from '../cards/pool.svelte.ts';
  import Dialog from '../components/Dialog.svelte';
  import { applyFixes, withFix, type Fixes } from './fixes.ts';
  import LineFixer from './LineFixer.svelte';

  interface Props {
    list: DeckList;
    onapply: (list: DeckList) => void;
    onclose: () => void;
  }

  let { list, onapply, onclose }: Props = $props();

  let fixes = $state.raw<Fixes>({});
  const read = $derived(linesOfDeck(list, cardPool()));
  const lines = $derived(applyFixes(read, fixes));

  function apply(): void {
    onapply(deckOf({ name: list.name, lines }));
    onclose();
  }
</script>

<Dialog title={t('import.unknown')} width="56rem" {onclose}>
  <ul>
    {#each lines.filter((line) => line.status) as line (line.key)}
      <LineFixer {line} onfix={(fix) => (fixes = withFix(fixes, line.key, fix))} />
    {/each}
  </ul>
  {#snippet actions()}
    <button onclick={onclose}>{t('ui.cancel')}</button>
    <button class="primary" onclick={apply}>{t('import.apply')}</button>
  {/snippet}
</Dialog>

<style>
  ul {
    margin: 0;
    padding: 0;
  }
</style>
