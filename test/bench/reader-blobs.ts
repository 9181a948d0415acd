// The usual tutorial's dice reader, to compare with: round blobs that last through several thresholds are pips, as in
// OpenCV's SimpleBlobDetector, and pips that lie near each other are a die, as in DBSCAN. This one takes pale pips too.

const LEVELS = [50, 70, 90, 110, 130, 150, 170, 190, 210];
const LEAST_AREA = 9;
/** In a pip's radii. A two's pips are about seven apart. */
const SAME_DIE = 8;

/** The round patches on either side of a threshold. */
function blobsAt(greys, width, level) {
  const visited = new Uint8Array(greys.length);
  const queue = new Int32Array(greys.length);
  const blobs = [];
  for (let start = 0; start < greys.length; start++) {
    if (visited[start]) continue;
    const dark = greys[start] < level;
    let [area, xs, ys, squares, end] = [0, 0, 0, 0, 0];
    const reach = (at) => {
      if (at < 0 || at >= greys.length || visited[at] || greys[at] < level !== dark) return;
      visited[at] = 1;
      queue[end++] = at;
    };
    for (reach(start); area < end; area++) {
      const at = queue[area];
      const x = at % width;
      const y = (at - x) / width;
      xs += x;
      ys += y;
      squares += x * x + y * y;
      if (x) reach(at - 1);
      if (x < width - 1) reach(at + 1);
      reach(at - width);
      reach(at + width);
    }
    if (area < LEAST_AREA || area > greys.length / 100) continue;
    // No shape is packed closer round its middle than a disc.
    const [x, y] = [xs / area, ys / area];
    if (squares / area - x * x - y * y < (1.04 * area) / (2 * Math.PI))
      blobs.push({ x, y, dark, radius: Math.sqrt(area / Math.PI) });
  }
  return blobs;
}

function groupsOf(things, belongTogether) {
  let groups = [];
  for (const thing of things) {
    const near = groups.filter((group) => group.some((other) => belongTogether(thing, other)));
    groups = [...groups.filter((group) => !near.includes(group)), [...near.flat(), thing]];
  }
  return groups;
}

const within = (radii) => (one, other) =>
  one.dark === other.dark && Math.hypot(one.x - other.x, one.y - other.y) < radii * Math.min(one.radius, other.radius);

export function facesByBlobs({ width, height, data }) {
  const greys = new Uint8Array(width * height).map(
    (_, at) => 0.3 * data[at * 4] + 0.59 * data[at * 4 + 1] + 0.11 * data[at * 4 + 2],
  );
  const pips = groupsOf(
    LEVELS.flatMap((level) => blobsAt(greys, width, level)),
    within(1),
  )
    .filter((group) => group.length > 1)
    .map((group) => group.toSorted((one, other) => one.radius - other.radius)[group.length >> 1]);
  return groupsOf(pips, within(SAME_DIE))
    .map((die) => die.length)
    .sort();
}
