<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { printedValues, type MeccgCard } from '#shared/meccg/card.ts';
  import type { TableState } from '#shared/meccg/table-state.ts';
  import type { InPlay } from '#shared/meccg/table/in-play.ts';
  import { hunts, JOIN_THE_HUNT, SCORED_BY_HAND } from '#shared/meccg/table/marshalling.ts';
  import { HEART_GROWN_COLD } from '#shared/meccg/table/site-version.ts';
  import { printedStagePoints } from '#shared/meccg/table/stage-points.ts';
  import { t } from '../../app/i18n.ts';
  import CardName from '../cards/CardName.svelte';
  import CardPicker from '../cards/CardPicker.svelte';
  import { nameById, nameOf } from '../cards/words.ts';
  import NumberField from './NumberField.svelte';

  let { table = $bindable(), held }: { table: TableState; held: InPlay[] } = $props();

  const isFallen = $derived(table.player === 'fallen-wizard');
  const has = (id: string): boolean => isFallen && table.cards.some((line) => line.id === id);

  function admits(card: MeccgCard): boolean {
    const isStage = card.alignment === 'Stage' || card.stagePoints !== undefined;
    return isStage || card.id === HEART_GROWN_COLD
      ? isFallen
      : card.marshallingPoints !== undefined;
  }

  const canBeStored = ({ type, marshallingPointsType: source }: MeccgCard): boolean =>
    type === 'Resource' && (source === 'item' || source === 'miscellaneous');

  function whyOf({ card, worth: { reason } }: InPlay): string | undefined {
    if (typeof reason === 'object') {
      return t('meccg.points.reason.raised', { name: nameById(reason.raisedBy) });
    }
    if (reason === 'printed' || reason === 'storedAway' || reason === 'byHand') return undefined;
    return t(`meccg.points.reason.${reason}`, { printed: card.marshallingPoints ?? '' });
  }
</script>

<section class="panel meccg-stack" aria-label={t('meccg.points.title')}>
  <h2>{t('meccg.points.title')}</h2>
  <CardPicker
    label={t('meccg.points.add')}
    {admits}
    onpick={({ id }) => table.cards.unshift({ id })}
  />
  {#each SCORED_BY_HAND.filter(has) as id (id)}
    <p class="meccg-alert">{t('meccg.points.byHand', { name: nameById(id) })}</p>
  {/each}
  {#if held.length === 0}
    <p class="muted">{t('meccg.points.none')}</p>
  {:else}
    <p class="eyebrow" aria-hidden="true">{t('meccg.stat.marshallingPoints')}</p>
  {/if}
  <ul class="meccg-list">
    {#each held as one (one.line)}
      {const { line, card, worth } = $derived(one)}
      {const name = $derived(nameOf(card))}
      {const { conditional } = $derived(printedValues(card.marshallingPoints))}
      {const why = $derived(whyOf(one))}
      {#snippet option(flag: 'conditional' | 'storedAway' | 'withAlatar', label: string)}
        <label class="meccg-check">
          <input
            type="checkbox"
            bind:checked={() => line[flag] ?? false, (on) => (line[flag] = on)}
          />
          {label}
        </label>
      {/snippet}
      <li>
        <div>
          <CardName {card} />
          <div class="details meccg-note">
            {#if isFallen && card.stagePoints}
              <span>{t('meccg.points.stage', { points: printedStagePoints(card) })}</span>
            {/if}
            {#if why}<span>{why}</span>{/if}
            {#if worth.reason === 'byHand'}
              <button class="small" onclick={() => delete line.points}>
                {t('meccg.points.reason.byHand')}
              </button>
            {/if}
            {#if conditional !== undefined}
              {@render option(
                'conditional',
                t('meccg.points.conditional', { points: conditional }),
              )}
            {/if}
            {#if isFallen && canBeStored(card)}
              {@render option('storedAway', t('meccg.points.storedAway'))}
            {/if}
            {#if has(JOIN_THE_HUNT) && hunts(card)}
              {@render option('withAlatar', t('meccg.points.withAlatar'))}
            {/if}
          </div>
        </div>
        <NumberField
          label={t('meccg.points.of', { name })}
          bind:value={() => worth.points, (points) => (line.points = points)}
        />
        <button
          class="quiet small icon"
          aria-label={t('meccg.table.remove', { name })}
          onclick={() => table.cards.splice(table.cards.indexOf(line), 1)}
        >
          <X />
        </button>
      </li>
    {/each}
  </ul>
  {#if isFallen && !table.avatarInPlay && held.some(({ card }) => card.specific)}
    <p class="meccg-note">{t('meccg.points.avatarGone')}</p>
  {/if}
</section>

<style>
  .eyebrow {
    margin-bottom: calc(-1 * var(--space-2));
    text-align: right;
  }
  li {
    display: grid;
    grid-template-columns: 1fr auto auto;
    align-items: center;
    gap: var(--space-2);
    padding-block: var(--space-1);
    border-top: 1px solid var(--line);
  }
  li > div,
  .details {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    column-gap: var(--space-3);
  }
</style>
