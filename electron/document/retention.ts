export interface Dated {
  time: number;
  reason: string;
}

const [NEWEST_KEPT, DAYS_KEPT, DAY] = [10, 30, 24 * 60 * 60 * 1000];

/** All but the last ten, the last of each of the past 30 days, and those made before a migration or dated in the future. */
export function expired<T extends Dated>(backups: readonly T[], now: number): T[] {
  const routine = backups
    .filter(({ reason, time }) => reason !== 'migration' && time <= now)
    .sort((a, b) => b.time - a.time);
  const dayOf = (backup?: Dated): string => new Date(backup?.time ?? Number.NaN).toDateString();
  return routine.filter((backup, index) => {
    const lastOfItsDay = dayOf(routine[index - 1]) !== dayOf(backup);
    return index >= NEWEST_KEPT && !(lastOfItsDay && now - backup.time <= DAYS_KEPT * DAY);
  });
}
