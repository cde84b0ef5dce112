// Builds the graphs of Shape.java with alien-signals.
// `node alien.mjs SHAPE SCALE` prints the median nanoseconds per change, and the checksum.
import { computed, effect, endBatch, signal, startBatch } from "alien-signals";

const many = (count, node) => Array.from({ length: count }, (_, i) => node(i));
const plus = (node, amount) => computed(() => node() + amount);
const sum = (terms) =>
  computed(() => {
    let total = 0;
    for (let i = 0; i < terms.length; i++) total += terms[i]();
    return total;
  });
const observe = (node, seen, slot) =>
  effect(() => {
    seen[slot] = node();
  });
const observeAll = (nodes, seen) => nodes.forEach((node, slot) => observe(node, seen, slot));
const settingOneOf = (sources) => (step) => sources[(step * 7919) % sources.length](step);

function chain(cutOff, length, seen) {
  const source = signal(0);
  let end = cutOff ? computed(() => Math.min(source(), 0)) : source;
  for (let i = 0; i < length; i++) end = plus(end, 1);
  observe(end, seen, 0);
  return source;
}

// Each returns the change, as a function of the step.
const shapes = {
  form(scale, seen) {
    const price = signal(0);
    const count = signal(3);
    observe(computed(() => price() * count()), seen, 0);
    return price;
  },
  chain: (scale, seen) => chain(false, 100 * scale, seen),
  "fan-out"(scale, seen) {
    const source = signal(0);
    observeAll(many(100 * scale, (i) => plus(source, i)), seen);
    return source;
  },
  diamond(scale, seen) {
    const source = signal(0);
    observe(sum(many(10 * scale, (i) => plus(source, i))), seen, 0);
    return source;
  },
  "cut-off": (scale, seen) => chain(true, 20 * scale, seen),
  branches(scale, seen) {
    const selector = signal(0);
    const base = signal(1);
    const choose = (ifEven, ifOdd) => computed(() => ((selector() & 1) === 0 ? ifEven() : ifOdd()));
    observeAll(many(20 * scale, (i) => choose(plus(base, i), plus(base, -1 - i))), seen);
    return selector;
  },
  mesh(scale, seen) {
    const width = 10 * scale;
    const mean = (left, right) => computed(() => (left() + right()) / 2);
    const sources = many(width, (i) => signal(i));
    let layer = sources;
    for (let depth = 0; depth < 8; depth++) {
      const above = layer;
      layer = many(width, (i) => mean(above[i], above[(i + 3) % width]));
    }
    observeAll(layer, seen);
    return settingOneOf(sources);
  },
  batch(scale, seen) {
    const sources = many(20 * scale, (i) => signal(i));
    observe(sum(sources.map(plus)), seen, 0);
    return (step) => {
      startBatch();
      for (let i = 0; i < sources.length; i++) sources[i](step + i);
      endBatch();
    };
  },
  sparse: (scale, seen) =>
    settingOneOf(
      many(25000 * scale, (i) => {
        const source = signal(0 - i);
        observe(plus(plus(source, 1), 1), seen, i);
        return source;
      }),
    ),
  unobserved(scale, seen) {
    const sources = many(256 * scale, (i) => signal(i));
    let level = sources;
    while (level.length > 1) {
      const below = level;
      level = many(Math.ceil(below.length / 4), (i) => sum(below.slice(4 * i, 4 * i + 4)));
    }
    const [total] = level;
    const write = settingOneOf(sources);
    return (step) => {
      write(step);
      seen[0] = total();
    };
  },
  create(scale, seen) {
    const source = signal(1);
    const closers = new Array(10 * scale);
    return (step) => {
      for (let i = 0; i < closers.length; i++) closers[i] = observe(plus(source, step + i), seen, i);
      for (let i = 0; i < closers.length; i++) closers[i]();
    };
  },
};

function build(name, scale) {
  const seen = new Float64Array((name === "sparse" ? 25000 : 100) * scale);
  const apply = shapes[name](scale, seen);
  let step = 0;
  return { seen, change: () => apply((step = (step + 1) % 1000003)) };
}

function nanosPerCall(action, millis) {
  const start = performance.now();
  let calls = 0;
  do {
    for (let i = 0; i < 200; i++) action();
    calls += 200;
  } while (performance.now() - start < millis);
  return ((performance.now() - start) * 1e6) / calls;
}

const [name, scale] = [process.argv[2], Number(process.argv[3])];

const all = Object.keys(shapes).map((each) => build(each, 1));
nanosPerCall(() => all.forEach((each) => each.change()), 1000);

const checked = build(name, scale);
let checksum = 0;
for (let i = 0; i < 20; i++) {
  checked.change();
  for (const value of checked.seen) checksum += value;
}

const timed = build(name, scale);
nanosPerCall(timed.change, 750);
const times = many(5, () => nanosPerCall(timed.change, 200)).sort((a, b) => a - b);
console.log(`${times[2]} ${checksum}`);
