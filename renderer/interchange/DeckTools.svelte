<!-- @component The editor's ways out: what the collection lacks, a second deck, and export. -->
<script lang="ts">
  import Columns from '@lucide/svelte/icons/columns-2';
  import Library from '@lucide/svelte/icons/library';
  import Share from '@lucide/svelte/icons/share';
  import { untrack } from 'svelte';
  import { isEmptyCollection } from '#shared/collection/collection.ts';
  import { copiesMissing, lacksOf } from '#shared/collection/lacks.ts';
  import { mendDeck } from '#shared/formats/mend.ts';
  import { t } from '../app/i18n.ts';
  import { go } from '../app/navigation.svelte.ts';
  import { cardPool } from '../cards/pool.svelte.ts';
  import { collection } from '../collection/collection.svelte.ts';
  import Lacks from '../collection/Lacks.svelte';
  import Dialog from '../components/Dialog.svelte';
  import type { OpenDeck } from '../editor/open-deck.svelte.ts';
  import ExportDialog from './ExportDialog.svelte';
  import IdentifyDialog from './IdentifyDialog.svelte';

  let { deck }: { deck: OpenDeck } = $props();

  let shown = $state<'lacks' | 'export' | 'identify'>();
  const close = (): void => void (shown = undefined);

  const missing = $derived(
    isEmptyCollection(collection())
      ? 0
      : copiesMissing(lacksOf([deck.list], cardPool(), collection())),
  );

  const unknown = $derived(Object.values(deck.report.resolved.unknown).flat().length);

  // The catalogue can arrive while the deck is open.
  $effect(() => {
    const pool = cardPool();
    untrack(() => {
      const list = mendDeck(deck.list, pool);
      if (list) deck.change({ list });
    });
  });
</script>

{#if unknown > 0}
  <button class="quiet" onclick={() => (shown = 'identify')}>
    <span>{t('import.identify', { count: unknown })}</span>
  </button>
{/if}
<button
  class={['quiet', { icon: missing === 0 }]}
  title={t('lacks.title')}
  aria-label={missing ? undefined : t('lacks.title')}
  onclick={() => (shown = 'lacks')}
>
  <Library />{#if missing > 0}<span>{t('lacks.short', { count: missing })}</span>{/if}
</button>
<button
  class="quiet icon"
  title={t('pair.title')}
  aria-label={t('pair.title')}
  disabled={!deck.id}
  onclick={async () => go('pair', { id: await deck.saved() })}
>
  <Columns />
</button>
<button class="quiet" onclick={() => (shown = 'export')}><Share />{t('export.open')}</button>

{#if shown === 'lacks'}
  <Dialog title={t('lacks.title')} width="36rem" onclose={close}>
    <Lacks decks={[deck.list]} />
  </Dialog>
{:else if shown === 'identify'}
  <IdentifyDialog list={deck.list} onapply={(list) => deck.change({ list })} onclose={close} />
{:else if shown === 'export'}
  <ExportDialog deck={deck.content} onclose={close} />
{/if}

<style>
  span {
    color: var(--warning);
  }
</style>
