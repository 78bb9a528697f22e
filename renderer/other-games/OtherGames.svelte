<script lang="ts">
  import { t } from '../app/i18n.ts';
  import { go } from '../app/navigation.svelte.ts';
</script>

<div class="page">
  <h1>{t('otherGames.title')}</h1>
  <button onclick={() => go('meccg')}>Middle-earth CCG</button>
  <button onclick={() => go('sbg')}>Strategy Battle Game</button>
</div>
