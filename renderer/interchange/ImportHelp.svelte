<script lang="ts">
  import { t } from '../app/i18n.ts';

  const SOURCES = [
    ['ringsdb', 'ringsdb'],
    ['o8d', 'octgn'],
    ['dragncards', 'dragncards'],
    ['csv', 'csv'],
    ['text', 'text'],
  ] as const;
</script>

<div>
  <h2>{t('import.help.title')}</h2>
  <dl>
    {#each SOURCES as [format, help] (format)}
      <dt>{t(`import.format.${format}`)}</dt>
      <dd class="muted">{t(`import.help.${help}`)}</dd>
    {/each}
  </dl>
  <p>{t('import.help.promise')}</p>
</div>

<style>
  dl {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: var(--space-2) var(--space-5);
    margin-block: var(--space-4);
  }
  dt {
    font-weight: 600;
  }
  dd {
    margin: 0;
  }
</style>
