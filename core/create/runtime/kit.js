// The half of the runtime that needs no browser: Python's operators, the drawing primitives, and the machine
// that turns control values into a view. The gates operate this same machine.
const WIDTH = 360, MAX_SHAPES = 700, MAX_WORK = 60000;
const STYLES = new Set("ink muted faint paper a b c d solid hollow dashed unbroken thick thin small large bold start end round".split(" "));
let drawn, work, texts;

const fail = (why) => { throw new Error(why); };
const number = (x) => (Number.isFinite(+x) && typeof x !== "string" && typeof x !== "object" ? +x : fail(`${x} is not a finite number`));
const divisor = (x) => number(x) || fail("division by zero");
const spend = (items) => ((work += items.length + 1) > MAX_WORK ? fail("the scene does too much work") : items);
const list = (x) => (Array.isArray(x) ? spend(x) : fail(`${x} is not a list`));
const many = (given) => (given.length === 1 ? list(given[0]) : given).map(number);
const minus = (digits) => (+digits === 0 ? digits.replace("-", "") : digits.replace("-", "−"));

const k_string = (index) => texts[index];
const k_list = list;
const k_truth = (x) => (Array.isArray(x) ? x.length > 0 : !!x);
const k_add = (a, b) => (Array.isArray(a) ? spend(a.concat(list(b))) : typeof a === "string" && typeof b === "string" ? spend(a + b) : number(a) + number(b));
const k_sub = (a, b) => number(a) - number(b);
const k_mul = (a, b) => number(a) * number(b);
const k_div = (a, b) => number(a) / divisor(b);
const k_pow = (a, b) => number(number(a) ** number(b));
const k_mod = (a, b) => { const rest = number(a) % divisor(b); return rest && rest < 0 !== b < 0 ? rest + b : rest; };
const k_floordiv = (a, b) => Math.round((a - k_mod(a, b)) / b);
const k_equal = (a, b) => (typeof a === "string" || typeof b === "string" ? a === b : number(a) === number(b));
const k_less = (a, b) => number(a) < number(b);
const k_at = (items, i) => (Array.isArray(items) && Number.isInteger(i) ? items.at(i) : undefined) ?? fail(`there is no item ${i}`);
const k_unpack = (items, count) => (list(items).length === count ? items : fail(`expected ${count} values`));
const k_append = (items, item) => { spend([]); (Array.isArray(items) ? items : list(items)).push(item); };
const k_len = (x) => (typeof x === "string" ? x : list(x)).length;
const k_abs = (x) => Math.abs(number(x));
const k_int = (x) => Math.trunc(number(x));
const k_min = (...given) => number(Math.min(...many(given)));
const k_max = (...given) => number(Math.max(...many(given)));
const k_sum = (items) => many([items]).reduce((a, b) => a + b, 0);
const k_sorted = (items) => many([items]).sort((a, b) => a - b);
function k_range(...given) {
  const [start, stop, step = 1] = given.length === 1 ? [0, given[0]] : given;
  if (!given.every(Number.isInteger) || !step) fail("range needs whole numbers");
  return Array.from(spend({ length: Math.max(0, Math.ceil((stop - start) / step)) }), (_, i) => start + i * step);
}
function k_round(x, places = 0) {
  // toFixed sends an exact half away from zero, where Python sends it to the even neighbour.
  const halves = number(x) * 2 ** (places + 1);
  return Number.isInteger(halves) && halves % 2 ? (2 * Math.round((x * 10 ** places) / 2)) / 10 ** places : +(+x).toFixed(places);
}
const k_fixed = (x, places) => minus(k_round(x, places).toFixed(places));
const k_join = (...parts) => spend(parts.map((part) => (typeof part === "string" ? part : minus(String(+number(part).toFixed(9))))).join(""));

const k_pi = Math.PI;
const k_near = (a, b) => Math.abs(number(a) - number(b)) <= 1e-9 * Math.max(1, Math.abs(a));
const k_sqrt = (x) => number(Math.sqrt(x));
const k_sin = (degrees) => Math.sin((degrees * k_pi) / 180);
const k_cos = (degrees) => Math.cos((degrees * k_pi) / 180);
const k_atan2 = (y, x) => (Math.atan2(y, x) * 180) / k_pi;
const k_floor = (x) => Math.floor(number(x) + 1e-9);
const k_ceil = (x) => Math.ceil(number(x) - 1e-9);
const k_gcd = (a, b) => (number(b) ? k_gcd(b, a % b) : Math.abs(a));
function k_rand(seed, index) {
  let bits = Math.imul(seed + 1, 0x9e3779b1) + Math.imul(index + 1, 0x7f4a7c15);
  for (const mixer of [0x21f0aaad, 0x735a2d97]) bits = Math.imul(bits ^ (bits >>> 15), mixer);
  return ((bits ^ (bits >>> 15)) >>> 0) / 2 ** 32;
}
function k_denominator(x) {
  let bottom = 1;
  while (!k_near(number(x) * bottom, Math.round(x * bottom))) if (++bottom > 10000) fail(`${x} is not an exact fraction`);
  return bottom;
}
function spell(x, asMixed) {
  const bottom = k_denominator(x), top = Math.round(Math.abs(x) * bottom), whole = asMixed ? Math.floor(top / bottom) : 0;
  return (x < 0 && top ? "−" : "") + (bottom === 1 ? top : `${whole ? whole + " " : ""}${top - whole * bottom}/${bottom}`);
}
const k_frac = (x) => spell(x, false);
const k_mixed = (x) => spell(x, true);

const words = (x) => (typeof x === "string" ? x : fail(`${x} is not text; use an f-string`));
const styled = (style) => (words(style).split(" ").every((word) => STYLES.has(word)) ? style : fail(`unknown style "${style}"`));
function shape(kind, numbers, style, name, extra) {
  if (drawn.shapes.push([kind, numbers.map(number), styled(style), words(name), extra]) > MAX_SHAPES) fail(`more than ${MAX_SHAPES} shapes`);
}
const flat = (points) => (list(points).length ? points.flatMap((point) => k_unpack(point, 2)) : fail("a shape needs points"));
const k_polygon = (points, style, name, shade) => shape("polygon", flat(points), style, name, number(shade));
const k_path = (points, style, name) => shape("polyline", flat(points), style, name, "");
const k_circle = (x, y, radius, style, name) => shape("circle", [x, y, radius < 0 ? fail("negative radius") : radius], style, name, "");
const k_text = (x, y, label, style, name) => shape("text", [x, y], style, name, words(label));
const k_readout = (name, label, value) => { drawn.readouts.push([name, label, value].map(words)); };
function k_handle(control, x, y, second, style) {
  drawn.handles.push({ controls: (second ? [control, second] : [control]).map(words), x: number(x), y: number(y), style: styled(style) });
}

const k_zone = (name, ...box) => { drawn.zones.push({ name: words(name), box: box.map(number) }); };
function k_piece(x, y, width, height, called, drops, cut, style, label, name) {
  const first = drawn.shapes.length, changes = (pairs) => list(pairs).map((pair) => k_unpack(pair, 2));
  if (words(style).includes("round")) k_circle(x + width / 2, y + height / 2, Math.min(width, height) / 2, style, name);
  else k_polygon([[x, y], [x + width, y], [x + width, y + height], [x, y + height]], style, name, 0.45);
  if (words(label)) k_text(x + width / 2, y + height / 2, label, "ink bold", "");
  const moves = [...list(drops).map((drop) => k_unpack(drop, 2)), ...(list(cut).length ? [["", cut]] : [])];
  drawn.pieces.push({ called: words(called), box: [x, y, width, height], shapes: [first, drawn.shapes.length], moves: moves.map(([zone, pairs]) => [words(zone), changes(pairs)]) });
}
const k_tone = (hertz, loudness) => { drawn.tone = [hertz, loudness].map(number); };

// Between two verified pictures, each shape that is in both slides from one to the other.
function between(from, to, share) {
  const keyed = (shapes, seen = {}) => shapes.map((shape) => {
    const key = [shape[0], shape[2], shape[3]].join();
    return [`${key}${(seen[key] = (seen[key] ?? 0) + 1)}`, shape];
  });
  const later = new Map(keyed(to.shapes)), mix = (a, b) => a + (b - a) * share;
  const shapes = keyed(from.shapes).map(([key, shape]) => {
    const numbers = later.get(key)?.[1];
    return numbers?.length === shape[1].length ? shape.with(1, shape[1].map((n, i) => mix(n, numbers[i]))) : shape;
  });
  return { ...from, shapes, handles: from.handles.map((grip, i) => ({ ...grip, x: mix(grip.x, to.handles[i].x), y: mix(grip.y, to.handles[i].y) })) };
}

function markup(view, local = (label) => label) {
  const short = (x) => +x.toFixed(2), safe = (label) => local(label).replace(/[&<>]/g, (c) => `&#${c.charCodeAt(0)};`);
  const grips = view.handles.flatMap(({ x, y, style }) => [["circle", [x, y, 13], `${style} halo`], ["circle", [x, y, 8], `${style} solid grip`]]);
  return view.shapes.concat(grips).map(([kind, numbers, style, , extra]) => {
    const [x, y, r] = numbers.map(short);
    if (kind === "text") return `<text x="${x}" y="${y}" dy=".35em" class="${style}">${safe(extra)}</text>`;
    if (kind === "circle") return `<circle cx="${x}" cy="${y}" r="${r}" class="${style}"/>`;
    const shade = kind === "polygon" && extra >= 0 ? ` shaded" fill-opacity="${extra}` : "";
    return `<${kind} points="${numbers.map(short)}" class="${style}${shade}"/>`;
  }).join("");
}

// A state is one position, counted from 0, for each control.
function machine(item, program) {
  texts = item.strings;
  const { scene, goals } = program();
  let state = item.controls.map((control) => control.start);
  function view(at = state) {
    const values = at.map((position, i) => item.controls[i].values[position]);
    drawn = { shapes: [], readouts: [], handles: [], pieces: [], zones: [], tone: null };
    work = 0;
    scene(...values);
    const pieces = drawn.pieces.map((piece) => ({ ...piece, moves: piece.moves.flatMap(([zone, changes]) => move(at, zone, changes)) }));
    return { ...drawn, pieces, goals: goals(...values) };
  }
  // A move that would take a control past its values, or that changes nothing, is not offered.
  function move(from, zone, changes) {
    const to = [...from];
    for (const [name, value] of changes) {
      const i = item.controls.findIndex((control) => control.id === name);
      to[i] = (item.controls[i] ?? fail(`a piece changes ${name}, which is not a control`)).values.findIndex((each) => k_near(each, value));
    }
    if (zone && !drawn.zones.some((each) => each.name === zone)) fail(`there is no zone "${zone}"`);
    return to.includes(-1) || `${to}` === `${from}` ? [] : [{ zone, to }];
  }
  const history = [];
  const mark = () => { if (`${history.at(-1)}` !== `${state}`) history.push(state); };
  const make = ({ to }) => { mark(); state = to; };
  function drop(index, x, y) {
    const { pieces, zones } = view();
    const under = zones.filter(({ box: [left, top, width, height] }) => x >= left && x <= left + width && y >= top && y <= top + height);
    const found = pieces[index].moves.find(({ zone }) => under.some(({ name }) => name === zone));
    if (found) make(found);
  }
  const undoable = () => history.some((each) => `${each}` !== `${state}`);
  function undo() {
    const now = `${state}`;
    while (history.length && `${state}` === now) state = history.pop();
  }
  // The gates try the seeds that a chance control lists. A student gets a new one every time.
  const again = (i, chance) => { item.controls[i].values[state[i]] = Math.floor(chance * 1e9); };
  const moved = (from, i, position) => from.with(i, Math.max(0, Math.min(item.controls[i].values.length - 1, position)));
  // No item has to invert its own geometry: a drag tries each value and keeps the one that lands nearest.
  function grab(index) {
    const names = view().handles[index].controls, places = new Map();
    const held = names.map((name) => item.controls.findIndex((control) => control.id === name));
    return (x, y) => {
      const distance = (at) => {
        if (!places.has(`${at}`)) places.set(`${at}`, view(at).handles[index]);
        const place = places.get(`${at}`);
        return Math.hypot(place.x - x, place.y - y);
      };
      for (const i of held.length > 1 ? [...held, ...held] : held) {
        const tries = item.controls[i].values.map((_, position) => moved(state, i, position));
        state = tries.reduce((best, at) => (distance(at) < distance(best) - 1e-6 ? at : best), state);
      }
    };
  }
  return { view, grab, mark, make, drop, undo, undoable, again, state: () => state, set: (i, position) => { state = moved(state, i, position); } };
}
