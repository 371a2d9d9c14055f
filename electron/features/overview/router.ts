import { nothing, query, router } from '../../session/procedures.ts';
import { readOverview } from './overview.ts';

export const overviewRouter = router({ read: query(nothing, readOverview) });
