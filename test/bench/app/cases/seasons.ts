export async function cases({ call, after, grog }) {
  const { date } = (await call('covenant.status')).open.settings;
  const book = (await call('library.list')).volumes.find(({ texts }) => texts.length > 0);
  const order = { characterId: grog, itemId: book.id, quick: false };
  const ofCopy = (more) => after(['seasons.startCopy', order], () => ({ id: 1, ...more }));
  return {
    'seasons.grid': { year: date >> 2 },
    'seasons.doings': undefined,
    'seasons.book': {
      characterId: grog,
      date,
      activity: { kind: 'read', itemId: book.id, work: book.texts[0].work },
    },
    'seasons.copies': after(['seasons.startCopy', order], () => undefined),
    'seasons.copyists': { itemId: book.id },
    'seasons.foreseeCopy': order,
    'seasons.startCopy': order,
    'seasons.overruleCopy': ofCopy({ overruled: true }),
    'seasons.abandonCopy': ofCopy({}),
    'seasons.due': undefined,
    'seasons.checklist': { seed: 1 },
    'seasons.close': { seed: 1 },
  };
}
