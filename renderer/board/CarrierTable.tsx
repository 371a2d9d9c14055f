import { useVirtualizer } from '@tanstack/react-virtual';
import { type ReactNode, useRef } from 'react';
import type { Carrier } from '#shared/expedition/carrier.ts';
import { CarrierRow, type RowParts } from './CarrierRow.tsx';
import { BurdenRuler, commonScale } from './LoadBar.tsx';
import './board.css';

interface Props extends RowParts {
  carriers: readonly Carrier[];
  children?: ReactNode;
}

/** A row for each carrier. Only those near the view are drawn, so that a host of hundreds stays quick. */
export function CarrierTable({ carriers, children, ...parts }: Props): ReactNode {
  const scroller = useRef<HTMLDivElement>(null);
  const virtual = useVirtualizer({
    count: carriers.length,
    getScrollElement: () => scroller.current,
    getItemKey: (index) => carriers[index]?.id ?? index,
    estimateSize: () => 64,
    overscan: 10,
    initialRect: { width: 0, height: window.innerHeight },
  });
  const visible = virtual.getVirtualItems();
  const scale = commonScale(carriers);
  return (
    <div className="carriers" ref={scroller}>
      <table
        aria-label="Carriers"
        aria-rowcount={carriers.length + 1}
        style={{ marginBottom: virtual.getTotalSize() - (visible.at(-1)?.end ?? 0) }}
      >
        <thead>
          <tr aria-rowindex={1}>
            <th>Carrier</th>
            <th>
              <span className="unseen">Gear</span>
              <BurdenRuler scale={scale} />
            </th>
            <th className="number">Load</th>
            <th className="number">Burden</th>
            {parts.penalty ? (
              <th className="number" colSpan={2}>
                {parts.penalty.title}
              </th>
            ) : (
              <>
                <th className="number">Enc. marching</th>
                <th className="number">Packs down</th>
              </>
            )}
          </tr>
        </thead>
        <tbody style={{ '--above': `${visible[0]?.start ?? 0}px` }}>
          {visible.map(({ index, key }) => {
            const carrier = carriers[index];
            return (
              carrier && (
                <CarrierRow
                  key={key}
                  ref={virtual.measureElement}
                  index={index}
                  carrier={carrier}
                  scale={scale}
                  {...parts}
                />
              )
            );
          })}
        </tbody>
      </table>
      {children}
    </div>
  );
}
