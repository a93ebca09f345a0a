// Showing the machine's view, and passing on what the student does to it.
function board(item, model, lesson) {
  const grips = [], tiles = [];
  if (document.body.className === "driven") one("frame").style.maxWidth = `${(92 * WIDTH) / item.height}vh`;
  let queued = false, playing = null, chosen = null, carried = null, voice = null;
  const later = () => { if (!queued) requestAnimationFrame(() => draw()); queued = true; };
  const settle = () => { draw(); lesson.released(); };
  const point = (event) => {
    const box = one("picture").getBoundingClientRect(), scale = WIDTH / box.width;
    return [(event.clientX - box.left) * scale, (event.clientY - box.top) * scale];
  };
  const place = (element, numbers) => ["left", "top", "width", "height"].forEach((side, i) => {
    if (i < numbers.length) element.style[side] = `${(100 * numbers[i]) / (i % 2 ? item.height : WIDTH)}%`;
  });
  // `start` is given where the finger came down, and returns what to do as it moves and when it lifts.
  function draggable(element, start) {
    let drag = null;
    element.onpointerdown = (event) => {
      stop(chosen);
      element.setPointerCapture(event.pointerId);
      drag = start(...point(event));
      event.preventDefault();
    };
    element.onpointermove = (event) => { if (drag) { drag.move(...point(event)); later(); } };
    element.onlostpointercapture = () => { drag?.end?.(); drag = null; settle(); };
    return one("frame").appendChild(element);
  }

  const grip = (index) => draggable(make("div", "handle"), (x, y) => {
    // Grips can lie close together, so the nearest one is taken, whichever target is on top.
    const { handles } = model.view(), far = (h) => Math.hypot(h.x - x, h.y - y);
    const nearest = handles.reduce((best, h) => (far(h) < far(best) ? h : best), handles[index]), to = model.grab(handles.indexOf(nearest));
    model.mark();
    chosen = null;
    return { move: (u, v) => to(u + nearest.x - x, v + nearest.y - y) };
  });

  // A piece is dragged to a zone. Tapped, or pressed from the keyboard, it offers its moves as buttons.
  function tile(index) {
    const element = draggable(make("button", "tile"), (x, y) => ({
      move(u, v) { if (carried || Math.hypot(u - x, v - y) > 6) carried = { index, by: [u - x, v - y], at: [u, v] }; },
      end() {
        if (carried) model.drop(index, ...carried.at);
        [chosen, carried] = [carried || chosen === index ? null : index, null];
      },
    }));
    element.onclick = ({ detail }) => {
      if (detail) return;
      chosen = index;
      draw();
      one("moves").firstChild?.focus();
    };
    return element;
  }
  function drawPieces(view) {
    const seen = new Set();
    view.pieces.forEach(({ box, called, moves }, i) => {
      const element = (tiles[i] ??= tile(i)), alike = JSON.stringify([called, moves]);
      place(element, box);
      Object.assign(element, { hidden: !moves.length, ariaLabel: called, ariaPressed: `${chosen === i}`, tabIndex: seen.has(alike) ? -1 : 0 });
      seen.add(alike);
    });
    tiles.slice(view.pieces.length).forEach((element) => { element.hidden = true; });
    const buttons = (view.pieces[chosen]?.moves ?? []).map((move) => Object.assign(make("button", "go", move.zone ? `Move to ${move.zone}` : "Cut"), {
      onclick() {
        const { called } = view.pieces[chosen];
        model.make(move);
        chosen = null;
        settle();
        const open = tiles.filter((each) => !each.hidden);
        (open.find((each) => each.ariaLabel === called) ?? open[0] ?? one("undo")).focus({ preventScroll: true });
      },
    }));
    const hint = view.pieces.length ? [make("span", "note", "Drag a piece, or tap it.")] : [];
    one("moves").replaceChildren(...(buttons.length ? buttons : hint));
    Object.assign(one("undo"), { hidden: !item.by_hand, disabled: !model.undoable() });
  }
  function lifted(view) {
    const { shapes: [first, own], moves, box } = view.pieces[carried.index];
    // Details drawn straight after a piece and within its box, such as a bulb's filament, are carried with it.
    const within = ([, numbers]) => numbers.every((n, i) => (numbers.length === 3 && i === 2) || (n >= box[i % 2] && n <= box[i % 2] + box[2 + (i % 2)]));
    let last = own;
    while (last < (view.pieces[carried.index + 1]?.shapes[0] ?? view.shapes.length) && within(view.shapes[last])) last += 1;
    const open = view.zones.filter(({ name }) => moves.some(({ zone }) => zone === name));
    const outlines = open.map(({ box: [x, y, w, h] }) => ["polygon", [x, y, x + w, y, x + w, y + h, x, y + h], "c dashed", "", 0.08]);
    const held = view.shapes.slice(first, last).map((shape) => shape.with(1, shape[1].map((n, i) => n + (shape[0] === "circle" && i === 2 ? 0 : carried.by[i % 2]))));
    return { ...view, shapes: [...view.shapes.slice(0, first), ...view.shapes.slice(last), ...outlines, ...held] };
  }

  function sound({ tone }) {
    one("listen").hidden = !tone;
    const [hertz, loudness] = tone ?? [440, 0];
    voice?.note.frequency.setTargetAtTime(hertz, voice.context.currentTime, 0.02);
    voice?.volume.gain.setTargetAtTime(0.3 * loudness, voice.context.currentTime, 0.02);
  }
  one("listen").onclick = () => {
    const context = voice ? void voice.context.close() : new AudioContext();
    voice = context && { context, note: new OscillatorNode(context), volume: new GainNode(context, { gain: 0 }) };
    voice?.note.connect(voice.volume).connect(context.destination);
    voice?.note.start();
    one("listen").ariaPressed = `${!!voice}`;
    draw();
  };

  function draw(view = model.view()) {
    queued = false;
    one("picture").innerHTML = markup(carried ? lifted(view) : view, local);
    view.handles.forEach(({ x, y }, i) => place((grips[i] ??= grip(i)), [x, y]));
    drawPieces(view);
    view.readouts.forEach(([, label, value], i) => {
      const row = one("readouts").children[i] ?? one("readouts").appendChild(make("div", "", make("dt", ""), make("dd", "")));
      write(row.firstChild, label);
      write(row.lastChild, value);
    });
    model.state().forEach((position, i) => {
      const slider = one(`control-${i}`), label = item.controls[i].labels[position];
      if (!slider) return;
      slider.value = position;
      slider.setAttribute("aria-valuetext", local(label));
      write(one(`value-${i}`), label);
    });
    sound(view);
    lesson.changed();
  }

  function stop(stillChosen = null) {
    cancelAnimationFrame(playing);
    [playing, chosen] = [null, stillChosen];
    all(".play").forEach((button) => { button.textContent = "Play"; });
  }
  function play(i) {
    const last = item.controls[i].values.length - 1, calm = matchMedia("(prefers-reduced-motion: reduce)").matches;
    if (model.state()[i] === last) model.set(i, 0);
    const from = model.state()[i], began = performance.now();
    one(`play-${i}`).textContent = "Pause";
    (function frame() {
      const now = Math.min(last, from + ((performance.now() - began) / 1000 / item.controls[i].seconds) * last);
      // It stops by itself at the moment that the prediction is about.
      let arrived = false;
      while (!arrived && model.state()[i] < Math.floor(now)) { model.set(i, model.state()[i] + 1); arrived = lesson.waiting(); }
      if (arrived || now === last) return stop(), settle();
      const at = model.state();
      draw(calm ? model.view() : between(model.view(), model.view(at.with(i, at[i] + 1)), now % 1));
      playing = requestAnimationFrame(frame);
    })();
  }
  item.controls.forEach(({ chance }, i) => {
    const slider = one(`control-${i}`), button = one(`play-${i}`);
    if (chance) {
      model.again(i, Math.random());
      one(`again-${i}`).onclick = () => { stop(); model.again(i, Math.random()); settle(); };
    }
    if (slider) {
      slider.oninput = () => { stop(); if (!slider.moving) model.mark(); slider.moving = true; model.set(i, +slider.value); draw(); };
      // A held arrow key sweeps too, and reports a change at every step.
      slider.onkeydown = () => { slider.held = true; };
      slider.onkeyup = slider.onblur = slider.onchange = ({ type }) => {
        slider.held &&= type === "change";
        if (slider.moving && !slider.held) { slider.moving = false; settle(); }
      };
    }
    if (button) button.onclick = () => { if (playing) { stop(); settle(); } else play(i); };
  });
  one("undo").onclick = () => { stop(); model.undo(); settle(); };
  return { draw };
}
