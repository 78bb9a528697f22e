<!-- @component Adds up a winning score from what is on the table. -->
<script lang="ts">
  import {
    ELIMINATED_THREAT,
    scoreOfSheet,
    type ScoreLine,
    type ScoreSheet,
  } from '#shared/quest-log/score-sheet.ts';
  import { t } from '../app/i18n.ts';
  import NumberField from './NumberField.svelte';

  interface Props {
    /** Replaced, never changed in place. Start with `sheetFor`. */
    sheet: ScoreSheet;
    /** `heroCost`, the threat cost of all their heroes, is filled in when they are eliminated. */
    players: readonly { name: string; heroCost?: number }[];
  }

  let { sheet = $bindable(), players }: Props = $props();

  const isShared = $derived(sheet.lines.length < players.length);
  const nameOf = (at: number): string =>
    isShared ? t('questLog.allPlayers') : players[at]?.name || t('questLog.seat', { n: at + 1 });

  function change(at: number, changes: Partial<ScoreLine>): void {
    const lines = sheet.lines.map((line, each) => (each === at ? { ...line, ...changes } : line));
    sheet = { ...sheet, lines };
  }

  function eliminate(at: number, eliminated: boolean): void {
    const cost = players[at]?.heroCost;
    change(at, { eliminated, ...(cost && { deadHeroes: eliminated ? cost : 0 }) });
  }
</script>

<section aria-label={t('questLog.calculator')}>
  <table>
    <thead>
      <tr>
        <td></td>
        <th scope="col">{t('score.threat')}</th>
        <th scope="col">{t('score.deadHeroes')}</th>
        <th scope="col">{t('score.damage')}</th>
        {#if players.length > 1 && !isShared}<th scope="col">{t('questLog.eliminated')}</th>{/if}
      </tr>
    </thead>
    <tbody>
      {#each sheet.lines as line, at (at)}
        {const fixed = $derived(line.eliminated ? { threat: ELIMINATED_THREAT, damage: 0 } : {})}
        <tr>
          <th scope="row">{nameOf(at)}</th>
          {#each ['threat', 'deadHeroes', 'damage'] as const as part (part)}
            <td>
              <NumberField
                label="{t(`score.${part}`)}, {nameOf(at)}"
                placeholder="0"
                disabled={part in fixed}
                bind:value={
                  () => ({ ...line, ...fixed })[part] || undefined,
                  (value) => change(at, { [part]: value ?? 0 })
                }
              />
            </td>
          {/each}
          {#if players.length > 1 && !isShared}
            <td>
              <input
                type="checkbox"
                aria-label="{t('questLog.eliminated')}, {nameOf(at)}"
                bind:checked={() => line.eliminated, (isOut) => eliminate(at, isOut)}
              />
            </td>
          {/if}
        </tr>
      {/each}
    </tbody>
  </table>
  <div class="shared">
    {#each [['rounds', 'questLog.completedRounds'], ['victoryPoints', 'score.victoryPoints']] as const as [part, label] (part)}
      <label>
        {t(label)}
        <NumberField
          placeholder="0"
          bind:value={
            () => sheet[part] || undefined, (value) => (sheet = { ...sheet, [part]: value ?? 0 })
          }
        />
      </label>
    {/each}
    <p class="total">
      {t('score.total')}
      <output aria-label={t('score.total')}>{scoreOfSheet(sheet).total}</output>
    </p>
  </div>
  <p class="muted hint">
    {t(
      sheet.lines.some((line) => line.eliminated)
        ? 'questLog.hint.eliminated'
        : 'questLog.hint.rounds',
    )}
  </p>
</section>

<style>
  section {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    gap: var(--space-1) var(--space-5);
    padding: var(--space-3) var(--space-4);
    border-radius: var(--radius);
    background: var(--surface-sunken);
  }
  table {
    align-self: start;
    border-collapse: collapse;
  }
  th,
  td {
    padding: 0.15rem var(--space-2);
    text-align: center;
  }
  thead th {
    max-width: 8.5rem;
    color: var(--text-muted);
    font-size: var(--text-small);
    font-weight: 400;
    line-height: 1.15;
    vertical-align: bottom;
  }
  tbody th {
    max-width: 9rem;
    padding-left: 0;
    overflow: hidden;
    text-align: left;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .shared {
    display: grid;
    align-content: start;
    gap: var(--space-1);
  }
  label,
  .total {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-3);
  }
  .total {
    color: var(--accent);
    font: 700 1.5rem/1.2 var(--serif);
    font-variant-numeric: lining-nums;
  }
  .hint {
    width: 100%;
    font-size: var(--text-small);
  }
</style>
