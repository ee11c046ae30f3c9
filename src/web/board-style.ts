/** It is text, and no style sheet, since pages with no script draw boards too. */
export const BOARD_STYLE = `
.board {
  container-type: inline-size; display: grid;
  grid-template: repeat(2, 1fr) / repeat(8, minmax(0, 1fr)); gap: 4px; padding: 6px; max-width: 44rem;
  border-radius: 16px; background: #8a5a2b;
}
.bin {
  display: flex; flex-direction: column; align-items: center; justify-content: center;
  min-height: max(4.25rem, 15cqw); padding: 2px; border: 2px solid transparent; border-radius: 14px;
  background: #f6e7cd; color: #2b1a08; line-height: 1.15;
}
.bin small { color: #6b4a22; font-size: max(0.7rem, 2.2cqw); }
.bin b { font-size: max(0.95rem, 4cqw); white-space: nowrap; }
.bin span {
  height: 3.5em; max-width: 4.4em; overflow: hidden; font-size: max(5px, 1.5cqw);
  text-align: center;
}
.bin.marked { border-color: #b3261e; background: #fff; }
button.bin:hover { background: #fff6e4; }
button.bin:focus-visible { outline: 3px solid #fff; }
`;
