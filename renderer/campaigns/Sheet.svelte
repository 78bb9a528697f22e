<!-- @component A campaign log to print, or to take away as Markdown. -->
<script lang="ts">
  import type { Campaign } from '#shared/campaign/campaign.ts';
  import { markdownOf, sheetOf, type Block } from '#shared/campaign/sheet.ts';
  import { call } from '../app/api.ts';
  import { language, t } from '../app/i18n.ts';
  import { toast } from '../app/toasts.svelte.ts';
  import PrintedPage from '../components/PrintedPage.svelte';

  let { campaign, onback }: { campaign: Campaign; onback: () => void } = $props();

  const sheet = $derived(sheetOf(campaign, language()));

  async function copy(): Promise<void> {
    await call('desktop.copy', markdownOf(sheet));
    toast(t('export.copied'));
  }

  async function save(): Promise<void> {
    const text = markdownOf(sheet);
    const file = await call('interchange.save', { name: campaign.name, format: 'markdown', text });
    if (file) toast(t('export.saved', { file }));
  }
</script>

{#snippet body({ about, items, notes }: Block)}
  {#if about}<p class="muted">{about}</p>{/if}
  {#if items.length > 0}
    <ul>
      {#each items as item, at (at)}<li>{item}</li>{/each}
    </ul>
  {/if}
  {#if notes?.trim()}<p class="notes">{notes.trim()}</p>{/if}
{/snippet}

<PrintedPage name={campaign.name} back={t('campaigns.backToLog')} {onback}>
  {#snippet tools()}
    <button onclick={copy}>{t('campaigns.copyMarkdown')}</button>
    <button onclick={save}>{t('campaigns.saveMarkdown')}</button>
  {/snippet}
  <h1 tabindex="-1" {@attach (heading) => heading.focus()}>{sheet.title}</h1>
  <p class="muted">{sheet.about}</p>
  <div class="standing">
    {#each sheet.standing as block, at (at)}
      <section>
        <h2>{block.heading}</h2>
        {@render body(block)}
      </section>
    {/each}
  </div>
  {#if sheet.journal.length > 0}<h2>{sheet.journalHeading}</h2>{/if}
  {#each sheet.journal as block, at (at)}
    <section>
      <h3>{block.heading}</h3>
      {@render body(block)}
    </section>
  {/each}
</PrintedPage>

<style>
  h1 {
    outline: none;
  }
  .standing {
    columns: 2;
    column-gap: var(--space-6);
    margin-block: var(--space-4) var(--space-2);
  }
  section {
    padding-bottom: var(--space-3);
    break-inside: avoid;
  }
  h2 {
    margin-bottom: var(--space-1);
    border-bottom: 1px solid;
    font-size: 1.2rem;
    break-after: avoid;
  }
  ul {
    margin: 0;
    padding-left: 1.2em;
  }
  .notes {
    font-family: var(--serif);
    font-style: italic;
    white-space: pre-wrap;
  }
</style>
