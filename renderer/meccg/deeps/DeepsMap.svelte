<!-- @component The Under-deeps, with the chosen routes lit. Arrow keys go from place to place. -->
<script lang="ts">
  import type { Route } from '#shared/meccg/table/routes.ts';
  import { isDeep, type Link, type Place } from '#shared/meccg/table/under-deeps.ts';
  import { t } from '../../app/i18n.ts';
  import { linesOf, PEAKS, placeTowards, SIZE, TREES, wayBetween, type Spots } from './layout.ts';

  interface Props {
    links: Link[];
    places: Place[];
    spots: Spots;
    from: Place | undefined;
    to: Place | undefined;
    routes: { safest: Route; fastest: Route } | undefined;
    onpick: (place: Place) => void;
  }

  let { links, places, spots, from, to, routes, onpick }: Props = $props();

  const CAVERN =
    'M-64-4Q-62-22-42-24Q-20-30 2-26Q26-31 46-23Q65-19 64 0Q66 20 44 23Q22 30 0 25Q-24 30-45 23Q-66 17-64-4Z';

  let map: SVGSVGElement;
  let visited = $state<Place>();
  const tabStop = $derived(
    [visited, from, 'underGates' as const].find((place) => place && places.includes(place)),
  );

  const takes = (route: Route | undefined, { ends }: Link): boolean =>
    route?.steps.some((step) => ends.includes(step.from) && ends.includes(step.to)) ?? false;
  const isOnRoute = (place: Place): boolean =>
    Object.values(routes ?? {}).some(({ steps }) => steps.some((step) => step.to === place));

  function press(event: KeyboardEvent, place: Place): void {
    if (event.key === 'Enter' || event.key === ' ') onpick(place);
    else if (event.key.startsWith('Arrow')) {
      const next = placeTowards(place, event.key, places, spots);
      map.querySelector<SVGElement>(`[data-place="${next}"]`)?.focus();
    } else return;
    event.preventDefault();
  }
</script>

<svg
  bind:this={map}
  viewBox="0 0 {SIZE.width} {SIZE.height}"
  role="group"
  aria-label={t('meccg.deeps.map')}
>
  <g aria-hidden="true">
    <rect class="land" x="1" y="1" width={SIZE.width - 2} height={SIZE.height - 2} rx="12" />
    <path
      class="sea"
      d="M8 130Q40 150 28 200T34 300Q20 370 58 400T70 480Q120 500 130 545T185 600Q215 625 205 652H8Z"
    />
    <rect class="border" x="8" y="8" width={SIZE.width - 16} height={SIZE.height - 16} rx="6" />
    <path class="compass" d="M62 545l7 33 33 7-33 7-7 33-7-33-33-7 33-7zM62 545v80M22 585h80" />
    {#each PEAKS as [x, y], at (at)}<path
        class="scenery"
        d="M{x - 14} {y}l14-20 14 20m-14-20 3 14"
      />{/each}
    {#each TREES as [x, y], at (at)}<path
        class="scenery"
        d="M{x} {y + 5}v-5h-6l6-15 6 15h-6"
      />{/each}
    {#each links as link (link.ends.join())}
      {const { path, sign } = $derived(wayBetween(spots[link.ends[0]], spots[link.ends[1]]))}
      {const safest = $derived(takes(routes?.safest, link))}
      {const fastest = $derived(takes(routes?.fastest, link))}
      <path class={['way', { shaft: !isDeep(link.ends[1]) }]} d={path} />
      {#if safest}<path class="safest" d={path} />{/if}
      {#if fastest}<path class={['fastest', { shared: safest }]} d={path} />{/if}
      {#if link.need > 0}
        <g class={['need', { lit: safest || fastest }]} transform="translate({sign.join()})">
          <circle r="12" /><text>{link.need}</text>
        </g>
      {/if}
    {/each}
  </g>
  {#each places as place (place)}
    {const name = $derived(t(`meccg.place.${place}`))}
    {const deep = isDeep(place)}
    {const lines = $derived(linesOf(name, 17))}
    {const end = $derived(place === from ? 'from' : place === to ? 'to' : undefined)}
    <g
      class={['place', { deep, end, lit: isOnRoute(place) }]}
      transform="translate({spots[place].join()})"
      data-place={place}
      role="button"
      tabindex={place === tabStop ? 0 : -1}
      aria-label={name}
      aria-pressed={end !== undefined}
      onclick={() => onpick(place)}
      onfocus={() => (visited = place)}
      onkeydown={(event) => press(event, place)}
    >
      {#if deep}
        <rect class="ring" x="-71" y="-34" width="142" height="68" rx="30" />
        <path class="shape" d={CAVERN} />
      {:else}
        <rect class="ring" x="-56" y="-24" width="112" height={48 + lines.length * 15} rx="12" />
        <path class="shape" d="M-12 12v-24h5v5h4v-5h6v5h4v-5h5v24h-8v-8q-4-7-8 0v8z" />
      {/if}
      {#each lines as line, at (at)}
        <text y={at * 15 + (deep ? (1 - lines.length) * 7.5 : 25)}>{line}</text>
      {/each}
    </g>
    {#if end}
      <g class="flag" transform="translate({spots[place].join()}) translate(0,{deep ? -32 : -25})">
        <rect x="-28" y="-9" width="56" height="18" rx="9" />
        <text>{t(`meccg.deeps.${end}`)}</text>
      </g>
    {/if}
  {/each}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    height: 100%;
    fill: none;
    stroke-linecap: round;
    stroke-linejoin: round;
    user-select: none;
    --land: light-dark(#efe3c4, #221d14);
  }
  text {
    fill: var(--text);
    font: 700 15px var(--serif);
    font-variant-numeric: lining-nums;
    text-anchor: middle;
    dominant-baseline: central;
  }
  .land {
    fill: var(--land);
    stroke: var(--line-strong);
  }
  .sea {
    fill: color-mix(in srgb, var(--spirit) 14%, var(--land));
    stroke: var(--line-strong);
  }
  .border,
  .compass,
  .scenery {
    stroke: var(--line-strong);
  }
  .scenery {
    fill: var(--land);
    stroke-width: 1.3;
    opacity: 0.75;
  }
  .way {
    stroke: var(--line-strong);
    stroke-width: 5;
  }
  .shaft {
    stroke-dasharray: 0 7;
    stroke-width: 3.5;
  }
  .safest {
    stroke: var(--accent);
    stroke-width: 9;
  }
  .fastest {
    stroke: var(--spirit);
    stroke-dasharray: 10 11;
    stroke-width: 7;
  }
  .shared {
    stroke: light-dark(#bfe0fa, #17659f);
    stroke-dasharray: 8 9;
    stroke-width: 3.5;
  }
  .need circle,
  .shape {
    fill: var(--surface-raised);
    stroke: var(--line-strong);
    stroke-width: 1.5;
  }
  .place:not(.deep, .lit, .end, :hover) .shape {
    stroke: var(--text-muted);
  }
  .place {
    outline: none;
    cursor: pointer;
  }
  .place:not(.deep) > text {
    font-weight: 400;
    font-style: italic;
    paint-order: stroke;
    stroke: var(--land);
    stroke-width: 5;
  }
  .deep .shape {
    fill: light-dark(#3b3020, #0b0907);
    stroke-width: 2;
  }
  .deep > text {
    fill: var(--paper);
    font-size: 14px;
  }
  .lit :is(circle, .shape),
  .end .shape,
  .place:hover .shape {
    stroke: light-dark(#c08a22, #e0b75c);
    stroke-width: 3;
  }
  .ring {
    fill: transparent;
  }
  .place:focus-visible .ring {
    stroke: var(--focus);
    stroke-width: 2.5;
  }
  .flag {
    pointer-events: none;
  }
  .flag rect {
    fill: var(--accent);
  }
  .flag text {
    fill: var(--on-accent);
    font: 700 12px var(--sans);
  }
</style>
