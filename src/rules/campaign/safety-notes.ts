export const NOTE_KINDS = ['line', 'veil', 'star', 'wish'] as const;
export const LONGEST_NOTE = 200;
/** Of each kind. */
export const MOST_NOTES = 100;
