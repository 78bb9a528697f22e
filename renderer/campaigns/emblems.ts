import type { TemplateKey } from '#shared/campaign/templates.ts';
import type { Glyph } from '../components/glyphs.ts';

export const EMBLEMS: Record<TemplateKey, Glyph> = {
  revisedCore: 'Spider',
  darkOfMirkwood: 'Goblin',
  angmarAwakened: 'Undead',
  dreamChaser: 'playerSideQuest',
  eredMithrin: 'Dragon',
  hobbit: 'Hobbit',
  lordOfTheRings: 'fellowship',
  custom: 'contract',
};
