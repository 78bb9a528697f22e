<script lang="ts">
  import ArrowUpDown from '@lucide/svelte/icons/arrow-up-down';
  import type { TableState } from '#shared/meccg/table-state.ts';
  import { bestRoutes } from '#shared/meccg/table/routes.ts';
  import {
    DEEP_HOLD_NEIGHBOURS,
    isDeep,
    linksOf,
    PLACES,
    SITE_SETS,
    type Place,
  } from '#shared/meccg/table/under-deeps.ts';
  import { language, t } from '../../app/i18n.ts';
  import Counter from '../table/Counter.svelte';
  import DeepsMap from './DeepsMap.svelte';
  import { spotsFor } from './layout.ts';
  import RouteCard from './RouteCard.svelte';

  let { journey = $bindable() }: { journey: TableState['journey'] } = $props();

  const nameOf = (place: Place): string => t(`meccg.place.${place}`);

  const links = $derived(linksOf(journey.sites, journey.deepHoldAt));
  const places = $derived(PLACES.filter((place) => links.some(({ ends }) => ends.includes(place))));
  const sorted = $derived(
    places.toSorted((a, b) => nameOf(a).localeCompare(nameOf(b), language())),
  );
  /** Other site cards may lack a place that was chosen. */
  const chosen = (end: 'from' | 'to'): Place | undefined =>
    places.find((place) => place === journey[end]);
  const from = $derived(chosen('from'));
  const to = $derived(chosen('to') === from ? undefined : chosen('to'));
  const routes = $derived(from && to && bestRoutes(links, from, to, journey));

  /** The first pick is the start, the second the goal, and a third starts again. */
  function pick(place: Place): void {
    if (from && !to && place !== from) journey.to = place;
    else [journey.from, journey.to] = [place, undefined];
  }
</script>

<div class="deeps">
  <div class="map">
    <DeepsMap
      {links}
      {places}
      spots={spotsFor(journey.deepHoldAt)}
      {from}
      {to}
      {routes}
      onpick={pick}
    />
  </div>
  <div class="side meccg-stack">
    <div class="meccg-row" role="group" aria-label={t('meccg.deeps.sites')}>
      <span class="grow">{t('meccg.deeps.sites')}</span>
      {#each SITE_SETS as sites (sites)}
        <button
          class="small"
          aria-pressed={journey.sites === sites}
          onclick={() => (journey.sites = sites)}
        >
          {t(`meccg.alignment.${sites}`)}
        </button>
      {/each}
    </div>
    <div class="ends">
      {#each ['from', 'to'] as const as end (end)}
        <label>
          {t(`meccg.deeps.${end}`)}
          <select
            bind:value={() => chosen(end) ?? null, (place) => (journey[end] = place ?? undefined)}
          >
            <option value={null}>{t('meccg.deeps.choose')}</option>
            {#each ['below', 'above'] as const as level (level)}
              <optgroup label={t(`meccg.deeps.${level}`)}>
                {#each sorted.filter((place) => isDeep(place) === (level === 'below')) as place (place)}
                  <option value={place}>{nameOf(place)}</option>
                {/each}
              </optgroup>
            {/each}
          </select>
        </label>
      {/each}
      <button
        class="quiet icon"
        title={t('meccg.deeps.swap')}
        aria-label={t('meccg.deeps.swap')}
        onclick={() => ([journey.from, journey.to] = [journey.to, journey.from])}
      >
        <ArrowUpDown />
      </button>
    </div>
    <div class="meccg-stack" aria-live="polite">
      {#if !from || !to}
        <p class="panel muted">{t(from ? 'meccg.deeps.pickTo' : 'meccg.deeps.pickFrom')}</p>
      {:else if !routes}
        <p class="meccg-alert">{t('meccg.deeps.unreachable')}</p>
      {:else if routes.safest === routes.fastest}
        <RouteCard kind="both" route={routes.safest} />
      {:else}
        <RouteCard kind="safest" route={routes.safest} />
        <RouteCard kind="fastest" route={routes.fastest} />
      {/if}
    </div>
    {#each ['between', 'towards'] as const as bonus (bonus)}
      <div>
        <Counter label={t(`meccg.deeps.${bonus}`)} signed bind:value={journey[bonus]} />
        <p class="meccg-note">{t(`meccg.deeps.${bonus}.hint`)}</p>
      </div>
    {/each}
    {#if journey.sites === 'Balrog'}
      <label class="meccg-field">
        <span class="grow">{t('meccg.deeps.deepHold')}</span>
        <select
          bind:value={
            () => journey.deepHoldAt ?? null, (place) => (journey.deepHoldAt = place ?? undefined)
          }
        >
          <option value={null}>{t('meccg.deeps.deepHold.none')}</option>
          {#each DEEP_HOLD_NEIGHBOURS as place (place)}
            <option value={place}>{nameOf(place)}</option>
          {/each}
        </select>
      </label>
    {/if}
    <p class="meccg-note">{t('meccg.deeps.legend')}</p>
  </div>
</div>

<style>
  .deeps {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) 24rem;
    height: 100%;
  }
  .map {
    padding: var(--space-3);
  }
  .side {
    gap: var(--space-2);
    padding: var(--space-3) var(--space-4) var(--space-3) var(--space-1);
    overflow-y: auto;
  }
  .grow {
    flex: 1 0 auto;
  }
  .ends {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    align-items: center;
    gap: var(--space-1) var(--space-2);
  }
  .ends label {
    display: grid;
    grid-column: 1 / 3;
    grid-template-columns: subgrid;
    align-items: center;
  }
  .ends button {
    grid-area: 1 / 3 / 3;
  }
</style>
