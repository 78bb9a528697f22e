import { anyCard, hasTrait, isIn, ofType } from '#main/engine/script/index.ts';

export const theTreasonOfSaruman = {
  pack: 'The Treason of Saruman',
  codeOf: (number: number): string => `${143000 + number}`,
};

export const isUrukHai = isIn(anyCard.that(ofType('enemy'), hasTrait('Uruk-hai')));
