<!-- @component Picks a hero from the known cards, or by any name. -->
<script lang="ts">
  import type { Hero } from '#shared/campaign/campaign.ts';
  import { heroOf } from '#shared/campaign/entries.ts';
  import { isSagaCard } from '#shared/decks/kinds.ts';
  import { nameOf } from '../app/i18n.ts';
  import { settings } from '../app/settings.svelte.ts';
  import { cardPool, loadCardPool } from '../cards/pool.svelte.ts';

  import NamePicker from './NamePicker.svelte';

  interface Props {
    label: string;
    placeholder: string;
    onpick: (hero: Hero) => void;
  }

  let { label, placeholder, onpick }: Props = $props();

  void loadCardPool();
  const heroes = $derived(
    cardPool().cards.filter(
      (card) => card.type === 'hero' && !isSagaCard(card) && (!card.fan || settings().fanCards),
    ),
  );
</script>

<NamePicker
  {label}
  {placeholder}
  suggestions={heroes.map((card) => ({
    value: card,
    label: nameOf(card),
    also: card.name,
    sphere: card.sphere,
    hint: card.pack,
  }))}
  onpick={(card) => onpick(heroOf(card))}
  ontyped={(name) => onpick({ name })}
/>
