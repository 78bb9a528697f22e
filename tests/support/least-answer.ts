/** What a prompt proposes, or else its first options, as few as it allows. */
export const leastAnswer = ({ proposal, options, min }) =>
  proposal ?? options.slice(0, min).map(({ id }) => id);
