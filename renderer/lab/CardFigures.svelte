<!-- @component What each card of the deck did. A click on a heading sorts by it. -->
<script lang="ts">
  import type { Card, CardId } from '#shared/cards/card.ts';
  import type { CardReport, Report } from '#shared/lab/report.ts';
  import { nameOf, t } from '../app/i18n.ts';
  import CardName from '../collection/CardName.svelte';
  import Whisker from './Whisker.svelte';
  import { listOf, percent, range, signed } from './words.ts';

  let { report, cardOf }: { report: Report; cardOf: (id: CardId) => Card | undefined } = $props();

  const RATES = {
    drawn: (card: CardReport) => card.drawn,
    played: (card: CardReport) => card.played,
    stuck: (card: CardReport) => card.stuck,
    with: (card: CardReport) => (card.with.games ? card.with.winRate : undefined),
    without: (card: CardReport) => (card.without.games ? card.without.winRate : undefined),
  };
  const COLUMNS = { ...RATES, effect: (card: CardReport) => card.effect?.difference };
  type Column = keyof typeof COLUMNS;

  let order = $state<Column>('effect');
  const sorted = $derived(
    report.cards.toSorted((a, b) => (COLUMNS[order](b) ?? -1) - (COLUMNS[order](a) ?? -1)),
  );
  const reach = $derived(
    Math.max(0.05, ...report.cards.flatMap(({ effect }) => effect?.interval.map(Math.abs) ?? [])),
  );
  const unused = $derived(report.unusedCards.flatMap((id) => cardOf(id) ?? []).map(nameOf));
  const points = (rate: number): string => signed(rate * 100);
</script>

<section class="panel">
  <table data-cards>
    <thead>
      <tr>
        <th><h3>{t('lab.cards')}</h3></th>
        {#each Object.keys(COLUMNS) as Column[] as column (column)}
          <th
            colspan={column === 'effect' ? 3 : 1}
            aria-sort={column === order ? 'descending' : undefined}
          >
            <button
              class="plain"
              title={t(`lab.cards.${column}.explained`)}
              onclick={() => (order = column)}
            >
              {t(`lab.cards.${column}`)}
            </button>
          </th>
        {/each}
      </tr>
    </thead>
    <tbody>
      {#each sorted as row (row.id)}
        {const card = $derived(cardOf(row.id))}
        {const effect = $derived(row.effect)}
        <tr>
          <th scope="row">
            {#if card}<CardName {card} />{/if}
          </th>
          {#each Object.values(RATES).map((read) => read(row)) as rate, at (at)}<td>
              {rate === undefined ? '–' : percent(rate)}
            </td>{/each}
          {#if effect}
            <td class="scale">
              <Whisker
                value={effect.difference}
                interval={effect.interval}
                scale={[-reach, reach]}
                tone={!effect.isBeyondNoise ? 'unsure' : effect.difference > 0 ? 'good' : 'bad'}
              />
            </td>
            <td class={effect.isBeyondNoise ? 'sure' : 'muted'}>{points(effect.difference)}</td>
            <td class="footnote">{range(effect.interval, points)}</td>
          {:else}
            <td colspan="3">–</td>
          {/if}
        </tr>
      {/each}
    </tbody>
  </table>
  {#if unused.length}<p class="unused">{t('lab.unused', { cards: listOf(unused) })}</p>{/if}
  <p class="footnote">{t('lab.cards.explained')}</p>
</section>

<style>
  h3 {
    color: var(--text);
  }
  tbody tr:hover {
    background: var(--hover);
  }
  [aria-sort] button,
  button:hover {
    color: var(--accent);
  }
  .scale {
    width: 16%;
  }
  .sure {
    font-weight: 700;
  }
  .unused {
    color: var(--warning);
  }
</style>
