<!-- @component The cards that an entry takes out of the pool. -->
<script lang="ts">
  import type { Earned } from '#shared/campaign/campaign.ts';
  import { findCopy } from '#shared/campaign/effects.ts';
  import type { CampaignWords } from '#shared/campaign/words.ts';
  import { t } from '../app/i18n.ts';

  interface Props {
    removed: Earned[];
    pool: readonly Earned[];
    words: CampaignWords;
  }

  let { removed = $bindable(), pool, words }: Props = $props();

  /** The pool, and then what the entry removes though a correction has taken it away already. */
  function linesOf(): { copy: Earned; ticked: boolean }[] {
    const left = [...pool];
    const gone = $state.snapshot(removed).filter((wanted) => {
      const copy = findCopy(left, wanted);
      if (copy) left.splice(left.indexOf(copy), 1);
      return !copy;
    });
    return [...pool, ...gone].map((copy) => ({ copy, ticked: !left.includes(copy) }));
  }

  let lines = $state.raw(linesOf());

  function tick(at: number, ticked: boolean): void {
    lines = lines.map((line, place) => (place === at ? { ...line, ticked } : line));
    removed = lines.flatMap((line) => (line.ticked ? line.copy : []));
  }
</script>

{#if lines.length > 0}
  <fieldset>
    <legend>{t('campaigns.removed')}</legend>
    <div class="row">
      {#each lines as { copy, ticked }, at (at)}
        <label class="check">
          <input type="checkbox" bind:checked={() => ticked, (on) => tick(at, on)} />
          {words.held(copy)}
        </label>
      {/each}
    </div>
  </fieldset>
{/if}
