import { boardAt, TABLES } from "./tables.js";

const UNREACHABLE = { ink: "var(--quiet)", lattice: "var(--rule)" };

// A board as an SVG element, with a dot on each of the given cells.
export function drawBoard(position, dots = []) {
  const board = boardAt(position);
  const { ink, lattice, highlight } = board ? TABLES.swatches[board.kind] : UNREACHABLE;
  const lit = board?.result === "draw" ? "012345678" : (TABLES.lines[position] ?? "");
  const cells = [...position].map((mark, cell) => {
    const [x, y] = [(cell % 3) * 30 + 15, Math.floor(cell / 3) * 30 + 15];
    return [
      lit.includes(cell) && `<path d="M${x - 15} ${y - 15}h30v30h-30z" fill="${highlight}" stroke="none"/>`,
      mark === "X" && `<path d="M${x - 7.5} ${y - 7.5}l15 15m0-15l-15 15"/>`,
      mark === "O" && `<circle cx="${x}" cy="${y}" r="8"/>`,
      dots.includes(cell) && `<circle cx="${x}" cy="${y}" r="3.4" fill="${ink}" stroke="none"/>`,
    ];
  });
  const holder = document.createElement("div");
  holder.innerHTML = `<svg viewBox="0 0 90 90" fill="none" stroke="${ink}" stroke-width="3.6" aria-hidden="true">
    ${cells.flat().filter(Boolean).join("")}
    <path d="M30 0v90M60 0v90M0 30h90M0 60h90" stroke="${lattice}" stroke-width="1.4"/></svg>`;
  return holder.firstChild;
}
