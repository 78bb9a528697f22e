<script lang="ts">
  import { t } from '../app/i18n.ts';

  let { id }: { id: number } = $props();
</script>

<div class="page"><h1>{t('campaigns.title')} {id}</h1></div>
