/** The key of the refusal that `act` throws, or nothing if it succeeds. */
export function refusalOf(act: () => unknown) {
  try {
    act();
  } catch (error) {
    if (error.reason) return error.reason.key;
    throw error;
  }
}
