<script lang="ts">
  import FlaskConical from '@lucide/svelte/icons/flask-conical';
  import { t } from '../app/i18n.ts';
  import { go } from '../app/navigation.svelte.ts';

  /** `key` gives the deck's key for the lab. */
  let { key, disabled = false }: { key: () => string | Promise<string>; disabled?: boolean } =
    $props();
</script>

<button
  {disabled}
  title={disabled ? t('problem.noHero') : undefined}
  onclick={async () => go('lab', { deck: await key() })}
>
  <FlaskConical />{t('lab.start.playtest')}
</button>
