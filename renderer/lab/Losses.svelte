<!-- @component How games were lost, and the encounter cards that did the most harm. -->
<script lang="ts">
  import type { Card, CardId } from '#shared/cards/card.ts';
  import type { Report } from '#shared/lab/report.ts';
  import { nameOf, t } from '../app/i18n.ts';
  import CardName from '../collection/CardName.svelte';
  import { figure, percent } from './words.ts';

  let { report, cardOf }: { report: Report; cardOf: (id: CardId) => Card | undefined } = $props();

  const WORST = 7;
  const stageName = (stage: Card | undefined): string =>
    stage ? t('lab.atStage', { n: stage.stage ?? 0, stage: nameOf(stage) }) : '';
  const groups = $derived([
    report.lostBy.map(({ reason, games }) => ({ label: t(`lab.lostBy.${reason}`), games })),
    report.lostAtStage.map(({ id, games }) => ({ label: stageName(cardOf(id)), games })),
  ]);
</script>

<div>
  <section class="panel">
    <h3>{t('lab.losses')}</h3>
    {#each report.losses ? groups : [] as rows, group (group)}
      <ul>
        {#each rows as { label, games }, at (at)}
          <li style:--share="{(100 * games) / report.losses}%">
            {label}<b>{percent(games / report.losses)}</b>
          </li>
        {/each}
      </ul>
    {:else}
      <p class="muted">{t('lab.noLosses')}</p>
    {/each}
  </section>

  <section class="panel">
    <table>
      <thead>
        <tr>
          <th><h3>{t('lab.harm')}</h3></th>
          <th>{t('token.damage')}</th>
          <th>{t('stat.threat')}</th>
          <th>{t('lab.harm.allies')}</th>
          <th>{t('lab.harm.heroes')}</th>
        </tr>
      </thead>
      <tbody>
        {#each report.harm.slice(0, WORST) as { id, damage, threat, allies, heroes } (id)}
          {const card = $derived(cardOf(id))}
          <tr>
            <th scope="row">
              {#if card}<CardName {card} />{/if}
            </th>
            {#each [damage, threat, allies, heroes] as mean, at (at)}<td
                class={{ muted: mean === 0 }}
              >
                {figure(mean, 2)}
              </td>{/each}
          </tr>
        {/each}
      </tbody>
    </table>
    <p class="footnote">{t('lab.harm.explained')}</p>
  </section>
</div>

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 2fr) minmax(0, 3fr);
    gap: var(--space-3);
  }
  h3 {
    color: var(--text);
  }
  ul {
    display: grid;
    gap: 2px;
    margin: 0;
    padding: 0;
  }
  li {
    display: flex;
    justify-content: space-between;
    gap: var(--space-2);
    padding: 0.1rem var(--space-2);
    border-radius: 0.25rem;
    background: linear-gradient(
      90deg,
      color-mix(in srgb, var(--danger) 24%, transparent) var(--share),
      var(--surface-sunken) var(--share)
    );
  }
</style>
