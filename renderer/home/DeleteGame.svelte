<script lang="ts">
  import type { GameSummary } from '#shared/game/lobby.ts';
  import { say, t } from '../app/i18n.ts';
  import Dialog from '../components/Dialog.svelte';

  let {
    game,
    onconfirm,
    onclose,
  }: { game: GameSummary; onconfirm: () => void; onclose: () => void } = $props();
</script>

<Dialog title={t('home.delete.ask')} {onclose}>
  <p>
    {t('home.delete.explained', { quest: say(game.quest), decks: game.decks.map(say).join(' + ') })}
  </p>
  {#snippet actions()}
    <button onclick={onclose}>{t('ui.cancel')}</button>
    <button class="danger" onclick={onconfirm}>{t('home.delete')}</button>
  {/snippet}
</Dialog>
