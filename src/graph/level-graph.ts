import { InputError } from '../input/error.ts';
import { quote } from '../input/text.ts';
import { EdgeList } from './edge-list.ts';
import { NodeList, type NodePosition, nodeKey } from './node-list.ts';

const MOST_STATEMENTS = 500_000;
const MOST_STATEMENT_LENGTH = 300;
const MOST_NAME_LENGTH = 60;
const MOST_NUMBER = 1e12;

export interface LevelGraph {
  readonly title?: string;
  readonly nodes: NodeList;
  readonly edges: EdgeList;
  /** The first name that was typed in two cases, and read as one node. */
  readonly respelled?: readonly [string, string];
}

/** Phones turn `--` into a long dash, and offer arrows of their own. */
export const LINK = /(<[-–—=]{1,3}>|[-–—=]{1,3}>|<[-–—]{1,3}|[-–—]{2,3}|[–—→➡⟶←↔]|(?<=\s)-(?=\s))\ufe0f?/;
const NUMBER = String.raw`[-−–—+]?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?`;
const WEIGHT = new RegExp(String.raw`[\s:=,([](${NUMBER})[)\]]?[.,]?$`, 'i');
const POSITION = new RegExp(String.raw`^([^@]+)@\s*\(?\s*(${NUMBER})[\s,]+(${NUMBER})\s*\)?$`, 'i');
const HYPHENATED = /^(\w+)-(\w+[\s:=]+-?[\d.]+)$/;
const COMMA_BETWEEN_EDGES = /(?<=\d), (?=[^,]{1,60}(?:--|->|<-|[–—→←↔]))/;
const FORMS = 'Write an edge as A -- B 5 or A -> B 5, and a position as A @ 0,3.';

export const lengthBetween = (a: NodePosition, b: NodePosition): number => Math.hypot(a.x - b.x, a.y - b.y);
export const tidyName = (typed: string): string => typed.trim().replace(/\s+/g, ' ');

export function directionOf(link: string): 'forward' | 'back' | 'both' {
  const [forward, back] = [/[>→➡⟶]/.test(link), /[<←]/.test(link)];
  return forward === back ? 'both' : forward ? 'forward' : 'back';
}

export function isLevelGraph(text: string): boolean {
  return /--|[-–—=]>|<-|[–—→➡⟶←↔]|\w - \w|@ *\(?-?\d|^ *\w{1,60}-\w{1,60}[ :=]+-?\d/m.test(text);
}

function unreadable(statement: string): InputError {
  return new InputError(`I can't read ${quote(statement)} in the level graph.`, { word: statement, suggestion: FORMS });
}

function tooLarge(): InputError {
  return new InputError(`A level graph can have at most ${MOST_STATEMENTS.toLocaleString('en')} edges and positions.`);
}

function readNumber(typed: string, statement: string): number {
  const value = Number(typed.replace(/^[−–—]/, '-'));
  if (Math.abs(value) > MOST_NUMBER) throw new InputError(`${quote(statement)} has a number past the limit of 10^12.`);
  return value + 0;
}

/** One at a time: holding all the lines of a large graph makes garbage collection grow faster than the graph. */
function* statementsOf(text: string): Generator<string, undefined> {
  let count = 0;
  for (const [line] of text.replace(/(?:^|[ \t])(?:#|\/\/).*/gm, '').matchAll(/[^;\n]+/g)) {
    for (const part of line.includes(',') ? line.split(COMMA_BETWEEN_EDGES) : [line]) {
      const statement = part.trim();
      if (!statement) continue;
      count++;
      if (count > MOST_STATEMENTS) throw tooLarge();
      if (statement.length > MOST_STATEMENT_LENGTH) {
        throw new InputError(`${quote(statement)} is longer than ${MOST_STATEMENT_LENGTH} characters.`, {
          suggestion: 'Put each edge on its own line, or ; between edges.',
        });
      }
      yield statement;
    }
  }
}

/** A first line that is no edge, or is words round a dash above edges that are written another way. */
function isTitle(first: string, second: string | undefined): boolean {
  if (!second || first.includes('@') || HYPHENATED.test(first)) return false;
  const link = LINK.exec(first)?.[1];
  return !link || (/^[-–—]$/.test(link) && !second.includes(` ${link} `) && /\w \w.* [-–—] \D+$/.test(first));
}

class GraphReader {
  readonly nodes = new NodeList();
  readonly edges = new EdgeList();
  respelled: [string, string] | undefined;
  #capitals = false;
  #someWeighted = false;
  /** The places of the edges that were typed with no weight. */
  readonly #unweighted: number[] = [];
  /** `room`, when a line starts with `Room 1` and none with `Room`: the 2 of `Room 1 -- Room 2` is then not a weight. */
  readonly #numbered = new Set<string>();
  /** A name's last word may be a mistyped weight: the unweighted edge that it ends, or '' once it starts an edge. */
  readonly #doubtful = new Map<number, string>();

  constructor(text: string) {
    for (const statement of statementsOf(text)) {
      const stem = /^([^-–—<→@]+) \d+\s*(?:[-–—<→]{2}|[–—→@]|- )/.exec(statement)?.[1];
      if (stem) this.#numbered.add(nodeKey(tidyName(stem)));
    }
    for (const statement of this.#numbered.size > 0 ? statementsOf(text) : []) {
      this.#numbered.delete(nodeKey(tidyName(statement.split('@')[0]!.split(LINK)[0]!)));
    }
  }

  #node(typed: string, statement: string): number {
    const name = tidyName(typed);
    const key = nodeKey(name);
    const known = this.nodes.placeOf(key);
    if (known !== undefined) {
      // Looking up the first spelling costs a cache miss in a large graph, so it waits until capitals have been seen.
      this.#capitals ||= key !== name;
      if (this.#capitals && this.nodes.nameOf(known) !== name) this.respelled ??= [this.nodes.nameOf(known), name];
      return known;
    }
    if (!name || /[,@<>\p{Cc}]|^[-#]|-$/u.test(name)) throw unreadable(statement);
    if (name.length > MOST_NAME_LENGTH) {
      throw new InputError(`The name ${quote(name)} is longer than ${MOST_NAME_LENGTH} characters.`);
    }
    this.#capitals ||= key !== name;
    return this.nodes.add(name);
  }

  readPosition(statement: string): void {
    const [, name, x, y] = POSITION.exec(statement) ?? [];
    if (!name || !x || !y || LINK.test(name)) throw unreadable(statement);
    const node = this.#node(name, statement);
    const earlier = this.nodes.positionOf(node);
    const position = { x: readNumber(x, statement), y: readNumber(y, statement) };
    if (earlier && lengthBetween(earlier, position) > 0) {
      const word = this.nodes.nameOf(node);
      throw new InputError(`${quote(word)} has two positions.`, { word, suggestion: 'Keep one.' });
    }
    this.nodes.setPosition(node, position);
  }

  readEdges(statement: string): void {
    const link = LINK.exec(statement);
    if (!link) {
      if (!HYPHENATED.test(statement)) throw unreadable(statement);
      this.readEdges(statement.replace('-', ' -- '));
      return;
    }
    const [rest, weight] = this.#splitWeight(statement.slice(link.index + link[0].length).trim(), statement);
    // A chain, `A -> B -> C`, has no weights: one at its end could belong to the last edge or to all.
    const chain = rest.split(LINK);
    if (chain.length > 1 && (weight !== undefined || chain.some((part, at) => at % 2 === 1 && part !== link[1]))) {
      throw unreadable(statement);
    }
    const direction = directionOf(link[0]);
    let previous = this.#node(statement.slice(0, link.index), statement);
    if (statement.lastIndexOf(' ', link.index - 2) > 0) this.#doubtful.set(previous, '');
    for (let at = 0; at < chain.length; at += 2) {
      if (at + 1 < chain.length && WEIGHT.test(chain[at]!.trim())) throw unreadable(statement);
      const next = this.#node(chain[at]!, statement);
      const isDoubtful = weight === undefined && /\S\s+\S/.test(chain[at]!);
      if (isDoubtful && !this.#doubtful.has(next)) this.#doubtful.set(next, statement);
      const [from, to] = direction === 'back' ? [next, previous] : [previous, next];
      if (weight === undefined) this.#unweighted.push(this.edges.length);
      else this.#someWeighted = true;
      this.edges.push({ from, to, weight: weight ?? 1, directed: direction !== 'both' });
      if (this.edges.length > MOST_STATEMENTS) throw tooLarge();
      previous = next;
    }
  }

  #splitWeight(text: string, statement: string): [name: string, weight?: number] {
    const match = WEIGHT.exec(text);
    if (!match) return [text];
    const name = text.slice(0, match.index).replace(/[\s:=,]+$/, '');
    if (this.#numbered.has(nodeKey(tidyName(name))) && /[^:=,] \d+$/.test(text)) return [text];
    const weight = readNumber(match[1]!, statement);
    if (weight < 0) {
      throw new InputError(`${quote(statement)} has a negative weight.`, {
        word: match[1],
        suggestion: "Dijkstra's algorithm needs weights of 0 or more.",
      });
    }
    // The comma of `B 1,500` may mark decimals or thousands.
    if (/\d,$/.test(text.slice(0, match.index + 1)) && name.includes(' ')) throw unreadable(statement);
    return [name, weight];
  }

  /** Gives each edge with no weight its length, or else 1. */
  finish(): void {
    for (const [place, statement] of this.#doubtful.entries()) {
      if (!statement) continue;
      const name = this.nodes.nameOf(place);
      const space = name.lastIndexOf(' ');
      if (this.nodes.positionOf(place) || space < 0 || this.#numbered.has(nodeKey(name.slice(0, space)))) continue;
      if (this.#someWeighted || space === 1 || /\d|^ (?:nan|-?inf)/i.test(name.slice(space))) {
        throw new InputError(`The weight in ${quote(statement)} is not a number.`, { suggestion: FORMS });
      }
    }
    for (const place of this.#unweighted) {
      const edge = this.edges.at(place);
      const [from, to] = [this.nodes.positionOf(edge.from), this.nodes.positionOf(edge.to)];
      if (from && to) this.edges.setWeight(place, lengthBetween(from, to));
    }
  }
}

export function parseLevelGraph(text: string): LevelGraph {
  const [first = '', second] = statementsOf(text);
  const title = isTitle(first, second) ? first : undefined;
  const reader = new GraphReader(text);
  const statements = statementsOf(text);
  if (title) statements.next();
  for (const statement of statements) {
    if (statement.includes('@')) reader.readPosition(statement);
    else reader.readEdges(statement);
  }
  reader.finish();
  const { nodes, edges, respelled } = reader;
  if (nodes.length === 0) throw new InputError('The level graph has no edges.', { suggestion: FORMS });
  // `A B 5` is an edge that lost its dashes, not a title.
  if (title && /\d$/.test(title) && nodes.placeOf(title.split(/\s/)[0]!) !== undefined) throw unreadable(title);
  return { title, nodes, edges, respelled };
}

/** The graph as statements that read back as itself. */
export function* levelGraphLines({ nodes, edges }: LevelGraph): Generator<string> {
  const numbered = new Set<number | undefined>();
  for (const { name } of nodes) numbered.add(nodes.placeOf(/^(.+) \d+$/.exec(name)?.[1] ?? ''));
  for (const { from, to, weight, directed } of edges) {
    // Beside a `Room 1`, only a colon shows that `Room 5` is a name and a weight.
    const colon = numbered.has(to) ? ':' : '';
    yield `${nodes.nameOf(from)} ${directed ? '->' : '--'} ${nodes.nameOf(to)}${colon} ${weight}`;
  }
  for (const { name, position } of nodes) if (position) yield `${name} @ ${position.x},${position.y}`;
}

export const makeLevelGraph = (graph: LevelGraph): string => [...levelGraphLines(graph)].join('\n');
