/** An error whose message is written for the storyguide: it names the cause, and nothing has changed. */
export class Refusal extends Error {
  override name = 'Refusal';
}
