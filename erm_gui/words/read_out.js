// A formula as one line of text, with words for what only its layout shows. speech.py says the rest.

const [OPEN, CLOSE] = ["\u206a", "\u206b"]; // as in scripts.py
const ACCENTS = { "^": "hat", "~": "tilde", "¯": "bar", "―": "bar", "˙": "dot", "→": "vector" };
const BRACES = /^[⏞⏟_―]$/;
const ALPHABETS = { script: "script", "-tex-calligraphic": "script", fraktur: "fraktur" };
const OPERATORS = {
  "∑": "the sum", "∏": "the product", "∫": "the integral", "⋃": "the union", "⋂": "the intersection",
  max: "the maximum", min: "the minimum", sup: "the supremum", inf: "the infimum", lim: "the limit",
  argmax: "the arg max", argmin: "the arg min",
};

function readOut(node) {
  if (node.isToken) return token(node);
  const parts = node.childNodes.map((child) => (child ? readOut(child).trim() : ""));
  const [first, second, third] = parts;
  switch (node.kind) {
    case "mphantom":
      return "";
    case "mfrac":
      if (parseFloat(node.attributes.get("linethickness")) === 0) return `${first} choose ${second}`;
      if (isShort(first) && isShort(second)) return `${first} over ${second},`;
      return `the fraction ${first}, over ${second}, end fraction,`;
    case "msqrt":
      return isShort(first) ? `root ${first},` : `the square root of ${first}, end root,`;
    case "mroot":
      return `the root of order ${second} of ${first}, end root,`;
    case "msub":
    case "msubsup":
      return scripted(first, second, third);
    case "msup":
      return scripted(first, "", second);
    case "munder":
    case "munderover":
      return stacked(first, second, third);
    case "mover":
      return stacked(first, "", second);
    case "menclose":
      return /strike/.test(node.attributes.get("notation")) ? `${first}, crossed out,` : first;
    case "mtable":
      return parts.join("; ");
    case "mtr":
      return parts.filter(Boolean).join(", ");
    default:
      return parts.filter(Boolean).reduce((row, part) => row + gap(row, part) + part, "");
  }
}

function token(node) {
  if (node.isKind("mspace")) return parseFloat(node.attributes.get("width")) >= 1 ? "," : "";
  const text = node.getText().replace(/[\u2061-\u2064]/g, "");
  const alphabet = ALPHABETS[node.attributes.get("mathvariant")];
  return alphabet ? `${alphabet} ${text}` : text;
}

// Brackets and signs keep close to what they belong to, as they do in a sentence.
function gap(row, part) {
  if (/(^| )[\p{L}\d]$/u.test(row) && /^(the square root|the fraction|root) /.test(part)) return " times ";
  const isArgument = part[0] === "(" && /[\p{L}*′\u206b]$/u.test(row) && !/ of$/.test(row);
  return !row || isArgument || /^[),]/.test(part) || row.endsWith("(") ? "" : " ";
}

function scripted(base, below, above) {
  const name = base.replace(/\s/g, "");
  if (Object.hasOwn(OPERATORS, name)) {
    if (below && above) return `${OPERATORS[name]} from ${below} to ${above} of`;
    return `${OPERATORS[name]} over ${below || above} of`;
  }
  const script = (place, text) => (text ? OPEN + place + text + CLOSE : "");
  return base + script("_", below) + script("^", above);
}

function stacked(base, below, above = "") {
  if (Object.hasOwn(OPERATORS, base.replace(/\s/g, ""))) return scripted(base, below, above);
  if (Object.hasOwn(ACCENTS, above)) return `${base} ${ACCENTS[above]}`;
  const notes = [below, above].filter((note) => note && !BRACES.test(note));
  return base + notes.map((note) => `, marked ${note},`).join("");
}

function isShort(text) {
  return !/\s/.test(text);
}
