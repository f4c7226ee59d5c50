// Ferry's hint session for JavaScript. This file is the API reference.

/**
 * Starts the engine. By default it reads the ferry.wasm that lies beside this module, in Node, a
 * page or a worker alike. Each call makes a separate engine, with memory of its own.
 */
export function load(wasm?: string | URL | Bytes | WebAssembly.Module): Promise<Ferry>;

export type Bytes = ArrayBuffer | ArrayBufferView;

export interface Ferry {
    readonly version: string;
    /** The names of the bundled models in this build. */
    readonly models: string[];
    /** The bytes that open handles hold. It is 0 once all are closed. */
    readonly memoryInUse: number;
    /** A bundled model, such as "river" or "river:priests=4,boat=3". Its states are texts. */
    open(spec: string, options?: OpenOptions): Model<string>;
    /** A model from your own rules. An exception in one of them comes out of the call that ran it. */
    define<State>(rules: Puzzle<State> | Game<State>): Model<State>;
}

export interface OpenOptions {
    /** Where sessions and positions start. Tiles and Rush Hour also take their shape from it. */
    state?: string;
    /** The text of the level file, for a model that reads one. */
    source?: string;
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

export interface Model<State = string> extends Handle {
    readonly title: string;
    readonly isGame: boolean;
    /** A game's two sides, such as "X" and "O". */
    readonly players: [string, string];
    session(options?: SessionOptions<State>): Session<State>;
    /** A look at any state, by default the start. It never searches. */
    position(state?: State): Position<State>;
    /** Opens a copy of the bytes that `ferry table` wrote for this bundled model. */
    table(bytes: Bytes): Table;
    /** Empty pattern databases, for a model that has them, such as the 15-puzzle. */
    patterns(options?: { memory?: number }): Patterns;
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
}

/** How well a game is played. Puzzles ignore it. */
export type Skill = "perfect" | "easy" | "normal" | "hard";

/** Follows one player. Work carries over from step to step, and from move to move. */
export interface Session<State = string> extends Handle {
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
    verdictOnly?: boolean;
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
    /** Its cost in a puzzle, or its relative likelihood on chance's turn. */
    weight: number;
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
 * order of their keys. Rules are pure: the same state always gives the same result.
 */
export interface Rules<State> {
    title?: string;
    start: State;
    /** Every legal move, losing ones included. */
    moves(state: State): Iterable<Move<State>>;
    /** The one representative of the states symmetric to this one; of the same length as JSON. */
    canonical?(state: State): State;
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
    /** No state can come again. */
    acyclic?: boolean;
}
