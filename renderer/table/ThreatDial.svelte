<script lang="ts">
  import { t } from '../app/i18n.ts';

  let { threat, limit }: { threat: number; limit: number } = $props();

  const WARN_WITHIN = 8;
  /** The share of the circle that the scale covers, in hundredths. */
  const SWEEP = 75;
</script>

<div
  class={{ near: limit - threat <= WARN_WITHIN }}
  role="meter"
  data-dial
  aria-label={t('stat.threat')}
  aria-valuenow={threat}
  aria-valuemax={limit}
  title={t('table.threatLimit', { n: limit })}
>
  <svg viewBox="0 0 100 100" aria-hidden="true">
    <circle class="face" cx="50" cy="50" r="49" />
    <circle class="scale" cx="50" cy="50" r="41" pathLength="100" stroke-dasharray="{SWEEP} 100" />
    <circle
      class="scale level"
      cx="50"
      cy="50"
      r="41"
      pathLength="100"
      stroke-dasharray="{SWEEP * Math.min(1, threat / limit)} 100"
    />
  </svg>
  <b>{threat}</b>
  <span>{t('stat.threat')}</span>
</div>

<style>
  div {
    --level: var(--accent);
    position: relative;
    display: grid;
    flex: none;
    place-content: center;
    width: var(--dial, 7.4em);
    height: var(--dial, 7.4em);
    line-height: 1;
    text-align: center;
  }
  .near {
    --level: var(--danger);
  }
  svg {
    position: absolute;
    inset: 0;
    rotate: 135deg;
  }
  .face {
    fill: var(--surface);
    stroke: var(--line-strong);
  }
  .scale {
    fill: none;
    stroke: var(--line);
    stroke-linecap: round;
    stroke-width: 6;
  }
  .level {
    stroke: var(--level);
  }
  b,
  span {
    position: relative;
  }
  b {
    color: var(--level);
    font: 700 calc(var(--dial, 7.4em) * 0.36) / 0.9 var(--serif);
    font-variant-numeric: lining-nums;
  }
  span {
    color: var(--text-muted);
    font-size: 0.85em;
  }
</style>
