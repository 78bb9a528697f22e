<!-- @component The home screen’s way into the campaign under way. -->
<script lang="ts">
  import { call } from '../app/api.ts';
  import { t } from '../app/i18n.ts';
  import { go } from '../app/navigation.svelte.ts';
  import CampaignRow from './CampaignRow.svelte';
</script>

{#await call('campaigns.running') then campaign}
  {#if campaign}
    <CampaignRow {campaign}>
      <button onclick={() => go('campaign', { id: campaign.id })}>{t('campaigns.continue')}</button>
    </CampaignRow>
  {/if}
{/await}
