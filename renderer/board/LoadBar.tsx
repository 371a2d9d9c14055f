import type { ReactNode } from 'react';
import type { Carrier } from '#shared/expedition/carrier.ts';
import { burdenRows, loadForBurden } from '#shared/load/encumbrance.ts';
import { formatLoad, type Weight } from '#shared/load/weight.ts';

const SEGMENTS = ['worn', 'pack', 'share'] as const;
const reachOf = ({ next, marching }: Carrier): Weight => Math.max(next.load, marching.load) * 1.04;
const percent = (load: Weight, scale: Weight): string => `${(100 * load) / scale}%`;

/** One scale for all, so that bars compare. A laden mule or a cart would squash it, and gets its own. */
export const commonScale = (carriers: readonly Carrier[]): Weight =>
  Math.max(loadForBurden(5) * 1.04, ...carriers.map(reachOf).filter((reach) => reach < loadForBurden(9)));

export function BurdenRuler({ scale }: { scale: Weight }): ReactNode {
  const rows = burdenRows(scale);
  return (
    <div className="ruler" aria-hidden>
      {rows
        .filter(({ load }) => load > scale / 45)
        .map(({ burden, load }) => (
          <span key={burden} style={{ left: percent(load, scale) }}>
            {burden}
          </span>
        ))}
    </div>
  );
}

/** Worn gear, pack and share laid against the Burden rows, with a mark where the next penalty begins. */
export function LoadBar({ carrier, scale: common }: { carrier: Carrier; scale: Weight }): ReactNode {
  const { segments, next, vehicle } = carrier;
  const scale = Math.max(common, reachOf(carrier));
  const described = SEGMENTS.map((segment) => `${segment} ${formatLoad(segments[segment])}`).join(', ');
  return (
    <>
      {scale > common && !vehicle && <BurdenRuler scale={scale} />}
      <div className="load-bar" role="img" aria-label={`Load: ${described}`}>
        {SEGMENTS.map((segment) => (
          <i key={segment} className={segment} style={{ width: percent(segments[segment], scale) }} />
        ))}
        {!vehicle &&
          burdenRows(scale).map(({ burden, load }) => (
            <b key={burden} style={{ left: percent(load, scale) }} />
          ))}
        <b className="next" style={{ left: percent(next.load, scale) }} />
      </div>
    </>
  );
}

export function LoadLegend(): ReactNode {
  return (
    <div className="legend load-legend">
      <span>
        <i className="worn" /> Worn
      </span>
      <span>
        <i className="pack" /> Pack
      </span>
      <span>
        <i className="share" /> Share
      </span>
      <span>
        <i className="next" /> Next penalty
      </span>
    </div>
  );
}
