<script lang="ts">
  import { t } from '../app/i18n.ts';
</script>

<div class="page"><h1>{t('campaigns.title')}</h1></div>
