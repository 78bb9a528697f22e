<script lang="ts">
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import CircleX from '@lucide/svelte/icons/circle-x';
  import { t } from '../../app/i18n.ts';

  let { legal }: { legal: boolean } = $props();
</script>

<span
  class="meccg-check"
  style:color="var(--{legal ? 'success' : 'danger'})"
  style:font-weight="600"
>
  {#if legal}<CircleCheck />{t('decks.legal')}{:else}<CircleX />{t('decks.notLegal')}{/if}
</span>
