// Gives the page the colours of the skin, or else those of the system's style.

/** @param {string} colour as #rrggbb */
function splitColour(colour) {
  return [1, 3, 5].map((i) => parseInt(colour.slice(i, i + 2), 16));
}

/** @param {string} from @param {string} to @param {number} part */
function mixColours(from, to, part) {
  const ends = splitColour(to);

  return "#" + splitColour(from).map((start, i) => Math.round(mix(start, ends[i], part)).toString(16).padStart(2, "0")).join("");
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

  const { outside, wall, accent } = colours;
  const [paper, ink] = isDark ? ["#000000", "#ffffff"] : ["#ffffff", "#000000"];
  const ground = mixColours(mixColours(outside, wall, 0.15), paper, isDark ? 0.3 : 0.72);
  const variables = {
    stage: outside,
    window: ground,
    card: mixColours(ground, "#ffffff", isDark ? 0.07 : 0.65),
    notes: mixColours(ground, accent, 0.16),
    text: mixColours(wall, ink, 0.85),
    dim: mixColours(wall, ink, 0.62),
    accent,
    "on-accent": isDarkColour(accent) ? "#ffffff" : "#000000",
    link: mixColours(accent, ink, 0.35),
  };
  for (const [name, colour] of Object.entries(variables)) root.style.setProperty("--" + name, colour);
}
