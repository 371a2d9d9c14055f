import { isWinter } from '#shared/covenant/calendar.ts';
import { Refusal } from '#shared/refusal.ts';
import { amountsOf } from '#shared/vis/charter.ts';
import { describeVis } from '#shared/vis/pawns.ts';
import { counted } from '#shared/words.ts';
import { payForAegis, proposeAegis } from '../../vis/charter.ts';
import { askVis } from '../ask-vis.ts';
import type { LineKind } from '../line.ts';

export const aegisLines: LineKind = (db, date) => {
  const aegis = isWinter(date) ? proposeAegis(db) : null;
  if (!aegis || aegis.paid !== null) return [];
  return [
    {
      key: 'aegis',
      heading: 'The year’s end',
      title: 'The Aegis of the Hearth',
      detail: `Level ${aegis.level} takes ${counted(aegis.pawns, 'pawn')} of Rego or Vim`,
      run(ask) {
        const proposed = Object.fromEntries(aegis.amounts.map(({ art, pawns }) => [art, pawns]));
        const pawns = askVis(ask, 'Vis', proposed);
        const amounts = amountsOf(pawns);
        if (pawns !== proposed && amounts.length === 0) throw new Refusal('No vis is spent on it.');
        payForAegis(db, pawns === proposed ? {} : { amounts });
        return [`The covenant spends ${describeVis(amounts)}.`];
      },
    },
  ];
};
