<!-- @component One entry of the journal: what happened, and what is wrong with it. -->
<script lang="ts">
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Warning from '@lucide/svelte/icons/triangle-exclamation-point';
  import { DropdownMenu } from 'bits-ui';
  import type { Entry, SavedEntry } from '#shared/campaign/campaign.ts';
  import type { Step } from '#shared/campaign/fold.ts';
  import type { CampaignWords } from '#shared/campaign/words.ts';
  import { t } from '../app/i18n.ts';
  import Icon from '../components/Icon.svelte';
  import './campaigns.css';

  interface Props {
    step: Step<SavedEntry>;
    words: CampaignWords;
    oncorrect: () => void;
    oninsert: (kind: Entry['kind']) => void;
    ondelete: () => void;
  }

  let { step, words, oncorrect, oninsert, ondelete }: Props = $props();

  const GLYPHS = { win: 'victory', loss: 'enemy', heroes: 'hero', amendment: 'rules' } as const;
  const { entry, problems, overridden } = $derived(step);
  const kind = $derived(entry.kind === 'game' ? entry.outcome : entry.kind);
  const heading = $derived(words.heading(entry));
</script>

<li class={[kind, { flagged: problems.length > 0 }]} id="entry-{entry.id}" aria-label={heading}>
  <span class="seal"><Icon name={GLYPHS[kind]} /></span>
  <div class="text">
    <h3>{heading}</h3>
    {#if entry.kind === 'game'}
      <p class="muted">
        {words.result(entry)}{entry.gameId ? ` · ${t('campaigns.inApp')}` : ''}
      </p>
    {/if}
    {#each words.lines(step) as line, at (at)}<p>{line}</p>{/each}
    {#if entry.notes.trim()}<p class="notes">{entry.notes.trim()}</p>{/if}
    {#each overridden as problem, at (at)}<p class="muted">{words.overridden(problem)}</p>{/each}
    {#each problems as problem, at (at)}
      <p class="problem"><Warning />{words.problem(problem)}</p>
    {/each}
    {#if problems.some(({ code }) => code === 'unreplaced')}
      <button class="small" onclick={() => oninsert('heroes')}>
        {t('campaigns.insert.heroes')}
      </button>
    {/if}
  </div>
  <button class="quiet small" onclick={oncorrect}><Pencil />{t('campaigns.correct')}</button>
  <DropdownMenu.Root>
    <DropdownMenu.Trigger class="quiet small icon" aria-label={t('campaigns.more')}>
      <Ellipsis />
    </DropdownMenu.Trigger>
    <DropdownMenu.Portal>
      <DropdownMenu.Content class="popover campaign-menu" align="end" preventScroll={false}>
        {#each ['game', 'heroes', 'amendment'] as const as other (other)}
          <DropdownMenu.Item onSelect={() => oninsert(other)}>
            {t(`campaigns.insert.${other}`)}
          </DropdownMenu.Item>
        {/each}
        <DropdownMenu.Item onSelect={ondelete}>{t('campaigns.deleteEntry')}</DropdownMenu.Item>
      </DropdownMenu.Content>
    </DropdownMenu.Portal>
  </DropdownMenu.Root>
</li>

<style>
  li {
    position: relative;
    display: flex;
    align-items: start;
    gap: var(--space-1);
    padding-bottom: var(--space-4);
  }
  /* The thread that joins the seals. */
  li:not(:last-child)::before {
    position: absolute;
    inset: 2.3rem auto 0.1rem 1.1rem;
    border-left: 1px solid var(--line-strong);
    content: '';
  }
  .seal {
    display: grid;
    flex: none;
    place-items: center;
    width: 2.2rem;
    height: 2.2rem;
    border: 1px solid var(--line-strong);
    border-radius: 50%;
    background: var(--surface);
    color: var(--text-muted);
    font-size: 1.25rem;
  }
  .win .seal {
    border-color: var(--accent);
    color: var(--accent);
  }
  .loss .seal {
    color: var(--danger);
  }
  .flagged .seal {
    border: 2px solid var(--warning);
  }
  .text {
    flex: 1;
    min-width: 0;
    margin-left: var(--space-2);
  }
  h3 {
    padding-top: 0.3rem;
    font-size: var(--text-large);
  }
  .notes {
    margin-top: var(--space-1);
    font: italic 1.1rem/1.3 var(--serif);
    white-space: pre-wrap;
  }
  .problem {
    display: flex;
    align-items: baseline;
    gap: var(--space-2);
    margin-block: var(--space-1);
    color: var(--warning);
  }
  .problem :global(svg) {
    translate: 0 0.15em;
  }
</style>
