import { z } from 'zod';

// Read leniently: the shapes of several versions mix in one file, and old ones keep numbers and flags as text.
export const lenient = <Shape extends z.ZodType>(shape: Shape): z.ZodCatch<z.ZodOptional<Shape>> =>
  shape.optional().catch(undefined);

const figure = z.union([z.number(), z.string().trim().min(1).transform(Number).pipe(z.number())]);
export const number = lenient(figure);
export const text = lenient(z.string());
export const flag = lenient(z.union([z.boolean(), z.stringbool()]));
export const valued = lenient(z.object({ value: number }));

/** A count that is there but is no number must not pass for one that is absent. */
export const count = z
  .union([figure, z.literal([null, '']).transform(() => undefined)])
  .optional()
  .catch(Number.NaN);

/** "cr", or `{ value: "cr" }`. */
export const choice = lenient(
  z.union([z.string(), z.object({ value: z.string() }).transform(({ value }) => value)]),
);

/** Whether it is set at all: a trigger is a flag in some versions and its words in others. */
export const setting = lenient(
  z.union([z.boolean(), z.string()]).transform((value) => (value === 'false' ? false : value)),
);

/** Before version 2 the root was called `data`. */
export const withSystem = <Shape extends z.ZodType>(shape: Shape) =>
  z.preprocess(
    (raw) =>
      raw instanceof Object && !('system' in raw) && 'data' in raw ? { ...raw, system: raw.data } : raw,
    shape,
  );
