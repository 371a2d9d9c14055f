import { TEMPLATES } from '#shared/catalogue/templates.ts';
import { ACTIVITY_ROLLS } from '#shared/rolls/activities.ts';

export const cases = ({ grog, bow, after }) => ({
  'roster.list': undefined,
  'roster.names': undefined,
  'roster.sheet': { id: grog },
  'roster.belongings': { id: grog },
  'roster.setUsual': { id: grog, thing: { itemId: bow } },
  'roster.dropUsual': { id: grog, itemId: bow },
  'roster.sheets': undefined,
  'roster.bowProposal': undefined,
  'roster.rollChoices': undefined,
  'roster.roll': { roll: { ...ACTIVITY_ROLLS[0], easeFactor: 9 }, who: 'home' },
  'roster.typedRoll': { text: 'dex athletics enc 12' },
  'roster.add': { ...TEMPLATES[2] },
  'roster.edit': { id: grog, changes: { strength: 4 } },
  'roster.clone': { id: grog, count: 1 },
  'roster.retire': { id: grog, status: 'retired', storeId: 1 },
  'roster.recall': after(['roster.retire', { id: grog, status: 'retired', storeId: 1 }], () => ({
    id: grog,
  })),
  'roster.equip': { id: grog, thing: { itemId: bow }, place: 'worn' },
  'roster.issueKit': { id: grog, kitId: 3 },
  'roster.issueBows': after(['armory.acquire', { things: [{ line: '9 long bows' }] }], () => undefined),
});
