import type { Art, Form, Technique } from './arts.ts';

/** One of a vis item is one pawn. */
export interface VisFacts {
  /** Null where nobody has said. */
  art: Art | null;
  /** What it sits in: "satyr horns". */
  form: string;
}

export const TEXT_TYPES = ['summa', 'tractatus', 'lab text', 'casting tablet'] as const;

/** One text of a volume. A figure that its type lacks, or that was never entered, is null. */
export interface BookText {
  type: (typeof TEXT_TYPES)[number];
  /** Empty where it goes by the volume's. */
  title: string;
  /** An Art or an Ability in full; for a lab text or a casting tablet, the spell's name. */
  subject: string;
  /** Of a spell. */
  technique: Technique | null;
  form: Form | null;
  level: number | null;
  quality: number | null;
  author: string;
  language: string;
  /** What a text has in common with its copies, once that is not just its place in its volume. */
  work?: string;
}

/** One enchantment of a device, or of anything else that is enchanted. */
export interface Effect {
  name: string;
  technique: Technique | null;
  form: Form | null;
  requisites: Art[];
  /** With its modifications. */
  level: number | null;
  penetration: number;
  trigger: string;
  /** Null for a charged item, or where it was never entered. */
  usesPerDay: number | 'unlimited' | null;
}
