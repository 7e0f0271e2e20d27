// Gives the page the colours of the skin, or else those of the system's style.

/** @param {string} colour as #rrggbb */
function splitColour(colour) {
  return [1, 3, 5].map((i) => parseInt(colour.slice(i, i + 2), 16));
}

/** @param {number[]} values */
function joinColour(values) {
  return "#" + values.map((value) => Math.round(value).toString(16).padStart(2, "0")).join("");
}

/** @param {string} from @param {string} to @param {number} part */
function mixColours(from, to, part) {
  const ends = splitColour(to);

  return joinColour(splitColour(from).map((start, i) => mix(start, ends[i], part)));
}

/**
 * A tile's mean colour is too dull for a dark page.
 * @param {string} colour
 */
function brighten(colour) {
  const values = splitColour(colour).map((value) => value + 1);

  return joinColour(values.map((value) => (value * 240) / Math.max(...values)));
}

/**
 * Whether white text is easier to read on it than black.
 * @param {string} colour
 */
function isDarkColour(colour) {
  const [red, green, blue] = splitColour(colour).map((value) => (value / 255) ** 2.2);

  return 0.2126 * red + 0.7152 * green + 0.0722 * blue < 0.18;
}

function applyColours() {
  const { colours } = data.look;
  const root = document.documentElement;
  const isDark = colours ? isDarkColour(colours.outside) : prefersDark.matches;

  root.className = isDark ? "dark" : "light";
  if (!colours) return;

  const { outside, wall } = colours;
  const accent = isDark ? brighten(colours.accent) : colours.accent;
  const [paper, ink] = isDark ? ["#000000", "#ffffff"] : ["#ffffff", "#000000"];
  const ground = mixColours(mixColours(outside, wall, 0.15), paper, isDark ? 0.3 : 0.72);
  const variables = {
    stage: outside,
    window: ground,
    card: mixColours(ground, "#ffffff", isDark ? 0.07 : 0.65),
    notes: mixColours(ground, wall, 0.2),
    text: mixColours(wall, ink, 0.85),
    dim: mixColours(wall, ink, 0.62),
    accent,
    "on-accent": isDarkColour(accent) ? "#ffffff" : "#000000",
    link: mixColours(accent, ink, isDark ? 0.15 : 0.4),
  };
  for (const [name, colour] of Object.entries(variables)) root.style.setProperty("--" + name, colour);
}
