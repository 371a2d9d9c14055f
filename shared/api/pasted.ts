/** Stands for a file's name when text is pasted. */
export const PASTED = 'The pasted text';
