// Links that hold code, and perhaps its run.

import type { LinkFault, Maze } from '../engine';
import { decodeLink, encodeRecording } from '../engine/playground';
import type { Recording, Step } from '../figure/run';
import { isRunLink, readRunLink } from '../figure/run-link';
import { isLanguageId } from '../runner/languages';
import { currentMaze, fromLink, isSameMaze, type Work } from './work';

/** The lists before the first table's. */
const TABLES = 4;

/** The recording that came with a maze. An edit makes another maze, which has none. */
export const recordings = new WeakMap<Maze, Recording>();

const origins = new WeakMap<Maze, { fragment: string; work: Work }>();

export function workOfRunLink(fragment: string): Work | LinkFault {
  const recording = readRunLink(fragment);
  const link = typeof recording === 'string' ? recording : decodeLink(recording.maze);
  if (typeof recording === 'string' || typeof link === 'string') return link as LinkFault;
  const { source, language } = recording;
  recordings.set(currentMaze(link), recording);
  const code = { text: source.replace(/\r\n?/g, '\n'), language: isLanguageId(language) ? language : undefined };
  const work = { ...fromLink(link), code: source ? code : undefined };
  origins.set(currentMaze(link), { fragment, work });
  return work;
}

/** Whether the work is still what this link to a run opened. */
export function isRunOf(fragment: string, work: Work): boolean {
  const origin = origins.get(currentMaze(work));
  const isSameCode = !origin?.work.code || origin.work.code.text === work.code?.text;
  return origin?.fragment === fragment && isSameCode && origin.work.view.problem === work.view.problem;
}

/** A draft holds no recording, so work that comes back under its run's link takes it from there again. */
export function withRunOf<Resumed extends Work>(fragment: string | undefined, work: Resumed): Resumed {
  const linked = fragment && isRunLink(fragment) ? workOfRunLink(fragment) : undefined;
  const maze = typeof linked === 'object' ? currentMaze(linked) : undefined;
  return maze && isSameMaze(maze, currentMaze(work)) ? { ...work, mazes: work.mazes.with(work.index, maze) } : work;
}

/** A figure paints one table. */
export function withOneTable(recording: Recording, table: number): Recording {
  const kept = ([line, cells, read, written, ...splices]: Step): Step => [
    line,
    cells,
    read,
    written,
    ...splices.flatMap(([list, ...rest]): [number, ...typeof rest][] =>
      list < TABLES || list === TABLES + table ? [[Math.min(list, TABLES), ...rest]] : [],
    ),
  ];
  return { ...recording, tables: recording.tables.slice(table, table + 1), steps: recording.steps.map(kept) };
}

/** Nothing, if it is too long for a link. */
export const runLinkOf = (recording: Recording): string | undefined => encodeRecording(JSON.stringify(recording));
