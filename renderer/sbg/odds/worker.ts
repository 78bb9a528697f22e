import { oddsOf } from '#shared/sbg/dice/odds.ts';
import { trialOf, type Question } from '#shared/sbg/question.ts';

addEventListener('message', ({ data }: MessageEvent<Question>) => {
  postMessage(oddsOf(trialOf(data)));
});
