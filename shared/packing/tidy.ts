import { sum } from '../collections.ts';
import { POUND, type Weight } from '../load/weight.ts';
import { Arrangement, looseOn, openTo, type Porter, roomOf } from './arrangement.ts';
import type { Line } from './task.ts';

const MOST_PASSES = 4;
const MOST_TAKERS = 4;
const MOST_TICKS = 400_000;

/** A porter that may be handed things, up to a Load. */
type Taker = [porter: Porter, room: Weight];

const spareOf = (porter: Porter): Weight => roomOf(porter) - porter.borne;

/** The most that it can bear with no rise in Encumbrance, nor in a person's Burden. */
const easyRoomOf = (porter: Porter): Weight =>
  Math.min(
    roomOf(porter),
    porter.loadedFirst ? Infinity : (porter.burdenRooms[porter.burdenStep] ?? Infinity),
  );

const easySpareOf = (porter: Porter): Weight => easyRoomOf(porter) - porter.borne;

const asTaker = (porter: Porter): Taker => [porter, easyRoomOf(porter)];

/** Chooses among equally good plans. It moves only things that are not where they were before anyway. */
export function tidy(porters: readonly Porter[], lines: readonly Line[]): void {
  const tidying = new Tidying(porters, lines);
  for (let pass = 0; pass < MOST_PASSES; pass++) if (!tidying.pass()) break;
  tidying.evenOutAll();
}

class Tidying {
  private readonly porters: readonly Porter[];
  private readonly beasts: readonly Porter[];
  private readonly lines: readonly Line[];
  private readonly bundles = new Set<string>();
  private readonly plan: Arrangement;
  private ticks = 0;
  private changed = false;

  constructor(porters: readonly Porter[], lines: readonly Line[]) {
    this.lines = lines;
    this.porters = porters.toSorted((a, b) => Number(b.loadedFirst) - Number(a.loadedFirst));
    this.beasts = porters.filter(({ loadedFirst }) => loadedFirst);
    for (const { thing } of lines) if (thing.bundle !== undefined) this.bundles.add(thing.bundle);
    this.plan = new Arrangement(porters);
  }

  /** Says whether anything changed. */
  pass(): boolean {
    this.changed = false;
    const people = this.porters.filter(({ loadedFirst, borne }) => !loadedFirst && borne > 0);
    this.each(people, (person) => this.lightenBurden(person));
    this.each(this.beasts.length > 0 ? people : [], (person) => this.loadBeasts(person));
    this.each(this.bundles, (bundle) => this.gather(bundle));
    return this.changed;
  }

  evenOutAll(): void {
    const tightestFirst = this.porters.toSorted((a, b) => spareOf(a) - spareOf(b));
    this.each(tightestFirst, (porter) => this.evenOut(porter));
  }

  /** Heaviest first. */
  private looseLines(porter: Porter, wanted?: (line: Line) => boolean): Line[] {
    const loose: Line[] = [];
    for (const line of this.lines)
      if (looseOn(porter, line) > 0 && (wanted?.(line) ?? true)) loose.push(line);
    this.ticks += this.lines.length >> 3;
    return loose;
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
    this.ticks += takers.length;
    const lines = this.looseLines(porter, (line) => line.thing.load > 0 && mayGo(line));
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
      const room = person.burdenRooms[person.burdenStep - 1] ?? -1;
      if (room < 0) return;
      const { step } = person;
      const choices: Taker[][] =
        room > (person.rooms[step - 1] ?? -1)
          ? [this.porters.map(asTaker)]
          : this.beasts
              .filter((beast) => beast.step === step - 1)
              .map((beast) => [[beast, beast.rooms[step] ?? 0]]);
      lightened = choices.some((takers) => {
        this.relieve(person, room, takers, () => true);
        return this.settle();
      });
    }
  }

  private loadBeasts(person: Porter): void {
    for (const line of this.looseLines(person)) {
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
      this.looseLines(giver, ({ thing }) => thing.bundle === bundle).map((line) => ({ giver, line })),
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
    const roomiest = this.roomiestBut(porter);
    for (const line of this.looseLines(porter)) {
      const { load, scatter } = line.thing;
      if (load === 0) continue;
      for (const other of roomiest) {
        const fitting = Math.floor(easySpareOf(other) / load);
        if (fitting <= 0) continue;
        const evening = Math.round((spareOf(other) - spareOf(porter) - 1) / (2 * load));
        const alike = porter.loadedFirst === other.loadedFirst;
        const wanted = Math.max(alike ? evening : 0, scatter && other.scattered === 0 ? 1 : 0);
        if (wanted === 0) continue;
        this.plan.move(line, porter, other, Math.min(wanted, fitting));
        this.settle();
      }
    }
  }

  /** The few others with most easy room to spare, most first. */
  private roomiestBut(porter: Porter): Porter[] {
    const roomiest: Porter[] = [];
    for (const other of this.porters) {
      const spare = easySpareOf(other);
      if (other === porter || spare <= 0) continue;
      const place = roomiest.findIndex((one) => easySpareOf(one) < spare);
      if (place >= 0) roomiest.splice(place, 0, other);
      else roomiest.push(other);
      if (roomiest.length > MOST_TAKERS) roomiest.pop();
    }
    return roomiest;
  }
}
