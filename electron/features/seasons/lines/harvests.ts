import { BOUNDS } from '#shared/bounds.ts';
import { pawnsOf } from '#shared/vis/pawns.ts';
import { harvestsDue, takeHarvest } from '../../vis/sources.ts';
import type { LineKind } from '../line.ts';

export const harvestLines: LineKind = (db, date) =>
  harvestsDue(db, date).map(({ source, pawns: usual }) => ({
    key: `harvest ${source.id}`,
    heading: 'Harvests',
    title: source.name,
    detail: `${pawnsOf(usual, source.art)} to harvest`,
    run(ask) {
      const pawns = ask.whole('Pawns', usual, 0, BOUNDS.quantity);
      takeHarvest(db, { sourceId: source.id, pawns, date });
      return [pawns > 0 ? `The covenant gains ${pawnsOf(pawns, source.art)}.` : 'The harvest fails.'];
    },
  }));
