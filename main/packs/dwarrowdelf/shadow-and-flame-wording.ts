// What the quest’s stages and its encounter cards both speak of.
import { enemies, minus, statOf, titled, tokensOn } from '#main/engine/script/index.ts';

export const isTheBalrog = titled("Durin's Bane");
export const balrog = enemies.that(isTheBalrog);
export const wounds = tokensOn(balrog, 'damage');
export const hitPointsLeft = minus(statOf(balrog, 'hitPoints'), wounds);
