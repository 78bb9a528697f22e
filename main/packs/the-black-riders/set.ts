import {
  claim,
  enemies,
  exists,
  hasTrait,
  heroes,
  inPlay,
  isExhausted,
  self,
  setup,
  titled,
} from '#main/engine/script/index.ts';

export const theBlackRiders = {
  pack: 'The Black Riders',
  codeOf: (number: number): string => `${141000 + number}`,
};

export const nazgul = enemies.that(hasTrait('Nazgûl'));
const ringBearer = heroes.that(hasTrait('Ring-bearer'));
export const theRing = inPlay.that(titled('The One Ring'));
export const ringIsExhausted = exists(theRing.that(isExhausted));

export const startsOnTheRingBearer = setup({
  label: 'It starts on the Ring-bearer.',
  effect: claim(self, ringBearer),
});
