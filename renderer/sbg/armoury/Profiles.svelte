<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { exampleProfiles } from '#shared/sbg/examples.ts';
  import { LONGEST_LINE, plainWarrior, type ModelProfile } from '#shared/sbg/profile.ts';
  import { fold } from '#shared/text/fold.ts';
  import { language, t } from '../../app/i18n.ts';
  import { armoury } from '../armoury.svelte.ts';
  import { focusOn } from '../focus.ts';
  import ProfileCard from './ProfileCard.svelte';
  import ProfileEditor from './ProfileEditor.svelte';

  let editing = $state.raw<ModelProfile>();
  let query = $state('');

  const found = $derived(
    armoury.profiles.filter((each) => fold(`${each.name} ${each.keywords}`).includes(fold(query))),
  );
  const examples = $derived(
    exampleProfiles(language()).filter(({ id, name }) =>
      armoury.profiles.every((saved) => saved.id !== id && fold(saved.name) !== fold(name)),
    ),
  );

  function duplicate(profile: ModelProfile): void {
    const name = t('sbg.copyOf', { name: profile.name }).slice(0, LONGEST_LINE);
    editing = { ...profile, id: crypto.randomUUID(), name };
  }

  async function closeEditor(): Promise<void> {
    editing = undefined;
    // The first profile replaces the empty page, and the button that opened the editor with it.
    if (armoury.profiles.length === 1) await focusOn('.primary');
  }

  async function addExamples(): Promise<void> {
    await Promise.all(examples.map((example) => armoury.saveProfile(example)));
    await focusOn('.primary');
  }
</script>

{#snippet buttons()}
  <button class="primary" onclick={() => (editing = plainWarrior(crypto.randomUUID(), ''))}>
    <Plus />{t('sbg.profile.new')}
  </button>
  {#if examples.length > 0}<button onclick={addExamples}>{t('sbg.profile.examples')}</button>{/if}
{/snippet}

{#if armoury.profiles.length === 0}
  <div class="sbg-empty">
    <h2>{t('sbg.profile.empty')}</h2>
    <p class="muted">{t('sbg.profile.emptyHint')}</p>
    <div class="sbg-row">{@render buttons()}</div>
  </div>
{:else}
  <div class="sbg-stack">
    <div class="sbg-row">
      {@render buttons()}
      <input
        type="search"
        class="sbg-push"
        aria-label={t('sbg.profile.search')}
        placeholder={t('sbg.profile.search')}
        bind:value={query}
      />
    </div>
    <div class="cards">
      {#each found as profile (profile.id)}
        <ProfileCard {profile}>
          <button class="quiet small" onclick={() => (editing = profile)}>
            {t('sbg.profile.edit')}
          </button>
          <button class="quiet small" onclick={() => duplicate(profile)}>
            {t('sbg.duplicate')}
          </button>
          <button class="quiet small danger" onclick={() => armoury.deleteProfile(profile)}>
            {t('sbg.delete')}
          </button>
        </ProfileCard>
      {:else}
        <p class="muted">{t('sbg.profile.noMatch')}</p>
      {/each}
    </div>
  </div>
{/if}
{#if editing}<ProfileEditor profile={editing} onclose={closeEditor} />{/if}

<style>
  .cards {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(35rem, 1fr));
    gap: var(--space-3);
  }
</style>
