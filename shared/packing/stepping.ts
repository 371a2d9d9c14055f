import type { Weight } from '../load/weight.ts';
import type { Bound } from './bound.ts';
import type { Effort } from './effort.ts';
import type { Profile } from './profile.ts';
import { type Back, roomAt, type Task } from './task.ts';

const withRooms = (task: Task, { index }: Back, change: (room: Weight) => Weight): Task => ({
  ...task,
  backs: task.backs.map((back) => (back.index === index ? { ...back, rooms: back.rooms.map(change) } : back)),
});

/** Between them these two cover every plan: the back steps up past a room, or keeps within it. */
export const raised = (task: Task, back: Back, past: Weight): Task =>
  withRooms(task, back, (room) => (room > past ? room : -1));
const heldDown = (task: Task, back: Back, most: Weight): Task =>
  withRooms(task, back, (room) => Math.min(room, most));

/**
 * Steps within a profile that pass every yardstick at once, or null if no plan has that profile.
 * Out of ticks, it settles for the last steps it looked at.
 */
export function chooseSteps(
  whole: Task,
  profile: Profile,
  bound: Bound,
  effort: Effort,
  ticks: number,
): number[] | null {
  const until = effort.ticks + ticks;
  const open = [whole];
  for (let task = open.pop(); task; task = open.pop()) {
    const choice = bound.stepsFor(task, profile);
    if (!choice) continue;
    const { steps, rival } = choice;
    if (effort.ticks > until) return steps;
    if (rival) open.push(...bothWays(task, steps, rival));
    else if (bound.learn(task, steps)) open.push(task);
    else return steps;
  }
  return null;
}

/** Decides each way for the back to which the rival steps give most extra room. */
function bothWays(task: Task, steps: readonly number[], rival: readonly number[]): Task[] {
  const roomBy = (back: Back, chosen: readonly number[]): Weight => roomAt(back, chosen[back.index] ?? 0);
  const extra = (back: Back): Weight => roomBy(back, rival) - roomBy(back, steps);
  const disputed = task.backs.reduce((most, back) => (extra(back) > extra(most) ? back : most));
  const room = roomBy(disputed, steps);
  return [heldDown(task, disputed, room), raised(task, disputed, room)];
}
