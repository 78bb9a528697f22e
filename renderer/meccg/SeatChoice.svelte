<!-- @component Who the player is, and how long the game. -->
<script lang="ts">
  import {
    GAME_LENGTHS,
    PLAYERS,
    WIZARDS,
    type GameLength,
    type Seat,
  } from '#shared/meccg/players.ts';
  import { t } from '../app/i18n.ts';

  type Choice = Seat & { length: GameLength };

  let { player, wizard, length, onchange }: Choice & { onchange: (to: Partial<Choice>) => void } =
    $props();
</script>

<select aria-label={t('meccg.player')} bind:value={() => player, (player) => onchange({ player })}>
  {#each PLAYERS as value (value)}<option {value}>{t(`meccg.player.${value}`)}</option>{/each}
</select>
{#if player === 'fallen-wizard'}
  <select
    aria-label={t('meccg.wizard')}
    bind:value={() => wizard ?? null, (wizard) => onchange({ wizard: wizard ?? undefined })}
  >
    {#if !wizard}<option value={null}>{t('meccg.wizard.undeclared')}</option>{/if}
    {#each WIZARDS as name (name)}
      <option value={name}>{t('meccg.wizard.name', { name })}</option>
    {/each}
  </select>
{/if}
<select aria-label={t('meccg.length')} bind:value={() => length, (length) => onchange({ length })}>
  {#each GAME_LENGTHS as decks (decks)}
    <option value={decks}>{t('meccg.length.decks', { decks })}</option>
  {/each}
</select>
