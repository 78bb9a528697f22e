<!-- @component Brings any card of the pool into the game. -->
<script lang="ts">
  import type { PoolCard } from '#shared/cards/pool.ts';
  import { fold } from '#shared/text/fold.ts';
  import { nameOf, t } from '../app/i18n.ts';
  import { settings } from '../app/settings.svelte.ts';
  import { cardPool, loadCardPool } from '../cards/pool.svelte.ts';
  import Dialog from '../components/Dialog.svelte';
  import { previews } from '../components/preview.svelte.ts';
  import { destinations } from './items.ts';
  import { useHandTools } from './tools.svelte.ts';

  const SHOWN = 50;
  const tools = useHandTools();
  const places = destinations(tools);
  let text = $state('');
  let place = $state(places.findIndex(([, to]) => to.zone === 'setAside'));
  void loadCardPool();

  const titled = $derived(
    cardPool()
      .cards.filter((card) => !card.fan || settings().fanCards)
      .map((card) => ({ card, title: fold(`${card.name}|${card.frenchName ?? ''}`) })),
  );
  const found = $derived.by(() => {
    const typed = fold(text.trim());
    const fitting = typed ? titled.filter(({ title }) => title.includes(typed)) : [];
    return fitting
      .sort((a, b) => Number(b.title.startsWith(typed)) - Number(a.title.startsWith(typed)))
      .slice(0, SHOWN)
      .map(({ card }) => card);
  });

  function add(card: PoolCard | undefined): void {
    const to = places[place]?.[1];
    if (!card || !to) return;
    tools.isAddingCard = false;
    void tools.use({ tool: 'add', card: card.id, to });
  }
</script>

<Dialog title={t('tools.add')} onclose={() => (tools.isAddingCard = false)} width="40rem">
  <form onsubmit={(event) => (event.preventDefault(), add(found[0]))}>
    <input
      type="search"
      aria-label={t('tools.add.hint')}
      placeholder={t('tools.add.hint')}
      bind:value={text}
    />
    <select aria-label={t('tools.moveTo')} bind:value={place}>
      {#each places as [label], at (at)}<option value={at}>{label}</option>{/each}
    </select>
  </form>
  <div>
    {#each found as card (card.id)}
      <button class="plain" onclick={() => add(card)} {@attach previews(card)}>
        <b>{nameOf(card)}</b>
        <span class="muted">{t(`type.${card.type}`)} · {card.encounterSet ?? card.pack}</span>
      </button>
    {:else}
      <p class="muted">{t(text.trim() ? 'tools.add.none' : 'tools.add.hint')}</p>
    {/each}
  </div>
</Dialog>

<style>
  form {
    display: flex;
    gap: var(--space-2);
    margin-bottom: var(--space-2);
  }
  input {
    flex: 1;
  }
  div {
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
