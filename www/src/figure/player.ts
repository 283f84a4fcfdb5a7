import type { FigureHost } from './host';

export const SPEEDS = [0.5, 1, 2, 4, 16, 64];

/** Moves through a lesson's steps. It asks for frames only while it plays. */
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

  /** Without a step, the finished answer. */
  seek(step: number | undefined): void {
    this.pause();
    this.show(step);
  }

  /** Onward from the answer is the lesson's start, and onward from its last step the answer. */
  step(by: 1 | -1): void {
    const { view, lastStep } = this.host.shown;
    const next = Math.min(view.step ?? (by > 0 ? -1 : lastStep), lastStep) + by;
    this.seek(next > lastStep ? undefined : Math.max(next, 0));
  }

  changeSpeed(by: 1 | -1): void {
    this.speed = SPEEDS[SPEEDS.indexOf(this.speed) + by] ?? this.speed;
    this.onChange();
  }

  toggle(): void {
    if (this.isPlaying) this.pause();
    else this.play();
  }

  play(): void {
    const { shown } = this.host;
    const from = shown.view.step ?? shown.lastStep;
    let position = from < shown.lastStep ? from : 0;
    let before = performance.now();
    const tick = (now: number): void => {
      // An edit goes back to the answer, and that ends the playing.
      if (shown.view.step !== Math.floor(position)) {
        this.pause();
        return;
      }
      const perSecond = (shown.view.mode === 'turns' ? 1 : 4) * this.speed;
      position = Math.min(position + (Math.max(0, Math.min(now - before, 250)) / 1000) * perSecond, shown.lastStep);
      before = now;
      this.frame = position < shown.lastStep ? requestAnimationFrame(tick) : undefined;
      if (shown.view.step !== Math.floor(position) || !this.isPlaying) this.show(Math.floor(position));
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
    this.host.look({ ...this.host.shown.view, step });
  }
}
