<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { totalsOf } from '#shared/sbg/force.ts';
  import { t } from '../../app/i18n.ts';
  import { armoury, forceName } from '../armoury.svelte.ts';
  import { focusOn } from '../focus.ts';
  import ForceEditor from './ForceEditor.svelte';

  let chosen = $state<string>();
  const open = $derived(armoury.forces.find(({ id }) => id === chosen) ?? armoury.forces.at(0));

  function create(): Promise<void> {
    chosen = crypto.randomUUID();
    const name = t('sbg.force.defaultName', { number: armoury.forces.length + 1 });
    const saved = armoury.saveForce({ id: chosen, name, limit: 0, entries: [] });
    void focusOn('.force-name');
    return saved;
  }
</script>

{#snippet button()}
  <button class="primary" onclick={create}><Plus />{t('sbg.force.new')}</button>
{/snippet}

{#if open}
  <div class="forces">
    <div class="sbg-stack">
      {@render button()}
      <ul class="sbg-list">
        {#each armoury.forces as force (force.id)}
          <li>
            <button class="plain" aria-current={force === open} onclick={() => (chosen = force.id)}>
              <b>{forceName(force)}</b>
              <span class="sbg-hint">
                {t('sbg.pointsCount', totalsOf(force, armoury.profiles))}
              </span>
            </button>
          </li>
        {/each}
      </ul>
    </div>
    {#key open.id}<ForceEditor force={open} />{/key}
  </div>
{:else}
  <div class="sbg-empty">
    <h2>{t('sbg.force.empty')}</h2>
    <p class="muted">{t('sbg.force.emptyHint')}</p>
    {@render button()}
  </div>
{/if}

<style>
  .forces {
    display: grid;
    grid-template-columns: 16rem minmax(0, 1fr);
    align-items: start;
    gap: var(--space-5);
  }
  li button {
    display: grid;
    width: 100%;
    padding: var(--space-2) var(--space-3);
    border-radius: var(--radius);
    overflow-wrap: anywhere;
  }
  li button:hover,
  [aria-current='true'] {
    background: var(--hover);
  }
  [aria-current='true'] {
    box-shadow: inset 3px 0 var(--accent);
  }
</style>
