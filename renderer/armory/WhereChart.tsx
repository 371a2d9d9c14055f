import type { ReactNode } from 'react';
import { formatRoundPounds } from '#shared/load/weight.ts';
import type { Outputs } from '../api/types.ts';

const NAMES = { home: 'At home', issued: 'Issued', away: 'Away', cached: 'Cached' } as const;

/** Where the covenant's gear is, by weight. */
export function WhereChart({ weights }: Pick<Outputs['armory']['inventory'], 'weights'>): ReactNode {
  const parts = (Object.keys(NAMES) as (keyof typeof NAMES)[]).filter((where) => weights[where] > 0);
  if (parts.length === 0) return null;
  return (
    <figure className="where-chart" aria-label="Where the gear is, by weight">
      <div>
        {parts.map((where) => (
          <i key={where} className={where} style={{ flexGrow: weights[where] }} />
        ))}
      </div>
      <figcaption className="legend">
        {parts.map((where) => (
          <span key={where}>
            <i className={where} /> {NAMES[where]} {formatRoundPounds(weights[where])}
          </span>
        ))}
      </figcaption>
    </figure>
  );
}
