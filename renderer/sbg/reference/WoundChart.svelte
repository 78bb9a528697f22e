<script lang="ts">
  import { woundScores } from '#shared/sbg/tables.ts';
  import { t } from '../../app/i18n.ts';

  const VALUES = Array.from({ length: 10 }, (_, at) => at + 1);

  function cell(strength: number, defence: number): { text: string; ease: number } {
    const scores = woundScores(strength, defence);
    const [first] = scores;
    if (first === undefined) return { text: '–', ease: 0 };
    if (scores.length > 1) return { text: scores.join('/'), ease: 0 };
    return { text: first === 6 ? '6' : `${first}+`, ease: 7 - first };
  }
</script>

<table aria-label={t('sbg.reference.chart')}>
  <thead>
    <tr>
      <th scope="col" rowspan="2" class="eyebrow">{t('sbg.stat.strength')}</th>
      <th scope="colgroup" colspan="10" class="eyebrow">{t('sbg.stat.defence')}</th>
    </tr>
    <tr>
      {#each VALUES as defence (defence)}<th scope="col">{defence}</th>{/each}
    </tr>
  </thead>
  <tbody>
    {#each VALUES as strength (strength)}
      <tr>
        <th scope="row">{strength}</th>
        {#each VALUES as defence (defence)}
          {const { text, ease } = $derived(cell(strength, defence))}
          <td style:--ease="{8 * ease}%">{text}</td>
        {/each}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    width: min(100%, 44rem);
    border-spacing: 2px;
    table-layout: fixed;
    text-align: center;
  }
  th {
    vertical-align: bottom;
  }
  td {
    padding-block: 0.15rem;
    border-radius: 0.2rem;
    background: color-mix(in srgb, var(--accent) var(--ease), var(--surface));
  }
  tbody tr:hover th {
    color: var(--accent);
  }
  td:hover {
    outline: 2px solid var(--accent);
  }
</style>
