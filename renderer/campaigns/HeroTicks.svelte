<!-- @component Some heroes to tick. -->
<script lang="ts">
  import { nameKey } from '#shared/campaign/entries.ts';
  import type { CampaignWords } from '#shared/campaign/words.ts';

  interface Props {
    legend: string;
    heroes: readonly string[];
    ticked: string[];
    words: CampaignWords;
  }

  let { legend, heroes, ticked = $bindable(), words }: Props = $props();

  // One whom a correction has taken out of the party must still be there to untick.
  const atFirst = [...ticked];
  const names = $derived(new Map([...heroes, ...atFirst].map((name) => [nameKey(name), name])));
</script>

{#if names.size > 0}
  <fieldset>
    <legend>{legend}</legend>
    <div class="row">
      {#each names as [key, name] (key)}
        <label class="check">
          <input type="checkbox" value={name} bind:group={ticked} />{words.card(name)}
        </label>
      {/each}
    </div>
  </fieldset>
{/if}
