import { sum } from '../collections.ts';
import { POUND, type Weight } from '../load/weight.ts';
import { Arrangement, burdenStepOf, looseOn, openTo, type Porter, roomOf, stepOf } from './arrangement.ts';
import type { Line } from './task.ts';

const MOST_PASSES = 4;
const MOST_TICKS = 400_000;

/** A porter that may be handed things, up to a Load. */
type Taker = [porter: Porter, room: Weight];

const spareOf = (porter: Porter): Weight => roomOf(porter) - porter.borne;

/** The most that it can bear with no rise in Encumbrance, nor in a person's Burden. */
const easyRoomOf = (porter: Porter): Weight =>
  Math.min(
    roomOf(porter),
    porter.loadedFirst ? Infinity : (porter.burdenRooms[burdenStepOf(porter)] ?? Infinity),
  );

const asTaker = (porter: Porter): Taker => [porter, easyRoomOf(porter)];

/** Heaviest first. */
function looseLines(porter: Porter, wanted = (_: Line): boolean => true): Line[] {
  const lines: Line[] = [];
  for (const line of porter.held.keys()) if (wanted(line) && looseOn(porter, line) > 0) lines.push(line);
  return lines.sort((a, b) => b.thing.load - a.thing.load);
}

/** Chooses among equally good plans. It moves only things that are not where they were before anyway. */
export function tidy(porters: readonly Porter[]): void {
  const tidying = new Tidying(porters);
  for (let pass = 0; pass < MOST_PASSES; pass++) if (!tidying.pass()) return;
}

class Tidying {
  private readonly porters: readonly Porter[];
  private readonly beasts: readonly Porter[];
  private readonly plan: Arrangement;
  private ticks = 0;
  private changed = false;

  constructor(porters: readonly Porter[]) {
    this.porters = porters.toSorted((a, b) => Number(b.loadedFirst) - Number(a.loadedFirst));
    this.beasts = porters.filter(({ loadedFirst }) => loadedFirst);
    this.plan = new Arrangement(porters);
  }

  /** Says whether anything changed. */
  pass(): boolean {
    this.changed = false;
    const laden = this.porters.filter((porter) => looseLines(porter).length > 0);
    const people = laden.filter(({ loadedFirst }) => !loadedFirst);
    const bundles = new Set(laden.flatMap(({ bundles }) => [...bundles.keys()]));
    this.each(people, (person) => this.lightenBurden(person));
    this.each(people, (person) => this.loadBeasts(person));
    this.each(bundles, (bundle) => this.gather(bundle));
    this.each(laden, (porter) => this.evenOut(porter));
    return this.changed;
  }

  /** Each kind of change has a budget of its own, so that in a host the first does not starve the rest. */
  private each<T>(subjects: Iterable<T>, change: (subject: T) => void): void {
    this.ticks = 0;
    for (const subject of subjects) if (this.ticks < MOST_TICKS) change(subject);
  }

  private settle(): boolean {
    const kept = this.plan.settle();
    this.changed ||= kept;
    this.ticks += 10;
    return kept;
  }

  /** Hands loose things to the takers, heaviest first, until the porter bears no more than `room`. */
  private relieve(
    porter: Porter,
    room: Weight,
    takers: readonly Taker[],
    mayGo: (line: Line) => boolean,
  ): void {
    if (porter.borne <= room) return;
    this.ticks += takers.length + porter.held.size;
    const lines = looseLines(porter, (line) => line.thing.load > 0 && mayGo(line));
    // First without going under the room by more than need be, then with the lightest thing that will do.
    for (const round of [Math.floor, Math.ceil]) {
      for (const line of lines) {
        const { load } = line.thing;
        for (const [taker, takerRoom] of takers) {
          const wanted = round((porter.borne - room) / load);
          if (wanted <= 0) break;
          this.ticks++;
          if (taker === porter || takerRoom - taker.borne < load) continue;
          const fitting = Math.floor((takerRoom - taker.borne) / load);
          this.plan.move(line, porter, taker, Math.min(wanted, fitting));
        }
      }
      lines.reverse();
    }
  }

  /** Takes a step off a person's Burden, where others have room or a beast can step up instead. */
  private lightenBurden(person: Porter): void {
    for (let lightened = true; lightened; ) {
      const room = person.burdenRooms[burdenStepOf(person) - 1] ?? -1;
      if (room < 0) return;
      const step = stepOf(person);
      const choices: Taker[][] =
        room > (person.rooms[step - 1] ?? -1)
          ? [this.porters.map(asTaker)]
          : this.beasts
              .filter((beast) => stepOf(beast) === step - 1)
              .map((beast) => [[beast, beast.rooms[step] ?? 0]]);
      lightened = choices.some((takers) => {
        this.relieve(person, room, takers, () => true);
        return this.settle();
      });
    }
  }

  private loadBeasts(person: Porter): void {
    for (const line of looseLines(person)) {
      const { load, scatter } = line.thing;
      for (const beast of load > 0 ? this.beasts : []) {
        const [room, spare] = [roomOf(beast), spareOf(beast)];
        const most = Math.min(looseOn(person, line), openTo(beast, line));
        this.ticks++;
        if (most === 0) continue;
        // Where not even one fits, it may in exchange for lighter things, if that gains a pound.
        if (spare < Math.min(load, POUND)) continue;
        const count = Math.min(most, Math.max(1, Math.floor(spare / load)));
        for (const tried of scatter ? [count, count - 1] : [count]) {
          this.plan.move(line, person, beast, tried);
          this.relieve(beast, room, [asTaker(person)], ({ thing }) => thing.load < load);
          if (this.settle()) break;
        }
      }
    }
  }

  /** Brings a bundle together on one back or, failing that, on one back fewer. */
  private gather(bundle: string): void {
    const holders = this.porters.filter(({ bundles }) => bundles.has(bundle));
    if (holders.length < 2) return;
    const takers = [...new Set([...holders, ...this.porters])].map(asTaker);
    if (this.bring(bundle, holders, takers, takers) || holders.length === 2) return;
    for (const holder of holders) this.bring(bundle, [holder], holders.map(asTaker), takers);
  }

  /** Moves the givers' part of a bundle to the first host that can make room by handing things to the takers. */
  private bring(bundle: string, givers: Porter[], hosts: Taker[], takers: Taker[]): boolean {
    const pieces = givers.flatMap((giver) =>
      looseLines(giver, ({ thing }) => thing.bundle === bundle).map((line) => ({ giver, line })),
    );
    const load = sum(pieces, ({ giver, line }) => looseOn(giver, line) * line.thing.load);
    return hosts.some(([host, room]) => {
      if (room < load || this.ticks > MOST_TICKS) return false;
      for (const { giver, line } of pieces) if (giver !== host) this.plan.move(line, giver, host, Infinity);
      this.relieve(host, room, takers, ({ thing }) => thing.bundle === undefined);
      this.relieve(host, room, takers, ({ thing }) => thing.bundle !== bundle);
      return this.settle();
    });
  }

  /** Passes things to whoever has most room to spare, which also scatters the food. */
  private evenOut(porter: Porter): void {
    this.ticks += this.porters.length;
    const roomiest = this.porters
      .filter((other) => other !== porter)
      .map((other) => ({ other, spare: easyRoomOf(other) - other.borne }))
      .sort((a, b) => b.spare - a.spare)
      .slice(0, 4);
    for (const line of looseLines(porter)) {
      const { load, scatter } = line.thing;
      for (const { other } of load > 0 ? roomiest : []) {
        const fitting = Math.floor((easyRoomOf(other) - other.borne) / load);
        const evening = Math.round((spareOf(other) - spareOf(porter) - 1) / (2 * load));
        const alike = porter.loadedFirst === other.loadedFirst;
        const wanted = Math.max(alike ? evening : 0, scatter && other.scattered === 0 ? 1 : 0);
        this.plan.move(line, porter, other, Math.min(wanted, fitting));
        this.settle();
      }
    }
  }
}
