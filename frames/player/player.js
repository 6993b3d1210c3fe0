"use strict";

// The page comes with its last frame drawn, and stays so in a browser that cannot play it.
const root = document.documentElement;
if ("DecompressionStream" in window) {
  root.classList.add("scripted", "loading");
  addEventListener("DOMContentLoaded", async () => {
    try {
      const player = new Player(await load());
      connectControls(player);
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
    this.request = 0;
    this.onchange = () => {};
  }

  get frame() {
    return this.pictures[this.picture].frame;
  }

  // open goes to the step in the address or, if there is none, starts from the first.
  open() {
    const match = /^#n=(-?\d+)$/.exec(location.hash);
    this.seek(match ? lastAtMost(this.frames, "step", Number(match[1])) : 0);
    if (!match && this.last > 0 && !matchMedia("(prefers-reduced-motion: reduce)").matches) {
      this.play();
    }
  }

  // seek pauses, and shows a frame without its glide.
  seek(frame) {
    cancelAnimationFrame(this.request);
    this.playing = false;
    const {picture, start} = this.frames[Math.min(Math.max(frame, 0), this.last)];
    this.show(picture, start);
  }

  play() {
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
    for (const layout of this.layouts) {
      if (layout.drawn !== this.picture && getComputedStyle(layout.svg).display !== "none") {
        layout.svg.querySelector(".moving").innerHTML = layout.pictures[this.picture].join("");
        layout.drawn = this.picture;
      }
    }
  }
}

function connectControls(player) {
  const slider = element("slider");
  const {frames} = player;
  // The slider runs in time, so that the slow first steps have room.
  const end = Math.max(frames[player.last].start, 1);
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

  function slide() {
    const time = Number(slider.value);
    const before = lastAtMost(frames, "start", time);
    const after = Math.min(before + 1, player.last);
    const nearest = frames[after].start - time < time - frames[before].start ? after : before;
    if (nearest === player.frame && !dragging) {
      // A screen reader nudges the slider by less than a slow step.
      step(Math.sign(time - frames[nearest].start));
    } else {
      act(() => player.seek(nearest));
    }
  }

  function release() {
    if (dragging || repeating) {
      dragging = false;
      repeating = false;
      act(() => player.seek(player.frame));
    }
  }

  function press(event) {
    // Up is forward on a slider, but back on a clicker.
    const up = event.target === slider ? 1 : -1;
    const by = {
      ArrowRight: 1, ArrowLeft: -1, PageDown: 1, PageUp: -1, ArrowUp: up, ArrowDown: -up,
      End: Infinity, Home: -Infinity,
    }[event.key];
    if (event.altKey || event.ctrlKey || event.metaKey) {
      return;
    }
    if (by !== undefined) {
      repeating = event.repeat;
      step(by);
    } else if (event.key === " " && !(event.target instanceof HTMLButtonElement)) {
      act(() => player.toggle());
    } else if (event.key.toLowerCase() === "f") {
      toggleFullScreen();
    } else {
      return;
    }
    event.preventDefault();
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
  slider.addEventListener("input", slide);
  slider.addEventListener("pointerdown", () => {
    dragging = true;
    player.seek(player.frame);
  });
  // The slider may cancel the pointer of a touch, which then ends with no "pointerup".
  for (const type of ["pointerup", "touchend", "touchcancel"]) {
    // Firefox moves the slider once more after the event.
    addEventListener(type, () => setTimeout(release));
  }
  addEventListener("keyup", release);
  addEventListener("keydown", press);
  addEventListener("hashchange", () => player.open());
  addEventListener("resize", () => player.draw());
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
    history.replaceState(null, "", address);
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
