// What lib/render/page writes into a page. Rows are arrays, since there may be 100,000 of them.

/** Columns, rows, FERRY_BOARD_ flags, and then numbers in `pieces`. -N stands for the next N. */
export type BoardRow = number[];
/** Text, label if it differs, and board if there is one. */
export type LookRow = [string, string | 0, BoardRow | 0];

export interface Piece {
    column: number;
    row: number;
    width: number;
    height: number;
    /** A ferry_shape and a ferry_colour. */
    shape: number;
    colour: number;
    text: string;
    /** In place of those three, a number in `sprites`. */
    sprite?: number;
}

export interface PageData {
    title: string;
    legend?: string;
    game: boolean;
    players: [string, string];
    /** The size of a state's card, and whether it shows the board. */
    card: { width: number; height: number; board: boolean };
    /** A cell's width over its height. */
    cellAspect: number;
    pieces: Piece[];
    /** Each is a square of colours, as 0xRRGGBB. */
    sprites: number[][];
    outlines: { piece: string; colour: number; path: string }[];
    /** The walls of a map that states stand on: a colour, and two corners. */
    walls: [number, number, number, number, number][];
}

export type Turn = "first" | "second" | "chance" | "solved" | "lost" | "over";

export interface Route {
    from: number;
    to: number;
    corners: [number, number][];
    rounding: number;
    name?: string;
    nameAt?: [number, number];
}

export interface SpaceData extends PageData {
    kind: "space";
    weighted: boolean;
    symmetric: boolean;
    /**
     * The look, x, y, status, turn, moves left, cost or the first player's value, whether those are
     * exact, how many moves are left out, and for each move its state and its number in `moves`.
     */
    states: [LookRow, number, number, string, number, number, number, number, number, number[]][];
    /** Name, cost or probability, and whether it is a best one. */
    moves: [string, number, number][];
    /** Where arrows run between cards. Without them, states are points joined by straight lines. */
    routes?: Route[];
    /** The player's moves, each by its place among its state's. */
    path: number[];
}

/** As ferry_trace_node. */
export interface NodeRow {
    state: number;
    parent?: number;
    move?: string;
    fate: string;
    step: number;
    turn: number;
    onPlan: boolean;
    g?: number;
    h?: number;
    f?: number;
}

/** As ferry_trace_update. An infinite bound is left out. */
export interface Update {
    node: number;
    relation: number;
    finished: boolean;
    value?: number;
    alpha?: number;
    beta?: number;
}

export interface TraceData extends PageData {
    kind: "trace";
    solver: string;
    /** Whether the states' x and y are the model's own places. */
    located: boolean;
    solved: boolean;
    proven: boolean;
    limited: boolean;
    /** The plan's cost, or the game's value. */
    result?: number;
    states: [LookRow, number, number][];
    nodes: NodeRow[];
    steps: { node: number; root: number; limit?: number; frontier: number[]; frontierSize: number; updates: Update[] }[];
}
