import type { Cell } from './cell.ts';

/** Cells in a row. Each call goes through a few such rows, and a chain is much quicker to go through than an array. */
export class CellChain {
  readonly cell: Cell;
  next: CellChain | null;

  constructor(cell: Cell, next: CellChain | null) {
    this.cell = cell;
    this.next = next;
  }
}

export function chainOf(cells: readonly Cell[]): CellChain | null {
  return cells.reduceRight<CellChain | null>((next, cell) => new CellChain(cell, next), null);
}

export function cellsOf(chain: CellChain | null): Cell[] {
  const cells: Cell[] = [];
  for (let link = chain; link !== null; link = link.next) cells.push(link.cell);
  return cells;
}
