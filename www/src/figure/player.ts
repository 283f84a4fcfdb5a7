import type { FigureHost } from './host';

export const SPEEDS = [0.5, 1, 2, 4, 16, 64];

/** Plays a lesson's steps. It requests animation frames only while playing. */
export class Player {
  speed = 1;
  private frame: number | undefined;

  constructor(
    private readonly host: FigureHost,
    private readonly onChange: () => void,
  ) {}

  get isPlaying(): boolean {
    return this.frame !== undefined;
  }

  /** Seeks to a step, or to the last step if it is undefined. */
  seek(step: number | undefined): void {
    this.pause();
    this.show(step);
  }

  /** Moves by one step. Stepping forward from the last step wraps to the first. */
  step(by: 1 | -1): void {
    const { lastStep, model } = this.host;
    const from = Math.min(model.view.step ?? lastStep, lastStep);
    const next = model.view.hidden ? 0 : this.adjacentStep(from, by);
    this.seek(next > lastStep ? 0 : Math.max(next, 0));
  }

  /** The next or previous step to stop at. A run may skip some steps. */
  private adjacentStep(from: number, by: 1 | -1): number {
    const { run } = this.host.model;
    return run && from < run.last + Number(by < 0) ? (run.find(from, by) ?? (by > 0 ? run.last : 0)) : from + by;
  }

  changeSpeed(by: 1 | -1): void {
    this.speed = SPEEDS[SPEEDS.indexOf(this.speed) + by] ?? this.speed;
    this.host.setView(this.host.model.view);
  }

  toggle(): void {
    if (this.isPlaying) this.pause();
    else this.play();
  }

  play(): void {
    const { host } = this;
    const { model } = host;
    const from = model.view.step ?? host.lastStep;
    let position = from < host.lastStep ? from : 0;
    let before = performance.now();
    const tick = (now: number): void => {
      // An edit resets the view to the answer, which stops playback.
      if (model.view.step !== Math.floor(position)) {
        this.pause();
        return;
      }
      // Steps about turns play more slowly because they have more to read, unless there are too many to read them all.
      const perSecond = (model.view.mode === 'turns' && host.lastStep < 40 ? 1 : 4) * this.speed;
      const step = Math.floor(position);
      position += (Math.max(0, Math.min(now - before, 250)) / 1000) * perSecond;
      position = Math.min(
        position < step + 1 ? position : Math.max(position, this.adjacentStep(step, 1)),
        host.lastStep,
      );
      before = now;
      this.frame = position < host.lastStep ? requestAnimationFrame(tick) : undefined;
      if (model.view.step !== Math.floor(position) || !this.isPlaying) this.show(Math.floor(position));
    };
    this.seek(position);
    this.frame = requestAnimationFrame(tick);
  }

  pause(): void {
    if (this.frame !== undefined) cancelAnimationFrame(this.frame);
    this.frame = undefined;
    this.onChange();
  }

  private show(step: number | undefined): void {
    const { model, lastStep } = this.host;
    const isLast = step === undefined || step >= lastStep;
    this.host.setView({ ...model.view, step: isLast ? undefined : step, walk: undefined, hidden: undefined });
  }
}
