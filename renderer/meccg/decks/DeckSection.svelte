<!-- @component One part of the deck, grouped by what each card counts as. -->
<script lang="ts">
  import ArrowLeftRight from '@lucide/svelte/icons/arrow-left-right';
  import Minus from '@lucide/svelte/icons/minus';
  import Plus from '@lucide/svelte/icons/plus';
  import Search from '@lucide/svelte/icons/search';
  import TriangleAlert from '@lucide/svelte/icons/triangle-exclamation-point';
  import type { MeccgCard } from '#shared/meccg/card.ts';
  import {
    countAt,
    inSection,
    placeOf,
    total,
    withAdded,
    withCount,
    type Entry,
    type Section,
  } from '#shared/meccg/deck.ts';
  import { cardProblem } from '#shared/meccg/legality/cards.ts';
  import { roleOf } from '#shared/meccg/legality/counts.ts';
  import { describeProblem } from '#shared/meccg/legality/problem.ts';
  import { language, t } from '../../app/i18n.ts';
  import Dialog from '../../components/Dialog.svelte';
  import { digitOf } from '../../editor/keys.ts';
  import CardPicker from '../cards/CardPicker.svelte';
  import { database } from '../cards/database.svelte.ts';
  import Emblem from '../cards/Emblem.svelte';
  import { nameOf } from '../cards/words.ts';
  import type { OpenDeck } from './open-deck.svelte.ts';

  interface Props {
    open: OpenDeck;
    section: Section;
    onshow: (card: MeccgCard) => void;
  }

  let { open, section, onshow }: Props = $props();

  const GROUPS = ['unknown', 'avatars', 'characters', 'resources', 'hazards', 'sites'] as const;

  let root: HTMLElement;
  let identifying = $state.raw<Entry>();
  let visited = $state<string>();

  const { entries, player } = $derived(open.deck);
  const other = $derived(section === 'deck' ? 'sideboard' : 'deck');
  const lines = $derived(
    inSection(entries, section)
      .map((entry) => {
        const card = database().byId(entry.id);
        const group = card ? roleOf(card, player) : 'unknown';
        const problem = card && open.report.problems.find((one) => one.card === card);
        const key = entry.id ?? entry.name;
        return { key, entry, card, group, problem, name: card ? nameOf(card) : entry.name };
      })
      .sort((a, b) => a.name.localeCompare(b.name, language(), { ignorePunctuation: true })),
  );
  /** The list is one stop for Tab, since a location deck can have 200 lines. */
  const tabStop = $derived(
    lines.find(({ key }) => key === visited) ??
      GROUPS.flatMap((group) => lines.filter((line) => line.group === group))[0],
  );
  const missingSites = $derived(
    database().cards.filter(
      (card) =>
        section === 'sites' &&
        card.type === 'Site' &&
        !cardProblem(card, open.report.seat, database()) &&
        countAt(entries, placeOf(card, 'sites')) === 0,
    ),
  );

  function addSites(): void {
    const added = missingSites.map((card) => ({ ...placeOf(card, 'sites'), count: 1 }));
    open.change({ entries: [...entries, ...added] });
  }

  function move(entry: Entry): void {
    const fewer = withAdded(entries, entry, -1);
    open.change({ entries: withAdded(fewer, { ...entry, section: other }, 1) });
  }

  function identify(entry: Entry, card: MeccgCard): void {
    const without = withCount(entries, entry, 0);
    open.change({ entries: withAdded(without, placeOf(card, section), entry.count) });
    identifying = undefined;
  }

  /** Arrows go from line to line, and a digit sets the count. */
  function press(event: KeyboardEvent, entry: Entry): void {
    const names = [...root.querySelectorAll<HTMLElement>('.name')];
    const at = names.findIndex((name) => name.parentElement?.contains(document.activeElement));
    const digit = digitOf(event);
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step) event.preventDefault();
    if (step) names[at + step]?.focus();
    if (digit !== undefined) open.setCount(entry, digit);
  }
</script>

{#snippet action(label: string, Symbol: typeof Plus, onclick: () => void)}
  <button class="quiet small icon" title={label} aria-label={label} {onclick}><Symbol /></button>
{/snippet}

{#if lines.length === 0}<p class="muted">{t('meccg.section.empty', { section })}</p>{/if}
{#if missingSites.length > 0}
  <p><button class="small" onclick={addSites}><Plus />{t('meccg.section.allSites')}</button></p>
{/if}
<div class="groups" bind:this={root}>
  {#each GROUPS as group (group)}
    {const members = $derived(lines.filter((line) => line.group === group))}
    {#if members.length > 0}
      <h2 class="eyebrow">
        {t(`meccg.role.${group}`)} · {total(members.map(({ entry }) => entry))}
      </h2>
      <ul class="meccg-list">
        {#each members as { key, entry, card, name, problem } (key)}
          <li class={card ? problem?.severity : 'error'} onpointermove={() => card && onshow(card)}>
            <button
              class="plain name"
              title={problem ? describeProblem(problem, language()) : name}
              tabindex={key === tabStop?.key ? 0 : -1}
              onfocus={() => {
                visited = key;
                if (card) onshow(card);
              }}
              onkeydown={(event) => press(event, entry)}
            >
              <b>{entry.count}</b>
              {#if card}<Emblem {card} />{/if}
              <span class="title">{name}</span>
              {#if problem}<TriangleAlert aria-label={t(`editor.${problem.severity}`)} />{/if}
            </button>
            <span class="actions">
              {#if !card}
                {@render action(
                  t('meccg.deck.identify', { name }),
                  Search,
                  () => (identifying = entry),
                )}
              {:else if card.type !== 'Site'}
                {@render action(
                  t('meccg.deck.move', { name, section: t(`meccg.section.${other}`) }),
                  ArrowLeftRight,
                  () => move(entry),
                )}
              {/if}
              {@render action(t('editor.fewer', { name }), Minus, () =>
                open.setCount(entry, entry.count - 1),
              )}
              {@render action(t('editor.more', { name }), Plus, () =>
                open.setCount(entry, entry.count + 1),
              )}
            </span>
          </li>
        {/each}
      </ul>
    {/if}
  {/each}
</div>

{#if identifying}
  {const entry = $derived(identifying)}
  <Dialog
    title={t('meccg.deck.identify', { name: entry.name })}
    width="38rem"
    onclose={() => (identifying = undefined)}
  >
    <div style:height="21rem">
      <CardPicker label={t('import.findHint')} onpick={(card) => identify(entry, card)} />
    </div>
  </Dialog>
{/if}

<style>
  p,
  ul {
    margin-bottom: var(--space-3);
  }
  .groups {
    columns: 14rem;
    column-gap: var(--space-3);
  }
  h2 {
    margin-bottom: var(--space-1);
    break-after: avoid;
  }
  li {
    position: relative;
    border-radius: var(--radius);
    break-inside: avoid;
  }
  li:is(:hover, :focus-within) {
    background: var(--hover);
  }
  .name {
    display: flex;
    align-items: center;
    gap: 0.35em;
    width: 100%;
    height: 1.65rem;
    padding-inline: var(--space-1);
    outline-offset: -2px;
    cursor: default;
  }
  b {
    min-width: 0.7em;
    text-align: center;
  }
  .title {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .error {
    color: var(--danger);
  }
  .warning {
    color: var(--warning);
  }
  .actions {
    position: absolute;
    inset: 0 0 0 auto;
    display: none;
    border-radius: var(--radius);
    background: var(--surface-raised);
    color: var(--text);
  }
  li:is(:hover, :focus-within) .actions {
    display: flex;
  }
  .actions button {
    min-width: 1.85em;
    min-height: 0;
    outline-offset: -2px;
  }
</style>
