<script lang="ts">
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import CircleX from '@lucide/svelte/icons/circle-x';
  import type { MeccgCard } from '#shared/meccg/card.ts';
  import type { TableState } from '#shared/meccg/table-state.ts';
  import {
    HEART_GROWN_COLD,
    PLOTTING_RUIN,
    siteVerdicts,
    type Verdict,
  } from '#shared/meccg/table/site-version.ts';
  import { stagePoints } from '#shared/meccg/table/stage-points.ts';
  import { t } from '../../app/i18n.ts';
  import CardName from '../cards/CardName.svelte';
  import CardPicker from '../cards/CardPicker.svelte';
  import { database } from '../cards/database.svelte.ts';
  import { kindOf, nameById, nameOf, sideOf } from '../cards/words.ts';

  let { table = $bindable(), overt }: { table: TableState; overt: boolean } = $props();

  const PLACES = ['deck', 'play', 'discard'] as const;
  type Place = (typeof PLACES)[number];

  const site = $derived(database().byId(table.site));
  const inPlay = $derived(table.cards.map(({ id }) => id));
  const points = $derived(
    stagePoints(
      inPlay.flatMap((id) => database().byId(id) ?? []),
      table.otherStagePoints,
    ),
  );
  const verdicts = $derived(
    siteVerdicts(site ? database().versionsOf(site) : [], {
      overt,
      wizard: table.wizard,
      stagePoints: points,
      inPlay: [...inPlay, ...table.sitesInPlay],
      discarded: table.sitesDiscarded,
    }),
  );

  /** One card stands for each site. */
  const isListed = (card: MeccgCard): boolean =>
    card.type === 'Site' && card.alignment !== 'Balrog' && database().versionsOf(card)[0] === card;

  function placeOf(id: string): Place {
    if (table.sitesInPlay.includes(id)) return 'play';
    return table.sitesDiscarded.includes(id) ? 'discard' : 'deck';
  }

  function put(id: string, place: Place): void {
    const listed = (ids: string[], here: Place): string[] =>
      ids.filter((other) => other !== id).concat(place === here ? id : []);
    table.sitesInPlay = listed(table.sitesInPlay, 'play');
    table.sitesDiscarded = listed(table.sitesDiscarded, 'discard');
  }

  function setInPlay(id: string, on: boolean): void {
    table.cards = on ? [{ id }, ...table.cards] : table.cards.filter((line) => line.id !== id);
  }

  function whyOf({ reason }: Verdict): string {
    if (reason !== 'plottingRuin' && reason !== 'heartGrownCold') {
      return t(`meccg.site.reason.${reason}`);
    }
    const name = nameById(reason === 'plottingRuin' ? PLOTTING_RUIN : HEART_GROWN_COLD);
    return t('meccg.site.reason.forced', { name });
  }
</script>

<section class="panel meccg-stack" aria-label={t('meccg.site.title')}>
  <h2>{t('meccg.site.title')}</h2>
  <CardPicker
    label={t('meccg.site.find')}
    admits={isListed}
    onpick={({ id }) => (table.site = id)}
  />
  {#if site}
    <h3>{t('meccg.site.for', { name: nameOf(site), overt: String(overt) })}</h3>
    <ul class="meccg-list meccg-stack" aria-live="polite">
      {#each verdicts as verdict (verdict.card.id)}
        {const { card, usable } = $derived(verdict)}
        <li class={{ usable }}>
          <p class="meccg-row">
            <CardName {card} /><span class="muted">{sideOf(card)} · {kindOf(card)}</span>
          </p>
          <b class="meccg-check">
            {#if usable}<CircleCheck />{:else}<CircleX />{/if}
            {t(usable ? 'meccg.site.usable' : 'meccg.site.unusable')}
          </b>
          <p class="meccg-note">{whyOf(verdict)}</p>
          {#if verdicts.length > 1}
            <select
              aria-label={t('meccg.site.where', { alignment: sideOf(card) })}
              bind:value={() => placeOf(card.id), (place) => put(card.id, place)}
            >
              {#each PLACES as value (value)}
                <option {value}>{t(`meccg.site.where.${value}`)}</option>
              {/each}
            </select>
          {/if}
        </li>
      {/each}
    </ul>
    <div class="meccg-row">
      {#each [PLOTTING_RUIN, HEART_GROWN_COLD] as id (id)}
        <label class="meccg-check">
          <input
            type="checkbox"
            bind:checked={() => inPlay.includes(id), (on) => setInPlay(id, on)}
          />
          {t('meccg.site.inPlay', { name: nameById(id) })}
        </label>
      {/each}
      <span class="meccg-note">{t('meccg.points.stage', { points })}</span>
    </div>
  {:else}
    <p class="muted">{t('meccg.site.none')}</p>
  {/if}
</section>

<style>
  li {
    display: grid;
    grid-template-columns: 1fr auto;
    align-items: center;
    gap: var(--space-1) var(--space-3);
    padding: var(--space-2) var(--space-3);
    border: 1px solid var(--line);
    border-radius: var(--radius);
  }
  b {
    justify-self: end;
    color: var(--text-muted);
  }
  select {
    font-size: var(--text-small);
  }
  .usable {
    border-color: var(--success);
    background: var(--surface-raised);
  }
  .usable b {
    color: var(--success);
  }
</style>
