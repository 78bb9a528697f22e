<!-- @component One side of a pair: a choice of saved deck, and its cards by type. -->
<script lang="ts">
  import TriangleAlert from '@lucide/svelte/icons/triangle-exclamation-point';
  import { PLAYER_TYPES, type Card } from '#shared/cards/card.ts';
  import { copiesUsed } from '#shared/collection/lacks.ts';
  import type { DeckList } from '#shared/decks/deck.ts';
  import type { DeckSummary } from '#shared/decks/saved.ts';
  import { call } from '../app/api.ts';
  import { nameOf, t } from '../app/i18n.ts';
  import { cardPool } from '../cards/pool.svelte.ts';
  import { deckName } from '../decks/actions.ts';
  import CardName from './CardName.svelte';

  interface Props {
    label: string;
    decks: DeckSummary[];
    id?: number;
    clashing: ReadonlySet<Card>;
    deck: DeckList | undefined;
  }

  let { label, decks, id, clashing, deck = $bindable() }: Props = $props();

  $effect(() => {
    if (id !== undefined) void call('decks.open', { id }).then(({ list }) => (deck = list));
  });

  const summary = $derived(decks.find((each) => each.id === id));
  const groups = $derived.by(() => {
    const used = [...copiesUsed(deck ? [deck] : [], cardPool())];
    used.sort(([a], [b]) => nameOf(a).localeCompare(nameOf(b)));
    const isMessenger = (card: Card): boolean => deck?.heroes.includes(card.id) ?? false;
    const byType = Map.groupBy(used, ([card]) => (isMessenger(card) ? 'hero' : card.type));
    const types = new Set([...PLAYER_TYPES, ...byType.keys()]);
    return [...types].flatMap((type) =>
      byType.has(type) ? { type, cards: byType.get(type) ?? [] } : [],
    );
  });
</script>

<section class="panel" aria-label={label}>
  <select aria-label={label} bind:value={id}>
    <option value={undefined} disabled>{t('pair.choose')}</option>
    {#each decks as each (each.id)}<option value={each.id}>{deckName(each.name)}</option>{/each}
  </select>
  {#if summary}
    <p class="muted">{t('pair.summary', { size: summary.size, threat: summary.startingThreat })}</p>
    {#if !summary.legal}<p class="note">{t('pair.notLegal')}</p>{/if}
  {/if}
  {#each groups as { type, cards } (type)}
    <h3 class="eyebrow">{t(`type.${type}`)}</h3>
    <ul>
      {#each cards as [card, count] (card.id)}
        <li>
          <span class="muted">{count}</span>
          <CardName {card} />
          {#if clashing.has(card)}
            <span
              class="note"
              role="img"
              title={t('pair.clashMark')}
              aria-label={t('pair.clashMark')}
            >
              <TriangleAlert />
            </span>
          {/if}
        </li>
      {/each}
    </ul>
  {/each}
</section>

<style>
  select {
    width: 100%;
    margin-bottom: var(--space-1);
    font-weight: 600;
  }
  h3 {
    margin-top: var(--space-3);
  }
  ul {
    margin: 0;
    padding: 0;
  }
  li {
    display: flex;
    gap: var(--space-2);
  }
  .note {
    display: flex;
    align-items: center;
    color: var(--warning);
  }
</style>
