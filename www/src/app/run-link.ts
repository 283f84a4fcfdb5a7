// Links that hold source code and, optionally, a recording of its run.

import type { LinkFault, Maze } from '../engine';
import { encodeRecording } from '../engine/playground';
import type { RecordedStep, Recording } from '../figure/run';
import { isRunLink, readRunLink } from '../figure/run-link';
import { isLanguageId } from '../runner/languages';
import { currentMaze, isSameMaze, type Work, workOfLink } from './work';

/** The number of lists in a recording that come before the first table. */
const FIRST_TABLE_LIST = 4;

/** The recording that was linked with each maze. An edit creates a new maze object, which has no recording. */
export const recordings = new WeakMap<Maze, Recording>();

const origins = new WeakMap<Maze, { fragment: string; work: Work }>();

export function workOfRunLink(fragment: string): Work | LinkFault {
  const recording = readRunLink(fragment);
  if (typeof recording === 'string') return recording;
  const linked = workOfLink(recording.maze);
  if (typeof linked === 'string') return linked;
  const { source, language } = recording;
  recordings.set(currentMaze(linked), recording);
  const code = { text: source.replace(/\r\n?/g, '\n'), language: isLanguageId(language) ? language : undefined };
  const work = { ...linked, code: source ? code : undefined };
  origins.set(currentMaze(linked), { fragment, work });
  return work;
}

/** Whether the work is unchanged since this run link opened it. */
export function isRunOf(fragment: string, work: Work): boolean {
  const origin = origins.get(currentMaze(work));
  const isSameCode = !origin?.work.code || origin.work.code.text === work.code?.text;
  return origin?.fragment === fragment && isSameCode && origin.work.view.problem === work.view.problem;
}

/** Saved work holds no recording, so work that is resumed under its run link gets the recording from the link again. */
export function withRunOf<Resumed extends Work>(fragment: string | undefined, work: Resumed): Resumed {
  const linked = fragment && isRunLink(fragment) ? workOfRunLink(fragment) : undefined;
  const maze = typeof linked === 'object' ? currentMaze(linked) : undefined;
  return maze && isSameMaze(maze, currentMaze(work)) ? { ...work, mazes: work.mazes.with(work.index, maze) } : work;
}

/** Drops all but one table from a recording, because a figure paints only one. */
export function withOneTable(recording: Recording, table: number): Recording {
  const kept = ([line, cells, read, written, ...splices]: RecordedStep): RecordedStep => [
    line,
    cells,
    read,
    written,
    ...splices.flatMap(([list, ...rest]): [number, ...typeof rest][] =>
      list < FIRST_TABLE_LIST || list === FIRST_TABLE_LIST + table ? [[Math.min(list, FIRST_TABLE_LIST), ...rest]] : [],
    ),
  ];
  return { ...recording, tables: recording.tables.slice(table, table + 1), steps: recording.steps.map(kept) };
}

/** Encodes a recording as a link. Returns undefined if it is too long. */
export const runLinkOf = (recording: Recording): string | undefined => encodeRecording(JSON.stringify(recording));
