<!-- @component The deck editor. With no `id` it starts a new deck. -->
<script lang="ts">
  import { go } from '../app/navigation.svelte.ts';
  import { showFailure } from '../app/toasts.svelte.ts';
  import { OpenDeck } from './open-deck.svelte.ts';
  import Workbench from './Workbench.svelte';

  let { id }: { id?: number } = $props();

  let deck = $state.raw<OpenDeck>();

  $effect(() => {
    OpenDeck.load(id).then(
      (loaded) => (deck = loaded),
      (error: unknown) => {
        showFailure(error);
        void go('decks');
      },
    );
  });
</script>

{#if deck}<Workbench {deck} />{/if}
