<!-- @component A screen that is a sheet of paper, with the buttons to print it or save it as a PDF. -->
<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import Printer from '@lucide/svelte/icons/printer';
  import type { Snippet } from 'svelte';
  import { call } from '../app/api.ts';
  import { t } from '../app/i18n.ts';
  import { toast } from '../app/toasts.svelte.ts';

  interface Props {
    /** What the PDF is called. */
    name: string;
    back: string;
    onback: () => unknown;
    tools?: Snippet;
    children: Snippet;
  }

  let { name, back, onback, tools, children }: Props = $props();

  async function savePdf(): Promise<void> {
    if (await call('decks.savePdf', { name })) toast(t('pull.pdfSaved'));
  }
</script>

<div class="page">
  <div class="tools">
    <button class="quiet back" onclick={onback}><ArrowLeft />{back}</button>
    {@render tools?.()}
    <button onclick={savePdf}>{t('pull.pdf')}</button>
    <button class="primary" onclick={() => print()}><Printer />{t('pull.print')}</button>
  </div>
  <article class="sheet">{@render children()}</article>
</div>

<style>
  .tools {
    display: flex;
    align-items: center;
    gap: var(--space-2);
  }
  .back {
    margin-right: auto;
  }
  .sheet {
    color-scheme: light;
    margin-top: var(--space-3);
    padding: var(--space-5) var(--space-6);
    border-radius: var(--radius);
    background: white;
    color: black;
    overflow-wrap: anywhere;
  }
  @media print {
    :global(:root:has(.sheet)) {
      color-scheme: light;
      font-size: 10pt;
    }
    :global(body:has(.sheet)) {
      height: auto;
      overflow: visible;
      background: white;
    }
    :global(body:has(.sheet) :is(header, .toasts)),
    .tools {
      display: none !important;
    }
    .page,
    .sheet {
      margin: 0;
      padding: 0;
      overflow: visible;
    }
  }
</style>
