import { expect } from 'vitest';

export async function commands({ api, chance, pick }) {
  const lines = (await api.chronicle.page({})).seasons.flatMap((season) => season.lines);
  const note = pick(lines.filter(({ kind }) => kind.endsWith('note')));
  // The overview reads every holding, in whatever state the saga has left it.
  const { counts } = await api.overview.read();
  expect(counts.people).toBe((await api.roster.names()).filter(({ status }) => status === 'active').length);
  return {
    saveNote: () =>
      api.chronicle.saveNote({
        id: chance(0.3) ? note?.id : undefined,
        text: 'It rained',
        secret: chance(0.5),
      }),
    ...(note && { removeNote: () => api.chronicle.removeNote(note) }),
  };
}
