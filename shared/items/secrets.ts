import type { ItemKeeping } from './item.ts';

/** What players may call a thing: null if it is secret, and its plain name if it is unidentified. */
export const nameForPlayers = ({
  name,
  secret,
  unidentifiedAs,
}: { name: string } & Pick<ItemKeeping, 'secret' | 'unidentifiedAs'>): string | null =>
  secret ? null : (unidentifiedAs ?? name);
