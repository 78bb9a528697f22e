<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import { t } from '../app/i18n.ts';
  import { go } from '../app/navigation.svelte.ts';

  interface Props {
    /** Gives the deck's key for a new game. */
    key: () => string | Promise<string>;
    primary?: boolean;
    disabled?: boolean;
  }

  let { key, primary = false, disabled = false }: Props = $props();
</script>

<button
  class={{ primary }}
  {disabled}
  title={disabled ? t('problem.noHero') : undefined}
  onclick={async () => go('newGame', { deck: await key() })}
>
  <Play />{t('decks.play')}
</button>
