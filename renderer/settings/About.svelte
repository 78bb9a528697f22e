<script lang="ts">
  import { t } from '../app/i18n.ts';
</script>

<div class="page"><h1>{t('nav.home')}</h1></div>
