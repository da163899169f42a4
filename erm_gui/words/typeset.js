// Drives MathJax, whose components and PACKAGES are loaded ahead of this file, as read_out.js is.

const { core, input, output, adaptors, handlers, mathjax } = MathJax._;
const adaptor = adaptors.liteAdaptor.liteAdaptor();
handlers.html_ts.RegisterHTMLHandler(adaptor);

// Commands of LaTeX and its usual packages that MathJax lacks.
const MACROS = {
  bm: ["\\boldsymbol{#1}", 1],
  mathbbm: ["\\mathbb{#1}", 1],
  mathds: ["\\mathbb{#1}", 1],
  ensuremath: ["{#1}", 1],
  emph: ["\\textit{#1}", 1],
  textsc: ["\\textrm{#1}", 1],
  textmd: ["\\textrm{#1}", 1],
  nicefrac: ["{}^{#1}\\!/_{#2}", 2],
  intertext: ["\\text{#1}\\\\", 1],
  usepackage: ["", 2, ""],
  llbracket: "\\mathopen{[\\![}",
  rrbracket: "\\mathclose{]\\!]}",
  coloneqq: "\\mathrel{:=}",
  providecommand: "\\newcommand",
  DeclarePairedDelimiter: "\\DeclarePairedDelimiters",
  argmin: "\\operatorname*{arg\\,min}",
  argmax: "\\operatorname*{arg\\,max}",
  operatornamewithlimits: "\\operatorname*",
  bold: "\\mathbf",
  widecheck: "\\check",
  underbar: "\\underline",
  lang: "\\langle",
  rang: "\\rangle",
  slash: "/",
  thickspace: "\\;",
  footnotesize: "\\small",
  qedhere: "",
  xspace: "",
};

const font = new output.svg.fonts.tex_ts.TeXFont();
const svg = new output.svg_ts.SVG({ font, fontCache: "none" });
// The font would put a bold 1 for the indicator's double-struck one.
const ONE = "70 520L215 676H365V40H475V0H85V40H215V612L98 490ZM255 40H325V636H255";
font.defineChars("double-struck", { 0x1d7d9: [0.676, 0, 0.545, { p: ONE }] });

// A letter that the font lacks is left to one of the system's, whose widths are unknown here.
adaptor.nodeSize = (node) => [[...adaptor.textContent(node)].reduce((w, c) => w + widthOf(c), 0), 0];

function widthOf(letter) {
  const unaccented = font.getChar("normal", letter.normalize("NFD").codePointAt(0));
  if (unaccented) return unaccented[2];
  if (/[²³¹⁰-ₜ]/.test(letter)) return 0.38;
  return letter >= "\u2e80" ? 1 : letter === letter.toLowerCase() ? 0.6 : 0.78;
}

function typeset(latex, inline, macros, limits) {
  try {
    const page = newPage(limits);
    const defined = page.convert(macros, { end: core.MathItem.STATE.COMPILED });
    defined.walkTree((node) => node.isToken && refuse("NotADefinition", node.getText()));
    let line = "";
    page.inputJax[0].postFilters.add(({ data }) => void (line = readOut(data.root)));
    const drawing = page.convert(latex, { display: !inline });
    return { svg: adaptor.innerHTML(drawing), line };
  } catch (error) {
    const id = error.id ?? (error instanceof RangeError ? "TooDeep" : "");
    return { id, message: error.message };
  }
}

// One for each formula, so that none sees the definitions of another.
function newPage(limits) {
  const tex = new input.tex_ts.TeX({
    packages: PACKAGES,
    macros: MACROS,
    maxBuffer: 4 * limits.characters,
    maxMacros: limits.parts,
    formatError: (_, error) => refuse(error.id, error.message),
  });
  // MathJax counts macros afresh in each argument, which would let a short formula explode.
  const factory = tex.parseOptions.nodeFactory;
  const create = factory.create.bind(factory);
  let parts = 0;
  factory.create = (...what) => (++parts > limits.parts ? refuse("TooLarge") : create(...what));
  tex.postFilters.add(({ data }) => data.root.walkTree((node) => review(node, limits)));
  return mathjax.mathjax.document("", { InputJax: tex, OutputJax: svg });
}

function review(node, limits) {
  let depth = 0;
  for (let above = node; above; above = above.parent) depth += above.arity > 1 && above.arity < 4;
  if (depth > limits.depth) refuse("TooDeep");
  if (node.attributes?.get("class") === "MathJax_ref") refuse("Reference");
  if (node.attributes?.get("linebreak") === "newline") refuse("LineBreak"); // it would be ignored
  if (node.isKind("munderover") || node.isKind("munder")) spaceAsOperator(node);
  // A formula has no page, whose width it could fill or in whose margin a \tag could stand.
  if (node.isKind("mtable")) {
    node.attributes.set("width", "auto");
    node.childNodes.filter((row) => row.isKind("mlabeledtr")).forEach(tagLastCell);
  }
}

// MathJax forgets that a \mathop is one, once it has limits.
function spaceAsOperator(node) {
  const usual = node.setTeXclass.bind(node);
  node.setTeXclass = (before) => {
    const last = usual(before);
    if (node.childNodes[0].texClass === core.MmlTree.MmlNode.TEXCLASS.OP) {
      node.texClass = node.childNodes[0].texClass;
    }
    return last;
  };
}

function tagLastCell(row) {
  const [tag, ...cells] = row.childNodes;
  const gap = row.factory.create("mspace", { width: "2em" });
  [gap, ...tag.childNodes].forEach((part) => cells.at(-1).appendChild(part));
  row.parent.replaceChild(row.factory.create("mtr", {}, cells), row);
}

function refuse(id, message = "") {
  throw { id, message };
}
