<!-- @component Takes one line out of a form. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { t } from '../app/i18n.ts';

  let { name, onclick }: { name: string; onclick: () => void } = $props();
</script>

<button class="quiet small icon" aria-label={t('campaigns.remove', { name })} {onclick}>
  <X />
</button>
