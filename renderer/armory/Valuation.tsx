import type { ReactNode } from 'react';
import { formatMoney, upkeepWorking } from '#shared/money/money.ts';
import { type Column, columnOf } from '#shared/total.ts';
import { counted, formatNumber } from '#shared/words.ts';
import type { Outputs } from '../api/types.ts';
import { Figure } from '../components/Figure.tsx';

export function Valuation({
  worth,
  points,
  upkeep,
  categories,
  store,
}: Outputs['armory']['inventory'] & { store?: string }): ReactNode {
  const column = (figure: 'worth' | 'points', format: (value: number) => string): Column =>
    columnOf(
      categories.map((total) => ({ name: total.category, value: total[figure] })),
      format,
    );
  return (
    <>
      {store ? `In ${store}: worth` : 'Worth'}{' '}
      <Figure of="Worth" working="Personal property is not counted." column={column('worth', formatMoney)}>
        {formatMoney(worth)}
      </Figure>
      {' · '}
      <Figure
        of="Arms"
        working="Everyone's own arms are counted, as in the accounts."
        column={column('points', formatNumber)}
      >
        {counted(points, 'arms point')}
      </Figure>
      {' · upkeep '}
      <Figure of="Upkeep" working={upkeepWorking(points)}>{`${formatMoney(upkeep)} a year`}</Figure>
    </>
  );
}
