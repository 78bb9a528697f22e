<!-- @component A guessed or unread line, with the means to give it another card, count or place. -->
<script lang="ts">
  import Search from '@lucide/svelte/icons/search';
  import type { PoolCard } from '#shared/cards/pool.ts';
  import { MAX_COPIES, type Zone } from '#shared/formats/listing.ts';
  import { t } from '../app/i18n.ts';
  import { cardPool } from '../cards/pool.svelte.ts';
  import CardFinder from './CardFinder.svelte';
  import { describeCard } from './describe.ts';
  import type { FixedLine, Fix } from './fixes.ts';

  let { line, onfix }: { line: FixedLine; onfix: (fix: Fix) => void } = $props();

  const ZONES: Zone[] = ['heroes', 'deck', 'sideboard'];
  const [KEEP, LEAVE_OUT] = ['keep', 'leaveOut'];

  let finding = $state(false);

  const named = $derived({ line: line.line });
  const options = $derived([...new Set([...line.options, ...(line.card ? [line.card] : [])])]);
  const choice = $derived(line.card?.id ?? (line.standIn ? KEEP : LEAVE_OUT));

  function takeCard(card: PoolCard): void {
    const starts = card.type === 'hero' && line.count === 1;
    const zone = line.zone === 'sideboard' ? line.zone : starts ? 'heroes' : 'deck';
    onfix({ card, standIn: undefined, zone });
    finding = false;
  }

  function choose(value: string): void {
    const card = cardPool().byId(value);
    if (card) takeCard(card);
    else onfix({ card: undefined, standIn: value === KEEP ? line.read.standIn : undefined });
  }

  function setCount(input: HTMLInputElement): void {
    input.valueAsNumber = Math.max(
      1,
      Math.min(MAX_COPIES, Math.round(input.valueAsNumber) || line.count),
    );
    const card = line.badCount ? (line.card ?? line.options[0]) : line.card;
    onfix({ count: input.valueAsNumber, card });
  }

  /** A line that the player has picked from the deck below appears out of sight. */
  function reveal(row: HTMLElement): void {
    if (document.activeElement?.matches('button.plain')) row.querySelector('select')?.focus();
  }
</script>

<li class={{ chosen: line.status === 'chosen' }} {@attach reveal}>
  <div class="said">
    <q title={line.line}>{line.line}</q>
    {#if line.status}<small>{t(`import.status.${line.status}`)}</small>{/if}
  </div>
  <input
    type="number"
    min="1"
    max={MAX_COPIES}
    aria-label={t('import.copiesFor', named)}
    value={line.count}
    disabled={choice === LEAVE_OUT && !line.badCount}
    onchange={(event) => setCount(event.currentTarget)}
  />
  <select aria-label={t('import.cardFor', named)} bind:value={() => choice, choose}>
    {#each options as card (card.id)}<option value={card.id}>{describeCard(card)}</option>{/each}
    {#if line.read.standIn}<option value={KEEP}>{t('import.keep')}</option>{/if}
    <option value={LEAVE_OUT}>{t('import.leaveOut')}</option>
  </select>
  <select
    aria-label={t('import.zoneFor', named)}
    disabled={choice === LEAVE_OUT}
    bind:value={() => line.zone, (zone) => onfix({ zone })}
  >
    {#each ZONES as zone (zone)}<option value={zone}>{t(`import.zone.${zone}`)}</option>{/each}
  </select>
  <button
    class="icon"
    title={t('import.find', named)}
    aria-label={t('import.find', named)}
    onclick={() => (finding = true)}
  >
    <Search />
  </button>
</li>
{#if finding}
  <CardFinder
    title={t('import.find', named)}
    start={line.name}
    onpick={takeCard}
    onclose={() => (finding = false)}
  />
{/if}

<style>
  li {
    --mark: var(--warning);
    display: grid;
    grid-template-columns: minmax(0, 1fr) 3.4rem minmax(0, 1.3fr) auto auto;
    align-items: center;
    gap: var(--space-2);
    margin-top: var(--space-2);
    padding-left: var(--space-3);
    border-left: 3px solid var(--mark);
  }
  .chosen {
    --mark: var(--success);
  }
  .said {
    display: grid;
    line-height: 1.25;
  }
  q,
  select {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  small {
    color: var(--mark);
    font-size: var(--text-small);
  }
</style>
