<!-- @component Picks one card by name. -->
<script lang="ts">
  import type { PoolCard } from '#shared/cards/pool.ts';
  import { titlesOf } from '#shared/formats/match/titles.ts';
  import { t } from '../app/i18n.ts';
  import { settings } from '../app/settings.svelte.ts';
  import { cardPool } from '../cards/pool.svelte.ts';
  import CardName from '../collection/CardName.svelte';
  import Dialog from '../components/Dialog.svelte';
  import { originOf } from './describe.ts';

  interface Props {
    title: string;
    start: string;
    onpick: (card: PoolCard) => void;
    onclose: () => void;
  }

  let { title, start, onpick, onclose }: Props = $props();

  const SHOWN = 40;

  let text = $derived(start);
  const found = $derived(
    [...new Set(titlesOf(cardPool()).suggest(text))]
      .filter((card) => !card.fan || settings().fanCards)
      .slice(0, SHOWN),
  );
</script>

<Dialog {title} {onclose} width="38rem">
  <input
    type="search"
    aria-label={t('import.findHint')}
    placeholder={t('import.findHint')}
    bind:value={text}
    onfocus={(event) => event.currentTarget.select()}
    onkeydown={(event) =>
      event.key === 'Enter' && found[0] && (event.preventDefault(), onpick(found[0]))}
  />
  <div class="found">
    {#each found as card (card.id)}
      <button class="plain" onclick={() => onpick(card)}>
        <CardName {card} /><span class="muted">{originOf(card)}</span>
      </button>
    {:else}
      <p class="muted">{t(text.trim() ? 'import.findNone' : 'import.findHint')}</p>
    {/each}
  </div>
</Dialog>

<style>
  input {
    width: 100%;
    margin-bottom: var(--space-2);
  }
  .found {
    height: 18rem;
    overflow-y: auto;
  }
  button {
    display: flex;
    justify-content: space-between;
    gap: var(--space-3);
    width: 100%;
    padding: var(--space-1) var(--space-2);
    border-radius: var(--radius);
    outline-offset: -2px;
  }
  button:hover {
    background: var(--hover);
  }
</style>
