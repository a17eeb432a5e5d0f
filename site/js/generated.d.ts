// Modules that the build generates from the wheel and from its own output.

/** A file of the built site. The path is relative to the site's root. */
interface SiteFile {
  path: string;
  size: number;
  integrity: string;
  /** In a release: `solver` or a language's code, if not every visitor needs the file. */
  part?: string;
}

declare module "generated/boards" {
  const boards: Record<string, { board: unknown; game: unknown }>;
  export default boards;
}

declare module "generated/grids" {
  interface Grid {
    /** What stands for the grid in a link. */
    letter: string;
    /** Row n has n cells, and the holes are numbered, not lettered. */
    isTriangular: boolean;
    /** How far left each row is drawn from the row above. */
    slant: number;
    rowHeight: number;
    /** The lines that a jump may follow, each as a step in columns and rows. */
    axes: [number, number][];
  }
  const data: { grids: Record<string, Grid>; limits: { side: number; holes: number } };
  export default data;
}

declare module "generated/puzzles" {
  const catalogue: {
    figures: unknown[];
    course: unknown[];
    chapters: { id: string; marks: string[] }[];
  };
  export default catalogue;
}

/** By a fixed puzzle's id: its grade, and its chapter or else an empty text. */
declare module "generated/puzzle-facts" {
  const facts: Record<string, [grade: string, chapter: string] | undefined>;
  export default facts;
}

/** The day of daily puzzle number 1, a Monday; each weekday's kind; and the days in one round. */
declare module "generated/week" {
  const week: { firstDay: string; kinds: string[]; round: number };
  export default week;
}

declare module "generated/spares" {
  const spares: unknown[];
  export default spares;
}

type Loaders = Record<string, (() => Promise<{ default: { part: never } }>) | undefined>;

/** By month, as YYYY-MM. */
declare module "generated/dailies" {
  const months: Loaders;
  export default months;
}

/** By a board's code. */
declare module "generated/classics" {
  const boards: Loaders;
  export default boards;
}

/** The lessons and methods, with every route that keeps to them, and each board's mirror images. */
declare module "generated/lessons" {
  const curriculum: { images: Record<string, Record<string, string>[]>; tracks: unknown[] };
  export default curriculum;
}

declare module "generated/build" {
  const info: { version: string; issues: string | null };
  export default info;
}

/** What the solver's worker downloads: Pyodide, micropip and the wheel. */
declare module "generated/runtime" {
  const files: SiteFile[];
  export default files;
}

/** What the service worker keeps. `pages` is a hash of all of it. */
declare module "generated/release" {
  const release: { pages: string; files: SiteFile[] };
  export default release;
}

/** The European board from its centre, with the fewest pegs that it can leave as its goal. */
declare module "generated/traditional" {
  const game: unknown;
  export default game;
}

/** The modes of the fixed puzzles, by the check that ends the link of their start and goal. */
declare module "generated/puzzle-starts" {
  const modes: Record<string, { kind: string; id: string; par: number | null }[]>;
  export default modes;
}

/** A value's name, how it is written or chosen by, and the cases to choose from. */
type Placeholder = [
  name: string,
  kind?: "decimal" | "percent" | "select" | "cardinal" | "ordinal",
  cases?: { [form: string]: ParsedMessage },
];
type ParsedMessage = string | (string | Placeholder)[];
/** Messages by id. */
type Catalogue = Record<string, ParsedMessage>;

/** Each language's own name, and its messages by id, which are fetched only when wanted. */
declare module "generated/languages" {
  type Part = () => Promise<{ default: Catalogue }>;
  const languages: Record<string, { name: string; first: Part; late: Part }>;
  export default languages;
}
