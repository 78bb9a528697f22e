// Every official quest, known without the catalogue.
import type { Localized } from '#shared/messages/language.ts';
import { slug } from '#shared/text/fold.ts';
import { QUEST_TITLES } from './quest-titles.ts';

export interface OfficialQuest {
  /** The slug of its English title. A built-in scenario has the same key. */
  key: string;
  name: Localized;
  /** The key of its cycle. */
  cycle: string;
  nightmare: boolean;
}

/** A box with the packs that follow it, a saga, or the standalone scenarios. */
export interface QuestCycle {
  key: string;
  name: Localized;
  quests: readonly OfficialQuest[];
}

export const QUEST_CYCLES: readonly QuestCycle[] = QUEST_TITLES.map(
  ({ key, name, nightmare, quests }) => ({
    key,
    name,
    quests: quests.map(([en, fr = en], at) => ({
      key: slug(en),
      name: { en, fr },
      cycle: key,
      nightmare: at < nightmare,
    })),
  }),
);

export const OFFICIAL_QUESTS: readonly OfficialQuest[] = QUEST_CYCLES.flatMap(
  ({ quests }) => quests,
);

/** Titles in the first Core Set and in the catalogue, which differ by more than an article. */
const OTHER_TITLES: Record<string, string[]> = {
  'journey-along-the-anduin': ['Journey Down the Anduin'],
  'danger-in-dorwinion': ['Danger in Dorwinian'],
  'the-siege-of-annuminas': ['Standard The Siege of Annúminas', 'Epic The Siege of Annúminas'],
};

const spelling = (title: string): string => slug(title).replace(/^the-/, '').replaceAll('-', '');

const bySpelling = new Map(
  OFFICIAL_QUESTS.flatMap((quest) =>
    [quest.name.en, quest.name.fr, ...(OTHER_TITLES[quest.key] ?? [])].map(
      (title) => [spelling(title), quest] as const,
    ),
  ),
);

/** Finds a quest by its key, or by its title in either language, the catalogue's included. */
export function officialQuest(keyOrTitle: string): OfficialQuest | undefined {
  return bySpelling.get(spelling(keyOrTitle));
}
