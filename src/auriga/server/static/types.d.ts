// What the server sends. `browser/describe.py` writes the blocks, and `browser/pictures.py` the shapes.

type Point = [x: number, y: number];
type Bounds = [left: number, bottom: number, right: number, top: number];
type Tone = "plain" | "muted" | "accent" | "good" | "bad";
type Paint = string | null;

type Placed = ["f", figure: string, x: number, y: number, angle: number, scale: number, opacity: number];
type Words = [
  "t",
  text: string,
  x: number,
  y: number,
  size: number,
  colour: string,
  align: string,
  font: string,
  angle: number,
];
type Shape =
  | ["p", rings: number[][], fill: Paint, stroke: Paint, width: number]
  | ["c", x: number, y: number, radius: number, fill: Paint, stroke: Paint, width: number]
  | ["l", points: number[], colour: string, width: number, dash: number]
  | Words
  | Placed;

interface Area {
  target: string;
  points: number[];
  tip: string;
  grip: boolean;
  carry: string | null;
  focusable: boolean;
}
interface Scene {
  bounds: Bounds;
  background: string;
  shapes: Shape[];
  areas: Area[];
}

interface Button {
  label: string;
  target: string;
  key: string;
  cap: string;
  tip: string;
  why_not: string;
  selected: boolean;
  primary: boolean;
  copy: string | null;
  accept: string | null;
}
interface Tile {
  button: Button;
  art: string;
  note: Blocks["Label"] | null;
}
interface Meter {
  label: string;
  value: number | string;
  most: number;
  colour: string;
}

interface Blocks {
  Row: { buttons: Button[]; caption: string };
  Bar: { buttons: Button[] };
  Heading: { text: string };
  Title: { text: string; size: number; icon: string | null };
  Label: { text: string; tone: Tone };
  Sheet: {
    seat: number;
    name: string;
    status: string;
    meters: Meter[];
    note: string;
    tip: string;
    active: boolean;
    out: boolean;
    remark: Blocks["Label"] | null;
    place: string;
    aside: string;
    has_badge: boolean;
  };
  Mat: { picture: Blocks["Picture"]; tiles: Tile[] };
  Picture: { scene: Scene; height: number };
  Legend: { entries: [figure: string, text: string][]; columns: number };
  Stepper: { caption: string; value: string; target: string; tip: string };
  Entry: { text: string; target: string; most_letters: number; placeholder: string; icon: string | null };
  Slider: { value: number; most: number; target: string };
  Columns: { stacks: Block[][]; shares: number[] };
}
type Block = { [Kind in keyof Blocks]: Blocks[Kind] & { kind: Kind } }[keyof Blocks];

interface Dialog {
  title: Blocks["Title"];
  parts: Block[];
  buttons: Button[];
  width: number;
}

/** The fields of a `Frame` and of its `Page`, side by side. */
interface Frame {
  title: string;
  tools: Button[];
  alarm: string;
  dialog: Dialog | null;
  is_own_turn: boolean;
  focus: Bounds | null;
  mover: Bounds | null;
  prompt: string;
  detail: string;
  tone: Tone;
  controls_height: number;
  side_width: number;
  above: Block[];
  controls: Block[];
  below: Block[];
  beside: Block[];
  side: Block[];
}

interface Settings {
  language: string;
  pace: number;
  name: string;
  volume: number;
  muted: boolean;
  reduced_motion: boolean | null;
}

/** Each key comes only when it has changed. */
interface Message {
  error?: string;
  taken?: number;
  question?: number;
  decision?: number | null;
  settings?: Settings;
  forget?: boolean;
  figures?: Record<string, Shape[]>;
  frame?: Partial<Frame>;
  scene?: { bounds: Bounds; background: string; shapes: (Shape | number)[]; areas?: Area[] };
  is_moving?: boolean;
  log?: { keep: number; lines: [string, Tone][] } | null;
  notice?: { text: string; tone: Tone; seconds: number };
  sounds?: string[];
  previewed?: boolean;
  held?: boolean;
  unused?: boolean;
  link?: { token: string; invitation?: string | null };
  save?: { name: string; text: string };
}

/** One of the classes of `browser/inputs.py`. */
type Input = { type: string } & Record<string, unknown>;

/** A canvas that shows a scene: the board, or a picture. */
interface Surface {
  scene: Scene;
  /** Pixels in one of the scene's units. */
  scale: number;
  /** The point of the scene under a point of the viewport. */
  local(x: number, y: number): Point;
  /** Ring an area that has the keyboard's focus. */
  mark(area: Area | null): void;
}
