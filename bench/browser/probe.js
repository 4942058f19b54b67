// Runs in the page, and watches what either VM puts on the canvas.

const MARKER = "255,0,255";
const { putImageData } = CanvasRenderingContext2D.prototype;
const nextFrame = () => new Promise(requestAnimationFrame);
let paints = 0;

/** The milliseconds since navigation at which the top left pixel first had the marker's colour. */
window.markerShown = new Promise((resolve) => {
  CanvasRenderingContext2D.prototype.putImageData = function (picture, x, y, ...more) {
    putImageData.call(this, picture, x, y, ...more);
    if (this.canvas.id !== "canvas") return;
    paints++;
    if (x === 0 && y === 0 && `${picture.data.subarray(0, 3)}` === MARKER) resolve(performance.now());
  };
});

/** Moves the pressed mouse round a circle, once for each frame. Answers how many frames a second were new. */
window.dragInCircle = async ({ x, y, milliseconds }) => {
  const start = await nextFrame();
  let [now, newFrames] = [start, 0];
  while (now - start < milliseconds) {
    const angle = (now - start) / 400;
    const place = { clientX: x + 300 * Math.sin(angle), clientY: y + 300 * (1 - Math.cos(angle)) };
    const move = { ...place, buttons: 1, pointerType: "mouse", bubbles: true };
    const before = paints;
    for (const type of ["pointermove", "mousemove"]) canvas.dispatchEvent(new PointerEvent(type, move));
    now = await nextFrame();
    if (paints > before) newFrames++;
  }
  return (newFrames * 1000) / (now - start);
};

/** The frames a second that the display shows of a page that changes nothing. */
window.displayRate = async (frames) => {
  const start = await nextFrame();
  let now = start;
  for (let count = 0; count < frames; count++) now = await nextFrame();
  return (frames * 1000) / (now - start);
};
