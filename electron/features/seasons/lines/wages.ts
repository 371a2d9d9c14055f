import { sum } from '#shared/collections.ts';
import { isWinter } from '#shared/covenant/calendar.ts';
import { Refusal } from '#shared/refusal.ts';
import { totalPawns } from '#shared/vis/charter.ts';
import { counted } from '#shared/words.ts';
import { payWages, proposeWages, readCharter } from '../../vis/charter.ts';
import { askVis } from '../ask-vis.ts';
import type { LineKind } from '../line.ts';

export const wageLines: LineKind = (db, date) => {
  const { rule, wage } = readCharter(db);
  const proposal = isWinter(date) && rule !== 'none' ? proposeWages(db) : null;
  if (!proposal || proposal.paid !== null || proposal.wages.length === 0) return [];
  const magi = counted(proposal.wages.length, 'magus', 'magi');
  return [
    {
      key: 'wages',
      heading: 'The year’s end',
      title: 'Vis wages',
      detail: rule === 'wage' ? `${counted(wage, 'pawn')} each for ${magi}` : `Equal shares for ${magi}`,
      run(ask) {
        const wages = proposal.wages.map(({ characterId, name, pawns }) => ({
          characterId,
          pawns: askVis(ask, { name: String(characterId), label: name }, pawns),
        }));
        const paid = sum(wages, ({ pawns }) => totalPawns(pawns));
        const working = proposal.working.join(' ');
        if (paid === 0) throw new Refusal(`Nothing is paid. ${working}`);
        payWages(db, { wages });
        return [`The magi are paid ${counted(paid, 'pawn')} in all.`, working];
      },
    },
  ];
};
