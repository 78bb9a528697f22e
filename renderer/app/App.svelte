<script lang="ts">
  import { language } from './i18n.ts';
</script>

<main lang={language()}><h1>Mathom</h1></main>
