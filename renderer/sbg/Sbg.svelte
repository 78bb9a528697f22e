<script lang="ts">
  import '#shared/sbg/messages/index.ts';
  import { t } from '../app/i18n.ts';
</script>

<div class="page"><h1>{t('sbg.title')}</h1></div>
