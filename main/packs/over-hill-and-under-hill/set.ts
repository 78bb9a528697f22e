export const overHill = { pack: 'Over Hill and Under Hill' };

/** The box's ids run in the order of its titles, not of its collector's numbers. */
export const idAt = (serial: number): string => `51223bd0-ffd1-11df-a976-1801204c${9000 + serial}`;
