// Links that hold source code and, optionally, a recording of its run.

import type { LinkFault, Maze, Recording } from '../engine';
import { encodeRecording } from '../engine/playground';
import { isRunLink, readRunLink } from '../figure/run-link';
import { isLanguageId } from '../runner/languages';
import { anyProblemWork } from './problems';
import { currentMaze, isSameMaze, isSameSample, type Work, workOfLink } from './work';

/** The recording that was linked with each maze. An edit creates a new maze object, which has no recording. */
export const recordings = new WeakMap<Maze, Recording>();

/** A text box holds only `\n`, and the state must match. */
export const withLineFeeds = (text: string): string => text.replace(/\r\n?/g, '\n');

const origins = new WeakMap<Maze, { fragment: string; work: Work }>();

export function workOfRunLink(fragment: string): Work | LinkFault {
  const recording = readRunLink(fragment);
  if (typeof recording === 'string') return recording;
  const { input, expected } = recording;
  const linked = recording.maze
    ? workOfLink(recording.maze)
    : anyProblemWork({ input: withLineFeeds(input), expected: withLineFeeds(expected) });
  if (typeof linked === 'string') return linked;
  const { source, language } = recording;
  recordings.set(currentMaze(linked), recording);
  const code = { text: withLineFeeds(source), language: isLanguageId(language) ? language : undefined };
  const work = { ...linked, code: source ? code : undefined };
  origins.set(currentMaze(linked), { fragment, work });
  return work;
}

/** Whether the work is unchanged since this run link opened it. */
export function isRunOf(fragment: string, work: Work): boolean {
  const origin = origins.get(currentMaze(work));
  const isSameCode = !origin?.work.code || origin.work.code.text === work.code?.text;
  return (
    origin?.fragment === fragment &&
    isSameCode &&
    origin.work.view.problem === work.view.problem &&
    isSameSample(origin.work.sample, work.sample)
  );
}

/** Saved work holds no recording, so work that is resumed under its run link gets the recording from the link again. */
export function withRunOf<Resumed extends Work>(fragment: string | undefined, work: Resumed): Resumed {
  const linked = fragment && isRunLink(fragment) ? workOfRunLink(fragment) : undefined;
  const maze = typeof linked === 'object' ? currentMaze(linked) : undefined;
  return maze && isSameMaze(maze, currentMaze(work)) ? { ...work, mazes: work.mazes.with(work.index, maze) } : work;
}

/** Encodes a recording as a link. Returns undefined if it is past the limits that opening a link would apply. */
export function runLinkOf(recording: Recording): string | undefined {
  const fragment = encodeRecording(JSON.stringify(recording));
  return fragment && typeof readRunLink(fragment) === 'object' ? fragment : undefined;
}
