import { join } from 'node:path';
import { openCovenant } from '#electron/covenant/opening.ts';
import { createHandler } from '#electron/handler.ts';
import { browserHost } from '#electron/hosts/browser.ts';
import { appRouter } from '#electron/router.ts';
import { Session } from '#electron/session.ts';
import { userFolders } from '#electron/user-folders.ts';
import { TEMPLATES } from '#shared/catalogue/templates.ts';
import { itemFacts } from '#shared/item.ts';
import { timed } from './timing.ts';

/** These open, copy or check a whole file, or need a dialog. Opening and checking are timed on screen and on the command line. */
const WHOLE_FILE =
  /^(covenant\.(create|createSample|openKnown|choose|close|saveCopy|restore|dismiss|reportCrash)|ledger\.check)$/;

/** The input for each procedure. A list gives commands to run first; the function then has their results. */
async function casesFor(call) {
  const trips = await call('expeditions.list');
  const idOf = (name) => trips.find((trip) => trip.name === name).id;
  const [id, away, closed] = ['The draft', 'The road', 'Errand 0'].map(idOf);
  const { manifest } = await call('expeditions.board', { id });
  const [grog, shared] = [manifest.carriers[0].id, manifest.shared[0]];
  const [walker, other] = (await call('road.table', { id: away })).manifest.carriers;
  const held = { ...walker.things[0], characterId: walker.id, quantity: 1 };
  const [food, bow] = await Promise.all(
    ["Day's food", 'Short bow'].map(async (name) => (await call('armory.named', { name })).id),
  );
  const stack = {
    ...(await call('armory.holdings', { itemIds: [food] })).find(({ holderId }) => holderId === 1),
    quantity: 1,
  };
  const spare = (await call('roster.names')).find(({ name }) => name.endsWith(' 20')).id;
  const sources = [{ name: 'a.csv', base64: btoa('Item,Qty,Weight\nAnvil,2,90\nSaw,9,2.5') }];
  const loot = { id: away, turn: { kind: 'loot', line: '300 lb silver', group: 0 } };
  const after = (first, input) => ({ first, input });
  const newStore = ['armory.addStore', { name: 'Loft', kind: 'store' }];
  const packsDown = { id: away, down: true };
  return {
    'covenant.status': undefined,
    'covenant.known': undefined,
    'covenant.backups': undefined,
    'covenant.changeSettings': { weighPacks: true },
    'roster.list': undefined,
    'roster.names': undefined,
    'roster.sheet': { id: grog },
    'roster.sheets': undefined,
    'roster.bowProposal': undefined,
    'roster.tasks': undefined,
    'roster.help': { task: { ability: 'Athletics', task: 'climbing' }, easeFactor: 9 },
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
    'armory.inventory': {},
    'armory.item': { id: food },
    'armory.holdings': { itemIds: [food, bow] },
    'armory.named': { name: 'saw' },
    'armory.stores': undefined,
    'armory.kits': undefined,
    'armory.restockList': {},
    'armory.suggest': { text: 'e' },
    'armory.search': { text: 'a' },
    'armory.addItem': {
      item: { ...itemFacts({ name: 'Anvil' }), alwaysInStock: false, target: 0, keptTo: null },
      quantity: 1,
    },
    'armory.editItem': { id: food, changes: { target: 999 } },
    'armory.archiveItem': { id: 1, archived: true },
    'armory.acquire': { things: [{ itemId: food }] },
    'armory.act': { action: { kind: 'use' }, stacks: [stack] },
    'armory.restock': {},
    'armory.stockForGrogs': { grogs: 60, magi: 4, days: 7 },
    'armory.addStore': newStore[1],
    'armory.renameStore': { id: 1, name: 'Hall' },
    'armory.closeStore': after(newStore, (made) => made),
    'armory.saveKit': { name: 'Kit', lines: [] },
    'armory.restoreKit': 'pack',
    'armory.deleteKit': { id: 3 },
    'expeditions.list': undefined,
    'expeditions.names': undefined,
    'expeditions.terms': { id },
    'expeditions.rivals': { id },
    'expeditions.board': after(
      ['expeditions.addCargo', (run) => ({ id, thing: { line: `a crate, ${20 + run} lb` } })],
      () => ({ id }),
    ),
    'expeditions.advice': { id },
    'expeditions.stopAdvice': undefined,
    'expeditions.manifest': { id },
    'expeditions.prowess': { id, characterId: grog },
    'expeditions.homecoming': { id: away },
    'expeditions.record': { id: closed },
    'expeditions.quickPlan': { name: 'A', days: 7, party: manifest.carriers.map(({ name }) => name) },
    'expeditions.create': { name: 'A', days: 3, party: [grog] },
    'expeditions.edit': { id, changes: { days: 20 } },
    'expeditions.discard': { id },
    'expeditions.repeat': { id: closed },
    'expeditions.changeParty': { id, join: [spare] },
    'expeditions.giveOrders': { id, characterId: grog, orders: { ceiling: 3 } },
    'expeditions.addCargo': { id, thing: { line: '50 lb grain' } },
    'expeditions.addKit': { id, kitId: 3 },
    'expeditions.orderThing': { id, itemId: food, changes: { spread: true } },
    'expeditions.pin': { id, itemId: shared.itemId, fromId: shared.carriers[0].id, toId: grog, quantity: 1 },
    'expeditions.unpin': { id },
    'expeditions.planAfresh': { id },
    'expeditions.takeAdvice': { id, remedy: { kind: 'buy-mules', count: 1 } },
    'expeditions.acquireMissing': { id },
    'expeditions.depart': { id, whenShort: 'acquire' },
    'expeditions.comeHome': { id: away, exceptions: [], found: [], dead: [] },
    'road.table': { id: away },
    'road.trials': { id: away, itemId: bow },
    'road.propose': loot,
    'road.takeTurn': loot,
    'road.setPacks': packsDown,
    'road.abandonPacks': after(['road.setPacks', packsDown], () => ({ id: away, cache: true })),
    'road.passDays': { id: away, days: 1, rations: 'full' },
    'road.setLength': { id: away, days: 30 },
    'road.handOver': { id: away, held, toId: other.id },
    'road.befall': { id: away, held, kind: 'damage' },
    'road.cache': { id: away, held: [held] },
    'road.split': { id: away, characterIds: [walker.id] },
    'road.rejoin': after(['road.split', { id: away, characterIds: [walker.id] }], () => ({
      id: away,
      group: 1,
    })),
    'ledger.entries': { itemId: food, characterId: grog },
    'ledger.lines': { eventId: 1 },
    'ledger.dates': undefined,
    'exchange.stopExport': undefined,
    'exchange.review': { sources },
    'exchange.import': { sources },
    'exchange.cancelImport': after(['exchange.import', { sources }], ({ step }) => ({ step })),
  };
}

/** Times every query and command from Request to parsed Response, with each commit going to the disk. */
export async function timeRouter(home, file, runs) {
  const session = new Session(userFolders(home));
  openCovenant({ session }, join(home, file));
  const handler = createHandler(session, browserHost(home));
  async function call(path, input?) {
    const request = new Request(`http://app/api/trpc/${path}`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify(input),
    });
    const { result, error } = await (await handler.fetch(request)).json();
    if (error) throw new Error(`${path}: ${error.message}`);
    return result.data;
  }
  const cases = await casesFor(call);
  const times = { 'covenant.undo': [], 'covenant.redo': [] };
  const unmeasured = Object.keys(appRouter._def.procedures).filter(
    (path) => !(path in cases || path in times || WHOLE_FILE.test(path)),
  );
  if (unmeasured.length > 0) throw new Error(`No benchmark for ${unmeasured}`);

  for (const [path, given] of Object.entries(cases)) {
    times[path] = [];
    for (let run = 0; run < runs; run++) {
      const [first, firstInput] = given?.first ?? [];
      const input = first
        ? given.input(await call(first, firstInput instanceof Function ? firstInput(run) : firstInput))
        : given;
      times[path].push(await timed(() => call(path, input)));
      if (session.file.history.next('undo'))
        for (const step of ['covenant.undo', 'covenant.redo'])
          times[step].push(await timed(() => call(step)));
      while (session.file.history.next('undo')) await call('covenant.undo');
    }
  }
  session.show(null);
  return times;
}
