<script lang="ts">
  import '#shared/meccg/messages/index.ts';
  import { t } from '../app/i18n.ts';
</script>

<div class="page"><h1>{t('meccg.title')}</h1></div>
