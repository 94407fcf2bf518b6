// The options that name parts of a level graph: one node, a list of nodes, or nodes and edges to avoid.
import { InputError } from '../input/error.ts';
import { Catalog } from '../input/names.ts';
import { cleanText, quote } from '../input/text.ts';
import type { IsClosed } from './dijkstra.ts';
import { directionOf, type LevelGraph, LINK, tidyName } from './level-graph.ts';

const MOST_LISTED = 1000;
const MOST_NODES_FOR_SUGGESTIONS = 2000;

const placeOf = (graph: LevelGraph, typed: string) => graph.nodes.placeOf(tidyName(cleanText(typed)));

export function findNode(graph: LevelGraph, typed: string): number {
  const place = placeOf(graph, typed);
  if (place !== undefined) return place;
  const length = Math.min(graph.nodes.length, MOST_NODES_FOR_SUGGESTIONS);
  const known = Array.from({ length }, (_, node) => graph.nodes.nameOf(node)).map((name) => ({ id: name, name }));
  throw new Catalog('node', known).unknown(typed.trim().slice(0, 100));
}

function itemsOf(text: string): string[] {
  if (text.split(/[\s,;]+/, 2 * MOST_LISTED + 1).length > 2 * MOST_LISTED || text.length > 50 * MOST_LISTED) {
    throw new InputError(`That list is too long: I read about ${MOST_LISTED} nodes.`);
  }
  return cleanText(text)
    .split(/[,;\n]/)
    .map(tidyName)
    .filter(Boolean);
}

/** Nodes with only spaces between them. The longest name wins, since names may hold spaces too. */
function spacedNodes(graph: LevelGraph, text: string): number[] {
  const words = text.split(' ').filter(Boolean);
  const nodes: number[] = [];
  for (let at = 0; at < words.length; ) {
    let count = Math.min(8, words.length - at);
    while (count > 1 && placeOf(graph, words.slice(at, at + count).join(' ')) === undefined) count--;
    nodes.push(findNode(graph, words.slice(at, at + count).join(' ')));
    at += count;
  }
  return nodes;
}

/** `6-8` is two nodes unless it is the name of one. */
function withLinks(graph: LevelGraph, item: string): string {
  const spelledOut = (word: string) =>
    LINK.test(word) || placeOf(graph, word) !== undefined ? word : word.replaceAll('-', '--').replaceAll('>', '->');
  return placeOf(graph, item) === undefined ? item.split(' ').map(spelledOut).join(' ') : item;
}

/** Nodes in order, with commas, spaces or arrows between them. */
export function findNodes(graph: LevelGraph, text: string): number[] {
  return itemsOf(text).flatMap((item) =>
    withLinks(graph, item)
      .split(LINK)
      .flatMap((part, at) => (at % 2 === 0 ? spacedNodes(graph, part) : [])),
  );
}

/** Reads `4, 6--8, 1->3`. An arrow closes one direction, and parallel edges close together. */
export function findClosed(graph: LevelGraph, text: string): IsClosed {
  const nodes = new Set<number>();
  const doors = new Set<number>();
  const door = (from: number, to: number) => from * graph.nodes.length + to;
  const asked: { typed: string; ways: number[] }[] = [];
  for (const item of itemsOf(text)) {
    const parts = withLinks(graph, item).split(LINK);
    const groups = parts.filter((_, at) => at % 2 === 0).map((part) => spacedNodes(graph, part));
    for (const [at, group] of groups.entries()) {
      for (const node of group.slice(at > 0 ? 1 : 0, at < groups.length - 1 ? -1 : undefined)) nodes.add(node);
      if (at === 0) continue;
      const [left, right] = [groups[at - 1]!.at(-1), group[0]];
      if (left === undefined || right === undefined) throw new InputError(`The edge ${quote(item)} needs two ends.`);
      const [forward, back] = [door(left, right), door(right, left)];
      const ways = { forward: [forward], back: [back], both: [forward, back] }[directionOf(parts[2 * at - 1]!)];
      for (const way of ways) doors.add(way);
      asked.push({ typed: item, ways });
    }
  }
  const existing = new Set<number>();
  for (const { from, to, directed } of asked.length > 0 ? graph.edges : []) {
    if (doors.has(door(from, to))) existing.add(door(from, to));
    if (!directed && doors.has(door(to, from))) existing.add(door(to, from));
  }
  const missing = asked.find(({ ways }) => !ways.some((way) => existing.has(way)));
  if (missing) throw new InputError(`The graph has no edge ${quote(missing.typed)} to avoid.`, { word: missing.typed });
  if (nodes.size + doors.size === 0) return () => false;
  return (from, to) => nodes.has(from) || nodes.has(to) || doors.has(door(from, to));
}
