<!-- @component The card search, with buttons for how many of each card the open section has. -->
<script lang="ts">
  import type { MeccgCard } from '#shared/meccg/card.ts';
  import { countAt, placeOf, type Entry, type Section } from '#shared/meccg/deck.ts';
  import { cardProblem, copyLimit } from '#shared/meccg/legality/cards.ts';
  import { canStart } from '#shared/meccg/legality/pool.ts';
  import { t } from '../../app/i18n.ts';
  import { digitOf } from '../../editor/keys.ts';
  import CardSearch from '../cards/CardSearch.svelte';
  import { database } from '../cards/database.svelte.ts';
  import { nameOf } from '../cards/words.ts';
  import type { OpenDeck } from './open-deck.svelte.ts';

  interface Props {
    open: OpenDeck;
    section: Section;
    onshow: (card: MeccgCard | undefined) => void;
  }

  let { open, section, onshow }: Props = $props();

  const BUTTONS = 3;
  let allowedOnly = $state(true);
  const { player, wizard } = $derived(open.report.seat);

  function admits(card: MeccgCard): boolean {
    if (!allowedOnly) return true;
    if ((card.type === 'Site') !== (section === 'sites')) return false;
    if (section === 'pool' && !canStart(card, player)) return false;
    return cardProblem(card, { player, wizard }, database())?.severity !== 'error';
  }

  /** Sites go to the location deck and nothing else does, whichever section is open. */
  function placeFor(card: MeccgCard): Omit<Entry, 'count'> {
    if (card.type === 'Site') return placeOf(card, 'sites');
    return placeOf(card, section === 'sites' ? 'deck' : section);
  }

  const held = (card: MeccgCard): number => countAt(open.deck.entries, placeFor(card));

  /** A digit sets the highlighted card's count, and Enter adds a copy. */
  function onkeydown(event: KeyboardEvent, card: MeccgCard): void {
    const count = event.key === 'Enter' ? held(card) + 1 : digitOf(event);
    if (count === undefined) return;
    event.preventDefault();
    open.setCount(placeFor(card), Math.min(count, copyLimit(card, player)));
  }
</script>

<CardSearch placeholder={t('meccg.search.deckHint')} onactive={onshow} {admits} {onkeydown}>
  {#snippet filters()}
    <button class="small" aria-pressed={allowedOnly} onclick={() => (allowedOnly = !allowedOnly)}>
      {t('meccg.search.allowed')}
    </button>
  {/snippet}
  {#snippet controls(card)}
    <span role="group" aria-label={t('editor.copies', { name: nameOf(card) })}>
      {#each { length: Math.min(BUTTONS, copyLimit(card, player)) + 1 }, count}
        <button
          class={['plain', { held: count > 0 }]}
          tabindex="-1"
          aria-pressed={count === held(card)}
          onclick={() => open.setCount(placeFor(card), count)}
        >
          {count}
        </button>
      {/each}
    </span>
  {/snippet}
</CardSearch>

<style>
  span {
    display: grid;
    flex: none;
    grid-template: 1.6rem / repeat(4, 1.45rem);
    gap: 1px;
    font-size: var(--text-small);
  }
  span button {
    border-radius: 0.2rem;
    background: var(--hover);
    text-align: center;
  }
  span button:is(:hover, [aria-pressed='true']) {
    box-shadow: inset 0 0 0 1px var(--line-strong);
  }
  span .held[aria-pressed='true'] {
    background: var(--accent);
    color: var(--on-accent);
    font-weight: 700;
  }
</style>
