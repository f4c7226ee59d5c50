// Ferry for JavaScript. This file is the API reference.

/**
 * Starts the engine. By default it reads the ferry.wasm that lies beside this module, in Node, a
 * page or a worker alike; a bundler takes it into the bundle. Each call makes a separate engine,
 * with memory of its own.
 */
export function load(wasm?: Wasm, options?: LoadOptions): Promise<Ferry>;

export type Bytes = ArrayBuffer | ArrayBufferView;
export type Wasm = string | URL | Bytes | WebAssembly.Module;

export interface LoadOptions {
    /** Gets what rule files print, soon after the call that ran them; by default console.error. */
    print?: (line: string) => void;
}

/** Every method of `ferry serve`, with the same parameters and results. */
export interface Requests {
    /** Gives the result, or throws a FerryError. A model or a session fills in `session`. */
    request(method: string, params?: object): any;
    /** Keeps a file in memory, where these requests find it by name. Null removes it. */
    putFile(name: string, contents: string | Bytes | null): void;
    /** What was put under that name, or what a request such as "table" saved there. */
    file(name: string): Uint8Array | null;
}

export interface Ferry extends Requests {
    readonly version: string;
    /** The names of the bundled models and rule files in this build. */
    readonly models: string[];
    /** The bytes that open handles hold. It is 0 once all are closed, unless `request` was used here. */
    readonly memoryInUse: number;
    /**
     * A bundled model or rule file, such as "river:priests=4,boat=3" or "freecell:deal=2"; or, with
     * `source`, a file of your own, such as "mine.lua:size=4". Its states are texts.
     */
    open(spec: string, options?: OpenOptions): Model<string>;
    /** A model from your own rules. An exception in one of them comes out of the call that ran it. */
    define<State>(rules: Puzzle<State> | Game<State>): Model<State>;
}

export interface OpenOptions {
    /** Where sessions and positions start. Tiles and Rush Hour also take their shape from it. */
    state?: string;
    /** The contents of the rule file, PuzzleScript game or level file. */
    source?: string | Bytes;
    /** Other files that it names, such as a scenario's map. */
    files?: Record<string, string | Bytes>;
    /** Overrides of a scripted opponent's weights. */
    weights?: object;
}

/** What Ferry itself throws. After "bad-input", the handle is as it was. */
export class FerryError extends Error {
    constructor(code: ErrorCode, message: string);
    readonly code: ErrorCode;
}
export type ErrorCode = "bad-input" | "bad-model" | "past-limit" | "no-memory" | "system" | "closed";

/** It holds memory until it is closed. Any later use throws a FerryError, "closed". */
export interface Handle {
    readonly closed: boolean;
    /** Also closes all that depends on it: a model's sessions, say. Closing twice is harmless. */
    close(): void;
}

export interface Model<State = string> extends Handle, Requests {
    readonly title: string;
    readonly isGame: boolean;
    /** A game's two sides, such as "X" and "O". */
    readonly players: [string, string];
    session(options?: SessionOptions<State>): Session<State>;
    /** A look at any state, by default the start. It never searches. */
    position(state?: State): Position<State>;
    /** What `ferry list MODEL --json` prints: its parameters, notation, scripts and weights. */
    describe(): Record<string, any>;
    /** What `ferry analyze --json` prints. While it has `stopped`, the same call goes on from there. */
    analyze(options?: SpaceOptions<State>): Analysis;
    /** The state graph, of up to 100,000 states. If the budget ends first: the count so far, with `stopped`. */
    graph(options?: SpaceOptions<State> & { boards?: boolean }): Graph;
    /** Opens a copy of the bytes that `ferry table` wrote for this model. */
    table(bytes: Bytes): Table;
    /** Empty pattern databases, for a model that has them, such as the 15-puzzle. */
    patterns(options?: { memory?: number }): Patterns;
}

export interface SpaceOptions<State = string> extends Budget {
    /** Where to start. */
    state?: State;
    /** Only the states within so many moves. */
    depth?: number;
    /** Count symmetric states once. */
    symmetry?: boolean;
    /** Go on through solved states. */
    pastGoal?: boolean;
}

export interface Analysis extends Record<string, any> {
    states: number;
    moves: number;
    complete: boolean;
    status?: Verdict;
    stopped?: Stop | "depth";
}

/** Node-link data, as D3 and networkx take it. States are texts. */
export interface Graph extends Record<string, any> {
    nodes: { id: number; state: string; label?: string; depth: number; status: Verdict; moves_left?: number; board?: Board }[];
    links: { source: number; target: number; move: string; cost?: number; probability?: number; best?: true }[];
    stopped?: Stop;
}

/** For SessionOptions.table. */
export interface Table extends Handle {
    /** How many states it holds. */
    readonly size: number;
}

/** For Session.usePatterns, once they are finished. */
export interface Patterns extends Handle {
    readonly finished: boolean;
    /** Builds some more, and tells whether they are finished. */
    step(budget?: Budget): boolean;
    save(): Uint8Array;
    /** Takes in what `save` gave. */
    load(bytes: Bytes): void;
}

export interface SessionOptions<State = string> {
    state?: State;
    /** "auto" by default; or a solver's name, such as "astar". */
    solver?: string;
    /** A cap in bytes, 256 MiB by default. Reaching it is no error: `stop` is then "memory". */
    memory?: number;
    /** Asked before any search. */
    table?: Table;
    /** For every random choice. */
    seed?: number;
    skill?: Skill;
    /** Which side follows a script. By default, the second if the model says so. */
    scripted?: "none" | "first" | "second";
    /** Which script that is; by default the model's first. */
    script?: string;
    /** The scripted side's difficulty. */
    opponentSkill?: Skill;
    /** Build pattern databases within the steps, once a position proves hard. */
    patterns?: boolean;
}

/** How well a game is played. Puzzles ignore it. */
export type Skill = "perfect" | "easy" | "normal" | "hard";

/** Follows one player. Work carries over from step to step, and from move to move. */
export interface Session<State = string> extends Handle, Requests {
    /** Where the player is. It is a snapshot: read it again after a move. */
    readonly position: Position<State>;
    /** The best that is known so far; also a snapshot. */
    readonly answer: Answer;
    /** How many moves can be taken back. */
    readonly historyLength: number;
    skill: Skill;

    /** Plays the legal move of that name. */
    play(move: string): void;
    undo(): void;
    /** Starts afresh, by default where the session first started. */
    reset(state?: State): void;
    /** Reports a state. One a move away counts as that move, and an earlier one as undoing. */
    setState(state: State): void;
    /** Draws chance's move by its likelihood, for `play`. */
    roll(): string;
    /** The computer, a script or the dice make the next move. It blocks, and gives what the server's "act" does. */
    act(options?: Budget & { explain?: boolean }): { move: string; state: string; turn: Turn } & Record<string, any>;

    /** Sets what steps work out from now on. */
    ask(question?: Question): void;
    /** Works until the answer is finished or the budget is spent. It blocks for that long. */
    step(budget?: Budget): Answer;
    /**
     * Asks, and then steps in slices, between which the event loop runs. It resolves once the answer
     * is finished or the budget is spent. If the player moves meanwhile, it goes on from there.
     */
    think(options?: ThinkOptions): Promise<Answer>;
    /** Drops the search, but not the answer so far. A pending `think` resolves with that. */
    cancel(): void;
    usePatterns(patterns: Patterns): void;
}

/** Work ends at whichever limit comes first. With neither, it runs to the end. */
export interface Budget {
    /** Roughly, states expanded: the same work, and the same hints, on every machine. */
    nodes?: number;
    ms?: number;
}

/** By default: the verdict, the distance and a best move. */
export interface Question {
    /** Stop at the first plan, or at the verdict. */
    any?: boolean;
    /** The same as `any`. */
    verdictOnly?: boolean;
    /** Puzzles: stop at a plan that costs at most this. */
    within?: number;
    plan?: boolean;
    grades?: boolean;
}

export interface ThinkOptions extends Question, Budget {
    /** The milliseconds of work between two turns of the event loop; 8 by default. */
    slice?: number;
    /** Rejects with the signal's reason. The work is kept for the next `think`. */
    signal?: AbortSignal;
    /** Called after each slice. */
    onProgress?: (answer: Answer) => void;
}

/** What is proven. "win", "draw" and "loss" are for the player to move. */
export type Verdict =
    | "unknown" | "solvable" | "solved" | "lost" | "dead"
    | "over" | "win" | "draw" | "loss" | "expected";

/** Why the last step returned. */
export type Stop = "pending" | "done" | "nodes" | "time" | "cancelled" | "memory";

/** The answer for one move, as the player who makes it sees it, and counting that move. */
export interface Grade {
    move: string;
    verdict: Verdict;
    /** `movesLeft`, and `cost` or `value`, are exact, not just attainable. */
    optimal: boolean;
    /** Null if unknown, or in a draw. */
    movesLeft: number | null;
    /** Puzzles: that of the plan. */
    cost: number;
    /** Games: the payoff of the player to move. While "unknown" it means nothing, unless `estimated`. */
    value: number;
    /** The verdict is "unknown", and `value` is a search's estimate. */
    estimated: boolean;
}

export interface Answer extends Omit<Grade, "move"> {
    move: string | null;
    /** More steps would change nothing. */
    finished: boolean;
    stop: Stop;
    /** Empty unless asked for. It starts with `move`. */
    plan: string[];
    /** Empty unless asked for. Best first. */
    grades: Grade[];
    /** When lost or dead: the moves to take back to a solvable state; 0 if there was none. */
    undo: number | null;
    /** The model's proof that the state is dead. */
    reason: string | null;
    /** Puzzles with no plan yet: the most promising move. It may lead nowhere. */
    guess: string | null;
    /** Games: nothing that the search saw favours `move`. */
    arbitrary: boolean;
    /** The script that the answer takes the other side to follow. */
    against: string | null;
    /** The declared promises that the proof rests on, as a rule file spells them: "unit_cost", say. */
    assumes: string[];
    /** What the rules lack that would help a search with no verdict, the most useful first. */
    advice: string[];
    solver: string;
    /** Puzzles: no solution costs less. */
    leastCost: number;
    /** Games: the plies behind an estimate. */
    depth: number;
    nodes: number;
    peakMemory: number;
}

/** In a puzzle that goes on, it is the turn of "first". */
export type Turn = "first" | "second" | "chance" | "solved" | "lost" | "over";

/** Plain data, which can be kept or posted to another thread. */
export interface Position<State = string> {
    state: State;
    /** Its name in diagrams. */
    label: string;
    turn: Turn;
    /** The first player's, once a game is over; otherwise 0. */
    payoff: number;
    moves: LegalMove<State>[];
    /** Null if the model draws none. */
    board: Board | null;
}

export interface LegalMove<State = string> {
    name: string;
    next: State;
    /** Its cost in a puzzle, or its probability on chance's turn. */
    weight: number;
    /** What the model tells of it beyond its name, such as Sokoban's walk. */
    fields: Record<string, any>;
}

export interface Board {
    columns: number;
    rows: number;
    /** Empty cells are visible, as on a chessboard. */
    lines: boolean;
    /** Cells are small, like pixels. */
    fine: boolean;
    /** A later piece covers an earlier one. */
    pieces: Piece[];
    /** A sentence on how to read it. */
    legend?: string;
}

export interface Piece {
    column: number;
    row: number;
    width: number;
    height: number;
    shape: "mark" | "block" | "disc";
    colour: "ink" | "blue" | "orange" | "green" | "red" | "yellow" | "purple" | "sky" | "grey";
    text: string;
}

/**
 * A state is JSON data, of up to 32,764 bytes as text. Equal data are the same state, whatever the
 * order of their keys. Rules are pure: the same state always gives the same result. None
 * may be async.
 */
export interface Rules<State> {
    title?: string;
    start: State;
    /** Every legal move, losing ones included. */
    moves(state: State): Iterable<Move<State>>;
    /** The one representative of the states symmetric to this one. */
    canonical?(state: State): State;
    /**
     * The legal moves that are worth searching, or their names. In a puzzle they guide the search for
     * plans. In a game they are tried in this order, and a best move must be among them.
     */
    candidates?(state: State): Iterable<string | { name: string }>;
    /** No state can come again. */
    acyclic?: boolean;
}

export interface Move<State> {
    /** The moves of one state have different names. */
    name: string;
    next: State;
    /** A whole number, 1 by default: a puzzle move's cost, or chance's relative likelihood. */
    weight?: number;
}

export interface Puzzle<State> extends Rules<State> {
    solved(state: State): boolean;
    lost?(state: State): boolean;
    /** The cost still to pay; Infinity claims that no goal can be reached. */
    estimate?(state: State): number;
    /** `estimate` never exceeds the true cost. */
    admissible?: boolean;
    /** Every move costs 1. */
    unitCost?: boolean;
    /** A solved state. Search steers towards it, and works back from it. */
    goal?: State;
    /** A move of the same cost undoes any move, and `goal` is the only solved state. */
    reversible?: boolean;
    /** JSON data that shows the state's parts better than the state does, such as a bit set's cells. */
    atoms?(state: State): unknown;
}

export interface Game<State> extends Rules<State> {
    turn(state: State): "first" | "second" | "chance" | "over";
    /** The first player's result once it is over; above zero is a win. */
    payoff(state: State): number;
    /** A guess at that, for where a search is cut short. */
    evaluate?(state: State): number;
    players?: [string, string];
    /** Chance has turns. */
    chance?: boolean;
}
