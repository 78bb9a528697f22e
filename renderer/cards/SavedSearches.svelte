<script lang="ts">
  import Bookmark from '@lucide/svelte/icons/bookmark';
  import X from '@lucide/svelte/icons/x';
  import { Popover } from 'bits-ui';
  import { z } from 'zod';
  import { t } from '../app/i18n.ts';
  import { recall, remember } from '../app/window-db.ts';
  import type { CardSearch } from './search.svelte.ts';

  let { search }: { search: CardSearch } = $props();

  const KEY = 'savedSearches.1';
  const schema = z.array(
    z.object({
      name: z.string(),
      text: z.string(),
      chips: z.record(z.string(), z.array(z.string())),
    }),
  );
  type Saved = z.infer<typeof schema>[number];

  let open = $state(false);
  let name = $state('');
  let saved = $state.raw<Saved[]>([]);

  const describe = ({ text, chips }: Omit<Saved, 'name'>): string =>
    [text, ...Object.entries(chips).map(([field, on]) => `${field}:${on.join('|')}`)]
      .join(' ')
      .trim();

  async function load(): Promise<void> {
    saved = schema.safeParse(await recall(KEY)).data ?? [];
  }

  function keep(searches: Saved[]): void {
    saved = searches;
    remember(KEY, searches);
  }

  function save(event: SubmitEvent): void {
    event.preventDefault();
    const added = { name: name.trim() || describe(search), text: search.text, chips: search.chips };
    keep([added, ...saved.filter((other) => other.name !== added.name)]);
    name = '';
  }

  function use({ text, chips }: Saved): void {
    search.text = text;
    search.chips = chips;
    open = false;
  }
</script>

<Popover.Root bind:open onOpenChange={load}>
  <Popover.Trigger class="quiet icon" aria-label={t('search.saved')} title={t('search.saved')}>
    <Bookmark />
  </Popover.Trigger>
  <Popover.Portal>
    <Popover.Content class="popover" align="end" sideOffset={6} collisionPadding={12}>
      <div class="saved">
        <h3>{t('search.saved')}</h3>
        {#if search.isBlank}
          <p class="muted">{t('search.saved.how')}</p>
        {:else}
          <form onsubmit={save}>
            <input
              bind:value={name}
              aria-label={t('search.saved.name')}
              placeholder={t('search.saved.name')}
            />
            <button>{t('search.saved.save')}</button>
          </form>
        {/if}
        {#each saved as each (each.name)}
          <div class="entry">
            <button class="quiet use" title={describe(each)} onclick={() => use(each)}>
              <span>{each.name}</span>
            </button>
            <button
              class="quiet icon"
              aria-label={t('search.saved.remove', { name: each.name })}
              onclick={() => keep(saved.filter((other) => other !== each))}
            >
              <X />
            </button>
          </div>
        {/each}
      </div>
    </Popover.Content>
  </Popover.Portal>
</Popover.Root>

<style>
  .saved {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    width: 21rem;
    max-height: 60vh;
    overflow-y: auto;
  }
  form,
  p {
    margin-block: var(--space-2);
  }
  form,
  .entry {
    display: flex;
    gap: var(--space-2);
  }
  input,
  .use {
    flex: 1;
    justify-content: start;
    min-width: 0;
  }
  span {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
