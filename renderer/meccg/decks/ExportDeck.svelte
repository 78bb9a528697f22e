<script lang="ts">
  import type { Deck } from '#shared/meccg/deck.ts';
  import { writeGccg } from '#shared/meccg/files/gccg.ts';
  import { call } from '../../app/api.ts';
  import { t } from '../../app/i18n.ts';
  import { toast } from '../../app/toasts.svelte.ts';
  import Dialog from '../../components/Dialog.svelte';
  import { database } from '../cards/database.svelte.ts';

  let { deck, onclose }: { deck: Deck; onclose: () => void } = $props();

  // Without a title, the first line of the notes would be read as one.
  const name = $derived(deck.name.trim() || t('meccg.deck.untitled'));
  const text = $derived(writeGccg({ ...deck, name }, database()));

  async function copy(): Promise<void> {
    await call('desktop.copy', text);
    toast(t('export.copied'));
  }

  async function save(): Promise<void> {
    const file = await call('meccg.saveFile', { name, text });
    if (file === undefined) return;
    toast(t('export.saved', { file }));
    onclose();
  }
</script>

<Dialog title={t('export.title', { name })} {onclose} width="38rem">
  <label class="meccg-stack">
    <span class="muted">{t('meccg.export.text')}</span>
    <textarea readonly rows="16" value={text}></textarea>
  </label>
  {#snippet actions()}
    <button onclick={copy}>{t('export.copy')}</button>
    <button class="primary" onclick={save}>{t('export.save')}</button>
  {/snippet}
</Dialog>
