<script lang="ts">
  import { t } from '../app/i18n.ts';
  import Dialog from '../components/Dialog.svelte';

  let { onclose }: { onclose: () => void } = $props();

  const keys = $derived([
    [t('table.key.space'), 'main'],
    ['← ↑ → ↓', 'move'],
    ['Tab', 'next'],
    [t('table.key.enter'), 'use'],
    ['1 – 9', 'option'],
    ['A', 'all'],
    [t('table.key.escape'), 'backOut'],
    ['Ctrl+Z', 'undo'],
    ['Ctrl+Y', 'redo'],
    ['F', 'fullControl'],
    ['I', 'hint'],
    ['H', 'handTools'],
  ] as const);
</script>

<Dialog title={t('table.keys')} {onclose} width="34rem">
  <dl>
    {#each keys as [key, what] (what)}
      <dt><kbd>{key}</kbd></dt>
      <dd>{t(`keys.${what}`)}</dd>
    {/each}
  </dl>
</Dialog>

<style>
  dl {
    display: grid;
    grid-template-columns: auto 1fr;
    align-items: baseline;
    gap: var(--space-2) var(--space-4);
    margin: 0;
  }
  dt {
    font-size: 1.15rem;
    text-align: right;
  }
  dd {
    margin: 0;
  }
</style>
