<script lang="ts">
  import type { Model } from '#shared/sbg/profile.ts';
  import { keysOf, MOUNTS } from '#shared/sbg/tables.ts';
  import { t } from '../../app/i18n.ts';
  import Choice from './Choice.svelte';

  let { model = $bindable() }: { model: Model } = $props();

  function ride(mount: Model['mount']): void {
    model.mount = mount;
    delete model.mountWounds;
  }
</script>

<Choice
  label={t('sbg.profile.mount')}
  none={t('sbg.profile.onFoot')}
  options={keysOf(MOUNTS)}
  name={(mount) => t(`sbg.mount.${mount}`)}
  bind:value={() => model.mount, ride}
/>
