"use strict";

// The page comes with its last frame drawn, and stays so in a browser that cannot play it.
const root = document.documentElement;
const isEmbedded = window !== top;
if ("DecompressionStream" in window) {
  root.classList.add("scripted", "loading", isEmbedded ? "embedded" : "alone");
  addEventListener("DOMContentLoaded", async () => {
    try {
      const player = new Player(await load());
      connectControls(player);
      connectLayouts(player);
      player.open();
    } catch (error) {
      root.classList.remove("scripted");
      throw error;
    } finally {
      root.classList.remove("loading");
    }
  });
}

function element(id) {
  return document.getElementById(id);
}

// load unpacks everything, so that no step has to wait.
async function load() {
  const data = JSON.parse(element("data").textContent);
  const layouts = await Promise.all(data.layouts.map(async (chunks, i) => ({
    svg: element("picture").children[i],
    pictures: (await Promise.all(chunks.map(unpack))).flatMap(readChunk),
  })));
  return {plays: data.plays, frames: JSON.parse(await unpack(data.frames)), layouts};
}

function unpack(base64) {
  const bytes = Uint8Array.from(atob(base64), char => char.charCodeAt(0));
  return new Response(new Response(bytes).body.pipeThrough(new DecompressionStream("gzip"))).text();
}

// readChunk returns each picture as a list of pieces of SVG. A line of a chunk is
// either a piece, which gets the next number, or a picture's list of numbers.
function readChunk(text) {
  const pieces = [];
  const pictures = [];
  for (const line of text.split("\n")) {
    if (line.startsWith("[")) {
      pictures.push(JSON.parse(line).map(number => pieces[number]));
    } else {
      pieces.push(line);
    }
  }
  return pictures;
}

// lastAtMost returns the index of the last item whose key is at most the limit, or else 0.
function lastAtMost(items, key, limit) {
  return Math.max(0, items.findLastIndex(item => item[key] <= limit));
}

// A Player shows pictures. A frame is a step: any pictures that glide to it, and then its own.
class Player {
  constructor({plays, frames, layouts}) {
    this.plays = plays;
    this.frames = frames;
    this.layouts = layouts;
    this.pictures = [];
    this.duration = 0;
    for (const [index, frame] of frames.entries()) {
      frame.start = this.duration;
      for (const milliseconds of frame.milliseconds) {
        frame.picture = this.pictures.length;
        this.pictures.push({frame: index, start: this.duration});
        this.duration += milliseconds;
      }
    }
    this.last = frames.length - 1;
    this.picture = 0;
    this.playing = false;
    this.waiting = false; // to be scrolled into view
    this.request = 0;
    this.onchange = () => {};
    this.watcher = new IntersectionObserver(entries => {
      if (entries.at(-1).isIntersecting && this.waiting) {
        this.play();
      }
    });
  }

  get frame() {
    return this.pictures[this.picture].frame;
  }

  // open goes to the step in the address or, if there is none, starts from the first once it is seen.
  open() {
    const match = /^#n=(-?\d+)$/.exec(location.hash);
    if (match) {
      // Several frames may be stages of one step. A link leads to the last, and a reload to the one it left.
      const step = Number(match[1]);
      const left = history.state?.frame;
      this.seek(this.frames[left]?.step === step ? left : lastAtMost(this.frames, "step", step));
      return;
    }
    this.seek(0);
    if (this.last > 0 && !matchMedia("(prefers-reduced-motion: reduce)").matches) {
      this.waiting = true;
      this.watcher.observe(element("middle"));
    }
  }

  stopWaiting() {
    this.waiting = false;
    this.watcher.disconnect();
  }

  // seek pauses, and shows a frame without its glide.
  seek(frame) {
    this.stopWaiting();
    cancelAnimationFrame(this.request);
    this.playing = false;
    const {picture, start} = this.frames[Math.min(Math.max(frame, 0), this.last)];
    this.show(picture, start);
  }

  play() {
    this.stopWaiting();
    // A hidden tab gets no animation frames, and should go on from where it was.
    const longestGap = 250;
    const first = this.frames[this.frame === this.last ? 0 : this.frame];
    let time = this.pictures[first.picture].start;
    let before = performance.now();
    let played = 0;
    const advance = now => {
      time += Math.min(Math.max(now - before, 0), longestGap);
      before = now;
      if (time >= this.duration) {
        time = 0;
        played += 1;
        if (played === this.plays) {
          this.seek(this.last);
          return;
        }
      }
      this.request = requestAnimationFrame(advance);
      this.show(lastAtMost(this.pictures, "start", time), time);
    };
    this.playing = true;
    advance(before);
  }

  toggle() {
    if (this.playing) {
      this.seek(this.frame);
    } else {
      this.play();
    }
  }

  show(picture, time) {
    this.picture = picture;
    this.draw();
    this.onchange(time);
  }

  // draw brings the layout that the style sheet has chosen up to date.
  draw() {
    this.drawIn(this.layouts.find(layout => getComputedStyle(layout.svg).display !== "none"));
  }

  drawIn(layout) {
    if (layout && layout.drawn !== this.picture) {
      layout.svg.querySelector(".moving").innerHTML = layout.pictures[this.picture].join("");
      layout.drawn = this.picture;
    }
  }
}

// connectLayouts keeps the picture right as the window changes, and on paper.
function connectLayouts(player) {
  const [wide, narrow] = player.layouts;

  // An iframe does not scroll, so a low one has the wide layout if the narrow one would have smaller text.
  function fit() {
    if (isEmbedded && narrow) {
      const {width, height} = element("picture").getBoundingClientRect();
      const wideText = 14 / 800 * width; // pixels, as in a figure of the usual size
      const narrowText = 13 * height / (narrow.svg.viewBox.baseVal.height * 96 / 72);
      const legible = 12;
      root.classList.toggle("wide", wideText >= Math.min(narrowText, legible));
    }
    player.draw();
  }

  fit();
  addEventListener("resize", fit);
  // Paper has the wide layout, and a step rather than a glide.
  addEventListener("beforeprint", () => {
    if (player.playing) {
      player.seek(player.frame);
      addEventListener("afterprint", () => player.play(), {once: true});
    }
    player.drawIn(wide);
    wide.svg.getBoundingClientRect(); // Firefox prints no letters that it has not yet laid out
  });
}

function connectControls(player) {
  const slider = element("slider");
  const timeline = element("timeline");
  const {frames} = player;
  // The slider runs in time, so that the slow first steps have room.
  const end = Math.max(frames[player.last].start, 1);
  let pressedAt = null; // the x at which a pointer went down on the timeline
  let dragging = false;
  let repeating = false;
  let labelled = "";

  function update(time) {
    if (!dragging) {
      slider.value = time;
    }
    element("track").style.setProperty("--played", `${100 * slider.value / end}%`);
    const state = `${player.frame} ${player.playing}`;
    if (state !== labelled) {
      labelled = state;
      label(player);
    }
  }

  // Browsers limit how often the address may change, so it waits for a drag or a held key to end.
  function act(action) {
    action();
    if (!dragging && !repeating) {
      writeAddress(player);
    }
  }

  function step(by) {
    act(() => player.seek(player.frame + by));
  }

  function nearestToSlider() {
    const time = Number(slider.value);
    const before = lastAtMost(frames, "start", time);
    const after = Math.min(before + 1, player.last);
    return frames[after].start - time < time - frames[before].start ? after : before;
  }

  // A screen reader moves the slider itself, perhaps by less than a slow step.
  function nudge() {
    step(nearestToSlider() - player.frame || Math.sign(slider.value - frames[player.frame].start));
  }

  // A finger moves the slider only once it goes sideways or lifts, for it may be about to scroll.
  function drag(event) {
    const leastDrag = 10; // pixels
    if (pressedAt === null) {
      return;
    }
    dragging ||= event.pointerType === "mouse" || event.type === "pointerup" ||
      Math.abs(event.clientX - pressedAt) > leastDrag;
    if (dragging) {
      const {left, width} = element("track").getBoundingClientRect();
      slider.value = end * (event.clientX - left) / width;
      player.seek(nearestToSlider());
    }
  }

  function release() {
    pressedAt = null;
    if (dragging || repeating) {
      dragging = false;
      repeating = false;
      act(() => player.seek(player.frame));
    }
  }

  // stepsFor returns how far a key moves, if it does.
  function stepsFor({key, target}) {
    const steps = {ArrowRight: 1, ArrowLeft: -1, PageDown: 1, PageUp: -1, End: Infinity, Home: -Infinity};
    // Up is forward on a slider, but back on a clicker. Round an iframe, it scrolls the page.
    if (target === slider) {
      return {...steps, ArrowUp: 1, ArrowDown: -1}[key];
    }
    if (!isEmbedded || document.fullscreenElement) {
      return {...steps, ArrowUp: -1, ArrowDown: 1}[key];
    }
    return steps[key];
  }

  function press(event) {
    if (event.altKey || event.ctrlKey || event.metaKey) {
      return;
    }
    const by = stepsFor(event);
    const isSpace = event.key === " " && !(event.target instanceof HTMLButtonElement);
    const isF = event.key.toLowerCase() === "f" || event.code === "KeyF"; // in any alphabet
    if (by === undefined && !isSpace && !isF) {
      return;
    }
    event.preventDefault();
    if (by !== undefined) {
      repeating = event.repeat;
      step(by);
    } else if (isSpace && !event.repeat) {
      act(() => player.toggle());
    } else if (isF && !event.repeat) {
      toggleFullScreen();
    }
  }

  slider.max = end;
  addGaps(frames, end);
  const longest = frames.reduce((a, b) => b.caption.length < a.caption.length ? a : b);
  element("readout").dataset.longest = longest.caption;
  element("full-screen").hidden = !document.fullscreenEnabled;
  player.onchange = update;

  element("previous").addEventListener("click", () => step(-1));
  element("next").addEventListener("click", () => step(1));
  element("play").addEventListener("click", () => act(() => player.toggle()));
  element("full-screen").addEventListener("click", toggleFullScreen);
  // A button keeps the focus, and with it Space, only if the keyboard pressed it.
  element("controls").addEventListener("click", event => {
    if (event.detail > 0) {
      event.target.closest("button")?.blur();
    }
  });
  slider.addEventListener("input", nudge);
  timeline.addEventListener("pointerdown", event => {
    if (event.button === 0) {
      timeline.setPointerCapture(event.pointerId);
      pressedAt = event.clientX;
      drag(event);
    }
  });
  timeline.addEventListener("pointermove", drag);
  timeline.addEventListener("pointerup", drag);
  timeline.addEventListener("pointerup", release);
  timeline.addEventListener("pointercancel", release);
  addEventListener("keyup", release);
  addEventListener("keydown", press);
  addEventListener("hashchange", () => player.open());
}

// label puts the frame into words. Only a frame that stays is read aloud.
function label({frames, frame, last, playing}) {
  const {caption, description} = frames[frame];
  const button = element("play");
  button.title = playing ? button.dataset.pause : button.dataset.play;
  button.setAttribute("aria-label", button.title);
  root.classList.toggle("playing", playing);
  element("previous").setAttribute("aria-disabled", !playing && frame === 0);
  element("next").setAttribute("aria-disabled", !playing && frame === last);
  element("caption").textContent = caption;
  element("slider").setAttribute("aria-valuetext", caption);
  element("picture").setAttribute("aria-label", description);
  element("announcement").textContent = playing ? "" : description;
}

// addGaps marks the steps that are far enough apart to be picked by hand.
function addGaps(frames, end) {
  const leastApart = end / 80;
  for (const [i, frame] of frames.entries()) {
    if (i > 0 && frame.start < end && frame.start - frames[i - 1].start >= leastApart) {
      const gap = element("track").appendChild(document.createElement("span"));
      gap.style.left = `${100 * frame.start / end}%`;
    }
  }
}

// writeAddress keeps a paused step in the address, for a link or a reload.
function writeAddress({frames, frame, playing}) {
  const address = new URL(location.href);
  address.hash = playing ? "" : `n=${frames[frame].step}`;
  try {
    history.replaceState({frame}, "", address);
  } catch {
    // A sandboxed frame may not change its address, and plays all the same.
  }
}

function toggleFullScreen() {
  if (document.fullscreenElement) {
    document.exitFullscreen();
  } else if (document.fullscreenEnabled) {
    root.requestFullscreen();
  }
}
