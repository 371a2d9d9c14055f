import { initTRPC } from '@trpc/server';
import { z } from 'zod';
import type { Db } from '../document/connection.ts';
import { explain } from '../explain.ts';
import type { Host } from './host.ts';
import type { Planner } from './planner.ts';
import type { Done, Session, Viewer } from './session.ts';

export interface Context {
  session: Session;
  host: Host;
  /** Absent on the command line, which always acts on the file as it stands. */
  viewer?: Viewer;
}

const trpc = initTRPC.context<Context>().create({
  isDev: false,
  errorFormatter({ shape, error }) {
    const message = explain(error);
    return message === null ? shape : { ...shape, message, data: { ...shape.data, httpStatus: 400 } };
  },
});

export const { router, procedure } = trpc;
export const nothing = z.void();

/** With one, a window can follow and cancel what takes long. The command line gives none, and waits. */
export const ticket = z.string().max(100);

/** Reads the open covenant. */
export const query = <Input, Parsed, Output>(
  schema: z.ZodType<Parsed, Input>,
  read: (db: Db, input: Parsed, planner: Planner) => Output,
) =>
  procedure
    .input(schema)
    .query(
      async ({ ctx: { session }, input }): Promise<Awaited<Output>> =>
        await read(session.file.db, input as Parsed, session.planner),
    );

/** Changes the open covenant. It must be synchronous: what ran after an await would be outside the transaction. */
export const command = <Input, Parsed, Output extends Done>(
  schema: z.ZodType<Parsed, Input>,
  run: (db: Db, input: Parsed, planner: Planner) => Output,
) =>
  procedure
    .input(schema)
    .mutation(({ ctx: { session, viewer }, input }) =>
      session.dispatch((db) => run(db, input as Parsed, session.planner), viewer),
    );
