<!-- @component The cards of the deck or of the sideboard, grouped by type. -->
<script lang="ts">
  import { ENCOUNTER_TYPES, PLAYER_TYPES } from '#shared/cards/card.ts';
  import { countCards, type DeckEntry, type Zone } from '#shared/decks/deck.ts';
  import type { Copies } from '#shared/decks/resolve.ts';
  import { language, nameOf, t } from '../app/i18n.ts';
  import DeckLine from './DeckLine.svelte';
  import type { OpenDeck } from './open-deck.svelte.ts';

  let { deck, zone }: { deck: OpenDeck; zone: Zone } = $props();

  interface Group {
    title: string;
    entries: DeckEntry[];
  }

  const collator = $derived(new Intl.Collator(language()));
  const byName = (entries: Copies[]): Copies[] =>
    entries.toSorted((a, b) => collator.compare(nameOf(a.card), nameOf(b.card)));
  const byType = (entries: Copies[]): Group[] =>
    [...PLAYER_TYPES, ...ENCOUNTER_TYPES].map((type) => ({
      title: t(`type.${type}`),
      entries: byName(entries.filter(({ card }) => card.type === type)),
    }));

  const groups = $derived.by(() => {
    const { draw, setAside, campaign, misplaced, sideboard, unknown } = deck.report.resolved;
    const listed = (entry: DeckEntry): boolean => deck.list[zone].some(({ id }) => id === entry.id);
    const known: Group[] =
      zone === 'sideboard'
        ? byType(sideboard)
        : [
            ...byType([...draw, ...misplaced.filter(listed)]),
            { title: t('editor.setAside'), entries: byName(setAside) },
            { title: t('editor.campaign'), entries: byName(campaign) },
          ];
    return [...known, { title: t('editor.unknown'), entries: unknown[zone].filter(listed) }].filter(
      ({ entries }) => entries.length > 0,
    );
  });
</script>

{#if groups.length > 0}
  <div class="groups">
    {#each groups as { title, entries } (title)}
      <div class="group">
        <h3 class="eyebrow">{title} · {countCards(entries)}</h3>
        <ul aria-label={title}>
          {#each entries as entry (entry.id)}<DeckLine {deck} {zone} {entry} />{/each}
        </ul>
      </div>
    {/each}
  </div>
{:else}
  <p class="muted">{t(`editor.empty.${zone}`)}</p>
{/if}

<style>
  .groups {
    columns: 13rem 3;
    column-gap: var(--space-4);
  }
  .group {
    break-inside: avoid;
  }
  h3 {
    margin-bottom: var(--space-1);
    padding: 0 var(--space-1) 2px;
    border-bottom: 1px solid var(--line);
  }
  ul {
    margin: 0 0 var(--space-3);
    padding: 0;
  }
</style>
